#ifdef __linux__
#include "mappings.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "../record/journal.h"
#include "launch.h"

/* State files that are mapped for reading, from a descriptor that would allow writing later. */
static struct stat *upgradable;
static size_t upgradable_count;

static const struct stat *find_upgradable(uint64_t inode) {
  for (size_t index = 0; index < upgradable_count; index++) {
    if (upgradable[index].st_ino == inode) return &upgradable[index];
  }
  return NULL;
}

static void remember_upgradable(const struct stat *file) {
  if (find_upgradable(file->st_ino)) return;
  upgradable = realloc(upgradable, (upgradable_count + 1) * sizeof *upgradable);
  if (!upgradable) give_up("memory");
  upgradable[upgradable_count++] = *file;
}

void notice_map(pid_t thread, int fd, int protection, int flags) {
  if (flags & MAP_ANONYMOUS) return;
  struct place place = place_of_handle(open_descriptor(thread, fd));
  int64_t position;
  int open_flags;
  if (place_file_is_state(&place) && read_position(thread, fd, &position, &open_flags) && (open_flags & O_RDWR)) {
    if (protection & PROT_WRITE) record_gap("shared-mapping", "mmap", &place.file_status);
    else remember_upgradable(&place.file_status);
  }
  place_close(&place);
}

void notice_made_writable(pid_t thread, uint64_t address, uint64_t length) {
  if (upgradable_count == 0) return;
  char path[64], *line = NULL, sharing;
  size_t room = 0;
  snprintf(path, sizeof path, "/proc/%d/maps", thread);
  FILE *maps = fopen(path, "re");
  if (!maps) return;
  while (getline(&line, &room, maps) > 0) {
    uint64_t start, end, inode;
    if (sscanf(line, "%" SCNx64 "-%" SCNx64 " %*3c%c %*s %*s %" SCNu64, &start, &end, &sharing, &inode) != 4) continue;
    const struct stat *file = find_upgradable(inode);
    if (file && sharing == 's' && start < address + length && address < end) {
      record_gap("shared-mapping", "mprotect", file);
    }
  }
  free(line);
  fclose(maps);
}
#endif
