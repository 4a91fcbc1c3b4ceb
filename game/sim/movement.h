/* Steps and throws over a Terrain. The server moves people with these, and the client predicts
 * with the same. */
#pragma once

#include "game/sim/command.h"
#include "game/sim/terrain.h"

enum { MAX_FLIGHT_TILES = 24 };

/* Why the terrain stops this step, if it does. People are not considered. */
Refusal step_check(const Terrain *terrain, Point from, Dir dir);
/* The wait after that step. `straight` is the wait after a straight one on plain floor. */
Ticks step_ticks(const Terrain *terrain, Point from, Dir dir, Ticks straight);
/* The `straight` of a pace. */
Ticks pace_ticks(const Tuning *tuning, Pace pace);
int pace_noise_m(const Tuning *tuning, Pace pace);

/* Whether someone can work at, or on a person at, that tile: his own or one of the eight beside
 * it, and not through a corner of two walls. */
bool within_reach(const Terrain *terrain, Point from, Point at);

typedef struct {
    Point tiles[MAX_FLIGHT_TILES]; /* after the start */
    int count;
    Point lands;
} Flight;

/* A grenade flies straight, over people and low cover and through glass, and drops short of
 * anything solid or at the end of its range. */
Flight flight_trace(const Terrain *terrain, Point from, Point to, int range_m);
/* The same for crack and bang: it drops in just past the door, and carries on from there. */
Flight flight_through_door(const Terrain *terrain, Point thrower, Point door, Point to,
                           int range_m);
/* Whether a burst at `centre` catches someone at `at`. */
bool burst_catches(const Terrain *terrain, Point centre, int radius_m, Point at);
/* Whether a cloud covers that tile. It stops at walls, doors and glass. */
bool cloud_covers(const Terrain *terrain, Point centre, int radius_m, Point at);
/* Marks the tiles of a smoke cloud. */
void cloud_fill_smoke(Terrain *terrain, Point centre, int radius_m);
