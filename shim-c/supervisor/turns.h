/* Lets calls on the state run one at a time, so that the log's order is the true one. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* A thread stopped before a call. */
void turn_request(pid_t thread);
/* A thread's call returned. */
void turn_returned(pid_t thread);
/* A thread is gone, perhaps in the middle of a call. */
void turn_forget(pid_t thread);

/* Starts the calls that may run now. False means that the time has come to kill the operation. */
bool turns_advance(void);

/* When a call on the state last began or ended. */
int64_t turns_last_active_ms(void);
