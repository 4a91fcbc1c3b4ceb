#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <cmocka.h>

#include "game/base/files.h"
#include "game/base/text.h"
#include "tests/support/terminal.h"

static const char *hall(void)
{
    return home_file("hall.ini", "[map]\nname = Hall 大厅\n[layout]\n"
                                 "############\n"
                                 "#@.......+S#\n"
                                 "############\n"
                                 "[suspect guard]\nat = S\nhears = nothing\n");
}

static Tty *start_with(const char *variable, const char *another)
{
    Tty *tty = tty_start((TtyOptions){.arguments = {"play", hall(), "--no-briefing"},
                                      .environment = {variable, another}});
    tty_wait_for(tty, "? help");
    return tty;
}

static bool is_restored(Tty *tty, const void *unused)
{
    (void)unused;
    return tty_is_restored(tty);
}

static void every_signal_that_ends_the_game_restores_the_terminal(void **state)
{
    (void)state;
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT};
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        Tty *tty = start_with(NULL, NULL);
        assert_false(tty_is_restored(tty));
        kill(tty_pid(tty), SIGNALS[i]);
        int status = tty_wait_exit(tty);
        assert_true(WIFSIGNALED(status));
        assert_int_equal(WTERMSIG(status), SIGNALS[i]);
        assert_true(tty_is_restored(tty));
        tty_close(tty);
    }
}

static void a_hang_up_ends_the_game(void **state)
{
    (void)state;
    Tty *tty = start_with(NULL, NULL);
    tty_hang_up(tty);
    assert_int_equal(WTERMSIG(tty_wait_exit(tty)), SIGHUP);
    tty_close(tty);
}

static Tty *type_in_shell(const char *line, bool answers)
{
    Tty *tty = tty_start((TtyOptions){.program = "/bin/sh",
                                      .arguments = {"-i"},
                                      .environment = {"PS1=ready>"},
                                      .answers = answers});
    tty_wait_for(tty, "ready>");
    tty_send(tty, line);
    tty_send(tty, "\n");
    return tty;
}

static Tty *start_from_shell(const char *rest)
{
    char line[2 * PATH_SIZE];
    text_format(line, sizeof line, "\"$BREACH_BUILD/breach\" play '%s' %s", hall(), rest);
    return type_in_shell(line, false);
}

static void suspend_and_come_back(Tty *tty)
{
    tty_wait_for(tty, "? help");
    tty_do(tty, "\032", "Stopped");
    tty_do(tty, "echo sh''ell\n", "shell");
    assert_false(tty_shows(tty, "[0n"));
    tty_do(tty, "fg\n", "? help");
    tty_wait_gone(tty, "PAUSED");
    tty_do(tty, RIGHT, "██· @→");
    tty_send(tty, "\003");
    tty_wait_gone(tty, "? help");
    tty_close(tty);
}

static void control_z_gives_the_terminal_back_until_fg(void **state)
{
    (void)state;
    suspend_and_come_back(start_from_shell("--no-briefing"));
}

static void so_it_does_when_another_program_started_the_game(void **state)
{
    (void)state;
    char line[2 * PATH_SIZE];
    text_format(line, sizeof line,
                "sh -c '\"$BREACH_BUILD/breach\" play \"$0\" --no-briefing; :' '%s'", hall());
    suspend_and_come_back(type_in_shell(line, true));
}

static void with_no_terminal_it_says_so(void **state)
{
    (void)state;
    Tty *tty = start_from_shell("</dev/null; echo status $?");
    tty_wait_for(tty, "status 1");
    assert_true(tty_shows(tty, "needs a terminal"));
    tty_close(tty);
}

static void a_terminal_that_is_too_small_says_so_and_waits(void **state)
{
    (void)state;
    Tty *tty = start_with("LINES=10", "COLUMNS=10");
    tty_resize(tty, 70, 20);
    tty_wait_for(tty, "too small");
    tty_resize(tty, 1, 1);
    tty_resize(tty, 130, 38);
    tty_wait_for(tty, "? help");
    int x, y;
    tty_find(tty, "? help", &x, &y);
    assert_int_equal(x, 123);
    assert_int_equal(y, 37);
    tty_close(tty);
}

static void it_plays_on_every_kind_of_terminal(void **state)
{
    (void)state;
    static const struct {
        const char *term, *locale, *after_step;
    } KINDS[] = {
        {"TERM=xterm-256color", "LC_ALL=C", "##. @>"},
        {"TERM=tmux-256color", NULL, "██· @→"},
        {"TERM=screen", NULL, "██· @→"},
        {"TERM=linux", NULL, "##. @>"},
        {"TERM=vt100", NULL, "##. @>"},
        {"TERM=no-such-terminal", NULL, "██· @→"},
    };
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Tty *tty = start_with(KINDS[i].term, KINDS[i].locale);
        tty_do(tty, "d", KINDS[i].after_step);
        assert_true(tty_shows(tty, KINDS[i].locale ? "Hall ????  veteran" : "Hall 大厅  veteran"));
        tty_send(tty, "\003");
        tty_wait_exit(tty);
        assert_true(tty_is_restored(tty));
        tty_close(tty);
    }
}

static void no_color_leaves_out_every_colour(void **state)
{
    (void)state;
    Tty *coloured = start_with(NULL, NULL), *plain = start_with("NO_COLOR=1", NULL);
    assert_true(tty_has_written(coloured, "38;5;"));
    assert_false(tty_has_written(plain, "38;5;"));
    tty_close(coloured);
    tty_close(plain);
}

static void a_terminal_that_cannot_be_drawn_on_is_refused_in_words(void **state)
{
    (void)state;
    Tty *tty = tty_start((TtyOptions){.arguments = {"play", hall()}, .environment = {"TERM=dumb"}});
    assert_int_equal(WEXITSTATUS(tty_wait_exit(tty)), 1);
    assert_true(tty_shows(tty, "TERM=dumb"));
    assert_true(tty_is_restored(tty));
    tty_close(tty);
}

static void a_broken_map_is_reported_on_the_plain_terminal(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("play", home_file("broken.ini", "[map]\nnmae = x\n[layout]\n#@#\n"));
    assert_int_equal(WEXITSTATUS(tty_wait_exit(tty)), 1);
    assert_true(tty_shows(tty, "broken.ini:2:1: error"));
    tty_close(tty);
}

static void when_nothing_happens_only_the_clock_is_written(void **state)
{
    (void)state;
    size_t before, after;
    Tty *tty = start_with(NULL, NULL);
    tty_wait_for(tty, "0:01");
    tty_output(tty, &before);
    tty_wait_gone(tty, "0:01");
    tty_output(tty, &after);
    assert_in_range(after - before, 1, 100);
    tty_close(tty);
}

static void a_terminal_that_stops_reading_does_not_stop_the_game(void **state)
{
    (void)state;
    Tty *stalled = TTY_RUN("host", "--bind", "127.0.0.1", "--port", "0", "--name", "Ash", hall());
    char address[32];
    tty_wait_for_address(stalled, address, sizeof address);
    Tty *other = TTY_RUN("join", address, "--watch");
    tty_wait_for(other, "Hall");
    tty_do(stalled, ENTER, "? help");
    tty_stop_output(stalled, true);
    tty_send(stalled, "tstill here" ENTER);
    tty_wait_for(other, "<Ash> still here");
    assert_false(tty_shows(stalled, "still here"));
    tty_stop_output(stalled, false);
    tty_wait_for(stalled, "<Ash> still here");
    tty_close(other);
    tty_close(stalled);
}

static void the_kitty_protocol_is_used_where_answered_and_then_undone(void **state)
{
    (void)state;
    Tty *tty = start_with(NULL, NULL);
    assert_false(tty_has_written(tty, "\033[>31u"));
    tty_send(tty, "\033[?0u");
    tty_wait_until(tty, tty_has_written, "\033[>31u", "the protocol to be asked for");
    tty_do(tty, "d", "██· · @→");
    tty_send(tty, "\033[100;1:3u\033[99;5u");
    tty_wait_until(tty, is_restored, NULL, "the terminal to be restored");
    assert_int_equal(WTERMSIG(tty_wait_exit(tty)), SIGINT);
    assert_true(tty_has_written(tty, "\033[<u"));
    tty_close(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_signal_that_ends_the_game_restores_the_terminal),
        cmocka_unit_test(a_hang_up_ends_the_game),
        cmocka_unit_test(control_z_gives_the_terminal_back_until_fg),
        cmocka_unit_test(so_it_does_when_another_program_started_the_game),
        cmocka_unit_test(with_no_terminal_it_says_so),
        cmocka_unit_test(a_terminal_that_is_too_small_says_so_and_waits),
        cmocka_unit_test(it_plays_on_every_kind_of_terminal),
        cmocka_unit_test(no_color_leaves_out_every_colour),
        cmocka_unit_test(a_terminal_that_cannot_be_drawn_on_is_refused_in_words),
        cmocka_unit_test(a_broken_map_is_reported_on_the_plain_terminal),
        cmocka_unit_test(when_nothing_happens_only_the_clock_is_written),
        cmocka_unit_test(a_terminal_that_stops_reading_does_not_stop_the_game),
        cmocka_unit_test(the_kitty_protocol_is_used_where_answered_and_then_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
