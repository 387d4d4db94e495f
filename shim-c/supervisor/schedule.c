#ifdef __linux__
#include "schedule.h"

#include <stdio.h>
#include <string.h>

#include "tracee.h"

static FILE *schedule;
static char *next_op, *next_name;
static size_t op_room, name_room;

void schedule_load(const char *folder) {
  char path[PATH_MAX];
  if (join_path(path, folder, "schedule")) schedule = fopen(path, "re");
  schedule_advance();
}

void schedule_abandon(void) {
  if (schedule) fclose(schedule);
  schedule = NULL;
}

void schedule_advance(void) {
  if (!schedule) return;
  if (getdelim(&next_op, &op_room, '\0', schedule) <= 0 || getdelim(&next_name, &name_room, '\0', schedule) <= 0) {
    schedule_abandon();
  }
}

static bool is_next_name(const char *name) {
  return next_name[0] == '*' ? strstr(name, next_name + 1) != NULL : strcmp(name, next_name) == 0;
}

static bool has_next_name(const struct place *place) {
  char path[PATH_MAX];
  if (place->dir >= 0) return is_next_name(place->name);
  const char *slash = place->file >= 0 && full_path_of(place->file, path) ? strrchr(path, '/') : NULL;
  return slash && is_next_name(slash + 1);
}

bool schedule_allows(const struct call *call) {
  if (!schedule) return true;
  if (strcmp(op_name(call->op), next_op) != 0) return false;
  return !next_name[0] || has_next_name(&call->places[0]) || has_next_name(&call->places[1]);
}
#endif
