#include "ledger.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "journal.h"

#define SLOT_COUNT (1u << 20)

struct slot {
  uint64_t device, inode;
  uint32_t names;
  bool used;
};

struct ledger_file {
  struct ledger_header header;
  struct slot slots[SLOT_COUNT];
};

struct ledger_header *ledger;
static struct slot *slots;

bool ledger_open(const char *folder) {
  char path[PATH_MAX];
  int fd = join_path(path, folder, "ledger") ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
  if (fd < 0) return false;
  struct ledger_file *file = MAP_FAILED;
  if (ftruncate(fd, sizeof *file) == 0) file = mmap(NULL, sizeof *file, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
  int64_t made = birth_time(fd);
  close(fd);
  if (file == MAP_FAILED) return false;
  if (!file->header.started) file->header.started = made;
  /* Reading ahead in a sparse file would only fill memory with zeros. */
  madvise(file, sizeof *file, MADV_RANDOM);
  slots = file->slots;
  ledger = &file->header;
  return true;
}

/* Runs of neighbouring inodes share a page, which keeps the file sparse. */
static struct slot *slot_of(const struct stat *file) {
  uint64_t device = (uint64_t)file->st_dev, inode = (uint64_t)file->st_ino;
  uint64_t index = (((inode >> 5) + device) * 0x9e3779b97f4a7c15u >> 40 << 5) + (inode & 31);
  for (;; index += 33) {
    struct slot *slot = &slots[index % SLOT_COUNT];
    if (!slot->used || (slot->device == device && slot->inode == inode)) return slot;
  }
}

bool ledger_holds(const struct stat *file) { return slot_of(file)->names > 0; }

bool ledger_is_root_place(const struct stat *dir, const char *name) {
  return (uint64_t)dir->st_dev == ledger->parent_device && (uint64_t)dir->st_ino == ledger->parent_inode &&
         strcmp(name, ledger->root_name) == 0;
}

uint32_t ledger_count(const struct stat *file, int change) {
  struct slot *slot = slot_of(file);
  if (change < 0 && slot->names == 0) return 0;
  if (!slot->used) {
    if (ledger->used_slots >= SLOT_COUNT / 4 * 3) {
      record_gap("operation-too-large", "files", NULL);
      return 0;
    }
    ledger->used_slots++;
    *slot = (struct slot){.device = (uint64_t)file->st_dev, .inode = (uint64_t)file->st_ino, .used = true};
  }
  return slot->names += (uint32_t)change;
}
