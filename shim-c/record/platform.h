/* What differs between Linux and macOS. Like all of record/, it uses no heap, no stdio and no locks. */
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>
#include <sys/types.h>

#ifdef __APPLE__
#define st_atim st_atimespec
#define st_mtim st_mtimespec
#endif

#define NAME_SIZE 256
#define NUMBER_SIZE 24

/* A handle names a file without reading it. It does not follow a link in the last place. */
int open_handle(int dir, const char *name);
void close_handle(int *handle);

/* A path by which this process reaches the file behind a descriptor. */
bool path_of_handle(int handle, char path[PATH_MAX]);

/* The name that the file behind a handle has now. */
bool full_path_of(int handle, char path[PATH_MAX]);

/* When a file was made, in nanoseconds. Where the file system does not know, when it last changed. */
int64_t birth_time(int handle);

/* Opens the file behind a handle for reading, also where its owner may only write to it. */
int open_for_reading(int handle);

/* Calls `visit` for each name in a directory. False if it cannot be listed. */
bool for_each_name(int handle, void (*visit)(int dir, const char *name));

/* Writes a number in decimal, and returns where its text starts. */
char *format_number(uint64_t number, char buffer[NUMBER_SIZE]);

bool join_path(char path[PATH_MAX], const char *folder, const char *name);
