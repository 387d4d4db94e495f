#ifdef __linux__
#include "decode.h"

#include <fcntl.h>
#include <linux/falloc.h>
#include <linux/ioctl.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>

#include "../record/journal.h"
#include "filter.h"
#include "mappings.h"

#define IOCTL_CLONE 0x40049409u
#define IOCTL_CLONE_RANGE 0x4020940du
#define IOCTL_DEDUPE 0xc0189436u
#define IOCTL_EXTENT_MAP 0xc020660bu
#define WRITE_APPEND 0x10
#define WRITE_NO_APPEND 0x20
#define RESOLVE_UNDER_FD 0x10
#define MOST_OUTSIDE_NOTES 200

static uint64_t argument(const struct syscall_stop *stop, int position) {
  return position ? stop->entry.arguments[position - 1] : 0;
}

static struct place place_at(pid_t thread, const struct syscall_stop *stop, int fd_at, int path_at, bool follow) {
  char path[PATH_MAX] = "";
  uint64_t address = argument(stop, path_at);
  if (address && !read_path(thread, address, path)) return NO_PLACE;
  if (!fd_at && !path[0]) return NO_PLACE;
  return resolve_for(thread, fd_at ? (int)argument(stop, fd_at) : AT_FDCWD, path, follow);
}

static struct place place_of_socket(pid_t thread, uint64_t address, uint64_t length) {
  struct {
    struct sockaddr_un socket;
    char end;
  } given = {0};
  if (length > sizeof given.socket || !read_memory(thread, address, &given, length)) return NO_PLACE;
  if (given.socket.sun_family != AF_UNIX || !given.socket.sun_path[0]) return NO_PLACE;
  return resolve_for(thread, AT_FDCWD, given.socket.sun_path, false);
}

static struct place place_of_open_how(pid_t thread, const struct syscall_stop *stop) {
  struct {
    uint64_t flags, mode, resolve;
  } how;
  char path[PATH_MAX];
  if (!read_memory(thread, argument(stop, 3), &how, sizeof how) || !open_flags_can_change((int)how.flags) ||
      !read_path(thread, argument(stop, 2), path)) {
    return NO_PLACE;
  }
  size_t skipped = how.resolve & RESOLVE_UNDER_FD ? strspn(path, "/") : 0;
  return resolve_for(thread, (int)argument(stop, 1), path + skipped, open_flags_follow((int)how.flags));
}

/* Terminal requests, the oldest block requests, and those that only read. */
static bool ioctl_changes_nothing(uint32_t request) {
  return _IOC_TYPE(request) == 'T' || _IOC_TYPE(request) == 0 || _IOC_DIR(request) == _IOC_READ ||
         request == IOCTL_EXTENT_MAP || request == IOCTL_DEDUPE;
}

/* Tells where the writes went, for an operation that turns out not to touch the state. */
static void note_outside(const struct call *call) {
  static int noted;
  const struct place *place = &call->places[0];
  char dir[PATH_MAX], path[PATH_MAX];
  if (call->op != OP_OPEN || place->dir < 0 || (place->file >= 0 && !S_ISREG(place->file_status.st_mode))) return;
  if (noted++ >= MOST_OUTSIDE_NOTES || !full_path_of(place->dir, dir) || !join_path(path, dir, place->name)) return;
  record_begin("outside");
  record_text("path", path);
  record_end();
}

static void find_places(pid_t thread, const struct syscall_stop *stop, struct call *call) {
  const struct syscall_row *row = &syscall_rows[stop->entry.row];
  int flags = (int)argument(stop, row->flags);
  uint32_t request = (uint32_t)argument(stop, 2);
  bool follow = (row->follows && !(flags & AT_SYMLINK_NOFOLLOW)) || (row->op == OP_LINK && (flags & AT_SYMLINK_FOLLOW));
  switch (row->treatment) {
  case PLAIN:
    break;
  case OPEN_FLAGS:
    if (!open_flags_can_change(flags)) return;
    follow = open_flags_follow(flags);
    break;
  case UNLINK_FLAGS:
    if (flags & AT_REMOVEDIR) call->op = OP_RMDIR;
    break;
  case IOCTL:
    if (ioctl_changes_nothing(request)) return;
    if (request != IOCTL_CLONE && request != IOCTL_CLONE_RANGE) call->op = OP_UNMODELLED;
    break;
  case OPEN_HOW:
    call->places[0] = place_of_open_how(thread, stop);
    return;
  case SOCKET_ADDRESS:
    call->places[0] = place_of_socket(thread, argument(stop, row->path), (uint32_t)argument(stop, 3));
    return;
  case MAP:
    return notice_map(thread, (int)argument(stop, row->fd), (int)argument(stop, 3), flags);
  case PROTECT:
    return notice_made_writable(thread, argument(stop, 1), argument(stop, 2));
  case ASYNC_IO:
    refuse_call(thread);
    return record_gap("async-io", row->name, NULL);
  case NESTED_TRACE:
    return record_gap("nested-ptrace", row->name, NULL);
  }
  call->places[0] = place_at(thread, stop, row->fd, row->path, follow);
  if (row->to_path) call->places[1] = place_at(thread, stop, row->to_fd, row->to_path, false);
}

bool decode_call(pid_t thread, const struct syscall_stop *stop, struct call *call) {
  static bool foreign_seen;
  /* A row that does not match comes from a filter that the program installed itself. */
  if (stop->entry.row >= syscall_row_count || (uint64_t)syscall_rows[stop->entry.row].number != stop->entry.number) {
    if (!foreign_seen) record_gap(stop->entry.row == FOREIGN_ABI ? "foreign-abi" : "nested-ptrace", "seccomp", NULL);
    foreign_seen = true;
    return false;
  }
  const struct syscall_row *row = &syscall_rows[stop->entry.row];
  *call = (struct call){.op = row->op, .name = row->name, .places = {NO_PLACE, NO_PLACE}, .thread = thread};
  find_places(thread, stop, call);
  if (call_is_on_state(call)) return true;
  const struct stat *link = call_leaves_by_link(call);
  if (link) record_gap("link-leaves-state", call->name, link);
  note_outside(call);
  call_close(call);
  return false;
}

static struct span allocated_span(int mode, int64_t offset, int64_t length) {
  if ((mode & ~FALLOC_FL_KEEP_SIZE) == 0) return NO_BYTES;
  bool stays_in_place = mode & (FALLOC_FL_PUNCH_HOLE | FALLOC_FL_ZERO_RANGE);
  return (struct span){.offset = offset, .length = stays_in_place ? length : INT64_MAX - offset};
}

struct span written_span(const struct call *call, const struct syscall_stop *stop, int64_t result) {
  const struct syscall_row *row = &syscall_rows[stop->entry.row];
  pid_t thread = (pid_t)call->thread;
  int64_t offset = (int64_t)argument(stop, row->offset), position;
  int open_flags, write_flags = (int)argument(stop, row->flags);
  struct stat status;
  if (call->op != OP_WRITE || result < 0) return NO_BYTES;
  if (row->extent == ALLOCATED) return allocated_span((int)argument(stop, 2), offset, (int64_t)argument(stop, 4));
  if (row->extent == EVERYTHING || !read_position(thread, (int)argument(stop, row->fd), &position, &open_flags) ||
      fstat(call->places[0].file, &status) != 0) {
    return ALL_BYTES;
  }

  bool appended = (write_flags & WRITE_APPEND) || ((open_flags & O_APPEND) && !(write_flags & WRITE_NO_APPEND));
  bool has_pointer = row->extent == AT_OFFSET_POINTER && offset;
  int64_t end = position;
  if (appended) end = status.st_size;
  else if (row->extent == AT_OFFSET && offset >= 0) end = offset + result;
  else if (has_pointer && !read_memory(thread, (uint64_t)offset, &end, sizeof end)) return ALL_BYTES;
  return end < result ? ALL_BYTES : (struct span){.offset = end - result, .length = result, .appended = appended};
}
#endif
