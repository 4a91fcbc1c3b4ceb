/* Reading and writing whole files. A failure leaves its cause, in words, in a Failure. */
#pragma once

#include "game/base/bytes.h"
#include "game/base/failure.h"

enum { PATH_SIZE = 1024 };

/* Appends a file, or a pipe's contents, to `out`. Refuses a folder, and reads no further than
 * `limit` bytes before refusing. The cause does not repeat the path. */
bool file_read(const char *path, size_t limit, Writer *out, Failure *why);
/* Writes by temporary file and rename, so the old contents survive any failure. Makes the
 * folders on the way, keeps to the quota, and lets nobody read it who could not before. */
bool file_replace(const char *path, const void *bytes, size_t length, Failure *why);
/* As file_replace, but fails if the file exists. */
bool file_create(const char *path, const void *bytes, size_t length, Failure *why);
bool file_exists(const char *path);
/* Surely not there. What lies in a folder that may not be read, or behind a broken link, neither
 * exists nor is missing: ask this of a file that is optional, and let the reading tell why not. */
bool file_is_missing(const char *path);
bool file_is_same(const char *path, const char *other_path);
/* Makes every missing folder above `path`. */
bool file_make_parents(const char *path, Failure *why);
