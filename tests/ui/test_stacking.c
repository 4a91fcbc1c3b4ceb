/* Which door the stack key picks, and walks that have people and stairs on the way. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "tests/support/playing.h"

/* The way over the upper floor is longer than the corridor, unless its people count. */
#define CROWDED_CORRIDOR                                   \
    "[layout]\n"                                           \
    "##############  ########\n"                           \
    "#U@.C.D..X.+S#  #V.....#\n"                           \
    "##############  ######.#\n"                           \
    "                #W.....#\n"                           \
    "                ########\n"                           \
    "[stairs west]\nat = U, V\n[stairs east]\nat = X, W\n" \
    "[hostage one]\nat = C\narchetype = stoic\n"           \
    "[hostage two]\nat = D\narchetype = stoic\n" DEAF_GUARD

static void stacking_past_people_beside_the_stairs_gets_to_the_door(void **state)
{
    (void)state;
    Tty *tty = playing_start(CROWDED_CORRIDOR, 0);
    tty_do(tty, "xq", "stacked");
    tty_wait_for(tty, "@→▐▌");
    tty_close(tty);
}

static void travel_does_not_forget_the_people_whom_it_took_the_stairs_to_go_round(void **state)
{
    (void)state;
    Tty *tty = playing_start(CROWDED_CORRIDOR, 0);
    tty_do(tty, "x", "run ");
    playing_click_on(tty, "▐▌");
    tty_wait_for(tty, "@→▐▌");
    tty_close(tty);
}

static void a_door_on_this_floor_comes_before_a_nearer_one_upstairs(void **state)
{
    (void)state;
    Tty *tty = playing_start("[layout]\n"
                             "#############  ######\n"
                             "#@U.......*S#  #V.+.#\n"
                             "#############  ######\n"
                             "[stairs up]\nat = U, V\n" DEAF_GUARD,
                             0);
    tty_do(tty, "xq", "Locked door:");
    tty_close(tty);
}

static void with_no_door_on_this_floor_he_stays_on_it(void **state)
{
    (void)state;
    Tty *tty = playing_start("[layout]\n#####  ######\n#@U.#  #V.+S#\n#####  ######\n"
                             "[stairs up]\nat = U, V\n" DEAF_GUARD,
                             0);
    tty_do(tty, "q", "no closed door near by on this floor");
    tty_close(tty);
}

#define BETWEEN_TWO_DOORS "[layout]\n#############\n#.+@......*S#\n#############\n" DEAF_GUARD

static void the_door_ahead_comes_before_a_nearer_one_behind(void **state)
{
    (void)state;
    Tty *tty = playing_start(BETWEEN_TWO_DOORS, 0);
    tty_do(tty, RIGHT, "▐▌· @→");
    tty_do(tty, "q", "Locked door:");
    tty_do(tty, LEFT, "@←· ");
    tty_do(tty, "q", "▐▌@←");
    tty_close(tty);
}

static void a_door_at_his_back_is_not_meant_though_it_is_in_reach(void **state)
{
    (void)state;
    Tty *tty = playing_start(BETWEEN_TWO_DOORS, 0);
    tty_wait_for(tty, "▐▌@→");
    tty_do(tty, "q", "Locked door:");
    tty_close(tty);
}

static void the_only_door_is_meant_though_it_is_behind(void **state)
{
    (void)state;
    Tty *tty = playing_start("[layout]\n###########\n#.+@....#S#\n###########\n" DEAF_GUARD, 0);
    tty_do(tty, RIGHT, "▐▌· @→");
    tty_do(tty, "q", "▐▌@←");
    tty_close(tty);
}

static void tab_takes_the_travel_cursor_from_door_to_door(void **state)
{
    (void)state;
    Tty *tty = playing_start(BETWEEN_TWO_DOORS, 0);
    tty_do(tty, ENTER "\t\t", "Locked door:  Enter go there");
    tty_do(tty, ENTER, "@→╋╋");
    tty_close(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stacking_past_people_beside_the_stairs_gets_to_the_door),
        cmocka_unit_test(travel_does_not_forget_the_people_whom_it_took_the_stairs_to_go_round),
        cmocka_unit_test(a_door_on_this_floor_comes_before_a_nearer_one_upstairs),
        cmocka_unit_test(with_no_door_on_this_floor_he_stays_on_it),
        cmocka_unit_test(the_door_ahead_comes_before_a_nearer_one_behind),
        cmocka_unit_test(a_door_at_his_back_is_not_meant_though_it_is_in_reach),
        cmocka_unit_test(the_only_door_is_meant_though_it_is_behind),
        cmocka_unit_test(tab_takes_the_travel_cursor_from_door_to_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
