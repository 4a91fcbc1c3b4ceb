/* Logs `entry` when the team first takes on a room. It is read off the tick's other events, so no
 * rule has to know of it. */
#pragma once

#include "game/sim/world.h"

/* A zeroed one is ready. */
typedef struct {
    uint64_t taken_on[GRID_CELLS / 2 / 64 + 1]; /* a bit for each of the map's spaces */
    LightState but_for_team;                    /* how the lights would be, had it put none out */
} Entries;

void entries_note(Entries *entries, const World *world, EventLog *log);
