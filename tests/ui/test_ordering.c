/* The orders' cursor and panel, and what the sidebar tells of the squad. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "tests/support/playing.h"

/* The bottom line tells the doors apart: the far one is locked. */
#define TWO_DOORS      \
    "[layout]\n"       \
    "##############\n" \
    "#.@@@@@......#\n" \
    "#.@@@........#\n" \
    "##+#######L###\n" \
    "#....#.......#\n" \
    "#....#......S#\n" \
    "##############\n" \
    "[door far]\nat = L\nlocked = yes\n" DEAF_GUARD

static void orders_start_on_the_door_where_the_squad_is_stacked(void **state)
{
    (void)state;
    Tty *tty = playing_start(TWO_DOORS, 2);
    tty_do(tty, "o", " Door:  Tab");
    tty_do(tty, "\t", "Locked door:  Tab");
    tty_do(tty, "q", "Stacked up.");
    tty_do(tty, "o", "Locked door:  Tab");
    tty_do(tty, "\t", " Door:  Tab");
    tty_do(tty, "f", "On you.");
    tty_wait_for(tty, "following");
    tty_do(tty, "o", " Door:  Tab");
    tty_close(tty);
}

static void the_cursor_goes_to_the_door_of_each_team_until_the_player_points_it(void **state)
{
    (void)state;
    Tty *tty = playing_start(TWO_DOORS, 2);
    tty_do(tty, "or\tq", "Stacked up.");
    tty_do(tty, "or", "Red team");
    tty_wait_for(tty, "Locked door:  Tab");
    tty_do(tty, "r", " Door:  Tab");
    tty_do(tty, UP "rr", "Red team");
    tty_wait_for(tty, "Floor:  Tab");
    tty_close(tty);
}

static void orders_start_on_the_door_where_a_plan_has_them_wait(void **state)
{
    (void)state;
    const char *map =
        home_file("map.ini", TWO_DOORS "[plan later]\nstep = red: stack far\n"
                                       "step = red: await bravo\nstep = red: clear S\n"
                                       "step = wait 1s\nstep = signal bravo\n");
    Tty *tty = TTY_RUN("play", map, "--bots", "2", "--seed", "1");
    tty_wait_for(tty, "Secure");
    tty_do(tty, "pp", "later");
    tty_do(tty, DOWN ENTER, "the map's");
    tty_do(tty, ESCAPE, "2 bots");
    tty_do(tty, ENTER, "bravo, go!");
    tty_do(tty, "o", "Locked door:  Tab");
    tty_close(tty);
}

static void the_panel_says_who_is_red_and_who_blue_and_leaves_the_squad_in_view(void **state)
{
    (void)state;
    Tty *tty = playing_start(TWO_DOORS, 4);
    tty_do(tty, "o", "z collect");
    tty_wait_for(tty, "Red 2 4  Blue 3 5");
    assert_true(tty_shows(tty, "Tanaka"));
    playing_click_on(tty, "hold");
    tty_wait_for(tty, "Holding here.");
    tty_close(tty);
}

static void a_full_squad_and_a_key_with_a_long_name_fit_in_the_panel(void **state)
{
    (void)state;
    home_file(".config/breach/settings.ini", "[keys]\nrun = Delete\n");
    Tty *tty = playing_start(TWO_DOORS, 7);
    home_file(".config/breach/settings.ini", "");
    tty_do(tty, "o", "z collect");
    tty_wait_for(tty, "Red 2 4 6 8 Blue 3 5 7");
    assert_true(tty_shows(tty, "Delete wedge"));
    tty_close(tty);
}

static void the_sidebar_names_the_go_code_of_those_who_are_ready(void **state)
{
    (void)state;
    Tty *tty = playing_start(TWO_DOORS, 2);
    tty_do(tty, "onnn ", "On your go.");
    tty_wait_for(tty, "■ on charlie");
    assert_false(tty_shows(tty, "…"));
    tty_close(tty);
}

static void a_mirror_is_not_sent_to_a_wall(void **state)
{
    (void)state;
    Tty *tty = playing_start("[layout]\n#########\n#@@..%.S#\n#########\n" DEAF_GUARD, 1);
    tty_do(tty, "o", "Weak wall:  Tab");
    tty_do(tty, "m", "Weak wall: a mirror needs a door");
    tty_do(tty, "q", "Stacking up.");
    assert_false(tty_shows(tty, "Taking a look."));
    tty_close(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orders_start_on_the_door_where_the_squad_is_stacked),
        cmocka_unit_test(the_cursor_goes_to_the_door_of_each_team_until_the_player_points_it),
        cmocka_unit_test(orders_start_on_the_door_where_a_plan_has_them_wait),
        cmocka_unit_test(the_panel_says_who_is_red_and_who_blue_and_leaves_the_squad_in_view),
        cmocka_unit_test(a_full_squad_and_a_key_with_a_long_name_fit_in_the_panel),
        cmocka_unit_test(the_sidebar_names_the_go_code_of_those_who_are_ready),
        cmocka_unit_test(a_mirror_is_not_sent_to_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
