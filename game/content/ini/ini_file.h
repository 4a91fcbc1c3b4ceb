/* Reads a file of plain [sections] into one struct by a key table (keys.h), with the decoding,
 * limits and errors that maps have. Every row names its `section`; none is VALUE_TEXT.
 *
 * Set the defaults, then read each file in turn. A file changes only the keys that it sets, and a
 * key with a bad value keeps the one it had. */
#pragma once

#include "game/content/ini/keys.h"

/* False when a row's `fallback` is not a valid value, which is a fault in the table. */
bool ini_set_defaults(const KeyTable *table, void *record);
/* False when there was an error; a missing file is one. */
bool ini_read_file(const char *path, const KeyTable *table, void *record, Diagnostics *problems);
/* The same for text in memory, which `name` stands for in messages. */
bool ini_read_text(const char *name, const char *text, const KeyTable *table, void *record,
                   Diagnostics *problems);
