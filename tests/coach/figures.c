/* `figures PART...` measures the coach, and prints the tables of docs/coach.md. FIRST_SEED in the
 * environment moves every seed. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/base/parallel.h"
#include "game/base/text.h"
#include "game/content/generate/generate.h"
#include "game/match/coach/playouts.h"
#include "game/match/puzzle/puzzle.h"
#include "tests/support/authoring.h"
#include "tests/support/coaching.h"

enum { PLANTED_SEEDS = 10, MISSIONS = 500, FIFTHS = 5, PUZZLES = 200, FRESH_RUNS = 100 };

static uint64_t first_seed(void)
{
    const char *text = getenv("FIRST_SEED");
    return text ? strtoull(text, NULL, 10) : 80001;
}

static void print_plan(const Content *content, const char *plan)
{
    int found = 0, forgiven = 0, found_forgiven = 0;
    for (uint64_t seed = first_seed(); seed < first_seed() + PLANTED_SEEDS; seed++) {
        Ticks planted = NEVER;
        Coach *coach = coaching_plan(content, plan, seed, &planted);
        coach_work(coach, REVIEW_DONE);
        bool blamed = coaching_find(coach, FINDING_MISTAKE, planted) != NULL;
        bool won = coach_debrief(coach)->result == RESULT_WIN;
        found += blamed;
        forgiven += won;
        found_forgiven += won && blamed;
        coach_free(coach);
    }
    if (strcmp(plan, "clean") == 0)
        printf(" %d |", found);
    else
        printf(" %d (%d of %d) |", found, found_forgiven, forgiven);
}

static void measure_planted(void)
{
    static const char *const MAPS[] = {"post_office", "pump_house", "farmhouse",
                                       "boatyard",    "vets",       "sorting_office"};
    static const char *const PLANS[] = {"shout", "run", "uncuffed", "wrong_door", "clean"};
    printf("| map | shout | run | uncuffed | wrong door | clean, blamed "
           "|\n|---|--:|--:|--:|--:|--:|\n");
    for (int map = 0; map < COUNT_OF(MAPS); map++) {
        char path[PATH_SIZE];
        text_format(path, sizeof path, "tests/coach/maps/%s.ini", MAPS[map]);
        Content *content = coaching_load(path);
        printf("| `%s` |", MAPS[map]);
        for (int plan = 0; plan < COUNT_OF(PLANS); plan++)
            print_plan(content, PLANS[plan]);
        putchar('\n');
        content_free(content);
    }
}

/* The points of one mission rise and fall together, so `missions` is what says how sure it is. */
typedef struct {
    int missions, points;
    double given, won;
} Fifth;

static void count_mission(Fifth fifths[FIFTHS], const Coach *coach)
{
    const Review *review = coach_review(coach);
    bool won = coach_debrief(coach)->result == RESULT_WIN;
    bool counted[FIFTHS] = {false};
    for (const Chance *it = review->chances; it < review->chances + review->chance_count; it++) {
        int fifth = min_int(FIFTHS - 1, (int)(it->win * FIFTHS));
        if (it->runs == 0)
            continue;
        fifths[fifth].points++;
        fifths[fifth].given += it->win;
        fifths[fifth].won += won;
        fifths[fifth].missions += !counted[fifth];
        counted[fifth] = true;
    }
}

static void measure_honesty(void)
{
    Paths paths = authoring_paths();
    Fifth fifths[FIFTHS] = {{0}};
    for (int i = 0; i < MISSIONS; i++) {
        uint64_t seed = first_seed() + (uint64_t)i;
        Difficulty difficulty = i % 2 == 0 ? DIFFICULTY_VETERAN : DIFFICULTY_ELITE;
        Writer text = {0};
        Diagnostics problems = {0};
        generate_map(&text, seed, i % 5 == 0 ? SIZE_MEDIUM : SIZE_SMALL, difficulty);
        Content *content = content_load(
            &(ContentRequest){.paths = &paths, .map = "random.ini", .map_text = (char *)text.data},
            &problems);
        assert_non_null(content);
        Coach *coach = coaching_bots(content, TACTIC_ADAPTIVE, 1 + i % 3, difficulty, seed);
        coach_work(coach, REVIEW_DRAWING);
        count_mission(fifths, coach);
        coach_free(coach);
        content_free(content);
        diagnostics_free(&problems);
        writer_free(&text);
    }
    printf("| chance given | points | in missions | mean given | won |\n|---|--:|--:|--:|--:|\n");
    for (int i = 0; i < FIFTHS; i++)
        printf("| %d to %d%% | %d | %d | %.1f%% | %.1f%% |\n", 20 * i, 20 * i + 20,
               fifths[i].points, fifths[i].missions,
               100 * fifths[i].given / max_int(1, fifths[i].points),
               100 * fifths[i].won / max_int(1, fifths[i].points));
}

/* By how many points the answer leads the next, under dice that had no part in setting it. */
static double fresh_lead(const Puzzle *puzzle, Playouts *playouts, Position *position)
{
    double best = 0, next = 0;
    position_start(position, &puzzle->script, &playouts->sandboxes->work);
    position_seek(position, 1, &playouts->sandboxes->work);
    for (int i = 0; i < puzzle->option_count; i++) {
        Continuation line = {position, .tactic = PUZZLE_TACTIC, .move = puzzle->options[i].move};
        playouts_run(playouts, &line, FRESH_RUNS);
        *(i == 0 ? &best : &next) = fmax(i == 0 ? 0 : next, continuation_score(&line));
    }
    return best - next;
}

static bool answer_is_credited(const Puzzle *puzzle)
{
    Writer bytes = {0};
    Failure why;
    puzzle_record_option(puzzle, puzzle->options, &bytes);
    Replay *replay = replay_open(bytes.data, bytes.length, &why);
    bool credited = puzzle_option_named(puzzle, replay_debrief(replay)->way_in) == puzzle->options;
    replay_free(replay);
    writer_free(&bytes);
    return credited;
}

static void measure_puzzles(void)
{
    Paths paths = authoring_paths();
    Playouts playouts = {0};
    Position *position = memory_alloc(1, sizeof *position);
    int best[MOVE_KIND_COUNT] = {0}, still_best = 0, by_ten = 0;
    playouts_init(&playouts, parallel_cores(), 0);
    for (uint64_t seed = first_seed(); seed < first_seed() + PUZZLES; seed++) {
        Puzzle puzzle = {0};
        Failure why;
        if (!puzzle_set(&puzzle, &paths, seed, parallel_cores(), &why))
            fail_msg("%s", why.text);
        if (!answer_is_credited(&puzzle))
            fail_msg("puzzle %d does not take its own answer", (int)seed);
        playouts.seed = ~seed;
        double lead = fresh_lead(&puzzle, &playouts, position);
        best[puzzle.options[0].move.kind]++;
        still_best += lead > 0;
        by_ten += lead >= 10;
        puzzle_free(&puzzle);
    }
    printf("| best way in | puzzles |\n|---|--:|\n");
    for (MoveKind kind = MOVE_OPEN; kind < MOVE_KIND_COUNT; kind++)
        if (best[kind] > 0)
            printf("| `%s` | %.1f%% |\n", MOVE_INFO[kind].name, 100.0 * best[kind] / PUZZLES);
    printf("\nWith fresh dice the answer is still the best in %d of %d, and by ten points or more "
           "in %d.\n",
           still_best, PUZZLES, by_ten);
    playouts_free(&playouts);
    free(position);
}

int main(int count, char **arguments)
{
    static const char *const NAMES[] = {"planted", "honesty", "puzzles"};
    static void (*const PARTS[])(void) = {measure_planted, measure_honesty, measure_puzzles};
    setvbuf(stdout, NULL, _IONBF, 0);
    for (int i = 1; i < count; i++) {
        int part = word_find(NAMES, COUNT_OF(NAMES), arguments[i]);
        if (part == NO_INDEX) {
            fprintf(stderr, "figures: the parts are planted, honesty and puzzles, and not '%s'\n",
                    arguments[i]);
            return 2;
        }
        PARTS[part]();
        putchar('\n');
    }
    return 0;
}
