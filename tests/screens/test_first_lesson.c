#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "tests/support/authoring.h"
#include "tests/support/homes.h"
#include "tests/support/terminal.h"

/* Moves the look cursor, and sets off for it. */
static void travel(Tty *tty, const char *steps, const char *on_arrival)
{
    tty_do(tty, ENTER, "go there");
    tty_send(tty, steps);
    tty_do(tty, ENTER, on_arrival);
}

static void walk_mara_out(Tty *tty)
{
    tty_wait_for(tty, "You are the @");
    tty_do(tty, "D", "Space pick");
    tty_do(tty, " ", "Space open");
    tty_do(tty, " ", "Space go in");
    travel(tty, "dddddddddddddds", "he has ears");
    tty_do(tty, "z", "Space ease");
    tty_do(tty, " ", "Space go in");
    travel(tty, "sssssd", "Space pick");
    tty_do(tty, " ", "Space ease");
    tty_do(tty, " ", "Space free Mara");
    tty_do(tty, " ", "Space lead Mara out");
    tty_do(tty, " ", "Score 100");
}

static void a_new_player_gets_from_the_first_lesson_to_his_record(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("--seed", "1");
    walk_mara_out(tty);
    tty_wait_for(tty, "v replay");
    assert_true(tty_shows(tty, "Risk 0%"));
    assert_true(tty_shows(tty, "Skill, not luck"));

    tty_do(tty, "v", "Replay, everything, playing");
    tty_do(tty, "]", "paused");
    tty_wait_for(tty, "freed Mara");
    tty_do(tty, ESCAPE, "Timeline");

    tty_do(tty, "g", "practice");
    tty_wait_for(tty, "Walk Mara out");
    assert_false(tty_shows(tty, "0:00"));
    tty_do(tty, ESCAPE, "Give up");
    tty_do(tty, "g", "practice: not recorded");
    tty_do(tty, ESCAPE, "Quit");
    tty_send(tty, "q");
    assert_int_equal(tty_wait_exit(tty), 0);
    tty_close(tty);

    tty = TTY_RUN(NULL);
    tty_wait_for(tty, "? help");
    assert_false(tty_shows(tty, "Walk Mara out"));
    tty_do(tty, ESCAPE, "Training record");
    tty_do(tty, "t", "1 played, 1 won");
    tty_wait_for(tty, "✓ 100 risk 0%");
    assert_true(tty_shows(tty, "Doors"));
    tty_close(tty);
    assert_contains(breach_output("record --json", 0), "\"map\":\"doors\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_new_player_gets_from_the_first_lesson_to_his_record, move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
