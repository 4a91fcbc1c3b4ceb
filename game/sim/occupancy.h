/* What people do to a step or a climb: who changes places with whom, and where a climber comes out.
 * The server asks this of the world, and the client's prediction of its View. */
#pragma once

#include "game/sim/person.h"
#include "game/terrain/terrain.h"

/* Someone who is up, and so takes a tile. */
typedef struct {
    PersonId id, holding, held_by;
    Role role;
    Status status;
    Stance stance;
    bool busy; /* at work, or looking under a door */
    bool freed;
} Occupant;

typedef struct {
    const Terrain *terrain;
    /* His `id` is NOBODY where the tile is free. */
    Occupant (*occupant_at)(const void *people, Point at);
    const void *people;
} Occupancy;

bool occupant_can_swap(const Occupant *mover, const Occupant *other);
/* The tile is free, or whoever is there changes places with him. The terrain is not considered. */
bool occupancy_admits(const Occupancy *occupancy, const Occupant *mover, Point at);
/* The nearest free floor, by walking; in a room that is full, `at` itself. */
Point occupancy_free_tile_near(const Occupancy *occupancy, Point at);
/* Where a climb from that tile ends, or NOWHERE with no stairs there. Nobody can plug the stairs
 * from out of sight: a climber comes out beside an officer, or anyone who does not make way. */
Point occupancy_landing(const Occupancy *occupancy, const Occupant *climber, Point from);
