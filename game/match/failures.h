/* The runs of a batch that failed, counted by their reason and by what was to blame. All kinds are
 * kept until the end, so which of them are reported does not depend on the order of the runs. */
#pragma once

#include "game/match/blame.h"

enum { MAX_FAILURE_KINDS = 16, SEEDS_PER_FAILURE = 3, CAUSES_PER_FAILURE = 8 };

typedef struct {
    int64_t runs;
    BlamedRun first; /* the one with the lowest seed */
} CauseCount;

typedef struct {
    const char *reason;
    int64_t runs;
    uint64_t seeds[SEEDS_PER_FAILURE]; /* the lowest, in order */
    int seed_count;
    CauseCount causes[CAUSES_PER_FAILURE]; /* the commonest, in order */
    int cause_count;
} FailureCount;

/* Zeroed, it is empty. */
typedef struct {
    struct ReasonTally *reasons;
    int count, capacity;
} FailureTally;

void failures_add(FailureTally *tally, const char *reason, const BlamedRun *run);
/* Gives the commonest, in order, and returns how many. The tally is left empty. */
int failures_finish(FailureTally *tally, FailureCount out[MAX_FAILURE_KINDS]);
