/* The INI files of a folder, and the parts of a path. */
#pragma once

#include <stdbool.h>

#include "game/base/failure.h"
#include "game/base/memory.h"

typedef struct {
    const char **names; /* in byte order; hidden files and editors' backups are left out */
    int count;
    Failure trouble; /* empty unless the folder is there and cannot be read */
} FileNames;

/* Empty when there is no such folder. */
FileNames folder_list_ini(const char *folder, Arena *arena);
/* What follows the last '/'. */
const char *path_file_name(const char *path);
bool path_is_ini(const char *path);
/* Its file's name, less ".ini". */
void path_stem(const char *path, char *out, size_t size);
/* The id of the map at that path (catalogue.h). */
void path_map_id(const char *path, char *out, size_t size);
