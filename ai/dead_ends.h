/* What failed searches have proved. A search that fails has gone over all the floor that its start
 * is joined to, and the next from anywhere on that floor would do the same. So the floor is kept,
 * with the doors, windows and weak walls round it; while those are as they were, it answers at once
 * just what searching again would. */
#pragma once

#include "game/terrain/terrain.h"

enum { MAX_DEAD_ENDS = 4, CELL_WORDS = (GRID_CELLS + 63) / 64 };

typedef struct {
    TileKinds barred;
    uint64_t floor[CELL_WORDS], gates[CELL_WORDS]; /* a bit for each cell */
    uint64_t gates_hash;                           /* of what kind of tile each gate was */
} DeadEnd;

/* Of one map. With `count` at 0 it is empty. */
typedef struct {
    DeadEnd ends[MAX_DEAD_ENDS];
    int count; /* ever kept; `ends` is a ring */
} DeadEnds;

typedef bool WasReached(const void *search, int cell);

void dead_ends_keep(DeadEnds *all, const Terrain *terrain, TileKinds barred, WasReached *reached,
                    const void *search);
/* Whether it is known that no way leads from `from` to `to`; with `beside`, to within its reach. */
bool dead_ends_forbid(const DeadEnds *all, const Terrain *terrain, TileKinds barred, Point from,
                      Point to, bool beside);
