/* What flies, bursts and drifts over a Terrain: grenades, their blasts and their clouds. */
#pragma once

#include "game/terrain/terrain.h"

enum { MAX_FLIGHT_TILES = 24 };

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
/* Whether a burst at `centre` catches someone at `at`. Neither glass nor smoke shields him. */
bool burst_catches(const Terrain *terrain, Point centre, int radius_m, Point at);
/* Whether a cloud covers that tile. It stops at walls, doors and glass. */
bool cloud_covers(const Terrain *terrain, Point centre, int radius_m, Point at);
/* Marks the tiles of a smoke cloud. */
void cloud_fill_smoke(Terrain *terrain, Point centre, int radius_m);
/* Clears all that such a cloud could have marked, and so part of any that overlaps it. */
void cloud_clear_smoke(Terrain *terrain, Point centre, int radius_m);
