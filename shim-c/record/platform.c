#include "platform.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#ifdef __APPLE__
#include <sys/attr.h>
#else
#include <sys/syscall.h>
#endif

#define NANOSECONDS 1000000000LL

void close_handle(int *handle) {
  if (*handle >= 0) close(*handle);
  *handle = -1;
}

char *format_number(uint64_t number, char buffer[NUMBER_SIZE]) {
  char *start = buffer + NUMBER_SIZE - 1;
  *start = '\0';
  do *--start = (char)('0' + number % 10);
  while (number /= 10);
  return start;
}

bool join_path(char path[PATH_MAX], const char *folder, const char *name) {
  size_t folder_length = strlen(folder), name_length = strlen(name);
  if (folder_length + name_length + 2 > PATH_MAX) return false;
  memcpy(path, folder, folder_length);
  path[folder_length] = '/';
  memcpy(path + folder_length + 1, name, name_length + 1);
  return true;
}

int open_for_reading(int handle) {
  char path[PATH_MAX];
  struct stat status;
  if (!path_of_handle(handle, path)) return -1;
  int fd = open(path, O_RDONLY | O_CLOEXEC);
  if (fd >= 0 || errno != EACCES || fstat(handle, &status) != 0) return fd;
  if (chmod(path, (status.st_mode & 07777) | S_IRUSR) != 0) return -1;
  fd = open(path, O_RDONLY | O_CLOEXEC);
  chmod(path, status.st_mode & 07777);
  return fd;
}

#ifdef __APPLE__

int open_handle(int dir, const char *name) {
  return openat(dir, name, O_EVTONLY | O_SYMLINK | O_NONBLOCK | O_CLOEXEC);
}

bool path_of_handle(int handle, char path[PATH_MAX]) { return fcntl(handle, F_GETPATH, path) == 0; }

bool full_path_of(int handle, char path[PATH_MAX]) { return path_of_handle(handle, path); }

int64_t birth_time(int handle) {
  struct stat status;
  if (fstat(handle, &status) != 0) return 0;
  return status.st_birthtimespec.tv_sec * NANOSECONDS + status.st_birthtimespec.tv_nsec;
}

static long visit_batch(int dir, void (*visit)(int, const char *)) {
  struct listed {
    uint32_t length;
    attribute_set_t returned;
    attrreference_t name;
  };
  _Alignas(8) char batch[2048];
  struct attrlist wanted = {.bitmapcount = ATTR_BIT_MAP_COUNT, .commonattr = ATTR_CMN_RETURNED_ATTRS | ATTR_CMN_NAME};
  int count = getattrlistbulk(dir, &wanted, batch, sizeof batch, 0);
  char *next = batch;
  for (int index = 0; index < count; index++) {
    struct listed *entry = (struct listed *)next;
    visit(dir, (char *)&entry->name + entry->name.attr_dataoffset);
    next += entry->length;
  }
  return count;
}

#else

int open_handle(int dir, const char *name) { return openat(dir, name, O_PATH | O_NOFOLLOW | O_CLOEXEC); }

bool path_of_handle(int handle, char path[PATH_MAX]) {
  char digits[NUMBER_SIZE];
  return join_path(path, "/proc/self/fd", format_number((uint64_t)handle, digits));
}

bool full_path_of(int handle, char path[PATH_MAX]) {
  char link[PATH_MAX];
  ssize_t length = path_of_handle(handle, link) ? readlink(link, path, PATH_MAX - 1) : 0;
  path[length > 0 ? length : 0] = '\0';
  return length > 0;
}

int64_t birth_time(int handle) {
  enum { HAS_CHANGE_TIME = 0x80, HAS_BIRTH_TIME = 0x800 };
  /* The kernel's `struct statx`, which some C libraries lack. */
  struct {
    uint32_t known;
    char before_times[60];
    struct moment {
      int64_t seconds;
      uint32_t nanoseconds;
    } access, birth, change;
    char rest[144];
  } status;
  if (syscall(SYS_statx, handle, "", AT_EMPTY_PATH, HAS_CHANGE_TIME | HAS_BIRTH_TIME, &status) != 0) return 0;
  struct moment moment = status.known & HAS_BIRTH_TIME ? status.birth : status.change;
  return moment.seconds * NANOSECONDS + moment.nanoseconds;
}

static long visit_batch(int dir, void (*visit)(int, const char *)) {
  struct listed {
    uint64_t inode, offset;
    unsigned short length;
    unsigned char type;
    char name[];
  };
  _Alignas(8) char batch[2048];
  long size = syscall(SYS_getdents64, dir, batch, sizeof batch);
  for (long at = 0; at < size;) {
    struct listed *entry = (struct listed *)(batch + at);
    if (strcmp(entry->name, ".") != 0 && strcmp(entry->name, "..") != 0) visit(dir, entry->name);
    at += entry->length;
  }
  return size;
}

#endif

bool for_each_name(int handle, void (*visit)(int dir, const char *name)) {
  int dir = open_for_reading(handle);
  if (dir < 0) return false;
  long found;
  do found = visit_batch(dir, visit);
  while (found > 0);
  close(dir);
  return found == 0;
}
