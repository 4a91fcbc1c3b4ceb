/* What a mission asks for, and how it ends. */
#pragma once

#include "game/content/map_defs.h"
#include "game/sim/ids.h"

enum { OBJECTIVE_TITLE_SIZE = 64 };

_Static_assert(MAX_OBJECTS <= 64, "sets of objects are the bits of one uint64_t");

/* Of an ObjectiveDef, or one that follows from what the map holds. */
typedef struct {
    ObjectiveKind kind;
    int def; /* or NO_INDEX */
    bool optional;
    /* It only has to hold until the rest is done: stay unseen, keep them alive. */
    bool standing;
    bool hidden;  /* and so it counts for nothing */
    bool waiting; /* for the one that it comes `after` */
    bool over;    /* done or failed, even if the team is not told */
    GoalState state;
    GoalState forced; /* by a plot; GOAL_OPEN when it is not */
    int done, total;
    int awaited; /* of the total, those whom a plot has yet to bring in */
    PersonSet people;
    uint64_t objects;
    uint64_t reached; /* bit n for its target n */
} Objective;

/* What a plot still has in store. The danger is not over while there is any of it. */
typedef struct {
    Ticks deadline;   /* of the soonest countdown that the team is shown; or NEVER */
    bool task_coming; /* a required objective is about to be revealed, so it is not won yet */
} PlotOutlook;

/* Whether the team knows of it, and can get on with it now. */
static inline bool objective_is_pursued(const Objective *objective)
{
    return objective->state == GOAL_OPEN && !objective->hidden && !objective->waiting;
}

/* "Rescue the clerk" */
void objective_title(const MapDef *map, const Objective *objective, char *out, size_t size);
/* Those written, or else those that follow from the map, with no progress. Returns how many. */
int objectives_of_map(const MapDef *map, Objective objectives[MAX_OBJECTIVES]);
/* Whether that one of its targets is a place to go to, or something there to work, and so has a
 * bit in `reached`. */
bool objective_ticks_off(const MapDef *map, const Objective *objective, const Place *target);
