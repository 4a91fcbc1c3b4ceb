/* Storeys are drawn side by side, and lie above each other. */
#pragma once

#include "game/terrain/terrain.h"

enum { STOREY_HEIGHT_M = 3, NO_STOREY = -1 };

/* Its index, or NO_STOREY. */
int storey_at(const Terrain *terrain, Point at);
/* Whether the two are one, or one lies anywhere above the other. */
bool storeys_are_stacked(const Terrain *terrain, int a, int b);
/* The tile of that storey straight above or below `at`; NOWHERE where it has none. */
Point storey_tile_over(const Terrain *terrain, Point at, int storey);
/* How many storeys `to` is above `from`; 0 unless they are stacked. */
int storeys_between(const Terrain *terrain, Point from, Point to);
/* As distance_squared, but through the floor where the two are on storeys that are stacked. */
int storey_distance_squared(const Terrain *terrain, Point a, Point b);
