/* What `breach sim` prints of one batch, as text. */
#include <inttypes.h>

#include "game/app/commands/sim/report.h"
#include "game/base/text.h"

static void print_share(const char *label, int64_t count, const BatchSummary *summary)
{
    Interval interval = share_interval(count, summary->runs);
    printf("  %-21s%5.1f%%   (%.1f to %.1f)\n", label, 100 * batch_mean(summary, count),
           100 * interval.low, 100 * interval.high);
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
    printf("  %-21s%5.1f%%\n", "mean risk", 100 * batch_metric(summary, METRIC_RISK));
    if (summary->object_risk_sum_ppm > 0)
        printf("  %-21s%5.1f%%\n", "to bombs and evidence",
               100 * batch_metric(summary, METRIC_OBJECT_RISK));
}

static void print_percentiles(const char *label, const TimePercentiles *times)
{
    if (times->runs == 0)
        return;
    printf("  %-20s %7" PRId64, label, times->runs);
    for (int i = 0; i < PERCENTILE_COUNT; i++) {
        char clock[16];
        text_clock(clock, sizeof clock, SECONDS(times->seconds[i]));
        printf(" %7s", clock);
    }
    putchar('\n');
}

static void print_times(const BatchSummary *summary)
{
    if (summary->danger_times.runs == 0)
        return;
    printf("\n  %-20s %7s", "time, by percentile", "runs");
    for (int i = 0; i < PERCENTILE_COUNT; i++)
        printf(" %6d%%", PERCENTILES[i]);
    putchar('\n');
    print_percentiles("to end the danger", &summary->danger_times);
    print_percentiles("to win", &summary->win_times);
}

enum { NAME_COLUMNS = 20 };

/* A row for each trigger that he rolled on. His name and `note` stand in the first. */
static void print_guard(const char *name, const RollCount counts[TRIGGER_COUNT], const char *note)
{
    for (Trigger trigger = TRIGGER_FLASH; trigger < TRIGGER_COUNT; trigger++) {
        if (counts[trigger].rolls == 0)
            continue;
        printf("  ");
        print_padded(name, NAME_COLUMNS);
        printf(" %-12s %7" PRId64 " %7" PRId64, TRIGGER_NAMES[trigger], counts[trigger].rolls,
               counts[trigger].passed);
        if (name[0]) {
            putchar(' ');
            print_to_the_right(note, 16);
        }
        putchar('\n');
        name = "";
    }
}

static void print_rolls_heading(const char *who, const char *note)
{
    printf("\n  %-*s %-12s %7s %7s %16s\n", NAME_COLUMNS, who, "trigger", "rolls", "passed", note);
}

static void print_hostage_rolls(const BatchSummary *summary, const MapDef *map)
{
    if (summary->rolls[ROLL_FOR_HOSTAGE].rolls == 0) {
        printf("\nNo guard made a hostage roll.\n");
        return;
    }
    print_rolls_heading("guard", "hostages killed");
    for (int i = 0; i < map->person_count; i++) {
        char killed[24];
        text_format(killed, sizeof killed, "%" PRId64, summary->guards[i].hostages_killed);
        print_guard(map->people[i].name, summary->guards[i].triggers[ROLL_FOR_HOSTAGE], killed);
    }
}

static void print_who_set_him_off(const BatchSummary *summary, const MapDef *map, int suspect)
{
    static const char *const STAKES[OBJECT_KIND_COUNT] = {[OBJECT_BOMB] = "its going off",
                                                          [OBJECT_EVIDENCE] = "its loss",
                                                          [OBJECT_ALARM] = "its sounding"};
    const ObjectDef *object = &map->objects[map->people[suspect].object];
    for (int i = 0; i < MAX_OFFICERS; i++) {
        char text[400];
        int64_t times = summary->guards[suspect].set_off_by[i];
        text_format(text, sizeof text,
                    "%s set him off %" PRId64 " time%s, for the %s, and risked %s.",
                    summary->officers[i], times, times == 1 ? "" : "s", object->name,
                    STAKES[object->kind] ? STAKES[object->kind] : "his using it");
        if (times > 0)
            print_wrapped("    ", text);
    }
}

static void print_object_rolls(const BatchSummary *summary, const MapDef *map)
{
    if (summary->rolls[ROLL_FOR_OBJECT].rolls == 0)
        return;
    print_rolls_heading("suspect", "for the object");
    for (int i = 0; i < map->person_count; i++)
        if (map->people[i].role == ROLE_SUSPECT && map->people[i].object != NO_INDEX) {
            print_guard(map->people[i].name, summary->guards[i].triggers[ROLL_FOR_OBJECT],
                        map->objects[map->people[i].object].name);
            print_who_set_him_off(summary, map, i);
        }
}

static void print_heat_map(const BatchSummary *summary, const MapDef *map)
{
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
                    : map_tile(map, at) == TILE_STAIRS ? '>'
                                                       : tile_symbol(map_tile(map, at)));
        }
        putchar('\n');
    }
}

void sim_print_summary(const BatchSummary *summary, const Content *content)
{
    print_outcome(summary);
    print_times(summary);
    print_hostage_rolls(summary, &content->map);
    print_object_rolls(summary, &content->map);
    print_heat_map(summary, &content->map);
}
