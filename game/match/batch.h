/* Many runs of one mission with nobody watching, on many threads. Every figure is a sum of whole
 * numbers, so the result does not depend on how the runs were shared out. */
#pragma once

#include "game/base/parallel.h"
#include "game/content/metrics.h"
#include "game/match/failures.h"
#include "game/match/statistics.h"

typedef enum { ROLL_FOR_HOSTAGE, ROLL_FOR_OBJECT, ROLL_KIND_COUNT } RollKind;

typedef struct {
    int64_t rolls, passed;
} RollCount;

typedef struct {
    RollCount triggers[ROLL_KIND_COUNT][TRIGGER_COUNT];
    int64_t hostages_killed;
    int64_t set_off_by[MAX_OFFICERS]; /* how often each sent him to his object */
} GuardCount;

typedef struct {
    int64_t runs, ticks;
    int64_t results[RESULT_COUNT];
    int64_t passes; /* wins that reached the pass mark */
    int64_t score_sum, risk_sum_ppm, object_risk_sum_ppm;
    int64_t hostages_killed, runs_with_hostage_killed, hostages_rescued, officers_down;
    RollCount rolls[ROLL_KIND_COUNT];
    RunSamples metrics[METRIC_COUNT]; /* how the sums above are spread over the runs */
    RunSamples
        runs_with[MAX_EVENT_BOUNDS]; /* 1 for a run with an event that matches that pattern */

    TimePercentiles win_times;
    /* When the danger was over for good; or the win, if that came first. */
    TimePercentiles danger_times;
    char officers[MAX_OFFICERS][TITLE_SIZE];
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
    const EventPattern *patterns[MAX_EVENT_BOUNDS];
    int pattern_count;
    int *scores; /* room for that of each run; or NULL */
    /* Each may be NULL, and is called on the caller's thread. `on_progress` returns false to stop:
     * the runs under way are finished, so those counted are always the first so many. `on_event`
     * sees every event in order, and so makes it a single job. */
    bool (*on_progress)(void *context, int64_t runs_started);
    void (*on_event)(void *context, int64_t run, const World *world, const Event *event);
    void *context;
} Batch;

void batch_run(const Batch *batch, BatchSummary *summary);
/* For a hostage, over all guards. */
RollCount batch_rolls(const BatchSummary *summary, Trigger trigger);
double batch_mean(const BatchSummary *summary, int64_t sum);
/* Its sum or its mean, as its kind has it. */
double batch_metric(const BatchSummary *summary, Metric metric);
Interval score_interval(const BatchSummary *summary);
