/* What is at a tile, in words that fit into a sentence. */
#pragma once

#include "game/ui/scene.h"

enum { PLACE_NAME_SIZE = 2 * TITLE_SIZE + 32 };

/* The building alone: "the vault door", "a window of the office", "room 2". False
 * when it has only its coordinates to go by. */
bool place_name(const Blueprint *blueprint, Point at, char out[PLACE_NAME_SIZE]);
/* Whoever or whatever is known to be there comes first: "Guard", "the bomb". The scene needs no
 * View. */
void place_name_in_scene(const MapScene *scene, Point at, char out[PLACE_NAME_SIZE]);
/* "Ash marks the vault door." With no name: "You mark the vault door." */
void place_describe_ping(const MapScene *scene, const char *name, Point at, char *out, size_t size);
