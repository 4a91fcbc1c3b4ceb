/* The straight line that both sight and a blast go by. It runs between tile centres, and is blocked
 * by a tile that it crosses or grazes, or by two that it would squeeze between. The tiles at its
 * two ends never block, and it is symmetric. `blockers` are the CELL_ bits that stop it. */
#pragma once

#include "game/terrain/terrain.h"

/* Whether a line that comes diagonally into `cell` passes between two blockers. */
static inline bool line_is_squeezed(const uint8_t *cell, int forward, int sideways, int blockers)
{
    return (cell[-forward] & blockers) && (cell[-sideways] & blockers);
}

/* Both points must be on the map. */
static inline bool line_is_clear(const Terrain *terrain, Point a, Point b, int blockers)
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
            if (line_is_squeezed(cell, forward, sideways, blockers))
                return false;
        }
        if (step < length &&
            ((*cell & blockers) || (offset == length && (cell[sideways] & blockers))))
            return false;
    }
    return true;
}
