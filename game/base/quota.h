/* A limit on the room that one folder takes on disk. Like a limit of setrlimit it binds the whole
 * process, which must then write nowhere else. Until one is set, everything fits. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "game/base/failure.h"

/* `folder` must last as long as the process. */
void quota_set(const char *folder, int64_t bytes);
/* Whether the file at `path` may be written with that length. Ask before every write. A file that
 * is new or empty may not take the last eighth, so that those which are there can still grow. */
bool quota_allows(const char *path, size_t length, Failure *why);
/* `wanted`, or half of the limit if that is less: for files of which the oldest make way. */
int64_t quota_share(int64_t wanted);
