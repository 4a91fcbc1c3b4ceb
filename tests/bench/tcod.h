/* libtcod, as a yardstick for sight and paths. The benchmark builds without it. */
#pragma once

#include "game/terrain/terrain.h"

typedef struct Tcod Tcod;

/* The same floor plan, with every door passable. NULL when there is no libtcod. */
Tcod *tcod_open(const Terrain *terrain);
void tcod_close(Tcod *tcod);
/* By symmetric shadowcasting, which is its nearest to the game's rule. */
void tcod_look(Tcod *tcod, Point from, int radius);
/* By A*, in eight directions. */
bool tcod_find_path(Tcod *tcod, Point from, Point to);
