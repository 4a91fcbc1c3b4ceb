/* The INI files of a folder, and the parts of a path. */
#pragma once

#include <stdbool.h>

#include "game/base/memory.h"

typedef struct {
    const char **names; /* in byte order; hidden files and editors' backups are left out */
    int count;
} FileNames;

/* Empty when there is no such folder. */
FileNames folder_list_ini(const char *folder, Arena *arena);
/* What follows the last '/'. */
const char *path_file_name(const char *path);
bool path_is_ini(const char *path);
/* The id of the map at that path (catalogue.h). */
void path_map_id(const char *path, char *out, size_t size);
