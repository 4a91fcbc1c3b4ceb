/* A terminal may stop reading at any time, as one does over a broken ssh connection. */
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/wait.h>

#include <cmocka.h>

#include "game/base/paths.h"
#include "tests/hostile/dash.h"

static Tty *start_and_stall(void)
{
    Tty *tty = TTY_RUN("play", dash_map(), "--no-briefing");
    tty_wait_for(tty, "? help");
    tty_stop_output(tty, true);
    return tty;
}

static bool exists(Tty *tty, const void *path)
{
    (void)tty;
    return file_exists(path);
}

static void a_mission_is_won_and_saved_unseen_and_the_screen_then_catches_up(void **state)
{
    (void)state;
    char record[PATH_SIZE];
    path_join(record, getenv("HOME"), ".local/share/breach/record");
    Tty *tty = start_and_stall();
    assert_false(file_exists(record));
    tty_send(tty, "D");
    tty_wait_until(tty, exists, record, "the result to be saved");
    assert_false(tty_shows(tty, "try again"));
    tty_stop_output(tty, false);
    tty_wait_for(tty, "try again");
    dash_again(tty);
    tty_close(tty);
}

static void a_window_resized_meanwhile_is_drawn_at_its_last_size(void **state)
{
    (void)state;
    Tty *tty = start_and_stall();
    for (int width = 81; width <= 140; width++)
        tty_resize(tty, width, 40);
    tty_stop_output(tty, false);
    dash_win(tty);
    int x, y;
    assert_true(tty_find(tty, "try again", &x, &y));
    assert_true(y > 24);
    tty_close(tty);
}

static void the_game_can_be_ended_while_its_terminal_is_stalled(void **state)
{
    (void)state;
    Tty *tty = start_and_stall();
    kill(tty_pid(tty), SIGTERM);
    assert_int_equal(WTERMSIG(tty_wait_exit(tty)), SIGTERM);
    tty_close(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mission_is_won_and_saved_unseen_and_the_screen_then_catches_up),
        cmocka_unit_test(a_window_resized_meanwhile_is_drawn_at_its_last_size),
        cmocka_unit_test(the_game_can_be_ended_while_its_terminal_is_stalled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
