/* Getting a game's password from anywhere but the command line, which other users can read. */
#pragma once

#include "net/lobby.h"

/* From a prompt on the terminal if `ask`, else the first line of `file` unless that is NULL, else
 * $BREACH_PASSWORD, else the systemd credential `password`. With none of them it is empty. A file
 * that may not be read is taken from the credential of its name, if there is one. */
bool password_get(char out[PASSWORD_SIZE], bool ask, const char *file, Failure *why);
/* Likewise, with $BREACH_ADMIN_PASSWORD and the credential `admin-password`. */
bool password_get_admins(char out[PASSWORD_SIZE], bool ask, const char *file, Failure *why);
