/* The door's menu, and choosing what to do while the game is paused. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "tests/support/playing.h"

#define AT_A_DOOR "[layout]\n#########\n#.@+...S#\n#########\n" DEAF_GUARD

static void crack_and_bang_is_as_loud_as_its_grenade(void **state)
{
    (void)state;
    Tty *tty = playing_start(AT_A_DOOR, 0);
    tty_do(tty, "e", "time noise");
    playing_wait_row(tty, "3 crack and bang", " 25 m");
    tty_close(tty);
}

static void a_quiet_grenade_is_as_loud_as_its_bounce(void **state)
{
    (void)state;
    Tty *tty = playing_start("[map]\nkit = pistol, smoke 1\n" AT_A_DOOR, 0);
    tty_do(tty, "e", "time noise");
    playing_wait_row(tty, "3 crack and bang", " 7 m");
    tty_close(tty);
}

static void a_kick_at_a_window_is_as_loud_as_the_glass(void **state)
{
    (void)state;
    Tty *tty = playing_start("[layout]\n#########\n#.@=...S#\n#########\n" DEAF_GUARD, 0);
    tty_do(tty, "e", "time noise");
    playing_wait_row(tty, "1 kick", " 12 m");
    tty_close(tty);
}

static void one_who_sneaks_is_not_offered_a_quick_opening_that_he_would_not_get(void **state)
{
    (void)state;
    Tty *tty = playing_start(AT_A_DOOR, 0);
    tty_do(tty, "z", "Space ease open");
    tty_do(tty, "e", "2 crack and bang");
    tty_close(tty);
}

static void a_pause_shows_what_space_does_and_opens_the_menu(void **state)
{
    (void)state;
    Tty *tty = playing_start(AT_A_DOOR, 0);
    tty_do(tty, "p", "Paused:  p play on  Space open  e more");
    tty_do(tty, "e", "time noise");
    assert_true(tty_shows(tty, "PAUSED"));
    tty_close(tty);
}

static void the_last_choice_of_a_pause_is_carried_out_when_it_ends(void **state)
{
    (void)state;
    Tty *tty = playing_start(AT_A_DOOR, 0);
    tty_do(tty, "p", "Paused:");
    tty_do(tty, "e4", "Paused, then knock:");
    tty_do(tty, "g", "Flashbang:");
    tty_do(tty, "g", "Paused, then crack and bang:");
    assert_true(tty_shows(tty, "Flashbang 2"));
    tty_do(tty, "p", "Flashbang 1");
    tty_close(tty);
}

static void the_stop_key_takes_back_a_choice_made_in_a_pause(void **state)
{
    (void)state;
    Tty *tty = playing_start(AT_A_DOOR, 0);
    tty_do(tty, "p", "Paused:");
    tty_do(tty, " ", "Paused, then open:  p play on  . cancel");
    tty_do(tty, ".", "Paused:");
    tty_do(tty, "p", "Door:");
    tty_do(tty, "r", "the magazine is full");
    assert_true(tty_shows(tty, "@→▐▌"));
    tty_close(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crack_and_bang_is_as_loud_as_its_grenade),
        cmocka_unit_test(a_quiet_grenade_is_as_loud_as_its_bounce),
        cmocka_unit_test(a_kick_at_a_window_is_as_loud_as_the_glass),
        cmocka_unit_test(one_who_sneaks_is_not_offered_a_quick_opening_that_he_would_not_get),
        cmocka_unit_test(a_pause_shows_what_space_does_and_opens_the_menu),
        cmocka_unit_test(the_last_choice_of_a_pause_is_carried_out_when_it_ends),
        cmocka_unit_test(the_stop_key_takes_back_a_choice_made_in_a_pause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
