#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmocka.h>

#include "game/base/text.h"
#include "game/match/training_record_file.h"
#include "tests/support/authoring.h"
#include "tests/support/homes.h"

#define FIXTURE "tests/screens/record-1.bin"

static TrainingRecord record;

/* Each has a seed of its own. */
static Debrief *mission(const char *map, Result result, int score, int risk_permille)
{
    static Debrief debrief;
    uint64_t seed = debrief.seed + 1;
    debrief = (Debrief){.seed = seed,
                        .result = result,
                        .score = score,
                        .risk_permille = risk_permille,
                        .pass_mark = 75,
                        .time = SECONDS(100 - score),
                        .difficulty = DIFFICULTY_VETERAN,
                        .skill_count = SKILL_COUNT};
    text_copy(debrief.map_id, sizeof debrief.map_id, map);
    text_copy(debrief.map_name, sizeof debrief.map_name, map);
    return &debrief;
}

static void add(TrainingRecord *to, void *debrief)
{
    training_add_mission(to, debrief, 1);
}

static Filing file_mission(uint64_t seed, Failure *why)
{
    Debrief *debrief = mission("bank", RESULT_WIN, 80, 0);
    Paths paths = home_paths();
    debrief->seed = seed;
    return training_update(paths.user_data, add, debrief, why);
}

static int missions_on_disk(void)
{
    Failure why;
    Paths paths = home_paths();
    assert_int_equal(training_load(paths.user_data, &record, &why), FILING_DONE);
    return record.missions;
}

static Writer contents(const char *path)
{
    Writer bytes = {0};
    Failure why;
    assert_true(file_read(path, MAX_TRAINING_BYTES, &bytes, &why));
    return bytes;
}

static void put(const char *name, const void *bytes, size_t length)
{
    Failure why;
    assert_true(file_replace(home_data_path(name), bytes, length, &why));
}

static void assert_holds(const char *name, const char *text)
{
    Writer bytes = contents(home_data_path(name));
    assert_int_equal(bytes.length, strlen(text));
    assert_memory_equal(bytes.data, text, bytes.length);
    writer_free(&bytes);
}

static void assert_succeeds(pid_t child)
{
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static void score_risk_and_time_are_each_the_best_of_any_win(void **state)
{
    (void)state;
    memset(&record, 0, sizeof record);
    assert_false(training_add_mission(&record, mission("bank", RESULT_WIN, 70, 100), 1));
    assert_false(training_best(&record, "bank", DIFFICULTY_VETERAN)->passed);
    assert_true(training_add_mission(&record, mission("bank", RESULT_WIN, 90, 400), 2));
    assert_false(training_add_mission(&record, mission("bank", RESULT_LOSS, 0, 0), 3));

    const TrainingBest *best = training_best(&record, "bank", DIFFICULTY_VETERAN);
    assert_int_equal(best->score, 90);
    assert_int_equal(best->risk_permille, 100);
    assert_int_equal(best->time, SECONDS(10));
    assert_int_equal(best->runs, 3);
    assert_int_equal(best->wins, 2);
    assert_true(best->passed);
    assert_null(training_best(&record, "bank", DIFFICULTY_ELITE));
}

static void practice_and_a_debrief_that_comes_twice_do_not_count(void **state)
{
    (void)state;
    memset(&record, 0, sizeof record);
    Debrief *debrief = mission("bank", RESULT_WIN, 70, 0);
    add(&record, debrief);
    add(&record, debrief);
    debrief = mission("bank", RESULT_WIN, 100, 0);
    debrief->practice = true;
    add(&record, debrief);
    assert_int_equal(record.missions, 1);
    assert_int_equal(record.bests[0].score, 70);
}

static void the_weakest_skill_goes_by_the_latest_missions(void **state)
{
    (void)state;
    memset(&record, 0, sizeof record);
    assert_int_equal(training_weakest_skill(&record), SKILL_COUNT);
    Debrief *debrief = mission("bank", RESULT_LOSS, 0, 900);
    debrief->skills[SKILL_NOISE].fault = 100;
    add(&record, debrief);
    for (int i = 0; i < RUNS_FOR_WEAKNESS; i++) {
        assert_int_equal(training_weakest_skill(&record), SKILL_NOISE);
        debrief = mission("bank", RESULT_WIN, 80, 50);
        debrief->skills[SKILL_MIRROR].fault = 5;
        add(&record, debrief);
    }
    assert_int_equal(training_weakest_skill(&record), SKILL_MIRROR);
}

static void a_full_record_drops_what_was_played_longest_ago_and_stays_in_its_limit(void **state)
{
    (void)state;
    memset(&record, 0, sizeof record);
    for (int i = 0; i < MAX_BESTS + 10; i++) {
        char id[TRAINING_NAME_SIZE];
        text_format(id, sizeof id, "%060d", i);
        Debrief *debrief = mission(id, RESULT_WIN, 80, 0);
        debrief->seized_count = 1;
        text_copy(debrief->seized[0].title, TITLE_SIZE, id);
        add(&record, debrief);
        add(&record, mission("favourite", RESULT_WIN, 80, 0));
    }
    assert_int_equal(record.best_count, MAX_BESTS);
    assert_int_equal(training_best(&record, "favourite", DIFFICULTY_VETERAN)->runs, MAX_BESTS + 10);

    Writer bytes = {0};
    training_write(&bytes, &record);
    assert_true(bytes.length < MAX_TRAINING_BYTES);
    assert_int_equal(training_parse(bytes.data, bytes.length, &record), TRAINING_SOUND);
    assert_int_equal(record.missions, 2 * (MAX_BESTS + 10));
    writer_free(&bytes);
}

static void a_drill_keeps_its_best_and_its_latest_time(void **state)
{
    (void)state;
    memset(&record, 0, sizeof record);
    assert_false(training_add_drill(&record, "Range", 300));
    assert_true(training_add_drill(&record, "Range", 200));
    assert_false(training_add_drill(&record, "Range", 250));
    assert_int_equal(record.drill_count, 1);
    assert_int_equal(record.drills[0].best, 200);
    assert_int_equal(record.drills[0].latest, 250);
}

static void a_record_of_the_first_format_still_reads(void **state)
{
    (void)state;
    Writer bytes = contents(FIXTURE);
    put("record", bytes.data, bytes.length);
    writer_free(&bytes);
    const char *json = breach_output("record --json", 0);
    assert_contains(json, "{\"missions\":3,\"wins\":2,\"arrests\":4,\"rescued\":2,\"weakest_"
                          "skill\":\"noise\",\"lesson\":\"noise\"");
    assert_contains(json, "{\"map\":\"bank\",\"name\":\"Harbour "
                          "Savings\",\"difficulty\":\"veteran\",\"runs\":2,\"wins\":1,\"passed\":"
                          "true,\"score\":85,\"risk\":0.35,\"seconds\":90.0}");
    assert_contains(json, "{\"ended\":1700000000,\"map\":\"doors\",\"difficulty\":\"recruit\","
                          "\"result\":\"win\",\"score\":100");
    assert_contains(
        json, "\"evidence\":[{\"title\":\"Ledger\",\"from\":\"Harbour Savings\",\"times\":1}]");
    assert_contains(json,
                    "\"drills\":[{\"title\":\"Range\",\"runs\":2,\"best\":8.0,\"latest\":9.0}]");

    const char *text = breach_output("record", 0);
    assert_contains(text, "3 played, 2 won");
    assert_contains(text, "85   35%  1:30  passed");
    assert_contains(text, "breach play noise");
}

static void any_cut_or_changed_byte_is_noticed(void **state)
{
    (void)state;
    Writer bytes = contents(FIXTURE);
    for (size_t at = 0; at < bytes.length; at++) {
        assert_int_equal(training_parse(bytes.data, at, &record), TRAINING_DAMAGED);
        bytes.data[at] ^= (uint8_t)(1U << at % 8);
        assert_int_not_equal(training_parse(bytes.data, bytes.length, &record), TRAINING_SOUND);
        assert_int_equal(record.missions, 0);
        bytes.data[at] ^= (uint8_t)(1U << at % 8);
    }
    assert_int_equal(training_parse(bytes.data, bytes.length, &record), TRAINING_SOUND);
    writer_free(&bytes);
}

static void a_damaged_record_is_set_aside_and_so_is_the_next(void **state)
{
    (void)state;
    Failure why;
    put("record", "first", 5);
    assert_int_equal(file_mission(1, &why), FILING_SET_ASIDE);
    assert_contains(why.text, "record.damaged-1");
    assert_int_equal(missions_on_disk(), 1);

    put("record", "second", 6);
    assert_contains(breach_output("record", 0), "record.damaged-2");
    assert_holds("record.damaged-1", "first");
    assert_holds("record.damaged-2", "second");
}

static void a_record_from_a_later_version_is_left_alone(void **state)
{
    (void)state;
    const char *later = TRAINING_MAGIC "\x03whatever";
    Failure why;
    put("record", later, strlen(later));
    assert_int_equal(file_mission(1, &why), FILING_FAILED);
    assert_contains(breach_output("record", 1), "later version");
    assert_holds("record", later);
}

static void games_that_write_at_once_lose_nothing(void **state)
{
    (void)state;
    enum { GAMES = 4, MISSIONS = 10 };
    pid_t games[GAMES];
    for (int game = 0; game < GAMES; game++) {
        games[game] = fork();
        if (games[game] != 0)
            continue;
        Failure why;
        for (int i = 0; i < MISSIONS; i++)
            while (file_mission((uint64_t)game * MISSIONS + (uint64_t)i, &why) != FILING_DONE)
                if (!strstr(why.text, "locked"))
                    _exit(1);
        _exit(0);
    }
    for (int game = 0; game < GAMES; game++)
        assert_succeeds(games[game]);
    assert_int_equal(missions_on_disk(), GAMES * MISSIONS);
}

/* A limit on the size of files stops the write part-way: by a signal that kills, or with an error.
 */
static void write_with_little_room(bool killed)
{
    Failure why;
    assert_int_equal(file_mission(1, &why), FILING_DONE);
    pid_t game = fork();
    if (game == 0) {
        signal(SIGXFSZ, killed ? SIG_DFL : SIG_IGN);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, 40});
        _exit(file_mission(2, &why) == FILING_FAILED ? 0 : 1);
    }
    int status;
    waitpid(game, &status, 0);
    assert_true(killed ? WIFSIGNALED(status) : status == 0);
    assert_int_equal(missions_on_disk(), 1);
    assert_int_equal(file_mission(3, &why), FILING_DONE);
    assert_int_equal(missions_on_disk(), 2);
}

static void a_kill_in_mid_write_leaves_the_old_record_and_no_lock(void **state)
{
    (void)state;
    write_with_little_room(true);
}

static void a_full_disk_leaves_the_old_record(void **state)
{
    (void)state;
    write_with_little_room(false);
}

static void with_no_home_the_record_is_empty_and_says_why_it_is_not_saved(void **state)
{
    (void)state;
    Failure why;
    assert_int_equal(training_load("", &record, &why), FILING_DONE);
    assert_int_equal(record.missions, 0);
    assert_int_equal(training_update("", add, mission("bank", RESULT_WIN, 1, 0), &why),
                     FILING_FAILED);
    assert_contains(why.text, "no home folder");
    assert_contains(breach_output("record", 0), "No mission has been played yet");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(score_risk_and_time_are_each_the_best_of_any_win, move_to_new_home),
        cmocka_unit_test_setup(practice_and_a_debrief_that_comes_twice_do_not_count,
                               move_to_new_home),
        cmocka_unit_test_setup(the_weakest_skill_goes_by_the_latest_missions, move_to_new_home),
        cmocka_unit_test_setup(
            a_full_record_drops_what_was_played_longest_ago_and_stays_in_its_limit,
            move_to_new_home),
        cmocka_unit_test_setup(a_drill_keeps_its_best_and_its_latest_time, move_to_new_home),
        cmocka_unit_test_setup(a_record_of_the_first_format_still_reads, move_to_new_home),
        cmocka_unit_test_setup(any_cut_or_changed_byte_is_noticed, move_to_new_home),
        cmocka_unit_test_setup(a_damaged_record_is_set_aside_and_so_is_the_next, move_to_new_home),
        cmocka_unit_test_setup(a_record_from_a_later_version_is_left_alone, move_to_new_home),
        cmocka_unit_test_setup(games_that_write_at_once_lose_nothing, move_to_new_home),
        cmocka_unit_test_setup(a_kill_in_mid_write_leaves_the_old_record_and_no_lock,
                               move_to_new_home),
        cmocka_unit_test_setup(a_full_disk_leaves_the_old_record, move_to_new_home),
        cmocka_unit_test_setup(with_no_home_the_record_is_empty_and_says_why_it_is_not_saved,
                               move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
