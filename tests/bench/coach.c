/* The coach on two cores: reviews of whole missions, and the setting of puzzles. */
#include "game/base/clock.h"
#include "game/base/parallel.h"
#include "game/base/text.h"
#include "game/match/puzzle/puzzle.h"
#include "tests/bench/parts.h"
#include "tests/bench/report.h"
#include "tests/support/authoring.h"
#include "tests/support/coaching.h"
#include "tests/support/frozen.h"

enum { REPEATS = 3 };

static void report_review(const char *map, Tactic tactic, int bots)
{
    Content *content = coaching_load(map);
    double graphs[REPEATS], wholes[REPEATS], lengths[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        Coach *coach = coaching_bots(content, tactic, bots, DIFFICULTY_VETERAN, 7001 + (uint64_t)i);
        double began_us = clock_now_us();
        lengths[i] = ticks_to_seconds(coach_review(coach)->length);
        coach_work(coach, REVIEW_DRAWING);
        graphs[i] = (clock_now_us() - began_us) / 1e4 / lengths[i];
        coach_work(coach, REVIEW_DONE);
        wholes[i] = (clock_now_us() - began_us) / 1e4 / lengths[i];
        coach_free(coach);
    }
    char what[64];
    text_format(what, sizeof what, "%s, %d %s: graph", content->map.id, bots, TACTIC_NAMES[tactic]);
    report_row((Row){what, "%", percentile(graphs, REPEATS, 100), .target = {AT_MOST, 100.0 / 15}});
    report_row((Row){"  whole review", "%", percentile(wholes, REPEATS, 100),
                     .target = {AT_MOST, 100.0 / 3}});
    report_note("of its length, in the worst of three that lasted %.0f to %.0f s",
                percentile(lengths, REPEATS, 1), percentile(lengths, REPEATS, 100));
    content_free(content);
}

static void report_puzzles(void)
{
    enum { PUZZLES = 200 };
    Paths paths = authoring_paths();
    double times_ms[PUZZLES];
    for (int i = 0; i < PUZZLES; i++) {
        Puzzle puzzle = {0};
        Failure why;
        double began_us = clock_now_us();
        assert_true(puzzle_set(&puzzle, &paths, 7001 + (uint64_t)i, parallel_cores(), &why));
        times_ms[i] = (clock_now_us() - began_us) / 1000;
        puzzle_free(&puzzle);
    }
    report_row((Row){"setting a puzzle: median", "ms", .value = percentile(times_ms, PUZZLES, 50)});
    report_row((Row){"  slowest of 200", "ms", percentile(times_ms, PUZZLES, 100),
                     .target = {AT_MOST, 1000}});
}

void measure_coach(void)
{
    report_review(FROZEN("bank"), TACTIC_DYNAMIC, 1);
    report_review(FROZEN("prison"), TACTIC_RUSH, 4);
    report_review(FROZEN("hotel"), TACTIC_RUSH, 4);
    report_review(FROZEN("hotel"), TACTIC_DYNAMIC, 4);
    report_puzzles();
}
