#include "game/ui/map/door_order.h"

/* Those at one distance come in reading order. */
static int64_t rank_of(DoorOrder order, Point at)
{
    if (point_equal(at, order.first))
        return 1;
    return (int64_t)distance_squared(order.origin, at) * GRID_CELLS + cell_of(at);
}

Point door_order_next(DoorOrder order, Point after, int step)
{
    const Terrain *terrain = order.terrain;
    const int64_t round = INT64_C(1) << 40;
    int64_t least = 2 * round,
            from = terrain_has(terrain, after, IS_DOOR) ? rank_of(order, after) : 0;
    Point best = after;
    for (int y = 1; y <= terrain->height; y++)
        for (int x = 1; x <= terrain->width; x++) {
            Point at = {x, y};
            int64_t gap = ((rank_of(order, at) - from) * step + round - 1) % round;
            if (terrain_has(terrain, at, IS_DOOR) && gap < least) {
                least = gap;
                best = at;
            }
        }
    return best;
}
