/* Which files of a config folder are content. The player's and the server's settings lie there
 * too, and so, in time, do copies of them and other things that were put there by mistake. */
#pragma once

#include "game/base/diagnostics.h"

/* settings.ini or server.ini, each of which has a reader of its own. */
bool config_has_own_reader(const char *path);
/* For a file in the user's config folder. */
bool config_is_content(const char *path);
/* Warns of each INI file there that nothing reads. */
void config_warn_of_strays(const char *folder, Diagnostics *problems);
