/* What the kiosk itself refuses and bounds, given what sshd would give it. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <unistd.h>

#include <cmocka.h>

#include "game/base/text.h"
#include "tests/kiosk/club.h"
#include "tests/support/homes.h"

#define ASH "publickey ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEFzaA==\n"
#define BO "password\npublickey ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEJv\n"
#define CY "publickey ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEN5\n"

static Tty *server;
static char address[32];

static int open_club(void **state)
{
    int moved = move_to_new_home(state);
    server = club_open(NULL, address);
    return moved;
}

static int close_club(void **state)
{
    (void)state;
    tty_close(server);
    return 0;
}

/* `with` has at most eight arguments and five variables. */
static Tty *visit_with(const char *login, TtyOptions with)
{
    static int visits;
    char name[32], variable[PATH_SIZE], folder[PATH_SIZE];
    text_format(name, sizeof name, "login-%d", visits++);
    text_format(variable, sizeof variable, "SSH_USER_AUTH=%s", home_file(name, login));
    path_join(folder, getenv("HOME"), "kiosk");
    TtyOptions options = {.arguments = {"kiosk", address, "--folder", folder},
                          .environment = {variable}};
    for (int i = 0; with.arguments[i]; i++)
        options.arguments[4 + i] = with.arguments[i];
    for (int i = 0; with.environment[i]; i++)
        options.environment[1 + i] = with.environment[i];
    return tty_start(options);
}

#define VISIT(login, ...) visit_with(login, (TtyOptions){.arguments = {__VA_ARGS__}})

static Tty *seated(Tty *visitor)
{
    tty_wait_for(visitor, "The Dash");
    return visitor;
}

static void whoever_comes_without_a_key_is_refused_in_words(void **state)
{
    (void)state;
    unsetenv("SSH_USER_AUTH");
    club_assert_refused(TTY_RUN("kiosk", address), "ExposeAuthInfo yes");
    static const char *const LOGINS[] = {"",
                                         "password\n",
                                         "publickey \n",
                                         "publickey ssh-ed25519\nAAAA\n",
                                         "publickey ssh-ed25519 \n",
                                         "publickey ssh-ed25519 ../../x\n",
                                         "hostbased ssh-ed25519 AAAA\n"};
    for (int i = 0; i < COUNT_OF(LOGINS); i++)
        club_assert_refused(VISIT(LOGINS[i], NULL), "logged in without one");
    assert_true(club_holds(NULL, "[ ! -e kiosk ]"));
}

static void a_mistake_of_the_hosts_is_told_without_its_path(void **state)
{
    (void)state;
    char absent[PATH_SIZE];
    path_join(absent, getenv("HOME"), "absent");
    home_file(".config/breach/stray.txt", "");
    club_assert_refused(VISIT(ASH, "--password-file", absent), "cannot read a password");
    home_file("kiosk", "");
    club_assert_refused(VISIT(ASH, NULL), "cannot use its folder");
}

static void the_environment_chooses_no_file_and_no_name(void **state)
{
    (void)state;
    char data[PATH_SIZE], config[PATH_SIZE];
    home_file("other/config/world.ini", "");
    home_file("other/config/settings.ini", "not a setting");
    text_format(data, sizeof data, "BREACH_DATA=%s/other", getenv("HOME"));
    text_format(config, sizeof config, "XDG_CONFIG_HOME=%s/made", getenv("HOME"));
    Tty *ash = visit_with(ASH, (TtyOptions){.environment = {data, config, "USER=keeper", "LC_ALL=C",
                                                            "TERM=../x/xterm-mono"}});
    club_give_name(ash, "Ash");
    assert_true(tty_has_written(ash, "38;5;"));
    assert_true(tty_has_written(ash, "─"));
    assert_false(tty_has_written(ash, "keeper"));
    club_quit(ash);
    assert_true(club_holds(NULL, "[ ! -e made ] && [ ! -e .config ] && [ ! -e .local ]"));
}

static void a_terminal_that_is_known_for_it_gets_truecolor_and_others_are_told_how(void **state)
{
    (void)state;
    Tty *ash = visit_with(ASH, (TtyOptions){.environment = {"TERM=xterm-kitty"}});
    assert_true(tty_has_written(club_give_name(ash, "Ash"), "38;2;"));
    assert_false(tty_shows(ash, "truecolor"));
    Tty *bo = visit_with(BO, (TtyOptions){.environment = {"TERM=xterm"}});
    tty_wait_for(club_give_name(bo, "Bo"), "truecolor");
    assert_true(tty_has_written(bo, "38;5;"));
    tty_send(bo, DOWN);
    tty_wait_gone(bo, "truecolor");
    club_quit(bo);
    club_quit(ash);
}

static void no_key_leads_to_a_shell_or_to_another_game(void **state)
{
    (void)state;
    Tty *ash = club_give_name(VISIT(ASH, NULL), "Ash");
    tty_do(ash, "\032" ESCAPE, "Training record");
    assert_false(tty_has_written(ash, "\033[?1049l"));
    assert_false(tty_shows(ash, "alone") || tty_shows(ash, "LAN") || tty_shows(ash, "Puzzles"));
    tty_do(ash, "LHJpt", "0 played");
    assert_false(tty_shows(ash, "puzzles"));
    tty_send(ash, "p\034");
    assert_int_equal(tty_wait_exit(ash), 0);
    assert_true(tty_is_restored(ash));
    tty_close(ash);
}

static void save_plan(Tty *visitor, const char *name, const char *answer)
{
    tty_do(visitor, "S", "Save the plan");
    tty_send(visitor, name);
    tty_do(visitor, ENTER, answer);
    tty_send(visitor, ESCAPE);
    tty_wait_gone(visitor, answer);
}

static void lay_plan(Tty *visitor)
{
    tty_do(visitor, "p", "plans");
    tty_do(visitor, RIGHT ENTER, "S save");
}

static void a_plan_goes_into_his_own_folder_whose_place_he_is_not_told(void **state)
{
    (void)state;
    Tty *ash = club_give_name(VISIT(ASH, NULL), "Ash");
    lay_plan(ash);
    save_plan(ash, "../../x", "one word");
    save_plan(ash, "pincer", " data/maps/dash-plan-pincer.ini");
    assert_true(club_holds(NULL, "[ -z \"$(find kiosk ! -type l -perm -004)\" ]"));
    assert_true(club_holds(NULL, "cd kiosk/SHA256-*/data/maps && rm *.ini && "
                                 "mkdir dash-plan-pincer.ini"));
    save_plan(ash, "", "cannot write data/maps/");
    club_quit(ash);
}

static void with_his_disk_full_he_is_told_plays_on_and_keeps_his_record(void **state)
{
    (void)state;
    Tty *ash = club_give_name(VISIT(ASH, "--disk", "1"), "Ash");
    tty_send(ash, ENTER);
    dash_win(ash);
    tty_do(ash, "", "Enter watch");
    assert_true(club_holds(NULL, "cd kiosk/SHA256-*/data/recordings && mkdir kept && "
                                 "head -c 900000 /dev/zero >kept/old.breach"));
    dash_again(ash);
    tty_wait_for(ash, "1 MiB here are full");
    tty_do(ash, "b", "Difficulty");
    lay_plan(ash);
    save_plan(ash, "pincer", "are full");
    tty_do(ash, ESCAPE ESCAPE "t", "2 played");
    club_quit(ash);
    assert_true(
        club_holds(NULL, "[ $(find kiosk -name '*.breach' -o -name '*-plan-*' | wc -l) = 2 ]"));
}

static void old_recordings_make_way_at_half_of_his_disk(void **state)
{
    (void)state;
    Tty *ash = club_give_name(VISIT(ASH, "--disk", "1"), "Ash");
    assert_true(club_holds(NULL,
                           "cd kiosk/SHA256-* && mkdir -p data/recordings && cd data/rec* && "
                           "for day in 1 2 3; do f=2020010$day-000000-old.breach; "
                           "head -c 200000 /dev/zero >$f; touch -t 2020010${day}0000 $f; done"));
    tty_send(ash, ENTER);
    dash_win(ash);
    tty_wait_for(ash, "Enter watch");
    tty_do(ash, ESCAPE "v", "Past 0.5 MiB");
    assert_true(tty_shows(ash, "2020-01-02") && tty_shows(ash, "-dash.breach"));
    assert_false(tty_shows(ash, "2020-01-01"));
    club_quit(ash);
}

static void sessions_are_counted_for_each_key_and_in_all_and_a_place_comes_free(void **state)
{
    (void)state;
#define LIMITED(login) VISIT(login, "--max-sessions", "2", "--max-sessions-per-key", "1")
    Tty *ash = club_give_name(LIMITED(ASH), "Ash");
    club_assert_refused(LIMITED(ASH), "already in use here, in 1 session.");
    Tty *bo = club_give_name(LIMITED(BO), "Bo");
    club_assert_refused(LIMITED(CY), "every place in this club is taken");
    tty_hang_up(ash);
    tty_wait_exit(ash);
    tty_close(ash);
    club_quit(seated(LIMITED(ASH)));
    club_quit(bo);
}

static void a_second_session_of_a_key_takes_the_players_place(void **state)
{
    (void)state;
    Tty *first = club_give_name(VISIT(ASH, NULL), "Ash"), *second = seated(VISIT(ASH, NULL));
    club_assert_refused(first, "joined again");
    club_quit(second);
}

static void a_full_club_takes_no_new_key_but_those_it_knows(void **state)
{
    (void)state;
    club_quit(club_give_name(VISIT(ASH, "--max-visitors", "1"), "Ash"));
    club_assert_refused(VISIT(BO, "--max-visitors", "1"), "no room for another new visitor");
    club_quit(seated(VISIT(ASH, "--max-visitors", "1")));
}

static void a_key_answers_the_idle_warning_and_does_nothing_else(void **state)
{
    (void)state;
    club_quit(club_give_name(VISIT(ASH, NULL), "Ash"));
    Tty *ash = seated(VISIT(ASH, "--idle", "8"));
    for (int warnings = 0; warnings < 2; warnings++) {
        tty_wait_for(ash, "Still there?");
        tty_send(ash, ENTER);
        tty_wait_gone(ash, "Still there?");
    }
    assert_true(tty_shows(ash, "Difficulty"));
    club_quit(ash);
}

static void a_terminal_that_stops_reading_does_not_keep_its_place(void **state)
{
    (void)state;
    club_quit(club_give_name(VISIT(ASH, NULL), "Ash"));
    Tty *ash = seated(VISIT(ASH, "--idle", "3"));
    tty_stop_output(ash, true);
    assert_int_not_equal(tty_wait_exit(ash), 0);
    club_quit(seated(VISIT(ASH, "--max-sessions", "1")));
    tty_close(ash);
}

#define CLUB_TEST(test) cmocka_unit_test_setup_teardown(test, open_club, close_club)

int main(void)
{
    const struct CMUnitTest tests[] = {
        CLUB_TEST(whoever_comes_without_a_key_is_refused_in_words),
        CLUB_TEST(a_mistake_of_the_hosts_is_told_without_its_path),
        CLUB_TEST(the_environment_chooses_no_file_and_no_name),
        CLUB_TEST(a_terminal_that_is_known_for_it_gets_truecolor_and_others_are_told_how),
        CLUB_TEST(no_key_leads_to_a_shell_or_to_another_game),
        CLUB_TEST(a_plan_goes_into_his_own_folder_whose_place_he_is_not_told),
        CLUB_TEST(with_his_disk_full_he_is_told_plays_on_and_keeps_his_record),
        CLUB_TEST(old_recordings_make_way_at_half_of_his_disk),
        CLUB_TEST(sessions_are_counted_for_each_key_and_in_all_and_a_place_comes_free),
        CLUB_TEST(a_second_session_of_a_key_takes_the_players_place),
        CLUB_TEST(a_full_club_takes_no_new_key_but_those_it_knows),
        CLUB_TEST(a_key_answers_the_idle_warning_and_does_nothing_else),
        CLUB_TEST(a_terminal_that_stops_reading_does_not_keep_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
