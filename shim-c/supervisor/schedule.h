/*
 * Steers threads into the order of an earlier run, so that a kill lands in the same world. The file `schedule`
 * holds an op and a file name for each call, each ending in a zero byte. An empty name stands for any,
 * and `*text` for any that holds the text.
 */
#pragma once

#include "../record/call.h"

void schedule_load(const char *folder);

/*
 * Whether the call may run now, which then counts as its turn. When the next call does not come, the schedule
 * first settles for its calls in any order, and then gives up: the program has changed, or cannot take that order.
 */
bool schedule_admits(const struct call *call);
