/* Tiles, the eight directions, distances and view cones. Tiles are counted from 1,1 at the top
 * left, as map files count them, which leaves a zeroed Point to mean "nowhere". */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

#include "game/base/units.h"

typedef struct {
    int x, y;
} Point;

typedef struct {
    int x, y, width, height;
} Rect;

#define NOWHERE ((Point){0, 0})

typedef enum {
    DIR_NORTH,
    DIR_NORTHEAST,
    DIR_EAST,
    DIR_SOUTHEAST,
    DIR_SOUTH,
    DIR_SOUTHWEST,
    DIR_WEST,
    DIR_NORTHWEST,
    DIR_COUNT
} Dir;

/* Path lengths are in decimetres, which keeps a diagonal step a whole number. */
enum { STRAIGHT_DM = 10, DIAGONAL_DM = 14 };

extern const Point DIR_OFFSETS[DIR_COUNT];
extern const char *const DIR_NAMES[DIR_COUNT];

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool point_is_somewhere(Point point)
{
    return point.x != 0 || point.y != 0;
}

static inline bool rect_has(Rect rect, Point at)
{
    return at.x >= rect.x && at.y >= rect.y && at.x < rect.x + rect.width &&
           at.y < rect.y + rect.height;
}

static inline Rect rect_overlap(Rect a, Rect b)
{
    int left = max_int(a.x, b.x), top = max_int(a.y, b.y);
    return (Rect){left, top, max_int(0, min_int(a.x + a.width, b.x + b.width) - left),
                  max_int(0, min_int(a.y + a.height, b.y + b.height) - top)};
}

static inline Point point_step(Point from, Dir dir)
{
    return (Point){from.x + DIR_OFFSETS[dir].x, from.y + DIR_OFFSETS[dir].y};
}

static inline int distance_squared(Point a, Point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* Straight between tile centres, the limit included. */
static inline bool within_m(Point a, Point b, int metres)
{
    return distance_squared(a, b) <= metres * metres;
}

/* Steps on an empty floor: 1 for any of the eight neighbours. */
static inline int distance_steps(Point a, Point b)
{
    return max_int(abs(a.x - b.x), abs(a.y - b.y));
}

/* The length of the shortest path on an empty floor. */
static inline int distance_walk_dm(Point a, Point b)
{
    int across = abs(a.x - b.x), down = abs(a.y - b.y);
    return STRAIGHT_DM * max_int(across, down) +
           (DIAGONAL_DM - STRAIGHT_DM) * min_int(across, down);
}

static inline bool dir_is_diagonal(Dir dir)
{
    return dir % 2 == 1;
}

static inline unsigned step_dm(Dir dir)
{
    return STRAIGHT_DM + (DIAGONAL_DM - STRAIGHT_DM) * (dir % 2U);
}

/* With directions as bits: the four straight ones, and each diagonal between two that are `clear`.
 */
static inline unsigned dirs_past_corners(unsigned clear)
{
    const unsigned straight = 1U << DIR_NORTH | 1U << DIR_EAST | 1U << DIR_SOUTH | 1U << DIR_WEST;
    clear &= straight;
    return straight | (clear << 1 & (clear >> 1 | clear << (DIR_COUNT - 1)));
}

/* Clockwise by that many eighths of a turn; negative turns the other way. */
static inline Dir dir_turn(Dir dir, int eighths)
{
    return (Dir)(((int)dir + eighths) & (DIR_COUNT - 1));
}

/* The nearest of the eight directions; south when the points are the same. */
Dir dir_toward(Point from, Point to);
/* Whether `target` lies within that many degrees, at most 90, either side of `facing`. */
static inline bool within_cone(Point from, Dir facing, Point target, int degrees)
{
    Point ahead = DIR_OFFSETS[facing];
    int along = ahead.x * (target.x - from.x) + ahead.y * (target.y - from.y);
    if (along < 0)
        return false;

    /* The margin keeps a tile that lies exactly on the edge inside, however cos() rounds. */
    double edge = cos(degrees * M_PI / 180);
    double lengths = (double)distance_squared(from, target) * distance_squared(NOWHERE, ahead);
    return (double)along * along >= edge * edge * lengths - 1e-9;
}

/* Tile `step` of the straight line that reaches `to` at step distance_steps(from, to). Later
 * steps carry on past it. */
Point line_point(Point from, Point to, int step);

static inline double distance_m(Point a, Point b)
{
    return sqrt(distance_squared(a, b));
}
