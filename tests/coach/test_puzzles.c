/* Setting puzzles, and what the training record makes of them and of mistakes. */
#include <stdlib.h>
#include <string.h>

#include "game/base/parallel.h"
#include "game/base/text.h"
#include "game/match/puzzle/intel.h"
#include "game/match/puzzle/puzzle.h"
#include "game/match/recording/replay.h"
#include "game/match/training_trends.h"
#include "tests/support/authoring.h"

static Puzzle set(uint64_t seed, int jobs)
{
    Paths paths = authoring_paths();
    Puzzle puzzle = {0};
    Failure why;
    if (!puzzle_set(&puzzle, &paths, seed, jobs, &why))
        fail_msg("%s", why.text);
    return puzzle;
}

static void add_mission(TrainingRecord *record, Habit advised, const Mistake *found, int count)
{
    Debrief *debrief = memory_alloc(1, sizeof *debrief);
    debrief->seed = (uint64_t)record->missions;
    debrief->advice_count = advised != HABIT_NONE;
    debrief->advice[0].habit = advised;
    training_add_mission(record, debrief, 0);
    if (found)
        training_set_mistakes(record, debrief, found, count);
    free(debrief);
}

static void a_puzzle_has_one_clear_answer_and_hides_nothing_that_it_rests_on(void **state)
{
    (void)state;
    unsigned answers = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Puzzle puzzle = set(seed, parallel_cores());
        const MapDef *map = &puzzle.script.content->map;
        assert_in_range(puzzle.option_count, 4, MOVE_KIND_COUNT);
        for (int i = 1; i < puzzle.option_count; i++)
            assert_true(puzzle.options[i].score <= puzzle.options[0].score - 15 &&
                        puzzle.options[i].win <= puzzle.options[0].win);
        answers |= 1U << puzzle.options[0].move.kind;

        Intel intel;
        char told[MAX_INTEL_LINES * INTEL_SIZE] = "";
        intel_write(&intel, puzzle.script.content);
        for (int i = 0; i < intel.count; i++)
            text_append(told, sizeof told, intel.lines[i]);
        for (const PersonDef *it = map->people; it < map->people + map->person_count; it++) {
            assert_true(it->known && it->at.tile_count == 1 && it->archetype_count == 1 &&
                        it->spawn_chance == 100);
            if (it->role == ROLE_SUSPECT)
                assert_contains(
                    told,
                    puzzle.script.content->archetypes[it->archetypes[0].archetype].description);
        }
        for (int i = 0; i < map->kit.count; i++)
            assert_contains(told, puzzle.script.content->items[map->kit.slots[i].item].title);
        puzzle_free(&puzzle);
    }
    assert_in_range(__builtin_popcount(answers), 4, MOVE_KIND_COUNT);
}

static void the_seed_alone_settles_a_puzzle(void **state)
{
    (void)state;
    Puzzle one = set(3, 1), other = set(3, 3);
    assert_string_equal(one.map.data, other.map.data);
    assert_int_equal(one.option_count, other.option_count);
    for (int i = 0; i < one.option_count; i++)
        assert_true(one.options[i].score == other.options[i].score);
    puzzle_free(&one);
    puzzle_free(&other);
}

static void each_way_in_as_bots_show_it_is_taken_for_the_option_of_that_name(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        Puzzle puzzle = set(seed, parallel_cores());
        for (int i = 0; i < puzzle.option_count; i++) {
            Writer bytes = {0};
            Failure why;
            puzzle_record_option(&puzzle, &puzzle.options[i], &bytes);
            Replay *replay = replay_open(bytes.data, bytes.length, &why);
            const Debrief *debrief = replay_debrief(replay);
            /* One who is seen on the way round may never get in, and a marksman may have no shot.
             */
            bool counts =
                i == 0 || (debrief->way_in[0] && puzzle.options[i].move.kind != MOVE_MARKSMAN &&
                           point_equal(puzzle.options[i].move.way, puzzle.options[i].move.door));
            if (counts)
                assert_string_equal(debrief->way_in, MOVE_INFO[puzzle.options[i].move.kind].name);
            replay_free(replay);
            writer_free(&bytes);
        }
        puzzle_free(&puzzle);
    }
}

static void a_rating_moves_by_the_surprise_and_only_for_a_first_try(void **state)
{
    (void)state;
    TrainingRecord *record = memory_alloc(1, sizeof *record);
    assert_true(training_add_puzzle(record, (PuzzleTry){.seed = 1, .solved = true}, 1000));
    assert_int_equal(training_puzzle_rating(record), 1020);
    assert_false(training_add_puzzle(record, (PuzzleTry){.seed = 1, .solved = true}, 1000));
    assert_true(training_add_puzzle(record, (PuzzleTry){.seed = 2}, 1420));
    assert_int_equal(training_puzzle_rating(record), 1016);
    assert_int_equal(record->puzzles_tried, 2);
    assert_int_equal(record->puzzles_solved, 1);
    free(record);
}

static void the_coach_s_mistakes_replace_those_of_the_advice_and_old_ones_fade(void **state)
{
    (void)state;
    TrainingRecord *record = memory_alloc(1, sizeof *record);
    const Mistake shouts[] = {{HABIT_SHOUTING, ROOM_GUARD_FAR}, {HABIT_SHOUTING, ROOM_GUARD_FAR}};
    HabitTrend trends[HABIT_COUNT];
    add_mission(record, HABIT_LOUD_STEPS, shouts, 2);
    add_mission(record, HABIT_CROSSFIRE, NULL, 0);
    assert_int_equal(training_trends(record, trends), 2);
    assert_int_equal(training_worst_habit(record), HABIT_SHOUTING);
    for (int i = 1; i < RUNS_FOR_WEAKNESS; i++)
        add_mission(record, HABIT_NONE, NULL, 0);
    training_trends(record, trends);
    assert_int_equal(training_worst_habit(record), HABIT_CROSSFIRE);
    assert_int_equal(trends[1].lately, 0);
    assert_int_equal(trends[1].before, 2);
    free(record);
}

static void puzzles_favour_the_kind_of_room_in_which_he_errs_and_leave_out_none(void **state)
{
    (void)state;
    TrainingRecord *record = memory_alloc(1, sizeof *record);
    int weights[ROOM_KIND_COUNT], drawn[ROOM_KIND_COUNT] = {0};
    assert_int_equal(training_room_weights(record, weights), ROOM_KIND_NONE);
    for (int i = 0; i < 4; i++)
        add_mission(record, HABIT_NONE, &(Mistake){HABIT_ALARMING_A_RUNNER, ROOM_RUNNER}, 1);
    assert_int_equal(training_room_weights(record, weights), ROOM_RUNNER);
    for (uint64_t from = 0; from < 500; from++)
        drawn[puzzle_kind(puzzle_choose_seed(100 * from, weights))]++;
    for (RoomKind kind = ROOM_KIND_NONE + 1; kind < ROOM_KIND_COUNT; kind++)
        assert_in_range(drawn[kind], kind == ROOM_RUNNER ? 270 : 20,
                        kind == ROOM_RUNNER ? 370 : 80);
    free(record);
}

static void a_record_of_the_second_format_still_reads(void **state)
{
    (void)state;
    TrainingRecord *record = memory_alloc(1, sizeof *record);
    Writer bytes = {0};
    Failure why;
    assert_true(file_read("tests/coach/record-2.bin", MAX_TRAINING_BYTES, &bytes, &why));
    assert_int_equal(training_parse(bytes.data, bytes.length, record), TRAINING_SOUND);
    assert_int_equal(training_puzzle_rating(record), 988);
    assert_true(record->runs[0].reviewed);
    assert_int_equal(record->runs[0].mistakes[0].habit, HABIT_LOUD_DOORS);
    assert_int_equal(record->runs[0].mistakes[0].room, ROOM_GUARD_NEAR);
    writer_free(&bytes);
    free(record);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_puzzle_has_one_clear_answer_and_hides_nothing_that_it_rests_on),
        cmocka_unit_test(the_seed_alone_settles_a_puzzle),
        cmocka_unit_test(each_way_in_as_bots_show_it_is_taken_for_the_option_of_that_name),
        cmocka_unit_test(a_rating_moves_by_the_surprise_and_only_for_a_first_try),
        cmocka_unit_test(the_coach_s_mistakes_replace_those_of_the_advice_and_old_ones_fade),
        cmocka_unit_test(puzzles_favour_the_kind_of_room_in_which_he_errs_and_leave_out_none),
        cmocka_unit_test(a_record_of_the_second_format_still_reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
