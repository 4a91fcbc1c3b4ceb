/* `breach daily`, through the real client in a terminal. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "game/base/text.h"
#include "game/match/daily/daily_mission.h"
#include "tests/support/authoring.h"
#include "tests/support/homes.h"
#include "tests/support/terminal.h"

/* These go by the real date, which must last until the test is over. */
static int begin_clear_of_midnight(void **state)
{
    enum { A_DAY_S = 24 * 60 * 60, MARGIN_S = 45 };
    while (time(NULL) % A_DAY_S > A_DAY_S - MARGIN_S)
        sleep(1);
    return move_to_new_home(state);
}

static void start_scored_try(Tty *tty)
{
    tty_wait_for(tty, "to the briefing");
    tty_do(tty, ENTER, "your one scored try");
    tty_do(tty, ENTER, "This is today's one scored try.");
}

static void give_up(Tty *tty, const char *then_shown)
{
    tty_do(tty, ESCAPE, "Give up");
    tty_do(tty, "g", then_shown);
}

static void quit(Tty *tty)
{
    tty_do(tty, ESCAPE, "Quit");
    tty_send(tty, "q");
    assert_int_equal(tty_wait_exit(tty), 0);
}

static void the_result_is_shown_and_printed_and_later_tries_leave_it(void **state)
{
    (void)state;
    char first[200];
    Tty *tty = TTY_RUN("daily");
    start_scored_try(tty);
    give_up(tty, "x]");
    assert_true(tty_shows(tty, "Streak 1"));
    snprintf(first, sizeof first, "%s", breach_output("daily --result", 0));
    assert_contains(first, ": lost\nScore 0 in 0:");

    tty_send(tty, ESCAPE);
    tty_wait_gone(tty, "Streak 1");
    tty_do(tty, "r", "Practice: you have had today's scored try.");
    tty_wait_for(tty, "0:02");
    give_up(tty, "practice: not recorded");
    tty_wait_for(tty, "v replay");
    tty_do(tty, "g", "Practice: you have had");
    quit(tty);
    assert_true(tty_shows(tty, "x]"));
    tty_close(tty);
    assert_string_equal(breach_output("daily --result", 0), first);
    assert_contains(breach_output("daily --json", 0), "\"outcome\":\"lost\",\"streak\":1");
    assert_contains(breach_output("record --json", 0), "\"bests\":[]");
    assert_contains(breach_output("record --json", 0), "\"map\":\"daily\"");
}

static void a_kill_gives_no_second_try(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("daily");
    start_scored_try(tty);
    kill(tty_pid(tty), SIGKILL);
    tty_wait_exit(tty);
    tty_close(tty);

    tty = TTY_RUN("daily");
    tty_wait_for(tty, "This will be practice");
    tty_do(tty, ENTER, "Practice: you have had");
    tty_close(tty);
    assert_contains(breach_output("daily --result", 0), ": unfinished\nStreak 1");
}

static void another_mission_is_asked_about_too(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("daily");
    start_scored_try(tty);
    tty_do(tty, ESCAPE, "Missions and lessons");
    tty_do(tty, "m", "random mission");
    tty_do(tty, "r", "would stay");
    tty_do(tty, "y", "Enter start");
    tty_close(tty);
}

static void a_restart_is_asked_about_and_is_practice(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("daily");
    start_scored_try(tty);
    tty_do(tty, ESCAPE, "Restart");
    tty_do(tty, "r", "would stay");
    tty_do(tty, "y", "Practice: you have had");
    give_up(tty, "practice: not recorded");
    tty_close(tty);
    assert_contains(breach_output("daily --result", 0), ": unfinished");
}

static void the_menu_leads_to_it_and_the_briefing_uses_nothing_up(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("play", "doors");
    tty_wait_for(tty, "Enter start");
    tty_do(tty, ESCAPE, "Daily mission");
    tty_do(tty, "d", "not played");
    tty_do(tty, ENTER, "your one scored try");
    quit(tty);
    tty_close(tty);
    assert_contains(breach_output("daily --result", 0), ": not played\nStreak 0");
}

static void a_past_day_is_practice_and_one_to_come_is_refused(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("daily", "--date", "2025-05-01");
    tty_wait_for(tty, "This will be practice: that day is over.");
    tty_do(tty, ENTER, "Enter start");
    tty_do(tty, ENTER, "Practice: that day is over.");
    give_up(tty, "practice: not recorded");
    tty_close(tty);
    assert_false(file_exists(home_data_path("daily")));
    assert_contains(breach_output("daily --date 9999-01-01", 1), "has not come");
    assert_contains(breach_output("daily --date tomorrow", 2), "not 'tomorrow'");
}

static void put_config(const char *name, const char *text)
{
    Paths paths = home_paths();
    char path[PATH_SIZE];
    assert_true(path_join(path, paths.user_config, name));
    assert_true(file_replace(path, text, strlen(text), &(Failure){0}));
}

static void nothing_of_the_players_changes_its_terms_until_he_leaves_it(void **state)
{
    (void)state;
    put_config("settings.ini", "[settings]\nspeed = 50%\n");
    put_config("kit.ini",
               "[item suppressed_smg]\ntitle = Own gun\n[item pistol]\ntitle = Own gun\n");
    Tty *tty = TTY_RUN("daily");
    tty_wait_for(tty, "to the briefing");
    tty_do(tty, ENTER, "Enter start");
    assert_false(tty_shows(tty, "Loadout"));
    tty_do(tty, "bgd", "the same for everyone");
    tty_do(tty, ENTER, "This is today's one scored try.");
    assert_true(tty_shows(tty, "veteran") && tty_shows(tty, "Quiet SMG"));
    assert_false(tty_shows(tty, "50% speed") || tty_shows(tty, "Lind"));

    tty_do(tty, ESCAPE, "Home to the station");
    tty_do(tty, "h", "would stay");
    tty_do(tty, "y", "50% speed");
    tty_wait_for(tty, "Own gun");
    tty_close(tty);
}

static void it_is_played_with_the_days_dice(void **state)
{
    (void)state;
    Paths paths = home_paths();
    DailyMission mission = {0};
    char seed[40];
    assert_true(daily_mission_make(&mission, &paths, day_today(), &(Failure){0}));
    text_format(seed, sizeof seed, "\"seed\":%llu", (unsigned long long)mission.seed);
    writer_free(&mission.map);
    Tty *tty = TTY_RUN("daily");
    start_scored_try(tty);
    give_up(tty, "v replay");
    tty_close(tty);
    assert_contains(
        breach_output("replay \"$HOME\"/.local/share/breach/recordings/*.breach --json", 0), seed);
}

#define TODAY(test) cmocka_unit_test_setup(test, begin_clear_of_midnight)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TODAY(the_result_is_shown_and_printed_and_later_tries_leave_it),
        TODAY(a_kill_gives_no_second_try),
        TODAY(another_mission_is_asked_about_too),
        TODAY(a_restart_is_asked_about_and_is_practice),
        TODAY(the_menu_leads_to_it_and_the_briefing_uses_nothing_up),
        TODAY(a_past_day_is_practice_and_one_to_come_is_refused),
        TODAY(nothing_of_the_players_changes_its_terms_until_he_leaves_it),
        TODAY(it_is_played_with_the_days_dice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
