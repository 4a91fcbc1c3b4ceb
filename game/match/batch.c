#include "game/match/batch.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static const double Z_95 = 1.959964;

typedef struct {
    const Batch *batch;
    BatchSummary *summary; /* under `lock` */
    pthread_mutex_t lock;
    atomic_llong next_run;
    atomic_bool stopping;
} Shared;

/* What the summary needs of a run's events, which is little enough to count under the lock. */
typedef struct {
    Event event;
    Point officer_at;
} Incident;

typedef struct {
    Match match;
    Workspace work;
    Incident *incidents;
    int incident_count, incident_capacity;
} Worker;

static void watch(Worker *worker, const Batch *batch, int64_t run)
{
    const EventLog *log = &worker->match.log;
    const World *world = &worker->match.world;
    for (const Event *event = log->events; event < log->events + log->count; event++) {
        if (batch->on_event)
            batch->on_event(batch->context, run, world, event);
        if (event->kind != EVENT_ROLL && event->kind != EVENT_KILLED && event->kind != EVENT_DOWNED)
            continue;
        worker->incidents = memory_grow(worker->incidents, &worker->incident_capacity,
                                        worker->incident_count + 1, sizeof(Incident));
        worker->incidents[worker->incident_count++] = (Incident){
            *event, event->kind == EVENT_ROLL ? world->people[event->roll.cause.by].at : NOWHERE};
    }
}

static void count_incident(BatchSummary *summary, const World *world, const Incident *incident)
{
    const Event *event = &incident->event;
    const Person *person = &world->people[event->who];
    if (event->kind == EVENT_ROLL) {
        RollCount *count = &summary->guards[person->def].triggers[event->roll.cause.trigger];
        count->rolls++;
        count->passed += event->roll.die.passed;
        summary->trouble[cell_of(incident->officer_at)] += event->roll.die.passed;
        return;
    }
    summary->trouble[cell_of(event->at)] += person->role != ROLE_SUSPECT;
    summary->officers_down += person->role == ROLE_OFFICER;
    if (person->role != ROLE_HOSTAGE || event->kind != EVENT_KILLED)
        return;
    summary->hostages_killed++;
    if (world->people[event->harm.by].side == SIDE_SUSPECTS)
        summary->guards[world->people[event->harm.by].def].hostages_killed++;
}

static void count_failure(BatchSummary *summary, const char *reason, uint64_t seed)
{
    FailureCount *kind = summary->failures;
    while (kind < summary->failures + summary->failure_count && strcmp(kind->reason, reason) != 0)
        kind++;
    if (kind == summary->failures + MAX_FAILURE_KINDS)
        return;
    summary->failure_count += kind->runs++ == 0;
    kind->reason = reason;

    for (int i = 0; i < kind->seed_count; i++)
        if (seed < kind->seeds[i]) {
            uint64_t displaced = kind->seeds[i];
            kind->seeds[i] = seed;
            seed = displaced;
        }
    if (kind->seed_count < SEEDS_PER_FAILURE)
        kind->seeds[kind->seed_count++] = seed;
}

static void count_run(BatchSummary *summary, const Worker *worker)
{
    const World *world = &worker->match.world;
    int64_t score = score_mission(&worker->match.tally, world).total;
    int64_t killed_before = summary->hostages_killed;
    summary->runs++;
    summary->ticks += world->tick;
    summary->results[world->result]++;
    summary->passes += world->result == RESULT_WIN &&
                       score >= world->content->tuning.score_pass_mark[world->difficulty];
    summary->score_sum += score;
    summary->score_square_sum += score * score;
    summary->risk_sum_ppm += llround(1e6 * tally_risk(&worker->match.tally));
    for (int i = 0; i < worker->incident_count; i++)
        count_incident(summary, world, &worker->incidents[i]);
    summary->runs_with_hostage_killed += summary->hostages_killed > killed_before;
    FOR_EACH_IN_SET (who, &world->from_map)
        summary->hostages_rescued +=
            world->people[who].role == ROLE_HOSTAGE &&
            world_goal_for_person(world, OBJECTIVE_RESCUE, who) == GOAL_DONE;
    if (world->result == RESULT_LOSS || world->result == RESULT_TIMEOUT)
        count_failure(summary, world->result_reason, world->seed);
}

static void play(Shared *shared, Worker *worker, int64_t run)
{
    MatchSetup setup = shared->batch->setup;
    setup.seed += (uint64_t)run;
    worker->incident_count = 0;
    match_start(&worker->match, shared->batch->content, &setup, &worker->work);
    for (watch(worker, shared->batch, run); !match_is_over(&worker->match);
         watch(worker, shared->batch, run))
        match_tick(&worker->match, &worker->work);

    pthread_mutex_lock(&shared->lock);
    count_run(shared->summary, worker);
    pthread_mutex_unlock(&shared->lock);
}

static void play_until_done(Shared *shared, bool reports)
{
    const Batch *batch = shared->batch;
    Worker *worker = memory_alloc(1, sizeof *worker);
    while (!shared->stopping) {
        int64_t run = atomic_fetch_add(&shared->next_run, 1);
        if (run >= batch->runs)
            break;
        play(shared, worker, run);
        if (reports && batch->on_progress && !batch->on_progress(batch->context, run + 1))
            shared->stopping = true;
    }
    free(worker->incidents);
    free(worker);
}

static void *help(void *shared)
{
    play_until_done(shared, false);
    return NULL;
}

static int commoner_first(const void *a, const void *b)
{
    const FailureCount *one = a, *other = b;
    if (one->runs != other->runs)
        return one->runs > other->runs ? -1 : 1;
    return strcmp(one->reason, other->reason);
}

void batch_run(const Batch *batch, BatchSummary *summary)
{
    Shared shared = {.batch = batch, .summary = summary, .lock = PTHREAD_MUTEX_INITIALIZER};
    pthread_t helpers[MAX_JOBS];
    int wanted = batch->on_event ? 0 : min_int(batch->jobs, MAX_JOBS) - 1, started = 0;
    memset(summary, 0, sizeof *summary);
    while (started < wanted && started + 1 < batch->runs &&
           pthread_create(&helpers[started], NULL, help, &shared) == 0)
        started++;
    play_until_done(&shared, true);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
    qsort(summary->failures, (size_t)summary->failure_count, sizeof(FailureCount), commoner_first);
}

RollCount batch_rolls(const BatchSummary *summary, int trigger)
{
    RollCount total = {0};
    for (const GuardCount *guard = summary->guards; guard < summary->guards + MAX_MAP_PEOPLE;
         guard++)
        for (int i = 0; i < TRIGGER_COUNT; i++)
            if (trigger == NO_INDEX || trigger == i) {
                total.rolls += guard->triggers[i].rolls;
                total.passed += guard->triggers[i].passed;
            }
    return total;
}

double batch_mean(const BatchSummary *summary, int64_t sum)
{
    return summary->runs == 0 ? 0 : (double)sum / (double)summary->runs;
}

Interval share_interval(int64_t count, int64_t runs)
{
    double hits = (double)count, all = (double)runs, z2 = Z_95 * Z_95;
    if (runs == 0)
        return (Interval){0, 1};
    double middle = (hits + z2 / 2) / (all + z2);
    double reach = Z_95 / (all + z2) * sqrt(hits * (all - hits) / all + z2 / 4);
    return (Interval){fmax(0, middle - reach), fmin(1, middle + reach)};
}

Interval score_interval(const BatchSummary *summary)
{
    if (summary->runs < 2)
        return (Interval){0, 100};
    double mean = batch_mean(summary, summary->score_sum);
    double spread = fmax(0, batch_mean(summary, summary->score_square_sum) - mean * mean);
    double reach = Z_95 * sqrt(spread / (double)(summary->runs - 1));
    return (Interval){fmax(0, mean - reach), fmin(100, mean + reach)};
}
