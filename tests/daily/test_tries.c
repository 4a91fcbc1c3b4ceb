/* The rules of the daily mission, on real files, with the date given. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/match/daily/daily_mission.h"
#include "game/match/daily/daily_tries.h"
#include "tests/support/authoring.h"
#include "tests/support/homes.h"

enum { MAY_DAY = 20209 };

static const char MAY_DAYS_FILE[] = "daily/2025-05-01.ini";

static bool begin(Day day, Day today)
{
    Paths paths = home_paths();
    return daily_begin(&paths, day, today, &(Failure){0});
}

static void put_file(const char *name, const void *bytes, size_t length)
{
    assert_true(file_replace(home_data_path(name), bytes, length, &(Failure){0}));
}

/* Or why it cannot be. It lasts until the next call. */
static const char *share_of(Day day, Day today)
{
    static char share[DAILY_SHARE_SIZE];
    static Failure why;
    Paths paths = home_paths();
    return daily_share(&paths, day, today, share, &why) ? share : why.text;
}

static void a_date_is_read_only_as_it_is_written(void **state)
{
    (void)state;
    static const char *const BAD[] = {"",           "2025-5-1",   "2025-02-29",  "2100-02-29",
                                      "2025-13-01", "2025-00-10", "2025-05-00",  "1969-12-31",
                                      "01-05-2025", "2025/05/01", "2025-05-01 ", "9999-99-99"};
    Day day;
    assert_true(day_parse("2025-05-01", &day));
    assert_int_equal(day, MAY_DAY);
    assert_true(day_parse("2000-02-29", &day));
    assert_int_equal(day, 11016);
    for (int i = 0; i < COUNT_OF(BAD); i++)
        if (day_parse(BAD[i], &day))
            fail_msg("'%s' is taken for a date", BAD[i]);
}

static void the_date_alone_settles_the_mission(void **state)
{
    (void)state;
    Paths paths = home_paths();
    DailyMission plain = {0}, configured = {0}, next = {0};
    Failure why;
    char path[PATH_SIZE];
    assert_true(daily_mission_make(&plain, &paths, MAY_DAY, &why));
    assert_true(path_join(path, paths.user_config, "kit.ini"));
    assert_true(file_replace(path, "[nonsense", strlen("[nonsense"), &why));
    assert_true(daily_mission_make(&configured, &paths, MAY_DAY, &why));
    assert_true(daily_mission_make(&next, &paths, MAY_DAY + 1, &why));
    assert_int_equal(plain.seed, configured.seed);
    assert_string_equal((char *)plain.map.data, (char *)configured.map.data);
    assert_string_not_equal((char *)plain.map.data, (char *)next.map.data);
    writer_free(&plain.map);
    writer_free(&configured.map);
    writer_free(&next.map);
}

static void of_games_that_start_together_one_is_scored(void **state)
{
    (void)state;
    enum { GAMES = 8 };
    int gate[2], scored = 0;
    assert_int_equal(pipe(gate), 0);
    for (int i = 0; i < GAMES; i++)
        if (fork() == 0) {
            char none;
            close(gate[1]);
            _exit(read(gate[0], &none, 1) == 0 && begin(MAY_DAY, MAY_DAY));
        }
    close(gate[1]);
    close(gate[0]);
    for (int status; wait(&status) > 0;)
        scored += WEXITSTATUS(status);
    assert_int_equal(scored, 1);
    assert_string_equal(share_of(MAY_DAY, MAY_DAY),
                        "Breach daily 2025-05-01: unfinished\nStreak 1");
}

static void a_try_counts_for_the_day_on_which_it_starts(void **state)
{
    (void)state;
    Paths paths = home_paths();
    DailyResult result = {DAILY_WON, 90, 75, 0, "++++++++++++++++++++"};
    assert_false(begin(MAY_DAY - 1, MAY_DAY));
    assert_true(begin(MAY_DAY, MAY_DAY));
    assert_true(begin(MAY_DAY + 1, MAY_DAY + 1));
    assert_true(daily_finish(&paths, MAY_DAY, &result, &(Failure){0}));
    assert_contains(share_of(MAY_DAY, MAY_DAY + 1), "won\nScore 90 in 1:15");
    assert_contains(share_of(MAY_DAY + 1, MAY_DAY + 1), "unfinished\nStreak 2");
}

static void a_streak_ends_only_with_a_whole_day_missed(void **state)
{
    (void)state;
    Paths paths = home_paths();
    for (Day day = MAY_DAY - 2; day <= MAY_DAY; day++)
        assert_true(begin(day, day));
    assert_int_equal(daily_streak(&paths, MAY_DAY + 1, MAY_DAY + 1), 3);
    assert_int_equal(daily_streak(&paths, MAY_DAY + 2, MAY_DAY + 2), 0);
    assert_true(begin(MAY_DAY + 2, MAY_DAY + 2));
    assert_int_equal(daily_streak(&paths, MAY_DAY + 2, MAY_DAY + 2), 1);
}

static void a_clock_set_back_mends_no_streak(void **state)
{
    (void)state;
    Paths paths = home_paths();
    assert_true(begin(MAY_DAY + 1, MAY_DAY + 1));
    assert_false(begin(MAY_DAY, MAY_DAY));
    assert_string_equal(daily_why_practice(&paths, MAY_DAY, MAY_DAY), "the clock has gone back");
}

static void a_clock_that_was_years_ahead_shuts_nobody_out(void **state)
{
    (void)state;
    assert_true(begin(MAY_DAY + 1000, MAY_DAY + 1000));
    assert_true(begin(MAY_DAY, MAY_DAY));
}

static void a_try_that_cannot_be_saved_is_not_scored(void **state)
{
    (void)state;
    put_file("daily", "in the way", strlen("in the way"));
    assert_false(begin(MAY_DAY, MAY_DAY));
}

static void format_1_is_read(void **state)
{
    (void)state;
    Writer bytes = {0};
    assert_true(file_read("tests/daily/fixtures/format-1.ini", 1000, &bytes, &(Failure){0}));
    put_file(MAY_DAYS_FILE, bytes.data, bytes.length);
    assert_string_equal(share_of(MAY_DAY, MAY_DAY), "Breach daily 2025-05-01: won\n"
                                                    "Score 87 in 2:41, risk 12%\n"
                                                    "[---+-?-++--x--++--++]\n"
                                                    "Streak 1");
    writer_free(&bytes);
}

static void a_file_that_cannot_be_read_is_left_and_keeps_the_streak(void **state)
{
    (void)state;
    static const char *const FILES[] = {
        "[daily]\nformat = 2\nmedal = gold\n", "[daily]\noutcome = won\nscore = 8", "\x01\x02",
        "[daily]\noutcome = won\nscore = 1\nseconds = 1\nrisk = 1%\nstrip = \033[2J\n"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Writer after = {0};
        put_file(MAY_DAYS_FILE, FILES[i], strlen(FILES[i]));
        assert_false(begin(MAY_DAY, MAY_DAY));
        assert_contains(share_of(MAY_DAY, MAY_DAY), MAY_DAYS_FILE);
        assert_contains(share_of(MAY_DAY + 1, MAY_DAY + 1), "not played\nStreak 1");
        assert_true(file_read(home_data_path(MAY_DAYS_FILE), 1000, &after, &(Failure){0}));
        assert_int_equal(after.length, strlen(FILES[i]));
        writer_free(&after);
    }
}

/* A kill can come between taking the file's name and filling it. */
static void an_empty_file_is_a_try_that_began(void **state)
{
    (void)state;
    put_file(MAY_DAYS_FILE, "", 0);
    assert_contains(share_of(MAY_DAY, MAY_DAY), "unfinished");
}

static void the_strip_shows_the_worst_of_each_part(void **state)
{
    (void)state;
    static const Moment MOMENTS[] = {{0, .tone = TONE_GOOD},
                                     {SECONDS(5), .tone = TONE_WARNING, .roll = true},
                                     {SECONDS(5), .tone = TONE_GOOD},
                                     {SECONDS(10), .tone = TONE_BAD},
                                     {SECONDS(10), .tone = TONE_BAD, .roll = true},
                                     {SECONDS(15), .tone = TONE_PLAIN, .roll = true},
                                     {SECONDS(20), .tone = TONE_GOOD}};
    Debrief *debrief = memory_alloc(1, sizeof *debrief);
    debrief->time = SECONDS(20);
    debrief->moment_count = COUNT_OF(MOMENTS);
    memcpy(debrief->moments, MOMENTS, sizeof MOMENTS);
    DailyResult result = daily_result_of(debrief);
    assert_string_equal(result.strip, "+----?----x--------+");
    free(debrief);
}

#define AT_HOME(test) cmocka_unit_test_setup(test, move_to_new_home)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_date_is_read_only_as_it_is_written),
        AT_HOME(the_date_alone_settles_the_mission),
        AT_HOME(of_games_that_start_together_one_is_scored),
        AT_HOME(a_try_counts_for_the_day_on_which_it_starts),
        AT_HOME(a_streak_ends_only_with_a_whole_day_missed),
        AT_HOME(a_clock_set_back_mends_no_streak),
        AT_HOME(a_clock_that_was_years_ahead_shuts_nobody_out),
        AT_HOME(a_try_that_cannot_be_saved_is_not_scored),
        AT_HOME(format_1_is_read),
        AT_HOME(a_file_that_cannot_be_read_is_left_and_keeps_the_streak),
        AT_HOME(an_empty_file_is_a_try_that_began),
        cmocka_unit_test(the_strip_shows_the_worst_of_each_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
