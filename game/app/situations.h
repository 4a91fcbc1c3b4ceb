/* The standard situations that archetypes are compared in. Each is a real match in the same two
 * rooms, with an officer who follows a plan and never fires to kill the subject. */
#pragma once

#include "game/content/content.h"

enum { SITUATION_COUNT = 12, MAX_RESPONSES = MAX_ARCHETYPE_ACTIONS + 1 };

typedef struct {
    const char *name, *help;
    const char *facing; /* the subject's */
    const char *steps;
    const char *friend_at; /* the marker at which the other suspect stands */
} Situation;

extern const Situation SITUATIONS[SITUATION_COUNT];

/* What he did in a run is the tell of the highest-scoring action that he began, other than to
 * reload or to flee a grenade. His second phase is found likewise among the actions that he began
 * after it, unless he only went back to what he was doing at the start. */
typedef struct {
    char tell[64];
    char then[64]; /* or empty */
    int runs;
} Response;

/* The commonest first. Any more kinds than fit are left out. */
typedef struct {
    Response kinds[MAX_RESPONSES];
    int count;
} Responses;

typedef struct {
    Responses first;  /* of every run, with no `then` */
    Responses phased; /* of the runs that had a second phase */
    int runs;
} Conduct;

/* The situation's map, for anyone of the example's role. `brains` is a request with no map, which
 * defines the archetypes. NULL when the two do not load together. */
Content *situation_load(const ContentRequest *brains, const ArchetypeDef *example,
                        const Situation *situation, Diagnostics *problems);
/* Run k has seed k + 1. */
void situation_play(const Content *loaded, const char *archetype, int runs, Conduct *conduct);
/* The percentage of runs that would have to go otherwise for the two to do the same first. */
int conduct_difference(const Conduct *a, const Conduct *b);
bool conduct_has_same_second_phases(const Conduct *a, const Conduct *b);
