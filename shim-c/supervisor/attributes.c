#include "attributes.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../record/platform.h"
#include "../record/xattrs.h"

struct field {
  char *text;
  size_t room;
};

static bool read_field(struct field *field) { return getdelim(&field->text, &field->room, '\0', stdin) > 0; }

int read_attributes(void) {
  struct field path = {0};
  while (read_field(&path)) {
    const char *xattrs = xattrs_read(path.text, false);
    puts(xattrs ? xattrs : "?");
  }
  free(path.text);
  return 0;
}

static bool same_time(struct timespec a, struct timespec b) { return a.tv_sec == b.tv_sec && a.tv_nsec == b.tv_nsec; }

static bool set_times(const char *path, const char *text) {
  long long numbers[4];
  struct stat now;
  if (sscanf(text, "%lld %lld %lld %lld", numbers, numbers + 1, numbers + 2, numbers + 3) != 4) return false;
  if (lstat(path, &now) != 0) return false;
  struct timespec times[2] = {{(time_t)numbers[0], (long)numbers[1]}, {(time_t)numbers[2], (long)numbers[3]}};
  if (same_time(now.st_atim, times[0]) && same_time(now.st_mtim, times[1])) return true;
  /* Only an owner may set times. Another user's file is whole without them. */
  return utimensat(AT_FDCWD, path, times, AT_SYMLINK_NOFOLLOW) == 0 || errno == EPERM;
}

int write_attributes(void) {
  struct field path = {0}, xattrs = {0}, times = {0};
  int failures = 0;
  while (read_field(&path) && read_field(&xattrs) && read_field(&times)) {
    bool done = strcmp(xattrs.text, "-") == 0 || xattrs_write(path.text, xattrs.text);
    if (done && (strcmp(times.text, "-") == 0 || set_times(path.text, times.text))) continue;
    printf("%s: %s\n", path.text, strerror(errno));
    failures++;
  }
  free(path.text);
  free(xattrs.text);
  free(times.text);
  return failures > 0;
}
