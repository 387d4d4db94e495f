/* Starting a command, keeping time while it runs, and reporting its end. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* How long processes that outlive the first one may stay quiet before they are ended. */
#define LINGER_MS 2000

/* From here on, a timer interrupts every wait, so that `must_stop` is asked often. */
void prepare_to_supervise(void);

/* Whether sideeye asked for a stop, or died. */
bool must_stop(void);

int64_t now_ms(void);

/* Forks the command into a process group of its own. `prepare` runs in the child, and may be null. */
pid_t launch(char **command, void (*prepare)(void));

/* Reports a wait status, and whether processes had to be ended after it. Returns this program's exit code. */
int report_end(int status, bool left_running);

_Noreturn void give_up(const char *doing);
