/* The floor plan of a random building: a corridor with a band of rooms on each side, in a yard. */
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
    Point door; /* its way toward the corridor */
} BuiltRoom;

typedef struct {
    int width, height;
    uint8_t tiles[MOST_PLOT_WIDTH * MOST_PLOT_HEIGHT]; /* as in MapDef */
    Box corridor;
    BuiltRoom rooms[MOST_BUILT_ROOMS];
    int room_count;
    Point starts[MOST_STARTS];
    int start_count;
} Building;

/* Walls, doors, windows, starts and the extraction zone. */
void building_raise(Building *building, Rng *rng, MapSize size);
/* Never closes a way through. */
void building_furnish(Building *building, Rng *rng, Box room, Furnishing furnishing);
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
