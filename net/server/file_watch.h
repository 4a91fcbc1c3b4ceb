/* Notices when one of a map's files is saved. It looks them up by path each time, so a save by
 * rename shows as any other does. */
#pragma once

#include "game/content/content.h"

/* Zeroed, it watches nothing. */
typedef struct {
    struct WatchedFile *files;
    int count, capacity;
} FileWatch;

void file_watch_free(FileWatch *watch);
/* A path that is already watched is left as it is. */
void file_watch_add(FileWatch *watch, const char *path);
/* True once for each save, when a second look finds the files as the first did: an editor may be
 * half way through at the first. */
bool file_watch_poll(FileWatch *watch);
