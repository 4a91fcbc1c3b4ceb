#include "game/sim/movement.h"

#include <math.h>

#include "game/sim/sight.h"

enum { WINDOW_SLOWDOWN = 3 };

static Refusal why_blocked(Tile tile)
{
    switch (tile) {
    case TILE_DOOR:
        return REFUSAL_DOOR_CLOSED;
    case TILE_LOCKED_DOOR:
        return REFUSAL_DOOR_LOCKED;
    case TILE_WEDGED_DOOR:
        return REFUSAL_DOOR_WEDGED;
    default:
        return tile_has(tile, BLOCKS_WALK) ? REFUSAL_BLOCKED : REFUSAL_NONE;
    }
}

Refusal step_check(const Terrain *terrain, Point from, Dir dir)
{
    Point to = point_step(from, dir);
    Refusal refusal = why_blocked(terrain_tile(terrain, to));
    if (refusal == REFUSAL_NONE && dir_is_diagonal(dir) &&
        (terrain_has(terrain, (Point){to.x, from.y}, BLOCKS_CORNER) ||
         terrain_has(terrain, (Point){from.x, to.y}, BLOCKS_CORNER)))
        return REFUSAL_CORNER;
    return refusal;
}

Ticks step_ticks(const Terrain *terrain, Point from, Dir dir, Ticks straight)
{
    if (terrain_tile(terrain, point_step(from, dir)) == TILE_BROKEN_WINDOW)
        straight *= WINDOW_SLOWDOWN;
    return dir_is_diagonal(dir) ? (straight * DIAGONAL_DM + STRAIGHT_DM / 2) / STRAIGHT_DM
                                : straight;
}

Ticks pace_ticks(const Tuning *tuning, Pace pace)
{
    double speed = pace == PACE_SNEAK ? tuning->speed_sneak
                   : pace == PACE_RUN ? tuning->speed_run
                                      : tuning->speed_walk;
    return (Ticks)lround(TICKS_PER_SECOND / speed);
}

int pace_noise_m(const Tuning *tuning, Pace pace)
{
    return pace == PACE_SNEAK ? tuning->noise_sneak
           : pace == PACE_RUN ? tuning->noise_run
                              : tuning->noise_walk;
}

/* Whether a move between neighbours would pass between two solid tiles. */
static bool pinched(const Terrain *terrain, Point from, Point to)
{
    return from.x != to.x && from.y != to.y &&
           terrain_has(terrain, (Point){to.x, from.y}, BLOCKS_THINGS) &&
           terrain_has(terrain, (Point){from.x, to.y}, BLOCKS_THINGS);
}

bool within_reach(const Terrain *terrain, Point from, Point at)
{
    return terrain_contains(terrain, at) && distance_steps(from, at) <= 1 &&
           !pinched(terrain, from, at);
}

static void fly_on(Flight *flight, const Terrain *terrain, Point to, int range_m)
{
    Point from = flight->lands, last = from;
    for (int step = 1; step <= distance_steps(from, to) && flight->count < MAX_FLIGHT_TILES;
         step++) {
        Point next = line_point(from, to, step);
        bool solid =
            terrain_has(terrain, next, BLOCKS_THINGS) && terrain_tile(terrain, next) != TILE_WINDOW;
        if (solid || pinched(terrain, last, next) || !within_m(from, next, range_m))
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
    if (!terrain_contains(terrain, centre) || !terrain_contains(terrain, at) ||
        !within_m(centre, at, radius_m))
        return false;
    if (terrain_has_smoke(terrain, centre) || terrain_has_smoke(terrain, at))
        return cloud_covers(terrain, centre, radius_m, at);
    return sight_line(terrain, centre, at);
}

bool cloud_covers(const Terrain *terrain, Point centre, int radius_m, Point at)
{
    if (!within_m(centre, at, radius_m))
        return false;
    Point last = centre;
    for (int step = 1; step <= distance_steps(centre, at); step++) {
        Point next = line_point(centre, at, step);
        if (terrain_has(terrain, next, BLOCKS_THINGS) || pinched(terrain, last, next))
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
