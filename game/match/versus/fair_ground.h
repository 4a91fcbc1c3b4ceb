/* Where the crew may put its men and its traps. This goes by all of the map's entrances and by no
 * officer, so that an answer tells nothing of where the police are. Each gives why not, in a
 * sentence, or NULL. */
#pragma once

#include "game/match/match.h"

/* `to` is a floor tile. */
const char *fair_ground_forbids_man(const Match *match, Nav *nav, PersonId who, Point to);
const char *fair_ground_forbids_trap(const World *world, Point door);
/* The nearest way out, through any door, on that floor plan; or NOWHERE. */
Point fair_ground_way_out(const MapDef *map, const Terrain *terrain, Nav *nav, Point from);
