/* Finds what a path means to the observed process, before its call runs. */
#pragma once

#include "platform.h"

struct place {
  /* The directory that holds `name`, or -1 for a file reached without a name. */
  int dir;
  char name[NAME_SIZE];
  /* What is there now, or -1. */
  int file;
  struct stat dir_status, file_status;
  /* A symlink of the state that the path led through. Its mode is 0 if there was none. */
  struct stat state_link;
};

#define NO_PLACE ((struct place){.dir = -1, .file = -1})

/* Takes over the handle `file`. */
struct place place_of_handle(int file);

/*
 * Resolves `path` from the handle `start`, which it takes over. `viewer` is the thread whose root and /proc/self
 * apply. A path that leads nowhere gives the place of its first missing name.
 */
struct place place_of_path(pid_t viewer, int start, const char *path, bool follow);

/* A handle on the root directory of `viewer`. */
int open_root(pid_t viewer);

bool place_name_is_state(const struct place *place);
bool place_file_is_state(const struct place *place);
void place_close(struct place *place);
