#include "game/sim/sight.h"

#include <string.h>

static bool opaque(const uint8_t *cell)
{
    return (*cell & CELL_OPAQUE) != 0;
}

/* Whether a line that comes diagonally into `cell` passes between two opaque tiles. */
static bool squeezed(const uint8_t *cell, int forward, int sideways)
{
    return opaque(cell - forward) && opaque(cell - sideways);
}

bool sight_line(const Terrain *terrain, Point a, Point b)
{
    int across = abs(b.x - a.x), down = abs(b.y - a.y);
    int x_step = sign_of(b.x - a.x), y_step = sign_of(b.y - a.y) * GRID_SIDE;
    int length = max_int(across, down), drift = min_int(across, down);
    int forward = across >= down ? x_step : y_step, sideways = across >= down ? y_step : x_step;

    /* `offset` is how far the line is from the centre of `cell`, in 1 / (2 x length) tiles. */
    const uint8_t *cell = &terrain->cells[cell_of(a)];
    for (int step = 1, offset = 0; step <= length; step++) {
        cell += forward;
        offset += 2 * drift;
        if (offset > length) {
            cell += sideways;
            offset -= 2 * length;
            if (squeezed(cell, forward, sideways))
                return false;
        }
        if (step < length && (opaque(cell) || (offset == length && opaque(cell + sideways))))
            return false;
    }
    return true;
}

/* The field of view is cast one quadrant at a time, as rows at growing depth. What is lit in a
 * row lies strictly between two slopes, each sideways / forward as a fraction. */
typedef struct {
    int rise, run;
} Slope;

typedef struct {
    Fov *fov;
    const uint8_t *centre;
    Point ahead, aside;
    int forward, sideways;
} Quadrant;

/* The furthest column that is within range, at each depth. */
static const int WIDEST[SIGHT_RANGE_M + 1] = {0,  1,  2,  3,  4,  5,  6,  7, 8, 9, 10,
                                              11, 12, 13, 14, 13, 12, 10, 8, 6, 0};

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
        int widest = WIDEST[depth];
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
            bool hidden = column != 0 &&
                          squeezed(cell, quadrant->forward, sign_of(column) * quadrant->sideways);
            if (hidden) {
                light(quadrant, depth, lit_from, min_int(last_lit, column - 1));
                lit_from = column + 1;
            } else if (!opaque(cell)) {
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

void fov_compute(Fov *fov, const Terrain *terrain, Point centre)
{
    memset(fov, 0, sizeof *fov);
    if (!terrain_contains(terrain, centre))
        return;
    fov->centre = centre;
    fov->rows[SIGHT_RANGE_M] = UINT64_C(1) << SIGHT_RANGE_M;

    /* A hair wider than 45 degrees, so that the diagonals are strictly inside. */
    const Slope low = {-101, 100}, high = {101, 100};
    for (Dir dir = DIR_NORTH; dir < DIR_COUNT; dir += 2) {
        Point ahead = DIR_OFFSETS[dir], aside = {ahead.x == 0, ahead.y == 0};
        Quadrant quadrant = {
            fov, &terrain->cells[cell_of(centre)], ahead, aside, cell_of(ahead), cell_of(aside)};
        cast(&quadrant, 1, low, high);
    }
}

bool fov_shows_face(const Fov *fov, const Terrain *terrain, Point at)
{
    if (fov_has(fov, at))
        return true;
    for (Dir dir = DIR_NORTH; dir < DIR_COUNT; dir += 2) {
        Point beside = point_step(at, dir);
        if (fov_has(fov, beside) && !terrain_has(terrain, beside, BLOCKS_SIGHT))
            return true;
    }
    return false;
}
