/* What can be told of a floor plan before play: who can get where. */
#pragma once

#include "game/content/map_defs.h"

/* A flood's visit to a tile. It says whether the flood goes on there, and may say so only once. */
typedef bool (*FloodEnter)(void *context, Point at);

/* Spreads along the four straight directions, or all eight. `reached` has room for every tile, and
 * gets those entered. Returns how many. */
int survey_flood(const Point *starts, int start_count, bool diagonals, FloodEnter enter,
                 void *context, Point *reached);
/* For each tile, whether an officer can get there from one of `starts`, by any door, window or
 * stairs, and through weak walls if he has a charge. The caller frees it. */
bool *survey_reach(const MapDef *map, const Point *starts, int start_count, bool has_charge);

static inline int tile_index(const MapDef *map, Point at)
{
    return (at.y - 1) * map->width + at.x - 1;
}

static inline bool tile_is_drawn_floor(Tile tile)
{
    return tile == TILE_FLOOR || tile == TILE_EXTRACTION || tile == TILE_STAIRS;
}
