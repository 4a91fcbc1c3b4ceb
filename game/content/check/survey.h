/* What can be told of a floor plan before play: who can get where. */
#pragma once

#include "game/content/map_defs.h"

/* A flood's visit to a tile. It says whether the flood goes on there, and may say so only once. */
typedef bool (*FloodEnter)(void *context, Point at);

/* Spreads along the four straight directions, or all eight. `reached` has room for every tile, and
 * gets those entered. Returns how many. */
int survey_flood(const Point *starts, int start_count, bool diagonals, FloodEnter enter,
                 void *context, Point *reached);

/* What a suspect passes: floor, and any door, since he has the keys. */
TileKinds survey_suspect_tiles(void);
/* An officer also breaks windows, and weak walls if he has a charge. */
TileKinds survey_officer_tiles(bool has_charge);

enum { NO_REGION = 0 };

/* Tiles are in one region when there is a way between them. They are numbered from 1. */
typedef struct {
    const MapDef *map;
    int *of_tile;
    int count;
} Regions;

Regions survey_regions(const MapDef *map, TileKinds passable, bool by_stairs, Arena *arena);
/* NO_REGION for a tile that cannot be passed, and off the map. */
int region_at(const Regions *regions, Point at);
/* For each tile, whether it is in the region of one of `starts`. */
const bool *survey_reach(const Regions *regions, const Point *starts, int start_count,
                         Arena *arena);

static inline bool tile_is_drawn_floor(Tile tile)
{
    return tile == TILE_FLOOR || tile == TILE_EXTRACTION || tile == TILE_STAIRS;
}
