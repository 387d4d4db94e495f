/*
 * Which files are state, and how many crash points have passed. Scope goes by inode, so no spelling of a path
 * and no hard link gets around it. The ledger is a mapped file, so it lasts through fork and exec.
 */
#pragma once

#include "platform.h"

struct ledger_header {
  uint64_t finished_calls;
  /* The crash point to die at, or 0. */
  uint64_t kill_at;
  /* The operation's first process. */
  pid_t leader;
  /* The state directory's own name, which the operation may replace too. */
  uint64_t parent_device, parent_inode;
  char root_name[NAME_SIZE];
  /* When the run began, by the clock that dates files. */
  int64_t started;
  uint32_t used_slots;
};

extern struct ledger_header *ledger;

bool ledger_open(const char *folder);

bool ledger_holds(const struct stat *file);
bool ledger_is_root_place(const struct stat *dir, const char *name);

/* Counts a name of the file in or out, and returns how many it now has in the state. */
uint32_t ledger_count(const struct stat *file, int change);
