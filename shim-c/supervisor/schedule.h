/*
 * Steers threads into the order of an earlier run, so that a kill lands in the same world. The file `schedule`
 * holds an op and a file name for each call, each ending in a zero byte. An empty name stands for any,
 * and `*text` for any that holds the text.
 */
#pragma once

#include "../record/call.h"

void schedule_load(const char *folder);

/* Whether the call is the one that comes next. Without a schedule, every call is. */
bool schedule_allows(const struct call *call);
void schedule_advance(void);

/* For when the next call does not come: the program has changed, or cannot take that order. */
void schedule_abandon(void);
