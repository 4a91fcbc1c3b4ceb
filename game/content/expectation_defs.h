/* An [expect] as it stands once loaded: which runs to make, and what they must come to. `breach
 * test` makes them. */
#pragma once

#include "game/content/map_defs.h"
#include "game/content/metrics.h"

enum { MAX_EXPECTED_RUNS = 100000, MAX_EXPECTED_BOTS = 8, MAX_EVENT_BOUNDS = 16, MAX_RIVALS = 8 };

typedef struct {
    int plan; /* or NO_INDEX, for the tactic */
    Tactic tactic;
} PlanOrTactic;

/* The sums over all runs that will do, whether it was written as a sum, a share or a mean. */
typedef struct {
    const char *text; /* as written; NULL where there is no bound */
    Origin origin;
    bool in_percent;
    int64_t least, most;
} SumBound;

/* On the runs in which that event happens. */
typedef struct {
    EventPattern pattern;
    SumBound runs;
} EventBound;

typedef struct {
    const char *name;
    Origin origin;
    PlanOrTactic played_by;
    /* These are NO_INDEX where they are left to `breach sim`. */
    int bots, entrance, difficulty, mode;
    int runs, seed;

    SumBound bounds[METRIC_COUNT];
    const EventBound *event_bounds;
    int event_bound_count;
    PlanOrTactic rivals[MAX_RIVALS]; /* whose mean score it must be above */
    int rival_count;
    Origin rivals_origin;
} ExpectationDef;
