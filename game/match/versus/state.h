/* What a Match keeps for a round of versus. */
#pragma once

#include "game/sim/things.h"

typedef struct {
    Ticks clock, getaway_at;        /* when the round ends, and when the ways out open */
    int crew_size;                  /* at the start */
    bool starts_indoors;            /* some of it does, and so only a man indoors holds the place */
    Point drawn_at[MAX_PERSON_IDS]; /* where the map put each of its men */
    Point traps[MAX_TRAPS];         /* that the crew has set */
    int trap_count;
    /* What it has earned. None of these ever falls, nor rises once an innocent is dead. */
    Ticks held;
    int got_away;
    int64_t stayed; /* the sum of the ticks at which those men left */
    bool innocent_dead;
} Versus;
