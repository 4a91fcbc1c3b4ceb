/* Posting the marksman, what he shows, and his go-code. */
#include "tests/support/homes.h"
#include "tests/support/playing.h"
#include "tests/support/props.h"

#define HOUSE                 \
    "[layout]\n"              \
    "#####################\n" \
    "#@@.................#\n" \
    "#...###=#######=###.#\n" \
    "#...#......#......#.#\n" \
    "#...+......#...S..#.#\n" \
    "#...#......#..H...#.#\n" \
    "#####################\n" STATUES STATUE("guard", "S") STILL_HOSTAGE("clerk", "H")

static Tty *start(int bots)
{
    home_file(".config/breach/world.ini", "[marksman]\nsetup = 2s\nhit_chance = 100\n");
    return playing_start(HOUSE, bots);
}

static void a_marksman_is_posted_with_no_squad_shows_the_room_and_fires_on_the_go_key(void **state)
{
    (void)state;
    Tty *tty = start(0);
    tty_do(tty, "e", "1 post the marksman");
    tty_do(tty, "1", "██+ + + + + + ██            ██");
    tty_do(tty, "\t", "██            ██+ + + + + + ██");
    tty_do(tty, " ", "M↓ Marksman moving");
    assert_false(tty_shows(tty, "Guard"));
    tty_wait_for(tty, "Marksman on delta");
    tty_wait_for(tty, "Contact: Guard");
    tty_wait_for(tty, "n delta, shoot!");
    tty_do(tty, "n", "He's hit");
    tty_close(tty);
}

static void a_marksman_is_posted_in_a_pause_besides_what_is_chosen_for_its_end(void **state)
{
    (void)state;
    Tty *tty = start(0);
    tty_do(tty, "p", "Paused:");
    tty_do(tty, ENTER "s" ENTER, "Paused, then go there:");
    tty_do(tty, "e1n", "n fires on alpha");
    tty_do(tty, " ", "will move when play goes on");
    tty_do(tty, "p", "Marksman on alpha");
    assert_true(tty_shows(tty, "██@↓"));
    tty_close(tty);
}

static void a_marksman_goes_only_to_an_outer_window(void **state)
{
    (void)state;
    Tty *tty = start(0);
    tty_do(tty, "e1s ", "needs an outer window");
    tty_do(tty, "\t", "Space post here");
    tty_close(tty);
    tty = playing_start("[map]\nmarksman = no\n" HOUSE, 0);
    tty_do(tty, "e", "nothing to do here");
    tty_close(tty);
}

static void a_marksman_with_no_shot_does_not_keep_the_squad_from_its_go_code(void **state)
{
    (void)state;
    Tty *tty = start(1);
    tty_do(tty, "e1n ", "n alpha, shoot!");
    tty_do(tty, "onn ", "on bravo");
    tty_do(tty, "n", "n bravo, go!");
    tty_do(tty, "n", "You: \"bravo, go!\"");
    tty_close(tty);
}

static void the_planner_lays_the_new_steps_and_a_saved_plan_keeps_them(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("play", home_file("house.ini", HOUSE));
    tty_wait_for(tty, "Enter start");
    tty_do(tty, "p", "Red team");
    tty_do(tty, "f", "on an outer window");
    tty_do(tty, "Ddsff", "1 marksman 8,3 bravo");
    tty_do(tty, "aaassircG", "5 gas 5,5");
    tty_do(tty, "Slong" ENTER, "Plan saved");
    tty_do(tty, ENTER "p" ENTER, "Red team");
    tty_wait_gone(tty, "1 marksman");
    tty_do(tty, "p" DOWN ENTER, "1 marksman 8,3 bravo");
    tty_wait_for(tty, "5 gas 5,5");
    assert_true(tty_shows(tty, "2 listen") && tty_shows(tty, "3 knock") &&
                tty_shows(tty, "4 call_out"));
    tty_do(tty, ESCAPE, "1 bot");
    tty_do(tty, ENTER, "Marksman moving");
    tty_close(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(
            a_marksman_is_posted_with_no_squad_shows_the_room_and_fires_on_the_go_key,
            move_to_new_home),
        cmocka_unit_test_setup(a_marksman_is_posted_in_a_pause_besides_what_is_chosen_for_its_end,
                               move_to_new_home),
        cmocka_unit_test_setup(a_marksman_goes_only_to_an_outer_window, move_to_new_home),
        cmocka_unit_test_setup(a_marksman_with_no_shot_does_not_keep_the_squad_from_its_go_code,
                               move_to_new_home),
        cmocka_unit_test_setup(the_planner_lays_the_new_steps_and_a_saved_plan_keeps_them,
                               move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
