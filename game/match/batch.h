/* Many runs of one mission with nobody watching, on many threads. Every figure is a sum of whole
 * numbers, so the result does not depend on how the runs were shared out. */
#pragma once

#include "game/match/match.h"

enum { MAX_JOBS = 256, MAX_FAILURE_KINDS = 16, SEEDS_PER_FAILURE = 3 };

typedef struct {
    int64_t rolls, passed;
} RollCount;

typedef struct {
    RollCount triggers[TRIGGER_COUNT];
    int64_t hostages_killed;
} GuardCount;

typedef struct {
    const char *reason;
    int64_t runs;
    uint64_t seeds[SEEDS_PER_FAILURE]; /* the lowest, in order */
    int seed_count;
} FailureCount;

typedef struct {
    int64_t runs, ticks;
    int64_t results[RESULT_COUNT];
    int64_t passes; /* wins that reached the pass mark */
    int64_t score_sum, score_square_sum, risk_sum_ppm;
    int64_t hostages_killed, runs_with_hostage_killed, hostages_rescued, officers_down;
    GuardCount guards[MAX_MAP_PEOPLE];        /* by PersonDef */
    FailureCount failures[MAX_FAILURE_KINDS]; /* commonest first */
    int failure_count;
    /* For each tile: officers who caused a passed roll from it, and friends who fell on it. */
    int32_t trouble[GRID_CELLS];
} BatchSummary;

typedef struct {
    const Content *content;
    MatchSetup setup; /* run k has its seed + k */
    int64_t runs;
    int jobs;
    /* Each may be NULL, and is called on the caller's thread. `on_progress` returns false to stop:
     * the runs under way are finished, so those counted are always the first so many. `on_event`
     * sees every event in order, and so makes it a single job. */
    bool (*on_progress)(void *context, int64_t runs_started);
    void (*on_event)(void *context, int64_t run, const World *world, const Event *event);
    void *context;
} Batch;

void batch_run(const Batch *batch, BatchSummary *summary);
/* Over all guards. NO_INDEX for `trigger` counts every one. */
RollCount batch_rolls(const BatchSummary *summary, int trigger);

typedef struct {
    double low, high;
} Interval;

/* 95% intervals: Wilson's for a share, and the normal one for the mean score. */
Interval share_interval(int64_t count, int64_t runs);
Interval score_interval(const BatchSummary *summary);
double batch_mean(const BatchSummary *summary, int64_t sum);
