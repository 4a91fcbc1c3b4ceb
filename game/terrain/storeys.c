#include "game/terrain/storeys.h"

int storey_at(const Terrain *terrain, Point at)
{
    for (int i = 0; i < terrain->storey_count; i++)
        if (rect_has(terrain->storeys[i].bounds, at))
            return i;
    return NO_STOREY;
}

bool storeys_are_stacked(const Terrain *terrain, int a, int b)
{
    return a != NO_STOREY && b != NO_STOREY &&
           terrain->storeys[a].stack == terrain->storeys[b].stack;
}

static Point carried_over(const Storey *from, const Storey *to, Point at)
{
    return (Point){at.x + from->shift.x - to->shift.x, at.y + from->shift.y - to->shift.y};
}

Point storey_tile_over(const Terrain *terrain, Point at, int storey)
{
    int own = storey_at(terrain, at);
    if (!storeys_are_stacked(terrain, own, storey))
        return NOWHERE;
    Point over = carried_over(&terrain->storeys[own], &terrain->storeys[storey], at);
    bool is_there =
        rect_has(terrain->storeys[storey].bounds, over) && terrain_contains(terrain, over);
    return is_there ? over : NOWHERE;
}

int storeys_between(const Terrain *terrain, Point from, Point to)
{
    int a = storey_at(terrain, from), b = storey_at(terrain, to);
    return storeys_are_stacked(terrain, a, b)
               ? terrain->storeys[b].level - terrain->storeys[a].level
               : 0;
}

int storey_distance_squared(const Terrain *terrain, Point a, Point b)
{
    int of_a = storey_at(terrain, a), of_b = storey_at(terrain, b);
    if (!storeys_are_stacked(terrain, of_a, of_b))
        return distance_squared(a, b);
    const Storey *from = &terrain->storeys[of_a], *to = &terrain->storeys[of_b];
    int rise_m = STOREY_HEIGHT_M * (to->level - from->level);
    return distance_squared(carried_over(from, to, a), b) + rise_m * rise_m;
}
