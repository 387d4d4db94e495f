/* Extended attributes as one text: `name=value,` for each, both in hexadecimal. */
#pragma once

#include <stdbool.h>

/* The attributes of a file, valid until the next call. Null if they are too large or unreadable. */
const char *xattrs_read(const char *path, bool follow);

/* Makes a file's attributes exactly those of `text`. Never follows a link. */
bool xattrs_write(const char *path, const char *text);
