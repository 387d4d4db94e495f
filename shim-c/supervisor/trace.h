/* Follows every thread and child of a command through ptrace. Linux only. */
#pragma once

/* Each returns this program's exit code. */
int trace_command(char **command, const char *log);
int probe_tracing(void);
