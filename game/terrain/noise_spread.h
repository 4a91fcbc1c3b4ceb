/* How far a noise gets. It carries by the length of its shortest way: round corners, up stairs, and
 * through doors, windows, walls and the floors between storeys at a cost. */
#pragma once

#include "game/terrain/terrain.h"

typedef struct {
    uint16_t x, y;
    uint32_t loudness;
    int32_t next;
} FloodEntry;

/* Working memory for noise_spread, and its result. Large; start it zeroed, and reuse it. */
typedef struct {
    /* What is left of the noise at each cell, above `silence`. Each spread raises `silence` past
     * all that went before, so nothing is cleared in between. */
    uint32_t silence, loudness[GRID_CELLS];
    FloodEntry queue[2 * GRID_CELLS];
} Flood;

typedef struct {
    int door_m, wall_m;
} NoiseLoss;

void noise_spread(Flood *flood, const Terrain *terrain, NoiseLoss loss, Point from, int range_m);
/* Whether the latest spread reached that tile. */
bool noise_reached(const Flood *flood, Point at);

typedef struct {
    int id; /* the caller's */
    Point at;
    bool reached;
} Listener;

/* Tells whether a noise reaches each, which is quicker than telling where it reaches. It may change
 * their order. */
void noise_carry_to(Flood *flood, const Terrain *terrain, NoiseLoss loss, Point from, int range_m,
                    Listener *listeners, int count);

typedef struct {
    Point at;       /* NOWHERE when there is none in its range */
    int carried_dm; /* to get there; or that whole range */
} NoiseGoal;

/* The first tile that it reaches of those that `wanted` accepts. */
typedef bool NoiseWanted(const void *context, Point at);
NoiseGoal noise_nearest(Flood *flood, const Terrain *terrain, NoiseLoss loss, Point from,
                        int range_m, NoiseWanted *wanted, const void *context);
/* Otherwise it reaches nobody who is further off in a straight line than its range. */
bool noise_may_leave_storey(const Terrain *terrain, NoiseLoss loss, Point from, int range_m);
/* The length of the straight way, through whatever is on it: no shortest way is longer. */
int noise_straight_way_dm(const Terrain *terrain, NoiseLoss loss, Point from, Point to);
