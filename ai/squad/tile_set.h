/* A set of tiles, laid out so that a whole field of view goes in or out in a few operations. */
#pragma once

#include "game/terrain/sight.h"

/* A row starts SIGHT_RANGE_M left of the map, so that a view at its edge needs no clipping. */
enum { TILE_SET_WORDS = (GRID_SIDE + 2 * SIGHT_RANGE_M) / 64 + 2 };

/* A zeroed one is empty. */
typedef struct {
    uint64_t rows[GRID_SIDE][TILE_SET_WORDS];
} TileSet;

/* The point must be on the map or its border. */
static inline bool tile_set_has(const TileSet *set, Point at)
{
    int bit = at.x + SIGHT_RANGE_M;
    return (set->rows[at.y][bit >> 6] >> (bit & 63) & 1) != 0;
}

/* Does nothing off the grid. */
void tile_set_put(TileSet *set, Point at, bool member);
void tile_set_put_square(TileSet *set, Point centre, int radius, bool member);
void tile_set_add_view(TileSet *set, const Fov *fov);
/* These take only the rows and columns of that terrain. */
void tile_set_add(TileSet *set, const TileSet *other, const Terrain *terrain);
void tile_set_empty(TileSet *set, const Terrain *terrain);
int tile_set_count(const TileSet *set, const Terrain *terrain);
/* Whether `set` has a tile that `other` lacks. */
bool tile_set_exceeds(const TileSet *set, const TileSet *other, const Terrain *terrain);
