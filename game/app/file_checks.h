/* The checks of an INI file that game/content cannot make, since they need a later layer. */
#pragma once

#include "game/content/content.h"
#include "game/content/ini/keys.h"

/* A campaign, the settings and the server's file each have keys of their own; a map or config gives
 * NULL. Each is known by its sections too, since --config takes a file of any name, and a copy has
 * another. */
const KeyTable *own_keys_of(const char *path, const Document *document);
/* Reports what is wrong in the text of such a file. */
void own_keys_check(const KeyTable *keys, const Paths *paths, const char *path, const char *text,
                    Diagnostics *problems);
/* For a ContentRequest's `warn_further`: only the interface knows its controls and its sizes. */
void warn_of_texts(const MapDef *map, Diagnostics *problems);
/* A map in the user's maps folder is chosen by its name alone. */
void warn_if_hidden(const Paths *paths, const char *path, Diagnostics *problems);
