/* A floor plan. The world has the true one; each side, each mind, each client and `check` have one
 * of what they know, and run the same rules on it. */
#pragma once

#include "game/base/geometry.h"
#include "game/terrain/tile.h"

enum { MAX_MAP_SIDE = 256, MAX_STAIRS = 32, MAX_STOREYS = 16 };

/* A border of TILE_OUTSIDE surrounds the map, so a neighbour of any tile on it can be read. */
enum { GRID_SIDE = MAX_MAP_SIDE + 2, GRID_CELLS = GRID_SIDE * GRID_SIDE };

typedef struct {
    Point a, b;
} StairLink;

/* storeys.h has what can be asked of these. */
typedef struct {
    Rect bounds;
    int stack;   /* the same for all that lie above each other */
    int level;   /* from 0, at the bottom of that */
    Point shift; /* from a tile of it to the tile of level 0 that is under it */
} Storey;

/* A cell is its Tile, with a bit for smoke and one for each kind of line that it stops. */
enum { CELL_TILE = 0x1f, CELL_SHIELDS = 0x20, CELL_SMOKE = 0x40, CELL_OPAQUE = 0x80 };

typedef struct {
    int width, height;
    StairLink stairs[MAX_STAIRS];
    Storey storeys[MAX_STOREYS];
    int stairs_count, storey_count;
    uint8_t cells[GRID_CELLS];
} Terrain;

static inline int cell_of(Point at)
{
    return at.y * GRID_SIDE + at.x;
}

/* From a cell to its neighbour. */
static inline int cell_offset(Dir dir)
{
    static const int OFFSETS[DIR_COUNT] = {-GRID_SIDE, 1 - GRID_SIDE, 1,  1 + GRID_SIDE,
                                           GRID_SIDE,  GRID_SIDE - 1, -1, -1 - GRID_SIDE};
    return OFFSETS[dir];
}

static inline Point point_of(int cell)
{
    return (Point){cell % GRID_SIDE, cell / GRID_SIDE};
}

static inline bool terrain_contains(const Terrain *terrain, Point at)
{
    return at.x >= 1 && at.y >= 1 && at.x <= terrain->width && at.y <= terrain->height;
}

/* TILE_OUTSIDE for any point off the map. */
static inline Tile terrain_tile(const Terrain *terrain, Point at)
{
    return terrain_contains(terrain, at) ? (Tile)(terrain->cells[cell_of(at)] & CELL_TILE)
                                         : TILE_OUTSIDE;
}

static inline bool terrain_has(const Terrain *terrain, Point at, int flags)
{
    return tile_has(terrain_tile(terrain, at), flags);
}

static inline bool terrain_has_smoke(const Terrain *terrain, Point at)
{
    return terrain_contains(terrain, at) && (terrain->cells[cell_of(at)] & CELL_SMOKE) != 0;
}

/* `tiles` holds a Tile each, row by row. It starts with no stairs or storeys. */
void terrain_init(Terrain *terrain, int width, int height, const uint8_t *tiles);

/* Does nothing off the map. */
void terrain_set(Terrain *terrain, Point at, Tile tile);
void terrain_set_smoke(Terrain *terrain, Point at, bool smoke);
/* The other end of the stairs at this tile, or NOWHERE. */
Point terrain_stairs_from(const Terrain *terrain, Point at);
/* The tile through a door or wall from someone who stands beside it, in front or at its frame. */
Point terrain_far_side(const Terrain *terrain, Point door, Point from);
/* Whether low cover next to `at` lies between it and `threat`. */
bool terrain_gives_cover(const Terrain *terrain, Point at, Point threat);
/* Whether that cover stops bullets, for someone who is down behind it. */
bool terrain_gives_hard_cover(const Terrain *terrain, Point at, Point threat);

/* Whether a move between neighbours would pass between two solid tiles. */
static inline bool terrain_pinches(const Terrain *terrain, Point from, Point to)
{
    return from.x != to.x && from.y != to.y &&
           terrain_has(terrain, (Point){to.x, from.y}, BLOCKS_THINGS) &&
           terrain_has(terrain, (Point){from.x, to.y}, BLOCKS_THINGS);
}

/* Whether someone can work at, or on a person at, that tile: his own or one of the eight beside
 * it, and not through a corner of two walls. */
static inline bool within_reach(const Terrain *terrain, Point from, Point at)
{
    return terrain_contains(terrain, at) && distance_steps(from, at) <= 1 &&
           !terrain_pinches(terrain, from, at);
}
