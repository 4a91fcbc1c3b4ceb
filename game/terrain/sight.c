#include "game/terrain/sight.h"

#include <math.h>
#include <string.h>

#include "game/terrain/line.h"

bool sight_line(const Terrain *terrain, Point a, Point b)
{
    return line_is_clear(terrain, a, b, CELL_OPAQUE);
}

static bool is_behind_cover(const Terrain *terrain, Eye eye, Point at)
{
    for (int step = 1; eye.low && step < distance_steps(eye.at, at); step++)
        if (terrain_has(terrain, line_point(eye.at, at, step), IS_COVER))
            return true;
    return false;
}

bool sight_sees(const Terrain *terrain, Eye eye, Point at)
{
    return sight_covers(eye, at) && terrain_contains(terrain, eye.at) &&
           terrain_contains(terrain, at) && sight_line(terrain, eye.at, at) &&
           !is_behind_cover(terrain, eye, at);
}

/* The field of view is cast one quadrant at a time, as rows at growing depth. What is lit in a
 * row lies strictly between two slopes, each sideways / forward as a fraction. */
typedef struct {
    int rise, run;
} Slope;

typedef struct {
    Fov *fov;
    const uint8_t *centre;
    Point ahead;
    int forward, sideways;
} Quadrant;

/* The furthest column that is within range at that depth. */
static int widest_column(int depth)
{
    int room = SIGHT_RANGE_M * SIGHT_RANGE_M - depth * depth;
    return room >= depth * depth ? depth : (int)sqrt(room);
}

static int divide_down(int dividend, int divisor)
{
    return dividend / divisor - (dividend % divisor < 0);
}

/* Lights the columns from `first` to `last` at one depth. */
static void light(const Quadrant *quadrant, int depth, int first, int last)
{
    uint64_t *rows = quadrant->fov->rows + SIGHT_RANGE_M;
    if (first > last)
        return;
    if (quadrant->ahead.x == 0) {
        uint64_t run = (UINT64_C(2) << (last - first)) - 1;
        rows[quadrant->ahead.y * depth] |= run << (first + SIGHT_RANGE_M);
        return;
    }
    uint64_t bit = UINT64_C(1) << (quadrant->ahead.x * depth + SIGHT_RANGE_M);
    for (int column = first; column <= last; column++)
        rows[column] |= bit;
}

static void cast(const Quadrant *quadrant, int depth, Slope low, Slope high)
{
    for (; depth <= SIGHT_RANGE_M; depth++) {
        /* Columns whose centre is lit, and those that any of the light falls on. */
        int widest = widest_column(depth);
        int first_lit = max_int(-widest, divide_down(depth * low.rise, low.run) + 1);
        int last_lit = min_int(widest, -divide_down(-depth * high.rise, high.run) - 1);
        int first = first_lit - ((2 * first_lit - 1) * low.run > 2 * depth * low.rise);
        int last = last_lit + ((2 * last_lit + 1) * high.run < 2 * depth * high.rise);

        const uint8_t *row = quadrant->centre + depth * quadrant->forward;
        int run_start = first, lit_from = first_lit;
        for (int column = first; column <= last; column++) {
            const uint8_t *cell = row + column * quadrant->sideways;
            if (!((*cell | cell[-quadrant->forward]) & CELL_OPAQUE))
                continue;
            bool hidden =
                column != 0 && line_is_squeezed(cell, quadrant->forward,
                                                sign_of(column) * quadrant->sideways, CELL_OPAQUE);
            if (hidden) {
                light(quadrant, depth, lit_from, min_int(last_lit, column - 1));
                lit_from = column + 1;
            } else if (!(*cell & CELL_OPAQUE)) {
                continue;
            }
            if (column > run_start)
                cast(quadrant, depth + 1, low, (Slope){2 * column - 1, 2 * depth});
            low = (Slope){2 * column + 1, 2 * depth};
            run_start = column + 1;
        }
        light(quadrant, depth, lit_from, last_lit);
        if (run_start > last)
            return;
    }
}

static void keep_what_it_covers(Fov *fov, const Terrain *terrain, Eye eye)
{
    for (int row = 0; row < FOV_SIDE; row++)
        for (uint64_t bits = fov->rows[row]; bits != 0; bits &= bits - 1) {
            Point at = fov_tile(fov, row, __builtin_ctzll(bits));
            if (!sight_covers(eye, at) || is_behind_cover(terrain, eye, at))
                fov->rows[row] &= ~(bits & -bits);
        }
}

void fov_compute(Fov *fov, const Terrain *terrain, Eye eye)
{
    Point centre = eye.at;

    memset(fov, 0, sizeof *fov);
    if (!terrain_contains(terrain, centre))
        return;
    fov->centre = centre;
    fov->rows[SIGHT_RANGE_M] = UINT64_C(1) << SIGHT_RANGE_M;

    /* A hair wider than 45 degrees, so that the diagonals are strictly inside. */
    const Slope low = {-101, 100}, high = {101, 100};
    for (Dir dir = DIR_NORTH; dir < DIR_COUNT; dir += 2) {
        Point ahead = DIR_OFFSETS[dir], aside = {ahead.x == 0, ahead.y == 0};
        Quadrant quadrant = {fov, &terrain->cells[cell_of(centre)], ahead, cell_of(ahead),
                             cell_of(aside)};
        cast(&quadrant, 1, low, high);
    }
    if (!eye.all_round)
        keep_what_it_covers(fov, terrain, eye);
}

bool sight_sees_face(const Terrain *terrain, Eye eye, Point at)
{
    bool seen = sight_sees(terrain, eye, at);
    for (Dir dir = DIR_NORTH; dir < DIR_COUNT && !seen; dir++)
        seen = sight_shows_face(terrain, at, dir) && sight_sees(terrain, eye, point_step(at, dir));
    return seen;
}
