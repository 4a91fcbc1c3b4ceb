/* The files that an operand of `check` or `test` stands for. */
#pragma once

#include "game/base/paths.h"
#include "game/content/folder.h"
#include "game/content/ini/keys.h"

/* As own_keys_of, for a file on the disk. */
const KeyTable *own_keys_of_file(const char *path);
/* The folder that it names, or that of the campaign that it names. The name of a map comes first:
 * `bank` is that map even beside a folder `bank`, which is `bank/`. */
bool operand_folder(const Paths *paths, const char *operand, char folder[PATH_SIZE]);
/* The paths of the INI files in it and below it, less those that are only parts of the maps that
 * include them. */
FileNames map_files_in(const Paths *paths, const char *folder, Arena *arena);
