#include "xattrs.h"

#include <errno.h>
#include <string.h>
#include <sys/types.h>

#if __has_include(<sys/xattr.h>)
#include <sys/xattr.h>
#else
/* Cross compilers for macOS have these functions, but not their header. */
#define XATTR_NOFOLLOW 1
ssize_t listxattr(const char *path, char *names, size_t size, int options);
ssize_t getxattr(const char *path, const char *name, void *value, size_t size, unsigned position, int options);
int setxattr(const char *path, const char *name, const void *value, size_t size, unsigned position, int options);
int removexattr(const char *path, const char *name, int options);
#endif

#ifdef __APPLE__
#define list_names(path, follow, ...) listxattr(path, __VA_ARGS__, (follow) ? 0 : XATTR_NOFOLLOW)
#define get_value(path, follow, ...) getxattr(path, __VA_ARGS__, 0, (follow) ? 0 : XATTR_NOFOLLOW)
#define set_value(...) setxattr(__VA_ARGS__, 0, XATTR_NOFOLLOW)
#define remove_name(...) removexattr(__VA_ARGS__, XATTR_NOFOLLOW)
#else
#define list_names(path, follow, ...) ((follow) ? listxattr : llistxattr)(path, __VA_ARGS__)
#define get_value(path, follow, ...) ((follow) ? getxattr : lgetxattr)(path, __VA_ARGS__)
#define set_value(...) lsetxattr(__VA_ARGS__, 0)
#define remove_name(...) lremovexattr(__VA_ARGS__)
#endif

static char names[65536], value[65536], encoded[4 * 65536];

/* The system sets its own labels, and does not let a user put them back. */
static bool is_system_label(const char *name) {
  if (strcmp(name, "com.apple.provenance") == 0) return true;
  return strncmp(name, "security.", 9) == 0 && strcmp(name, "security.capability") != 0;
}

static char *encode(char *out, const char *bytes, size_t length, char ending) {
  for (size_t index = 0; index < length; index++) {
    *out++ = "0123456789abcdef"[(unsigned char)bytes[index] >> 4];
    *out++ = "0123456789abcdef"[bytes[index] & 15];
  }
  *out++ = ending;
  return out;
}

static int digit_value(char digit) { return digit <= '9' ? digit - '0' : digit - 'a' + 10; }

static size_t decode(const char **text, char *out, size_t room) {
  size_t length = 0;
  for (; !strchr("=,", **text) && (*text)[1] && length < room; *text += 2) {
    out[length++] = (char)(digit_value((*text)[0]) * 16 + digit_value((*text)[1]));
  }
  if (**text) ++*text;
  return length;
}

const char *xattrs_read(const char *path, bool follow) {
  ssize_t size = list_names(path, follow, names, sizeof names);
  if (size < 0) return errno == ENOTSUP ? "" : NULL;
  char *out = encoded;
  for (char *name = names; name < names + size; name += strlen(name) + 1) {
    if (is_system_label(name)) continue;
    ssize_t length = get_value(path, follow, name, value, sizeof value);
    if (length < 0 || 2 * (strlen(name) + (size_t)length) + 3 > sizeof encoded - (size_t)(out - encoded)) return NULL;
    out = encode(encode(out, name, strlen(name), '='), value, (size_t)length, ',');
  }
  *out = '\0';
  return encoded;
}

bool xattrs_write(const char *path, const char *text) {
  bool done = true;
  ssize_t size = list_names(path, false, names, sizeof names);
  for (ssize_t at = 0; at < size; at += (ssize_t)strlen(names + at) + 1) {
    if (!is_system_label(names + at) && remove_name(path, names + at) != 0) done = false;
  }
  while (*text) {
    names[decode(&text, names, sizeof names - 1)] = '\0';
    size_t length = decode(&text, value, sizeof value);
    if (set_value(path, names, value, length) != 0) done = false;
  }
  return done;
}
