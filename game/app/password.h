/* Getting a game's password from anywhere but the command line, which other users can read. */
#pragma once

#include "net/lobby.h"

/* From a prompt on the terminal if `ask`, else the first line of `file` unless that is NULL, else
 * $BREACH_PASSWORD. With none of them it is empty. */
bool password_get(char out[PASSWORD_SIZE], bool ask, const char *file, Failure *why);
