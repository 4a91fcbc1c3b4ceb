/* What a mission asks for, and how it ends. */
#pragma once

#include "game/content/map_defs.h"
#include "game/sim/ids.h"

enum { OBJECTIVE_TITLE_SIZE = 64 };

typedef enum { GOAL_OPEN, GOAL_DONE, GOAL_FAILED, GOAL_STATE_COUNT } GoalState;

_Static_assert(MAX_OBJECTS <= 64, "sets of objects are the bits of one uint64_t");

/* Of an ObjectiveDef, or one that follows from what the map holds. */
typedef struct {
    ObjectiveKind kind;
    int def; /* or NO_INDEX */
    bool optional;
    /* It only has to hold until the rest is done: stay unseen, keep them alive. */
    bool standing;
    GoalState state;
    int done, total;
    PersonSet people;
    uint64_t objects;
    uint64_t reached; /* bit n for its target n */
} Objective;

typedef enum {
    RESULT_NONE,
    RESULT_WIN,
    RESULT_LOSS,
    RESULT_TIMEOUT,
    RESULT_PLAN_ENDED,
    RESULT_COUNT
} Result;

extern const char *const RESULT_NAMES[RESULT_COUNT];

/* "Rescue the clerk" */
void objective_title(const MapDef *map, const Objective *objective, char *out, size_t size);
/* Those written, or else those that follow from the map, with no progress. Returns how many. */
int objectives_of_map(const MapDef *map, Objective objectives[MAX_OBJECTIVES]);
