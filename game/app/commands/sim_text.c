#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "game/app/commands/sim_report.h"
#include "game/base/text.h"

static void print_share(const char *label, int64_t count, const BatchSummary *summary)
{
    Interval interval = share_interval(count, summary->runs);
    printf("  %-21s%5.1f%%   (%.1f to %.1f)\n", label, 100 * batch_mean(summary, count),
           100 * interval.low, 100 * interval.high);
}

static double mean_risk_percent(const BatchSummary *summary)
{
    return batch_mean(summary, summary->risk_sum_ppm) / 1e4;
}

static void print_outcome(const BatchSummary *summary)
{
    Interval score = score_interval(summary);
    char length[16];
    text_clock(length, sizeof length, (Ticks)batch_mean(summary, summary->ticks));
    if (summary->runs == 1)
        printf("1 run of %s, which says little about the odds: try --runs 200\n", length);
    else
        printf("%" PRId64 " runs of %s on average; 95%% intervals in brackets\n", summary->runs,
               length);
    print_share("won", summary->results[RESULT_WIN], summary);
    print_share("won, at pass mark", summary->passes, summary);
    print_share("a hostage was killed", summary->runs_with_hostage_killed, summary);
    if (summary->results[RESULT_PLAN_ENDED] > 0)
        print_share("the plan ran out", summary->results[RESULT_PLAN_ENDED], summary);
    printf("  %-21s%5.1f    (%.1f to %.1f)\n", "mean score",
           batch_mean(summary, summary->score_sum), score.low, score.high);
    printf("  %-21s%5.1f%%\n", "mean risk", mean_risk_percent(summary));
}

static void print_guards(const BatchSummary *summary, const MapDef *map)
{
    enum { NAME_COLUMNS = 20 };
    if (batch_rolls(summary, NO_INDEX).rolls == 0) {
        printf("\nNo guard made a hostage roll.\n");
        return;
    }
    printf("\n  %-*s %-12s %7s %7s %16s\n", NAME_COLUMNS, "guard", "trigger", "rolls", "passed",
           "hostages killed");
    for (int i = 0; i < map->person_count; i++) {
        const GuardCount *guard = &summary->guards[i];
        const char *name = map->people[i].name;
        for (Trigger trigger = TRIGGER_FLASH; trigger < TRIGGER_COUNT; trigger++) {
            if (guard->triggers[trigger].rolls == 0)
                continue;
            printf("  ");
            print_padded(name, NAME_COLUMNS);
            printf(" %-12s %7" PRId64 " %7" PRId64, TRIGGER_NAMES[trigger],
                   guard->triggers[trigger].rolls, guard->triggers[trigger].passed);
            if (name[0])
                printf(" %16" PRId64, guard->hostages_killed);
            putchar('\n');
            name = "";
        }
    }
}

static void print_heat_map(const BatchSummary *summary, const MapDef *map)
{
    static const char DRAWN[TILE_COUNT + 1] = " #.+/*=%&_>";
    int hottest = 0;
    for (int cell = GRID_SIDE; cell < GRID_CELLS; cell++)
        hottest = max_int(hottest, summary->trouble[cell]);
    if (hottest == 0)
        return;

    printf("\nWhere an officer caused a passed roll, or a non-suspect fell (9 is %d time%s):\n",
           hottest, hottest == 1 ? "" : "s");
    for (Point at = {1, 1}; at.y <= map->height; at.y++) {
        printf("  ");
        for (at.x = 1; at.x <= map->width; at.x++) {
            int64_t count = summary->trouble[cell_of(at)];
            putchar(count > 0 ? '0' + (int)((9 * count + hottest - 1) / hottest)
                              : DRAWN[map_tile(map, at)]);
        }
        putchar('\n');
    }
}

void sim_print_failures(const BatchSummary *summary, const MapDef *map, const char *again)
{
    if (summary->failure_count == 0)
        return;
    printf("\nFailures:\n");
    for (const FailureCount *it = summary->failures;
         it < summary->failures + summary->failure_count; it++) {
        printf("  %6" PRId64 "  %s Seed", it->runs, it->reason);
        for (int i = 0; i < it->seed_count; i++)
            printf("%s %" PRIu64, i > 0 ? "," : it->seed_count > 1 ? "s" : "", it->seeds[i]);
        printf(".\n");
    }
    if (summary->results[RESULT_TIMEOUT] > 0 && map->time_limit == 0)
        printf("With no time_limit, time runs out only if the bots are stuck or have no goal.\n");
    printf("To watch one:\n  %s --seed %" PRIu64 " --record run.rec && breach replay run.rec\n",
           again, summary->failures[0].seeds[0]);
}

void sim_print_summary(const BatchSummary *summary, const Content *content)
{
    print_outcome(summary);
    print_guards(summary, &content->map);
    print_heat_map(summary, &content->map);
}

/* Two bars and the figures fit 80 columns. */
enum { BAR_COLUMNS = 15, FIGURE_COLUMNS = 11 };

void sim_print_sweep_heading(const char *key)
{
    char safe[200];
    text_copy(safe, sizeof safe, key);
    printf("%s\n%8s  %-*s  %-*s  score   risk\n", safe, "value", BAR_COLUMNS + FIGURE_COLUMNS,
           "won", BAR_COLUMNS + FIGURE_COLUMNS, "a hostage was killed");
}

/* Solid up to the share, and dashed on to the top of its interval. */
static void print_bar(int64_t count, const BatchSummary *summary)
{
    double share = batch_mean(summary, count);
    Interval interval = share_interval(count, summary->runs);
    char bar[BAR_COLUMNS + 1] = {0};
    memset(bar, '-', (size_t)lround(interval.high * BAR_COLUMNS));
    memset(bar, '#', (size_t)lround(share * BAR_COLUMNS));
    printf("  %3.0f%% +-%-2.0f |%-*s", 100 * share, 50 * (interval.high - interval.low),
           BAR_COLUMNS, bar);
}

void sim_print_sweep_row(const char *value, const BatchSummary *summary)
{
    printf("%8s", value);
    print_bar(summary->results[RESULT_WIN], summary);
    print_bar(summary->runs_with_hostage_killed, summary);
    printf("  %5.1f   %3.0f%%\n", batch_mean(summary, summary->score_sum),
           mean_risk_percent(summary));
    fflush(stdout);
}
