/* The painted floor plan, kept from frame to frame. Most of it never changes, and only the tiles
 * that do are painted again. */
#pragma once

#include "game/sim/view/blueprint.h"
#include "game/ui/map/stamps.h"
#include "game/ui/style.h"

/* No terminal is used past these. */
enum { BACKDROP_COLUMNS = 500, BACKDROP_ROWS = 250 };
/* Unzoomed, with a part of a tile and a border of one all round. */
enum { BACKDROP_TILES = (BACKDROP_COLUMNS / 2 + 3) * (BACKDROP_ROWS + 3) };

/* Light is an Rgb by which a surface's colour is multiplied, in units of this. */
enum { FULL_LIGHT = 160 };

/* All that a tile's looks depend on, besides the Blueprint. It has no padding. */
typedef struct {
    Rgb light;
    uint8_t haze;             /* percent of the blueprint that shows in place of the thing itself */
    uint8_t tile, fog, level; /* a Tile, a Fog and a Light */
} Shade;

/* What the sky, the rooms and the lamps give a tile. */
typedef struct {
    Rgb light;
    bool outdoors;
} SteadyLight;

/* What a tile is dressed in. Either may be NULL. */
typedef struct {
    const SurfaceCard *floor, *kind;
    Rect piece; /* in pixels: all of the furniture that it is a part of */
} Covering;

/* A cell: two pixels, or a character on one colour. */
typedef struct {
    uint32_t character;
    Tint front, back;
} Daub;

/* What it was painted for. */
typedef struct {
    Point scroll;
    Rect shown;
    int columns, rows, zoom;
    Look look;
} BackdropKey;

typedef struct {
    BackdropKey key;
    Rect tiles;           /* that the arrays below hold, row by row */
    uint64_t light_stamp; /* that `steady` hold for */
    Stamps stamps;
    SteadyLight steady[BACKDROP_TILES];
    Covering coverings[BACKDROP_TILES];
    Shade shades[BACKDROP_TILES];
    bool stale[BACKDROP_TILES];
    Daub daubs[BACKDROP_COLUMNS * BACKDROP_ROWS];
} Backdrop;

/* For a tile within `tiles`. */
static inline int backdrop_index(const Backdrop *backdrop, Point at)
{
    return (at.y - backdrop->tiles.y) * backdrop->tiles.width + at.x - backdrop->tiles.x;
}
