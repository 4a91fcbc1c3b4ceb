#include "game/match/failures.h"

#include <stdlib.h>
#include <string.h>

typedef struct ReasonTally {
    FailureCount failure; /* with no causes yet */
    CauseCount *causes;
    int cause_count, cause_capacity;
} ReasonTally;

static ReasonTally *tally_of_reason(FailureTally *tally, const char *reason)
{
    for (int i = 0; i < tally->count; i++)
        if (strcmp(tally->reasons[i].failure.reason, reason) == 0)
            return &tally->reasons[i];
    tally->reasons =
        memory_grow(tally->reasons, &tally->capacity, tally->count + 1, sizeof(ReasonTally));
    tally->reasons[tally->count] = (ReasonTally){.failure.reason = reason};
    return &tally->reasons[tally->count++];
}

static CauseCount *count_of_cause(ReasonTally *tally, const BlamedRun *run)
{
    for (int i = 0; i < tally->cause_count; i++)
        if (blame_compare(&tally->causes[i].first.blame, &run->blame) == 0)
            return &tally->causes[i];
    tally->causes = memory_grow(tally->causes, &tally->cause_capacity, tally->cause_count + 1,
                                sizeof(CauseCount));
    tally->causes[tally->cause_count] = (CauseCount){.first = *run};
    return &tally->causes[tally->cause_count++];
}

static void keep_if_low(FailureCount *failure, uint64_t seed)
{
    for (int i = 0; i < failure->seed_count; i++)
        if (seed < failure->seeds[i]) {
            uint64_t displaced = failure->seeds[i];
            failure->seeds[i] = seed;
            seed = displaced;
        }
    if (failure->seed_count < SEEDS_PER_FAILURE)
        failure->seeds[failure->seed_count++] = seed;
}

void failures_add(FailureTally *tally, const char *reason, const BlamedRun *run)
{
    ReasonTally *of_reason = tally_of_reason(tally, reason);
    of_reason->failure.runs++;
    keep_if_low(&of_reason->failure, run->seed);
    if (!run->blame.event[0])
        return;
    CauseCount *cause = count_of_cause(of_reason, run);
    cause->runs++;
    if (run->seed < cause->first.seed)
        cause->first = *run;
}

static int commoner_reason_first(const void *a, const void *b)
{
    const ReasonTally *one = a, *other = b;
    if (one->failure.runs != other->failure.runs)
        return one->failure.runs > other->failure.runs ? -1 : 1;
    return strcmp(one->failure.reason, other->failure.reason);
}

static int commoner_cause_first(const void *a, const void *b)
{
    const CauseCount *one = a, *other = b;
    if (one->runs != other->runs)
        return one->runs > other->runs ? -1 : 1;
    return blame_compare(&one->first.blame, &other->first.blame);
}

static FailureCount with_commonest_causes(ReasonTally *tally)
{
    FailureCount failure = tally->failure;
    if (tally->cause_count > 0)
        qsort(tally->causes, (size_t)tally->cause_count, sizeof(CauseCount), commoner_cause_first);
    failure.cause_count = min_int(tally->cause_count, CAUSES_PER_FAILURE);
    for (int i = 0; i < failure.cause_count; i++)
        failure.causes[i] = tally->causes[i];
    return failure;
}

int failures_finish(FailureTally *tally, FailureCount out[MAX_FAILURE_KINDS])
{
    int count = min_int(tally->count, MAX_FAILURE_KINDS);
    if (count > 0)
        qsort(tally->reasons, (size_t)tally->count, sizeof(ReasonTally), commoner_reason_first);
    for (int i = 0; i < count; i++)
        out[i] = with_commonest_causes(&tally->reasons[i]);
    for (int i = 0; i < tally->count; i++)
        free(tally->reasons[i].causes);
    free(tally->reasons);
    *tally = (FailureTally){0};
    return count;
}
