#include "ai/dead_ends.h"

#include <string.h>

static bool has_floor(const DeadEnd *end, Point at)
{
    return end->floor[cell_of(at) / 8] >> cell_of(at) % 8 & 1;
}

static bool is_gate(const DeadEnd *end, const Terrain *terrain, Point at)
{
    if (terrain_has(terrain, at, IS_FIXED) || has_floor(end, at))
        return false;
    for (Dir dir = 0; dir < DIR_COUNT; dir++)
        if (has_floor(end, point_step(at, dir)))
            return true;
    return false;
}

/* False when there are too many. */
static bool find_gates(DeadEnd *end, const Terrain *terrain)
{
    end->gate_count = 0;
    for (Point at = {1, 1}; at.y <= terrain->height; at.y++)
        for (at.x = 1; at.x <= terrain->width; at.x++) {
            if (!is_gate(end, terrain, at))
                continue;
            if (end->gate_count == MAX_DEAD_END_GATES)
                return false;
            end->gates[end->gate_count].x = (uint16_t)at.x;
            end->gates[end->gate_count].y = (uint16_t)at.y;
            end->gates[end->gate_count++].tile = (uint8_t)terrain_tile(terrain, at);
        }
    return true;
}

void dead_ends_keep(DeadEnds *all, const Terrain *terrain, TileKinds barred, WasReached *reached,
                    const void *search)
{
    DeadEnd *end = &all->ends[all->count % MAX_DEAD_ENDS];
    end->barred = barred;
    memset(end->floor, 0, sizeof end->floor);
    for (int cell = 0; cell <= cell_of((Point){terrain->width, terrain->height}); cell++)
        end->floor[cell / 8] |= (uint8_t)(reached(search, cell) << cell % 8);
    if (find_gates(end, terrain))
        all->count++;
    else
        memset(end->floor, 0, sizeof end->floor);
}

static bool leads_to(const DeadEnd *end, const Terrain *terrain, Point to, bool beside)
{
    for (Dir dir = 0; beside && dir < DIR_COUNT; dir++) {
        Point at = point_step(to, dir);
        if (has_floor(end, at) && within_reach(terrain, at, to))
            return true;
    }
    return has_floor(end, to);
}

static bool still_holds(const DeadEnd *end, const Terrain *terrain)
{
    for (int i = 0; i < end->gate_count; i++)
        if (terrain_tile(terrain, (Point){end->gates[i].x, end->gates[i].y}) != end->gates[i].tile)
            return false;
    return true;
}

bool dead_ends_forbid(const DeadEnds *all, const Terrain *terrain, TileKinds barred, Point from,
                      Point to, bool beside)
{
    for (int i = 0; i < min_int(all->count, MAX_DEAD_ENDS); i++) {
        const DeadEnd *end = &all->ends[i];
        if (end->barred == barred && has_floor(end, from) && !leads_to(end, terrain, to, beside) &&
            still_holds(end, terrain))
            return true;
    }
    return false;
}
