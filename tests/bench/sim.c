/* Missions with nobody watching, run as `breach sim` runs them. */
#include <sys/wait.h>
#include <unistd.h>

#include "game/base/clock.h"
#include "game/base/text.h"
#include "game/match/batch.h"
#include "tests/bench/maps.h"
#include "tests/bench/meters.h"
#include "tests/bench/parts.h"
#include "tests/bench/report.h"
#include "tests/support/authoring.h"
#include "tests/support/frozen.h"

enum { BOTS = 4, RUNS = 40, REPEATS = 3, GROWTH_RUNS = 12, MOST_GROWTH = 12 };

typedef struct {
    double played_s, cpu_s, wall_s; /* the CPU time is whole only for a single job */
    double memory_mb;
} Cost;

static Cost play(const Content *content, int runs, int jobs, Ticks give_up_at)
{
    Batch batch = {
        .content = content, .setup = match_setup(content, 1), .runs = runs, .jobs = jobs};
    batch.setup.tactic = TACTIC_DYNAMIC;
    batch.setup.give_up_at = give_up_at;
    match_setup_add_bots(&batch.setup, content, BOTS);

    BatchSummary *summary = memory_alloc(1, sizeof *summary);
    double cpu_us = meter_own_cpu_us(), wall_us = clock_now_us();
    batch_run(&batch, summary);
    Cost cost = {.played_s = (double)summary->ticks / TICKS_PER_SECOND,
                 .cpu_s = (meter_own_cpu_us() - cpu_us) / 1e6,
                 .wall_s = (clock_now_us() - wall_us) / 1e6};
    free(summary);
    return cost;
}

static void report_speed(const char *name, Content *content)
{
    double on_one[REPEATS], on_two[REPEATS], played_s = 0;
    for (int i = 0; i < REPEATS; i++) {
        Cost one = play(content, RUNS, 1, SECONDS(30 * 60));
        Cost two = play(content, RUNS, 2, SECONDS(30 * 60));
        on_one[i] = one.played_s / one.cpu_s;
        on_two[i] = two.played_s / two.wall_s;
        played_s = one.played_s;
    }
    double one = percentile(on_one, REPEATS, 50), two = percentile(on_two, REPEATS, 50);
    report_row((Row){name, "x", one, .target = {AT_LEAST, 3000}});
    report_row((Row){"  on two cores", "x", two, "one core", one, {RATIO_AT_LEAST, 1.8}});
    report_note("times real time; a run lasts %.0f s on average", played_s / RUNS);
    content_free(content);
}

void measure_sim(void)
{
    Paths paths = authoring_paths();
    Diagnostics problems = {0};
    Content *hotel =
        content_load(&(ContentRequest){.paths = &paths, .map = FROZEN("hotel")}, &problems);
    assert_non_null(hotel);
    diagnostics_free(&problems);
    report_speed("78x40, 12 suspects", building_load((Building){78, 40, '+', .suspects = 12}));
    report_speed("hotel, the largest mission", hotel);
}

/* What the process has gained by the end of one whole run. */
static double memory_to_play_mb(const Content *content, double before_mb)
{
    Match *match = memory_alloc(1, sizeof *match);
    Workspace *work = memory_alloc(1, sizeof *work);
    MatchSetup setup = match_setup(content, 1);
    setup.tactic = TACTIC_DYNAMIC;
    match_setup_add_bots(&setup, content, BOTS);
    match_start(match, content, &setup, work);
    while (!match_is_over(match) && match->world.tick < SECONDS(120))
        match_tick(match, work);
    double gained_mb = meter_memory_mb(getpid(), "Anonymous:") - before_mb;
    free(work);
    free(match);
    return gained_mb;
}

/* In a child, so that no building is given memory that an earlier one left behind. */
static Cost cost_of(Building building, Cost *shared)
{
    int status;
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        double before_mb = meter_memory_mb(getpid(), "Anonymous:");
        Content *content = building_load(building);
        double memory_mb = memory_to_play_mb(content, before_mb);
        *shared = play(content, GROWTH_RUNS, 1, SECONDS(120));
        shared->memory_mb = memory_mb;
        _exit(0);
    }
    assert_true(waitpid(child, &status, 0) == child && status == 0);
    return *shared;
}

static double cpu_ms_a_second(Content *content)
{
    Cost cost = play(content, GROWTH_RUNS, 1, SECONDS(120));
    content_free(content);
    return 1000 * cost.cpu_s / cost.played_s;
}

void measure_growth(void)
{
    static const struct {
        const char *what;
        Building small, large;
    } PAIRS[] = {
        {"240 suspects, not 24", {158, 80, '+', .suspects = 24}, {158, 80, '+', .suspects = 240}},
        {"120 lamps, not 12",
         {158, 80, '+', .suspects = 24, .lamps = 12},
         {158, 80, '+', .suspects = 24, .lamps = 120}},
        {"120 [when]s, not 12",
         {158, 80, '+', .suspects = 24, .whens = 12},
         {158, 80, '+', .suspects = 24, .whens = 120}},
        {"248x128, not 78x40", {78, 40, '+', .suspects = 12}, {248, 128, '+', .suspects = 12}},
    };
    Cost *shared = meter_shared_memory(sizeof *shared);
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        Cost small = cost_of(PAIRS[i].small, shared), large = cost_of(PAIRS[i].large, shared);
        Bound target = {RATIO_AT_MOST, MOST_GROWTH};
        char what[64];
        text_format(what, sizeof what, "%s: CPU", PAIRS[i].what);
        report_row((Row){what, "ms/s", 1000 * large.cpu_s / large.played_s, "before",
                         1000 * small.cpu_s / small.played_s, target});
        report_row((Row){"  memory", "MB", large.memory_mb, "before", small.memory_mb, target});
    }
    Building crowd = {248, 128, '+', .suspects = 240};
    double posted = cpu_ms_a_second(building_load(crowd));
    double vain = cpu_ms_a_second(building_load_with_vain_patrol(crowd));
    report_row((Row){
        "240 who patrol in vain: CPU", "ms/s", vain, "no patrol", posted, {RATIO_AT_MOST, 2}});
}
