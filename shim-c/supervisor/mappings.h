/* Stores through a shared mapping make no system call, so the most that can be done is to notice the mapping. */
#pragma once

#include "tracee.h"

void notice_map(pid_t thread, int fd, int protection, int flags);
void notice_made_writable(pid_t thread, uint64_t address, uint64_t length);
