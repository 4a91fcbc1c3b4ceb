/* A map as one file that needs nothing but the game: its includes are merged into it, and so is
 * what it uses of its author's own config. */
#pragma once

#include "game/content/load/loader.h"

/* For a map that has no error. The text is safe for a terminal, and says which format it needs. */
void pack_write(Loader *loader, Writer *out);
