/* A home folder for each test, and what the game leaves in it. */
#pragma once

#include "game/base/paths.h"

/* A cmocka set-up: points $HOME at a new, empty folder. */
int move_to_new_home(void **state);
/* The shipped files, and the user's folders in the present home. */
Paths home_paths(void);
/* A path in the user's data folder, which lasts until the next call. */
const char *home_data_path(const char *name);
/* Copies a file to that name in the user's data folder. */
void home_copy_in(const char *from, const char *name);
/* What `breach` prints with these arguments, errors included, once it has ended with that status.
 * It lasts until the next call. */
const char *breach_output(const char *arguments, int status);
