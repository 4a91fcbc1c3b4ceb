#include "game/app/commands/sim/findings.h"

#include <string.h>

#include "game/app/commands/sim/trial.h"
#include "game/app/output.h"

_Static_assert((int)MAX_EXPECTED_BOTS == (int)MAX_OFFICERS, "an [expect] takes what --bots does");

/* One plan or tactic, played on the terms of an [expect]. */
typedef struct {
    const char *name;
    Cli line;
    Batch batch;
    BatchSummary summary;
} PlayedBatch;

static bool give_number(Cli *line, const char *flag, int number, Arena *arena)
{
    char text[16];
    text_format(text, sizeof text, "%d", number);
    return number == NO_INDEX || cli_give(line, flag, arena_text(arena, text, strlen(text)));
}

static bool give_word(Cli *line, const char *flag, const char *const *words, int index)
{
    return index == NO_INDEX || cli_give(line, flag, words[index]);
}

static bool give_terms(Cli *line, const ExpectationDef *def, bool by_tactic, Arena *arena)
{
    return (!by_tactic || (give_number(line, "bots", def->bots, arena) &&
                           give_number(line, "entrance", def->entrance, arena))) &&
           give_word(line, "difficulty", DIFFICULTY_NAMES, def->difficulty) &&
           give_word(line, "mode", MODE_NAMES, def->mode) &&
           give_number(line, "runs", def->runs, arena) &&
           give_number(line, "seed", def->seed, arena);
}

/* What stays the same through one findings_make. */
typedef struct {
    const Cli *sim;
    const Content *content;
    const ExpectationDef *def;
    Arena *arena;
} ExpectationRun;

static const PlayedBatch *play(const ExpectationRun *job, PlanOrTactic by)
{
    const ExpectationDef *def = job->def;
    bool by_tactic = by.plan == NO_INDEX;
    const char *flag = by_tactic ? "tactic" : "plan";
    const char *name = by_tactic ? TACTIC_NAMES[by.tactic] : job->content->map.plans[by.plan].name;
    PlayedBatch *played = arena_alloc(job->arena, 1, sizeof *played);
    played->name = join_texts(job->arena, flag, " ", name);
    played->line = *job->sim;
    if (!cli_give(&played->line, flag, name) ||
        !give_terms(&played->line, def, by_tactic, job->arena) ||
        !trial_set_up(&played->line, job->content, &played->batch))
        return NULL;

    played->batch.scores = arena_alloc(job->arena, (size_t)def->runs, sizeof(int));
    for (int i = 0; i < def->event_bound_count; i++)
        played->batch.patterns[played->batch.pattern_count++] = &def->event_bounds[i].pattern;
    trial_run(&played->batch, &played->summary);
    return trial_was_interrupted() ? NULL : played;
}

/* Of what one run adds. */
static Interval interval_for_a_run(const RunSamples *samples, MetricKind kind)
{
    if (kind == METRIC_IS_RUNS)
        return share_interval(samples->sum, samples->runs);
    return mean_interval(samples, (Interval){.low = 0, .high = metric_highest_sum(kind, 1)});
}

static BoundFinding measure(const RunSamples *samples, MetricKind kind, const SumBound *bound)
{
    double per_run =
        (double)samples->runs / metric_sum_of_one(kind, samples->runs, bound->in_percent);
    Interval interval = interval_for_a_run(samples, kind);
    return (BoundFinding){
        .about = "",
        .expected = bound->text,
        .origin = bound->origin,
        .holds = samples->sum >= bound->least && samples->sum <= bound->most,
        .unit = bound->in_percent      ? FINDING_AS_PERCENT
                : metric_is_mean(kind) ? FINDING_AS_MEAN
                                       : FINDING_AS_SUM,
        .value = (double)samples->sum / metric_sum_of_one(kind, samples->runs, bound->in_percent),
        .interval = {.low = interval.low * per_run, .high = interval.high * per_run},
        .seed = samples->sum < bound->least ? samples->lowest.seed : samples->highest.seed};
}

/* Seed by seed, since the same seed deals both the same map and men. */
static BoundFinding measure_lead(const ExpectationRun *job, const PlayedBatch *own,
                                 const PlayedBatch *rival)
{
    RunSamples leads = {0};
    for (int run = 0; run < job->def->runs; run++)
        samples_add(&leads, (RunValue){.value = own->batch.scores[run] - rival->batch.scores[run],
                                       .seed = own->batch.setup.seed + (uint64_t)run});
    return (BoundFinding){.key = "beats",
                          .about = rival->name,
                          .expected = "> 0",
                          .origin = job->def->rivals_origin,
                          .holds = leads.sum > 0,
                          .unit = FINDING_AS_MEAN,
                          .value = (double)leads.sum / (double)leads.runs,
                          .interval = mean_interval(&leads, (Interval){.low = -100, .high = 100}),
                          .seed = leads.lowest.seed};
}

static void add_bounds(Findings *findings, const ExpectationDef *def, const BatchSummary *summary)
{
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        if (!def->bounds[metric].text)
            continue;
        BoundFinding *finding = &findings->all[findings->count++];
        *finding = measure(&summary->metrics[metric], METRICS[metric].kind, &def->bounds[metric]);
        finding->key = METRICS[metric].name;
    }
    for (int i = 0; i < def->event_bound_count; i++) {
        BoundFinding *finding = &findings->all[findings->count++];
        *finding = measure(&summary->runs_with[i], METRIC_IS_RUNS, &def->event_bounds[i].runs);
        finding->key = "runs_with";
        finding->about = def->event_bounds[i].pattern.text;
    }
}

const Findings *findings_make(const Cli *sim, const Content *content, const ExpectationDef *def,
                              Arena *arena)
{
    ExpectationRun job = {.sim = sim, .content = content, .def = def, .arena = arena};
    const PlayedBatch *own = play(&job, def->played_by);
    if (!own)
        return NULL;
    Findings *findings = arena_alloc(arena, 1, sizeof *findings);
    *findings =
        (Findings){.played_by = own->name, .difficulty = own->batch.setup.difficulty, .hold = true};
    add_bounds(findings, def, &own->summary);
    for (int i = 0; i < def->rival_count; i++) {
        const PlayedBatch *rival = play(&job, def->rivals[i]);
        if (!rival)
            return NULL;
        findings->all[findings->count++] = measure_lead(&job, own, rival);
    }
    for (BoundFinding *it = findings->all; it < findings->all + findings->count; it++) {
        it->watch = it->holds ? NULL : trial_watch_command(&own->line, it->seed, arena);
        findings->hold = findings->hold && it->holds;
    }
    return findings;
}
