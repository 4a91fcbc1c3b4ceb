#include "game/base/geometry.h"

#include <math.h>

const Point DIR_OFFSETS[DIR_COUNT] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                      {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

const char *const DIR_NAMES[DIR_COUNT] = {"north", "northeast", "east", "southeast",
                                          "south", "southwest", "west", "northwest"};

Dir dir_toward(Point from, Point to)
{
    /* 12/29 is tan 22.5 degrees, where one direction gives way to the next. */
    int across = to.x - from.x, down = to.y - from.y;
    if (29 * abs(across) <= 12 * abs(down))
        return down < 0 ? DIR_NORTH : DIR_SOUTH;
    if (29 * abs(down) <= 12 * abs(across))
        return across < 0 ? DIR_WEST : DIR_EAST;
    if (down < 0)
        return across < 0 ? DIR_NORTHWEST : DIR_NORTHEAST;
    return across < 0 ? DIR_SOUTHWEST : DIR_SOUTHEAST;
}

static int divide_rounded(int dividend, int divisor)
{
    return sign_of(dividend) * ((2 * abs(dividend) + divisor) / (2 * divisor));
}

Point line_point(Point from, Point to, int step)
{
    int steps = distance_steps(from, to);
    if (steps == 0)
        return from;
    return (Point){from.x + divide_rounded((to.x - from.x) * step, steps),
                   from.y + divide_rounded((to.y - from.y) * step, steps)};
}
