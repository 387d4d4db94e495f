/* Wrappers of the functions that change modes, owners, times and extended attributes. */
#include <fcntl.h>
#include <sys/time.h>
#include <unistd.h>

#include "interpose.h"
#include "observe.h"

static bool follows(int flags) { return !(flags & AT_SYMLINK_NOFOLLOW); }

static int wrap_fchmodat(int dir, const char *path, mode_t mode, int flags) {
  OBSERVE(before_path(OP_CHMOD, "chmod", dir, path, follows(flags)), REAL(fchmodat)(dir, path, mode, flags));
}
REPLACE(fchmodat, wrap_fchmodat);

static int wrap_chmod(const char *path, mode_t mode) { return wrap_fchmodat(AT_FDCWD, path, mode, 0); }
REPLACE(chmod, wrap_chmod);

static int wrap_fchmod(int fd, mode_t mode) { OBSERVE(before_fd(OP_CHMOD, "fchmod", fd), REAL(fchmod)(fd, mode)); }
REPLACE(fchmod, wrap_fchmod);

static int wrap_fchownat(int dir, const char *path, uid_t user, gid_t group, int flags) {
  OBSERVE(before_path(OP_CHOWN, "chown", dir, path, follows(flags)), REAL(fchownat)(dir, path, user, group, flags));
}
REPLACE(fchownat, wrap_fchownat);

static int wrap_chown(const char *path, uid_t user, gid_t group) {
  return wrap_fchownat(AT_FDCWD, path, user, group, 0);
}
REPLACE(chown, wrap_chown);

static int wrap_fchown(int fd, uid_t user, gid_t group) {
  OBSERVE(before_fd(OP_CHOWN, "fchown", fd), REAL(fchown)(fd, user, group));
}
REPLACE(fchown, wrap_fchown);

static int wrap_utimensat(int dir, const char *path, const struct timespec times[2], int flags) {
  OBSERVE(before_path(OP_TIMES, "utimensat", dir, path, follows(flags)), REAL(utimensat)(dir, path, times, flags));
}
REPLACE(utimensat, wrap_utimensat);

static int wrap_futimens(int fd, const struct timespec times[2]) {
  OBSERVE(before_fd(OP_TIMES, "futimens", fd), REAL(futimens)(fd, times));
}
REPLACE(futimens, wrap_futimens);

static int wrap_utimes(const char *path, const struct timeval times[2]) {
  OBSERVE(before_path(OP_TIMES, "utimes", AT_FDCWD, path, true), REAL(utimes)(path, times));
}
REPLACE(utimes, wrap_utimes);

#ifdef __linux__
#include <sys/xattr.h>

static int wrap_fsetxattr(int fd, const char *name, const void *value, size_t size, int flags) {
  OBSERVE(before_fd(OP_XATTR, "fsetxattr", fd), REAL(fsetxattr)(fd, name, value, size, flags));
}
REPLACE(fsetxattr, wrap_fsetxattr);

static int wrap_setxattr(const char *path, const char *name, const void *value, size_t size, int flags) {
  OBSERVE(before_path(OP_XATTR, "setxattr", AT_FDCWD, path, true), REAL(setxattr)(path, name, value, size, flags));
}
REPLACE(setxattr, wrap_setxattr);
#endif
