#include "game/sim/terrain.h"

#include <string.h>

enum {
    SOLID = BLOCKS_WALK | BLOCKS_SIGHT | BLOCKS_THINGS | BLOCKS_CORNER,
    SHUT_DOOR = SOLID | IS_DOOR | IS_SHUT,
};

const uint8_t TILE_FLAGS[TILE_COUNT] = {
    [TILE_OUTSIDE] = SOLID | IS_FIXED,
    [TILE_WALL] = SOLID | IS_FIXED,
    [TILE_FLOOR] = IS_FIXED,
    [TILE_DOOR] = SHUT_DOOR,
    [TILE_OPEN_DOOR] = IS_DOOR,
    [TILE_LOCKED_DOOR] = SHUT_DOOR,
    [TILE_WINDOW] = BLOCKS_WALK | BLOCKS_THINGS | BLOCKS_CORNER,
    [TILE_WEAK_WALL] = SOLID,
    [TILE_COVER] = BLOCKS_WALK | BLOCKS_CORNER | IS_FIXED,
    [TILE_EXTRACTION] = IS_FIXED,
    [TILE_STAIRS] = IS_FIXED,
    [TILE_AJAR_DOOR] = BLOCKS_SIGHT | BLOCKS_THINGS | BLOCKS_CORNER | IS_DOOR,
    [TILE_WEDGED_DOOR] = SHUT_DOOR,
    [TILE_BROKEN_DOOR] = 0,
    [TILE_BROKEN_WINDOW] = BLOCKS_CORNER,
    [TILE_RUBBLE] = 0,
};

static uint8_t make_cell(Tile tile, bool smoke)
{
    bool opaque = smoke || tile_has(tile, BLOCKS_SIGHT);
    return (uint8_t)((int)tile | (smoke ? CELL_SMOKE : 0) | (opaque ? CELL_OPAQUE : 0));
}

void terrain_init(Terrain *terrain, int width, int height, const uint8_t *tiles)
{
    terrain->width = width;
    terrain->height = height;
    terrain->stairs_count = 0;
    memset(terrain->cells, make_cell(TILE_OUTSIDE, false), (size_t)(height + 2) * GRID_SIDE);
    for (int y = 1; y <= height; y++)
        for (int x = 1; x <= width; x++)
            terrain->cells[cell_of((Point){x, y})] = make_cell((Tile)*tiles++, false);
}

void terrain_from_map(Terrain *terrain, const MapDef *map)
{
    terrain_init(terrain, map->width, map->height, map->tiles);
    for (int i = 0; i < map->stairs_count; i++)
        terrain->stairs[i] = (StairLink){map->stairs[i].ends[0], map->stairs[i].ends[1]};
    terrain->stairs_count = map->stairs_count;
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

bool terrain_gives_cover(const Terrain *terrain, Point at, Point threat)
{
    if (distance_steps(at, threat) <= 2)
        return false;
    return terrain_tile(terrain, line_point(at, threat, 1)) == TILE_COVER ||
           terrain_tile(terrain, point_step(at, dir_toward(at, threat))) == TILE_COVER;
}
