#include "game/terrain/tile.h"

enum {
    SOLID = BLOCKS_WALK | BLOCKS_SIGHT | BLOCKS_THINGS | BLOCKS_SHOTS | BLOCKS_CORNER,
    SHUT_DOOR = SOLID | IS_DOOR | IS_SHUT,
    FURNITURE = BLOCKS_WALK | BLOCKS_CORNER | IS_FIXED | IS_FURNITURE,
};

const uint16_t TILE_FLAGS[TILE_COUNT] = {
    [TILE_OUTSIDE] = SOLID | IS_FIXED,
    [TILE_WALL] = SOLID | IS_FIXED,
    [TILE_FLOOR] = IS_FIXED,
    [TILE_DOOR] = SHUT_DOOR,
    [TILE_OPEN_DOOR] = IS_DOOR,
    [TILE_LOCKED_DOOR] = SHUT_DOOR,
    [TILE_WINDOW] = BLOCKS_WALK | BLOCKS_THINGS | BLOCKS_CORNER,
    [TILE_WEAK_WALL] = SOLID,
    [TILE_COVER] = FURNITURE | IS_COVER,
    [TILE_EXTRACTION] = IS_FIXED,
    [TILE_STAIRS] = IS_FIXED,
    [TILE_AJAR_DOOR] = BLOCKS_SIGHT | BLOCKS_THINGS | BLOCKS_SHOTS | BLOCKS_CORNER | IS_DOOR,
    [TILE_WEDGED_DOOR] = SHUT_DOOR,
    [TILE_BROKEN_DOOR] = 0,
    [TILE_BROKEN_WINDOW] = BLOCKS_CORNER,
    [TILE_RUBBLE] = 0,
    [TILE_BARRICADED_DOOR] = SHUT_DOOR,
    [TILE_HARD_COVER] = FURNITURE | IS_COVER,
    [TILE_SCREEN] = FURNITURE | BLOCKS_SIGHT | BLOCKS_THINGS,
    [TILE_BULK] = FURNITURE | SOLID,
};

const char *const TILE_NAMES[TILE_COUNT] = {
    "outside",         "wall",        "floor",          "door",
    "open door",       "locked door", "window",         "weak wall",
    "low cover",       "extraction",  "stairs",         "door ajar",
    "wedged door",     "broken door", "broken window",  "rubble",
    "barricaded door", "hard cover",  "tall furniture", "solid furniture"};
