/* What the screen tells of a stun, before the throw and after it. */
#include "tests/support/homes.h"
#include "tests/support/playing.h"
#include "tests/support/props.h"

#define HALL(row) "[layout]\n##################\n" row "\n##################\n" STATUES
#define TWO_APART              \
    HALL("#@.....A.......B.#") \
    STATUE("guard", "A") "facing = west\n" STATUE("lookout", "B") "facing = west\n"

static void the_throw_cursor_tells_a_full_stun_from_a_partial_one(void **state)
{
    (void)state;
    Tty *tty = playing_start(TWO_APART, 0);
    tty_do(tty, "g", "Flashbang catches Guard 5 s, Lookout only ");
    playing_wait_row(tty, "• S5", "××··S3");
    assert_true(tty_shows(tty, "5.0 s in full") && tty_shows(tty, " s in part"));
    tty_do(tty, "ddd", "Flashbang catches Guard only ");
    tty_wait_for(tty, "Lookout 5 s");
    tty_close(tty);
}

static void the_cursor_starts_where_the_most_are_stunned_in_full(void **state)
{
    (void)state;
    Tty *tty =
        playing_start(HALL("#@.....A.....B...#") STATUE("guard", "A") STATUE("lookout", "B"), 0);
    tty_do(tty, "g", "Flashbang catches Guard 5 s, Lookout 5 s:");
    tty_close(tty);
}

static void a_second_flashbang_is_shown_to_do_less(void **state)
{
    (void)state;
    Tty *tty = playing_start(HALL("#@.......A.......#") STATUE("guard", "A"), 0);
    tty_do(tty, "g", "Flashbang catches Guard 5 s:");
    tty_do(tty, "g", "S*");
    tty_do(tty, "g", "Flashbang catches Guard only ");
    tty_close(tty);
}

static void a_stun_shows_its_tenths_and_whether_there_is_still_time_to_cuff(void **state)
{
    (void)state;
    Tty *tty = playing_start(HALL("#@...A...........#") STATUE("guard", "A"), 0);
    tty_do(tty, "gg", "Guard, stun 4.");
    playing_wait_row(tty, "   stun ", " s: cuff him");
    tty_wait_for(tty, " s: too late");
    tty_close(tty);
}

static void a_man_is_cuffed_if_the_key_is_pressed_while_there_is_said_to_be_time(void **state)
{
    (void)state;
    Tty *tty = playing_start(HALL("#@...A...........#") STATUE("guard", "A"), 0);
    tty_do(tty, "gg", " s: cuff him");
    tty_do(tty, " ", "You cuffed Guard");
    tty_close(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_throw_cursor_tells_a_full_stun_from_a_partial_one,
                               move_to_new_home),
        cmocka_unit_test_setup(the_cursor_starts_where_the_most_are_stunned_in_full,
                               move_to_new_home),
        cmocka_unit_test_setup(a_second_flashbang_is_shown_to_do_less, move_to_new_home),
        cmocka_unit_test_setup(a_stun_shows_its_tenths_and_whether_there_is_still_time_to_cuff,
                               move_to_new_home),
        cmocka_unit_test_setup(a_man_is_cuffed_if_the_key_is_pressed_while_there_is_said_to_be_time,
                               move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
