/* The `format` that a map needs: the oldest in which all of it can be said. A game that reads only
 * older ones then says that the file needs a newer Breach, and one that can read it does. */
#pragma once

#include "game/content/content.h"

enum { OLDEST_MAP_FORMAT = 1 };

/* Appends a map's decoded text, with `format` set to what the text needs, or to `least` if that is
 * newer; and a terminator that `out->length` does not count. */
void format_write_map(Writer *out, const char *text, int least);
/* What a map needs in order to include this one. Each release has its own copy of a shipped map, so
 * of those only the name counts. */
int format_needed_to_include(const Content *content, const Paths *paths);
