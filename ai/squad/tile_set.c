#include "ai/squad/tile_set.h"

#include <string.h>

void tile_set_put(TileSet *set, Point at, bool member)
{
    if (at.x < 0 || at.y < 0 || at.x >= GRID_SIDE || at.y >= GRID_SIDE)
        return;
    int bit = at.x + SIGHT_RANGE_M;
    uint64_t *word = &set->rows[at.y][bit >> 6], mask = UINT64_C(1) << (bit & 63);
    *word = member ? *word | mask : *word & ~mask;
}

void tile_set_put_square(TileSet *set, Point centre, int radius, bool member)
{
    for (int y = centre.y - radius; y <= centre.y + radius; y++)
        for (int x = centre.x - radius; x <= centre.x + radius; x++)
            tile_set_put(set, (Point){x, y}, member);
}

void tile_set_add_view(TileSet *set, const Fov *fov)
{
    int word = fov->centre.x >> 6, shift = fov->centre.x & 63;
    int top = fov->centre.y - SIGHT_RANGE_M;
    for (int y = max_int(top, 0); y < min_int(top + FOV_SIDE, GRID_SIDE); y++) {
        uint64_t row = fov->rows[y - top];
        set->rows[y][word] |= row << shift;
        set->rows[y][word + 1] |= row >> 1 >> (63 - shift);
    }
}

static int words_of(const Terrain *terrain)
{
    return ((terrain->width + SIGHT_RANGE_M) >> 6) + 1;
}

void tile_set_add(TileSet *set, const TileSet *other, const Terrain *terrain)
{
    for (int y = 1; y <= terrain->height; y++)
        for (int word = 0; word < words_of(terrain); word++)
            set->rows[y][word] |= other->rows[y][word];
}

void tile_set_empty(TileSet *set, const Terrain *terrain)
{
    memset(set->rows[1], 0, (size_t)terrain->height * sizeof set->rows[1]);
}

int tile_set_count(const TileSet *set, const Terrain *terrain)
{
    int count = 0;
    for (int y = 1; y <= terrain->height; y++)
        for (int word = 0; word < words_of(terrain); word++)
            count += __builtin_popcountll(set->rows[y][word]);
    return count;
}

bool tile_set_exceeds(const TileSet *set, const TileSet *other, const Terrain *terrain)
{
    uint64_t more = 0;
    for (int y = 1; y <= terrain->height && more == 0; y++)
        for (int word = 0; word < words_of(terrain); word++)
            more |= set->rows[y][word] & ~other->rows[y][word];
    return more != 0;
}
