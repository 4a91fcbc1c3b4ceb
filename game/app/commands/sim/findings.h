/* Plays an [expect], and holds each of its bounds against what came of it. */
#pragma once

#include "game/app/cli.h"
#include "game/match/statistics.h"

typedef enum {
    FINDING_AS_SUM,
    FINDING_AS_PERCENT,
    FINDING_AS_MEAN,
    FINDING_UNIT_COUNT
} FindingUnit;

/* Of one bound, or of one rival in `beats`. */
typedef struct {
    const char *key;
    const char *about;    /* the event of `runs_with`, or the rival; else empty */
    const char *expected; /* the bound, as written */
    Origin origin;
    bool holds;
    /* In the unit that the bound is written in. For a rival, the lead in mean score. */
    FindingUnit unit;
    double value;
    Interval interval;
    /* Unless it holds: the run that is furthest on the wrong side, and the command that shows it.
     */
    uint64_t seed;
    const char *watch;
} BoundFinding;

typedef struct {
    const char *played_by; /* "plan quiet" */
    Difficulty difficulty;
    BoundFinding all[METRIC_COUNT + MAX_EVENT_BOUNDS + MAX_RIVALS];
    int count;
    bool hold;
} Findings;

/* `sim` is a command line of `breach sim`, with the map that `content` was loaded from. Their texts
 * are in `arena`. NULL if it was interrupted or, having said why, could not be played. */
const Findings *findings_make(const Cli *sim, const Content *content, const ExpectationDef *def,
                              Arena *arena);
