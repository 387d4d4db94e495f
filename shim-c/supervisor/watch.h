/* Runs a command without tracing it. Each returns this program's exit code. */
#pragma once

int watch_setup(char **command);
int watch_command(char **command);
int watch_preloaded(char **command, const char *log, const char *library);
