/* The two characters that stand for a tile. */
#pragma once

#include "game/terrain/light.h"
#include "game/ui/canvas.h"

enum { TILE_COLUMNS = 2 };

typedef struct {
    uint32_t columns[TILE_COLUMNS];
} Stamp;

/* The characters of each Tile, decoded once. */
typedef struct {
    Stamp across[TILE_COUNT], upright[TILE_COUNT];
    Stamp floors[LIGHT_COUNT];
} Stamps;

Stamp stamp_of(const char *text);
void stamps_make(Stamps *stamps, Canvas canvas);
