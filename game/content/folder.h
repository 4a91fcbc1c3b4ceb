/* The INI files of a folder, and the parts of a path. */
#pragma once

#include <stdbool.h>

#include "game/base/files.h"
#include "game/base/memory.h"

enum { MAX_FOUND_FILES = 4096, MAX_FOLDER_DEPTH = 16 };

typedef struct {
    const char **names; /* in byte order; hidden files and editors' backups are left out */
    int count;
    Failure trouble; /* empty unless the folder is there and cannot be read */
} FileNames;

/* Empty when there is no such folder. */
FileNames folder_list_ini(const char *folder, Arena *arena);
/* All that it holds, folders too. */
FileNames folder_list_all(const char *folder, Arena *arena);
/* The paths of the INI files in it and in every folder below it, of which links and hidden ones are
 * not entered. With more than MAX_FOUND_FILES, or deeper than MAX_FOLDER_DEPTH, it is empty. */
FileNames folder_find_ini(const char *folder, Arena *arena);
bool path_is_folder(const char *path);
/* What follows the last '/'. */
const char *path_file_name(const char *path);
/* What comes before that, or ".". */
void path_folder(const char *path, char out[PATH_SIZE]);
bool path_is_ini(const char *path);
/* Its file's name, less ".ini". */
void path_stem(const char *path, char *out, size_t size);
/* The id of the map at that path (catalogue.h). */
void path_map_id(const char *path, char *out, size_t size);
