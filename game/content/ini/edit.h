/* Changing one key of a file that a person also edits. His comments, order and spacing stay. */
#pragma once

#include "game/content/ini/keys.h"

/* Decoded text with no mistakes in it, with that row's key set to `value` in the row's section; or,
 * for NULL, taken out. The result is in `arena`. */
const char *ini_edit(const char *text, const Key *row, const char *value, Arena *arena);
