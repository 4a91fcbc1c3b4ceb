/* The floor plan of a random building: a corridor with a ragged band of rooms on each side, in a
 * yard. */
#pragma once

#include "game/base/rng.h"
#include "game/content/generate/generate.h"
#include "game/content/map_defs.h"

enum { MOST_PLOT_WIDTH = 72, MOST_PLOT_HEIGHT = 40, MOST_BUILT_ROOMS = 25, MOST_STARTS = 12 };

/* Floor, both ends included. */
typedef struct {
    int left, top, right, bottom;
} Box;

typedef enum {
    FURNISH_CORNERS,
    FURNISH_TABLE,
    FURNISH_DESKS,
    FURNISH_SHELVES,
    FURNISH_COUNTER
} Furnishing;

typedef struct {
    Box box;
    Box notch;                 /* a corner that is cut out of it, walls and all; or an empty Box */
    Point door;                /* its way toward the corridor */
    Point second_door, window; /* NOWHERE where it has none */
} BuiltRoom;

typedef struct {
    int width, height;
    uint8_t tiles[MOST_PLOT_WIDTH * MOST_PLOT_HEIGHT]; /* as in MapDef */
    Box corridor, passage; /* the passage branches off it, or is an empty Box */
    BuiltRoom rooms[MOST_BUILT_ROOMS];
    int room_count;
    Point starts[MOST_STARTS];
    int start_count;
} Building;

/* Walls, doors, windows, starts and the extraction zone. */
void building_raise(Building *building, Rng *rng, MapSize size);
/* Never closes a way through. */
void building_furnish(Building *building, Rng *rng, const BuiltRoom *room, Furnishing furnishing);
/* A map with only its tiles, which are the building's. */
MapDef building_map(const Building *building);

static inline int box_width(Box box)
{
    return box.right - box.left + 1;
}

static inline int box_height(Box box)
{
    return box.bottom - box.top + 1;
}

static inline bool box_has(Box box, Point at)
{
    return at.x >= box.left && at.x <= box.right && at.y >= box.top && at.y <= box.bottom;
}

static inline bool room_is_notched(const BuiltRoom *room)
{
    return room->notch.right != 0;
}

static inline bool room_has(const BuiltRoom *room, Point at)
{
    return box_has(room->box, at) && !box_has(room->notch, at);
}
