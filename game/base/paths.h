/* Where the shipped files and the user's own files are. */
#pragma once

#include "game/base/files.h"

/* Each is empty when there is no such place, as with no home folder. A user's folder need not
 * exist yet. */
typedef struct {
    char shipped[PATH_SIZE];     /* holds config/ and maps/ */
    char user_config[PATH_SIZE]; /* $XDG_CONFIG_HOME/breach: settings, and overrides of config/ */
    char user_data[PATH_SIZE];   /* $XDG_DATA_HOME/breach: maps/, recordings/, the record */
} Paths;

/* The shipped files are in $BREACH_DATA, else in the source tree above the program, else in
 * share/breach under its install prefix. `program` is argv[0]. */
bool paths_find(Paths *paths, const char *program, Failure *why);
/* False, and `out` empty, when `folder` is empty or the result is too long. */
bool path_join(char out[PATH_SIZE], const char *folder, const char *name);
