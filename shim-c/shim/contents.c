/* Wrappers of the functions that change a file's bytes. */
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <unistd.h>

#include "interpose.h"
#include "observe.h"

#ifdef __linux__
#include <sys/sendfile.h>
#include <sys/syscall.h>
#endif

static ssize_t wrap_write(int fd, const void *bytes, size_t length) {
  OBSERVE_WRITE("write", fd, -1, REAL(write)(fd, bytes, length));
}
REPLACE(write, wrap_write);

static ssize_t wrap_writev(int fd, const struct iovec *parts, int part_count) {
  OBSERVE_WRITE("writev", fd, -1, REAL(writev)(fd, parts, part_count));
}
REPLACE(writev, wrap_writev);

static ssize_t wrap_pwrite(int fd, const void *bytes, size_t length, off_t offset) {
  OBSERVE_WRITE("pwrite", fd, offset, REAL(pwrite)(fd, bytes, length, offset));
}
REPLACE_WITH_64(pwrite, wrap_pwrite);

static ssize_t wrap_pwritev(int fd, const struct iovec *parts, int part_count, off_t offset) {
  OBSERVE_WRITE("pwritev", fd, offset, REAL(pwritev)(fd, parts, part_count, offset));
}
REPLACE_WITH_64(pwritev, wrap_pwritev);

static int wrap_ftruncate(int fd, off_t size) {
  OBSERVE(before_fd(OP_TRUNCATE, "ftruncate", fd), REAL(ftruncate)(fd, size));
}
REPLACE_WITH_64(ftruncate, wrap_ftruncate);

static int wrap_truncate(const char *path, off_t size) {
  OBSERVE(before_path(OP_TRUNCATE, "truncate", AT_FDCWD, path, true), REAL(truncate)(path, size));
}
REPLACE_WITH_64(truncate, wrap_truncate);

static int wrap_fsync(int fd) { OBSERVE(before_fd(OP_FSYNC, "fsync", fd), REAL(fsync)(fd)); }
REPLACE(fsync, wrap_fsync);

static void *wrap_mmap(void *address, size_t length, int protection, int flags, int fd, off_t offset) {
  /* The shim does not see a later mprotect, so any mapping that could become writable counts. */
  if ((flags & MAP_SHARED) && !(flags & MAP_ANON) && (fcntl(fd, F_GETFL) & O_RDWR)) notice_shared_mapping(fd);
#ifdef __linux__
  /* Allocators map memory before dlsym can run. */
  return (void *)syscall(SYS_mmap, address, length, (long)protection, (long)flags, (long)fd, offset);
#else
  return mmap(address, length, protection, flags, fd, offset);
#endif
}
REPLACE_WITH_64(mmap, wrap_mmap);

#ifdef __linux__
static int wrap_fdatasync(int fd) { OBSERVE(before_fd(OP_FSYNC, "fdatasync", fd), REAL(fdatasync)(fd)); }
REPLACE(fdatasync, wrap_fdatasync);

static ssize_t wrap_sendfile(int fd, int source, off_t *source_offset, size_t length) {
  OBSERVE_WRITE("sendfile", fd, -1, REAL(sendfile)(fd, source, source_offset, length));
}
REPLACE_WITH_64(sendfile, wrap_sendfile);

static ssize_t wrap_copy_file_range(int source, off_t *source_offset, int fd, off_t *offset, size_t length,
                                    unsigned flags) {
  int64_t start = offset ? *offset : -1;
  OBSERVE_WRITE("copy_file_range", fd, start,
                syscall(SYS_copy_file_range, source, source_offset, fd, offset, length, flags));
}
REPLACE(copy_file_range, wrap_copy_file_range);

static int wrap_fallocate(int fd, int mode, off_t offset, off_t length) {
  struct observed observed = before_fd(OP_WRITE, "fallocate", fd);
  int result = REAL(fallocate)(fd, mode, offset, length);
  after_span(&observed, result < 0, mode == 0 ? NO_BYTES : ALL_BYTES);
  return result;
}
REPLACE_WITH_64(fallocate, wrap_fallocate);
#endif
