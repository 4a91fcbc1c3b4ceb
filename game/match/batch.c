#include "game/match/batch.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "game/base/text.h"
#include "game/sim/event_pattern.h"

typedef struct {
    const Batch *batch;
    /* These are under `lock`. */
    BatchSummary *summary;
    FailureTally failures;
    Histogram win_times, danger_times;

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
    LastTells tells;
    Ticks danger_ended;
    bool matched[MAX_EVENT_BOUNDS]; /* for each of the batch's patterns */
} Worker;

static bool is_incident(const Event *event)
{
    return event->kind == EVENT_ROLL || event->kind == EVENT_OBJECT_ROLL ||
           event->kind == EVENT_KILLED || event->kind == EVENT_DOWNED;
}

static void keep_incident(Worker *worker, const Event *event)
{
    PersonId officer = event->kind == EVENT_ROLL ? event->roll.cause.by : NOBODY;
    worker->incidents = memory_grow(worker->incidents, &worker->incident_capacity,
                                    worker->incident_count + 1, sizeof(Incident));
    worker->incidents[worker->incident_count++] = (Incident){
        .event = *event,
        .officer_at = officer == NOBODY ? NOWHERE : worker->match.world.people[officer].at};
}

static void watch(Worker *worker, const Batch *batch, int64_t run)
{
    const EventLog *log = &worker->match.log;
    last_tells_note(&worker->tells, &worker->match);
    for (const Event *event = log->events; event < log->events + log->count; event++) {
        if (batch->on_event)
            batch->on_event(batch->context, run, &worker->match.world, event);
        if (is_incident(event))
            keep_incident(worker, event);
        for (int i = 0; i < batch->pattern_count; i++)
            worker->matched[i] |= event_matches(&worker->match.world, batch->patterns[i], event);
        if (event->kind == EVENT_DANGER_OVER)
            worker->danger_ended = event->tick;
    }
}

static void count_roll(BatchSummary *summary, int guard, RollKind kind, Trigger trigger,
                       DieRoll die)
{
    RollCount *counts[] = {&summary->rolls[kind], &summary->guards[guard].triggers[kind][trigger]};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        counts[i]->rolls++;
        counts[i]->passed += die.passed;
    }
}

static void count_fall(BatchSummary *summary, const World *world, const Event *event)
{
    const Person *person = &world->people[event->who];
    summary->trouble[cell_of(event->at)] += person->role != ROLE_SUSPECT;
    summary->officers_down += person->role == ROLE_OFFICER;
    if (person->role != ROLE_HOSTAGE || event->kind != EVENT_KILLED)
        return;
    summary->hostages_killed++;
    if (world->people[event->harm.by].side == SIDE_SUSPECTS)
        summary->guards[world->people[event->harm.by].def].hostages_killed++;
}

static void count_incident(BatchSummary *summary, const World *world, const Incident *incident)
{
    const Event *event = &incident->event;
    int guard = world->people[event->who].def;
    if (event->kind == EVENT_ROLL)
        count_roll(summary, guard, ROLL_FOR_HOSTAGE, event->roll.cause.trigger, event->roll.die);
    else if (event->kind == EVENT_OBJECT_ROLL)
        count_roll(summary, guard, ROLL_FOR_OBJECT, event->object_roll.cause.trigger,
                   event->object_roll.die);
    else
        count_fall(summary, world, event);
    if (event->kind == EVENT_OBJECT_ROLL && world_is_officer(world, event->object_roll.cause.by))
        summary->guards[guard].set_off_by[officer_place(event->object_roll.cause.by)] +=
            event->object_roll.die.passed;
    if (point_is_somewhere(incident->officer_at))
        summary->trouble[cell_of(incident->officer_at)] += event->roll.die.passed;
}

static void count_sums(BatchSummary *summary, const Worker *worker)
{
    const World *world = &worker->match.world;
    int64_t score = score_mission(&worker->match.tally, world).total;
    int64_t killed_before = summary->hostages_killed;
    summary->runs++;
    summary->ticks += world->tick;
    summary->results[world->result]++;
    summary->passes += score_passes(world->result, (int)score,
                                    world->content->tuning.score_pass_mark[world->difficulty]);
    summary->score_sum += score;
    summary->risk_sum_ppm += llround(MILLIONTHS * tally_risk(&worker->match.tally));
    summary->object_risk_sum_ppm += llround(MILLIONTHS * tally_object_risk(&worker->match.tally));
    for (int i = 0; i < worker->incident_count; i++)
        count_incident(summary, world, &worker->incidents[i]);
    summary->runs_with_hostage_killed += summary->hostages_killed > killed_before;
    FOR_EACH_IN_SET (who, &world->from_map)
        summary->hostages_rescued +=
            world->people[who].role == ROLE_HOSTAGE &&
            world_goal_for_person(world, OBJECTIVE_RESCUE, who) == GOAL_DONE;
}

/* What a run gave each metric is what that sum has grown by. */
static void sample_metrics(BatchSummary *summary, uint64_t seed)
{
    const int64_t sums[METRIC_COUNT] = {
#define METRIC(id, name, kind, member, help) summary->member,
#include "game/content/list_metrics.h"
#undef METRIC
    };
    for (int i = 0; i < METRIC_COUNT; i++)
        samples_add(&summary->metrics[i],
                    (RunValue){.value = sums[i] - summary->metrics[i].sum, .seed = seed});
}

static void count_ending(Shared *shared, const Worker *worker)
{
    const World *world = &worker->match.world;
    bool won = world->result == RESULT_WIN;
    if (won)
        histogram_add(&shared->win_times, world->tick);
    if (won || world->danger_over)
        histogram_add(&shared->danger_times,
                      world->danger_over ? worker->danger_ended : world->tick);
    if (!won) {
        BlamedRun blamed = blame_for_failure(&worker->match, &worker->tells);
        failures_add(&shared->failures, world->result_reason, &blamed);
    }
}

static void play(Shared *shared, Worker *worker, int64_t run)
{
    MatchSetup setup = shared->batch->setup;
    setup.seed += (uint64_t)run;
    worker->incident_count = 0;
    worker->tells = (LastTells){0};
    memset(worker->matched, 0, sizeof worker->matched);
    match_start(&worker->match, shared->batch->content, &setup, &worker->work);
    for (watch(worker, shared->batch, run); !match_is_over(&worker->match);
         watch(worker, shared->batch, run))
        match_tick(&worker->match, &worker->work);

    if (shared->batch->scores)
        shared->batch->scores[run] =
            score_mission(&worker->match.tally, &worker->match.world).total;
    pthread_mutex_lock(&shared->lock);
    count_sums(shared->summary, worker);
    sample_metrics(shared->summary, setup.seed);
    count_ending(shared, worker);
    for (int i = 0; i < shared->batch->pattern_count; i++)
        samples_add(&shared->summary->runs_with[i],
                    (RunValue){.value = worker->matched[i], .seed = setup.seed});
    pthread_mutex_unlock(&shared->lock);
}

static void play_until_done(void *context, int thread)
{
    Shared *shared = context;
    const Batch *batch = shared->batch;
    Worker *worker = memory_alloc(1, sizeof *worker);
    while (!shared->stopping) {
        int64_t run = atomic_fetch_add(&shared->next_run, 1);
        if (run >= batch->runs)
            break;
        play(shared, worker, run);
        if (thread == 0 && batch->on_progress && !batch->on_progress(batch->context, run + 1))
            shared->stopping = true;
    }
    free(worker->incidents);
    free(worker);
}

static void finish(Shared *shared)
{
    BatchSummary *summary = shared->summary;
    summary->failure_count = failures_finish(&shared->failures, summary->failures);
    summary->win_times = histogram_percentiles(&shared->win_times);
    summary->danger_times = histogram_percentiles(&shared->danger_times);
    histogram_free(&shared->win_times);
    histogram_free(&shared->danger_times);
}

void batch_run(const Batch *batch, BatchSummary *summary)
{
    Shared shared = {.batch = batch, .summary = summary, .lock = PTHREAD_MUTEX_INITIALIZER};
    int jobs = batch->runs < batch->jobs ? (int)batch->runs : batch->jobs;
    memset(summary, 0, sizeof *summary);
    for (int i = 0; i < batch->setup.officer_count; i++)
        text_copy(summary->officers[i], TITLE_SIZE, batch->setup.officers[i].spec.name);
    parallel_run(batch->on_event ? 1 : jobs, play_until_done, &shared);
    finish(&shared);
}

RollCount batch_rolls(const BatchSummary *summary, Trigger trigger)
{
    RollCount total = {0};
    for (int i = 0; i < MAX_MAP_PEOPLE; i++) {
        total.rolls += summary->guards[i].triggers[ROLL_FOR_HOSTAGE][trigger].rolls;
        total.passed += summary->guards[i].triggers[ROLL_FOR_HOSTAGE][trigger].passed;
    }
    return total;
}

double batch_mean(const BatchSummary *summary, int64_t sum)
{
    return summary->runs == 0 ? 0 : (double)sum / (double)summary->runs;
}

double batch_metric(const BatchSummary *summary, Metric metric)
{
    double one = metric_sum_of_one(METRICS[metric].kind, summary->runs, false);
    return summary->runs == 0 ? 0 : (double)summary->metrics[metric].sum / one;
}

Interval score_interval(const BatchSummary *summary)
{
    return mean_interval(&summary->metrics[METRIC_SCORE], (Interval){.low = 0, .high = 100});
}
