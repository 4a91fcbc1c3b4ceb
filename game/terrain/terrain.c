#include "game/terrain/terrain.h"

#include <string.h>

static uint8_t make_cell(Tile tile, bool smoke)
{
    bool opaque = smoke || tile_has(tile, BLOCKS_SIGHT);
    return (uint8_t)((int)tile | (tile_has(tile, BLOCKS_SHOTS) ? CELL_SHIELDS : 0) |
                     (smoke ? CELL_SMOKE : 0) | (opaque ? CELL_OPAQUE : 0));
}

void terrain_init(Terrain *terrain, int width, int height, const uint8_t *tiles)
{
    terrain->width = width;
    terrain->height = height;
    terrain->stairs_count = terrain->storey_count = 0;
    memset(terrain->cells, make_cell(TILE_OUTSIDE, false), (size_t)(height + 2) * GRID_SIDE);
    for (int y = 1; y <= height; y++)
        for (int x = 1; x <= width; x++)
            terrain->cells[cell_of((Point){x, y})] = make_cell((Tile)*tiles++, false);
}

void terrain_set(Terrain *terrain, Point at, Tile tile)
{
    if (terrain_contains(terrain, at))
        terrain->cells[cell_of(at)] = make_cell(tile, terrain_has_smoke(terrain, at));
}

void terrain_set_smoke(Terrain *terrain, Point at, bool smoke)
{
    if (terrain_contains(terrain, at))
        terrain->cells[cell_of(at)] = make_cell(terrain_tile(terrain, at), smoke);
}

Point terrain_stairs_from(const Terrain *terrain, Point at)
{
    for (int i = 0; i < terrain->stairs_count; i++) {
        if (point_equal(terrain->stairs[i].a, at))
            return terrain->stairs[i].b;
        if (point_equal(terrain->stairs[i].b, at))
            return terrain->stairs[i].a;
    }
    return NOWHERE;
}

Point terrain_far_side(const Terrain *terrain, Point door, Point from)
{
    int across = sign_of(door.x - from.x), down = sign_of(door.y - from.y);
    if (across != 0 && down != 0) {
        /* From the frame: the wall runs along whichever neighbour is solid. */
        bool wall_runs_across = terrain_has(terrain, (Point){from.x, door.y}, BLOCKS_SIGHT) ||
                                !terrain_has(terrain, (Point){door.x, from.y}, BLOCKS_WALK);
        if (wall_runs_across)
            across = 0;
        else
            down = 0;
    }
    return (Point){door.x + across, door.y + down};
}

/* Of the one or two tiles next to `at` that lie toward a threat that is not upon him. */
static TileKinds tiles_between(const Terrain *terrain, Point at, Point threat)
{
    if (distance_steps(at, threat) <= 2)
        return 0;
    return 1U << terrain_tile(terrain, line_point(at, threat, 1)) |
           1U << terrain_tile(terrain, point_step(at, dir_toward(at, threat)));
}

bool terrain_gives_cover(const Terrain *terrain, Point at, Point threat)
{
    return (tiles_between(terrain, at, threat) & (1U << TILE_COVER | 1U << TILE_HARD_COVER)) != 0;
}

bool terrain_gives_hard_cover(const Terrain *terrain, Point at, Point threat)
{
    return (tiles_between(terrain, at, threat) & 1U << TILE_HARD_COVER) != 0;
}
