/* The standard situations that archetypes are compared in. Each is a real match in the same two
 * rooms, with an officer who follows a plan and never fires to kill. */
#pragma once

#include "game/content/content.h"

enum { SITUATION_COUNT = 10, MAX_RESPONSES = MAX_ARCHETYPE_ACTIONS + 1 };

typedef struct {
    const char *name, *help;
    const char *facing; /* the subject's */
    const char *steps;
} Situation;

extern const Situation SITUATIONS[SITUATION_COUNT];

/* What he did in a run is the tell of the highest-scoring action that he began, other than to
 * reload or to flee a grenade. */
typedef struct {
    char tell[64];
    int runs;
} Response;

/* The commonest first. */
typedef struct {
    Response responses[MAX_RESPONSES];
    int count, runs;
} Conduct;

/* `brains` is a request with no map, which defines the archetype. Run k has seed k + 1. False when
 * it does not load with the situation's map. */
bool situation_play(const ContentRequest *brains, const ArchetypeDef *archetype,
                    const Situation *situation, int runs, Conduct *conduct, Diagnostics *problems);
/* The percentage of runs that would have to go otherwise for the two to be the same. */
int conduct_difference(const Conduct *a, const Conduct *b);
