/* Line of sight. A line runs between tile centres, and is blocked by an opaque tile that it
 * crosses or grazes, or by two that it would squeeze between. It is symmetric, and a field of view
 * holds exactly the tiles that have a line to its centre. */
#pragma once

#include "game/sim/terrain.h"

enum { SIGHT_RANGE_M = 20, SIGHT_HALF_ANGLE = 60, FOV_SIDE = 2 * SIGHT_RANGE_M + 1 };

/* All round, out to SIGHT_RANGE_M. A zeroed one holds nothing. */
typedef struct {
    Point centre;
    uint64_t rows[FOV_SIDE];
} Fov;

/* At any distance. Both points must be on the map; the tiles at the two ends never block. */
bool sight_line(const Terrain *terrain, Point a, Point b);
void fov_compute(Fov *fov, const Terrain *terrain, Point centre);

static inline bool fov_has(const Fov *fov, Point at)
{
    unsigned column = (unsigned)(at.x - fov->centre.x + SIGHT_RANGE_M);
    unsigned row = (unsigned)(at.y - fov->centre.y + SIGHT_RANGE_M);
    return row < FOV_SIDE && column < FOV_SIDE && (fov->rows[row] >> column & 1) != 0;
}

/* A wall or door is seen when it, or open floor that it faces, is in view. */
bool fov_shows_face(const Fov *fov, const Terrain *terrain, Point at);
