/* Extended attributes and times to the nanosecond, which Node lacks. Fields on standard input end in a zero byte. */
#pragma once

/* Reads paths, and prints a line of extended attributes for each, or `?` where it cannot. */
int read_attributes(void);

/*
 * Reads a path, extended attributes and "atime-seconds nanoseconds mtime-seconds nanoseconds" for each file.
 * A field of `-` is left alone. Prints the files that it could not change.
 */
int write_attributes(void);
