#include "game/terrain/blast.h"

#include "game/terrain/line.h"

static bool stops_a_throw(Tile tile)
{
    return tile_has(tile, BLOCKS_THINGS) && tile != TILE_WINDOW;
}

static void fly_on(Flight *flight, const Terrain *terrain, Point to, int range_m)
{
    Point from = flight->lands, last = from;
    for (int step = 1; step <= distance_steps(from, to) && flight->count < MAX_FLIGHT_TILES;
         step++) {
        Point next = line_point(from, to, step);
        if (stops_a_throw(terrain_tile(terrain, next)) || terrain_pinches(terrain, last, next) ||
            !within_m(from, next, range_m))
            break;
        flight->tiles[flight->count++] = last = next;
    }
    /* It cannot come to rest in a pane of glass. */
    while (flight->count > 0 &&
           terrain_tile(terrain, flight->tiles[flight->count - 1]) == TILE_WINDOW)
        flight->count--;
    if (flight->count > 0)
        flight->lands = flight->tiles[flight->count - 1];
}

Flight flight_trace(const Terrain *terrain, Point from, Point to, int range_m)
{
    Flight flight = {.lands = from};
    fly_on(&flight, terrain, to, range_m);
    return flight;
}

Flight flight_through_door(const Terrain *terrain, Point thrower, Point door, Point to, int range_m)
{
    Point inside = terrain_far_side(terrain, door, thrower);
    if (terrain_has(terrain, inside, BLOCKS_THINGS))
        return (Flight){.lands = thrower};

    Flight flight = {.tiles = {door, inside}, .count = 2, .lands = inside};
    int depth = (to.x - door.x) * (inside.x - door.x) + (to.y - door.y) * (inside.y - door.y);
    if (depth > 0)
        fly_on(&flight, terrain, to, range_m - 2);
    return flight;
}

bool burst_catches(const Terrain *terrain, Point centre, int radius_m, Point at)
{
    return within_m(centre, at, radius_m) && terrain_contains(terrain, centre) &&
           terrain_contains(terrain, at) && line_is_clear(terrain, centre, at, CELL_SHIELDS);
}

bool cloud_covers(const Terrain *terrain, Point centre, int radius_m, Point at)
{
    if (!within_m(centre, at, radius_m))
        return false;
    Point last = centre;
    for (int step = 1; step <= distance_steps(centre, at); step++) {
        Point next = line_point(centre, at, step);
        if (terrain_has(terrain, next, BLOCKS_THINGS) || terrain_pinches(terrain, last, next))
            return false;
        last = next;
    }
    return true;
}

void cloud_fill_smoke(Terrain *terrain, Point centre, int radius_m)
{
    for (int y = centre.y - radius_m; y <= centre.y + radius_m; y++)
        for (int x = centre.x - radius_m; x <= centre.x + radius_m; x++)
            if (cloud_covers(terrain, centre, radius_m, (Point){x, y}))
                terrain_set_smoke(terrain, (Point){x, y}, true);
}

void cloud_clear_smoke(Terrain *terrain, Point centre, int radius_m)
{
    for (int y = centre.y - radius_m; y <= centre.y + radius_m; y++)
        for (int x = centre.x - radius_m; x <= centre.x + radius_m; x++)
            terrain_set_smoke(terrain, (Point){x, y}, false);
}
