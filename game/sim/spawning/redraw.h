/* Draws again, in the middle of a mission, what its map left to chance and the police have not yet
 * found out: who is there, who they are, where they and the objects stand, and which doors are
 * locked or trapped. What comes out is a world that the team could not tell from the real one. */
#pragma once

#include "game/sim/ids.h"
#include "game/sim/world_handle.h"
#include "game/terrain/terrain.h"

typedef enum {
    CLUE_SEARCHED = 1 << 0, /* nobody who has not been noticed can have his post there */
    CLUE_LOCK = 1 << 1,     /* it is known whether that door was locked */
    CLUE_TRAP = 1 << 2,
} Clue;

/* What the police have found out. Zeroed, it is nothing. */
typedef struct {
    PersonSet seen, heard;
    PersonSet watched; /* moving or fighting, for long enough to show what sort of man he is */
    uint8_t tiles[GRID_CELLS]; /* Clues */
} Clues;

static inline bool clues_hold(const Clues *clues, Point at, Clue clue)
{
    return (clues->tiles[cell_of(at)] & clue) != 0;
}

/* Whose minds must be brought into line. */
typedef struct {
    PersonSet moved, recast, added;
    double former_morale[MAX_PERSON_IDS]; /* of the archetype that one who is recast had */
} Redrawn;

/* Also gives it fresh dice. Only those who are `undisturbed` may turn out not to be there; for
 * anyone else the mission has a history, which stays. */
Redrawn world_redraw(World *world, const Clues *clues, const PersonSet *undisturbed, uint64_t seed);
