/* The ways in that a door's menu offers, whom they may make roll, and barricades. */
#include <stdio.h>

#include "tests/support/homes.h"
#include "tests/support/playing.h"
#include "tests/support/props.h"

#define EVERY_TOOL \
    "[map]\nkit = pistol, flashbang, gas, mirror, ram, breaching_shotgun, charge, wedge\n"

#define ROOM(door)            \
    "[layout]\n"              \
    "##############\n"        \
    "#..#.........#\n"        \
    "#.@" door "...A...B.#\n" \
    "#..#...H.....#\n"        \
    "##############\n" STATUES

#define BACK_TURNED STATUE("guard", "A") "facing = east\n"
#define WATCHING STATUE("lookout", "B") "facing = west\n"

#define BARRICADED                                                           \
    EVERY_TOOL "[layout]\n###########\n#@....+.S.#\n###########\n"           \
               "[action pile_up]\nactivity = barricade\n"                    \
               "[archetype builder]\nextends = suspect\nactions = pile_up\n" \
               "[suspect guard]\nat = S\narchetype = builder\ntriggers = none\n"

static const char *const WAYS[] = {
    "ease open",     "open  ", "crack and bang", "kick",          "ram",
    "blow the lock", "charge", "knock",          "call them out", "gas under the door"};

/* A bit for each of WAYS that has a numbered row. */
static unsigned ways_shown(Tty *tty)
{
    unsigned shown = 0;
    for (int i = 0; i < COUNT_OF(WAYS); i++)
        for (int digit = 1; digit <= 9; digit++) {
            char row[40];
            snprintf(row, sizeof row, "│ %d %s", digit, WAYS[i]);
            shown |= (unsigned)tty_shows(tty, row) << i;
        }
    return shown;
}

static void open_menu(Tty *tty)
{
    tty_do(tty, "e", "Esc back");
    tty_wait_for(tty, "may roll");
}

static void a_door_offers_five_ways_at_a_time_and_every_one_in_the_end(void **state)
{
    (void)state;
    Tty *tty = playing_start(EVERY_TOOL ROOM("+") BACK_TURNED, 0);
    open_menu(tty);
    unsigned first = ways_shown(tty);
    assert_int_equal(__builtin_popcount(first), 5);
    assert_true(tty_shows(tty, "6 mirror") && tty_shows(tty, "8 listen"));
    tty_do(tty, "\t", "Space ease open");
    assert_int_equal(ways_shown(tty), ((1U << COUNT_OF(WAYS)) - 1) & ~first);
    tty_do(tty, UP, "Space other ways");
    tty_do(tty, " ", "Space open");
    assert_int_equal(ways_shown(tty), first);
    tty_close(tty);
}

static void a_locked_door_is_first_offered_what_opens_it(void **state)
{
    (void)state;
    Tty *tty = playing_start(EVERY_TOOL ROOM("*") BACK_TURNED, 0);
    open_menu(tty);
    assert_true(tty_shows(tty, "1 pick") && tty_shows(tty, "2 blow the lock"));
    assert_true(tty_shows(tty, "3 charge"));
    tty_close(tty);
}

static void
a_hostage_behind_the_door_puts_the_charge_and_the_call_among_the_other_ways(void **state)
{
    (void)state;
    Tty *tty = playing_start(EVERY_TOOL ROOM("*") BACK_TURNED STILL_HOSTAGE("clerk", "H"), 0);
    tty_do(tty, "m", "Contact: Clerk");
    open_menu(tty);
    assert_false(tty_shows(tty, " charge") || tty_shows(tty, "call them out"));
    tty_do(tty, "\t", "call them out");
    tty_close(tty);
}

static void each_way_names_the_known_guards_whom_it_may_make_roll(void **state)
{
    (void)state;
    Tty *tty = playing_start(EVERY_TOOL ROOM("+") BACK_TURNED WATCHING, 0);
    tty_do(tty, "z", "Space ease open");
    open_menu(tty);
    playing_wait_row(tty, "call them out", "20 m  -");
    tty_do(tty, ESCAPE "m", "Contact: Lookout");
    open_menu(tty);
    playing_wait_row(tty, "1 ease open", "1 m  Lookout");
    playing_wait_row(tty, "call them out", "20 m  Guard +1");
    playing_wait_row(tty, " listen", "0 m  -");
    tty_do(tty, DOWN, "Guard, Lookout may roll:  Space crack and bang");
    tty_close(tty);
}

static void bottles_that_have_been_found_count_in_the_noise_and_the_rolls(void **state)
{
    (void)state;
    Tty *tty = playing_start("[map]\nkit = pistol, mirror\n" ROOM("D") BACK_TURNED
                             "[door d]\nat = D\ntrap = bottles\n",
                             0);
    tty_do(tty, "z", "Space ease open");
    tty_do(tty, "m", "Bottles hang on the door");
    open_menu(tty);
    playing_wait_row(tty, "ease open", "25 m  Guard");
    tty_do(tty, "1", "That would bring the bottles down.");
    tty_close(tty);
}

static void a_guard_who_was_last_seen_counts_and_one_without_a_gun_does_not(void **state)
{
    (void)state;
    Tty *tty = playing_start(EVERY_TOOL ROOM("+") BACK_TURNED WATCHING "weapon = none\n", 0);
    tty_do(tty, "m", "Contact: Lookout");
    tty_do(tty, ".", "S?");
    open_menu(tty);
    playing_wait_row(tty, "call them out", "20 m  Guard   ");
    tty_close(tty);
}

static void listening_knocking_calling_out_and_gas_are_done_from_the_menu(void **state)
{
    (void)state;
    Tty *tty = playing_start(EVERY_TOOL ROOM("+") BACK_TURNED, 0);
    tty_do(tty, "e8", " listening ■");
    tty_wait_for(tty, "You hear one person");
    tty_do(tty, "e3", "You knock");
    tty_do(tty, "e4", " calling ■");
    tty_wait_for(tty, "Come out with your hands up");
    tty_do(tty, "e5", " gassing ■");
    tty_wait_for(tty, "Gas 0");
    tty_close(tty);
}

/* From afar it looks like any door. */
static Tty *walk_up_to_a_barricade(void)
{
    home_file(".config/breach/world.ini", "[work]\nbarricade = 0.1s\n");
    Tty *tty = playing_start(BARRICADED, 0);
    tty_wait_for(tty, "0:02");
    assert_false(tty_shows(tty, "╳╳"));
    tty_do(tty, "q", "Barricaded door:");
    tty_wait_for(tty, "@→╳╳");
    return tty;
}

static void a_barricade_is_learnt_beside_it_and_each_key_says_what_breaks_it(void **state)
{
    (void)state;
    Tty *tty = walk_up_to_a_barricade();
    tty_wait_for(tty, "╳╳ Barricaded door");
    for (const char *key = "dg"; *key; key++) {
        tty_do(tty, (char[]){*key, '\0'},
               "Barricaded. Space works it loose, b breaks it in, e has other ways.");
        tty_wait_gone(tty, "Barricaded. ");
    }
    open_menu(tty);
    assert_true(tty_shows(tty, " work it loose") && tty_shows(tty, " ram"));
    assert_true(tty_shows(tty, " call them out") && tty_shows(tty, " gas under the door"));
    assert_false(tty_shows(tty, " pick") || tty_shows(tty, "crack and bang"));
    tty_do(tty, ESCAPE "b", "Space go in");
    tty_close(tty);
}

static void travel_stops_at_a_barricade_that_is_the_only_way(void **state)
{
    (void)state;
    Tty *tty = walk_up_to_a_barricade();
    tty_do(tty, "A", "██@←");
    tty_do(tty, ENTER "Ddd", "Enter go to the closed door");
    tty_do(tty, ENTER, "@→╳╳");
    tty_close(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_door_offers_five_ways_at_a_time_and_every_one_in_the_end,
                               move_to_new_home),
        cmocka_unit_test_setup(a_locked_door_is_first_offered_what_opens_it, move_to_new_home),
        cmocka_unit_test_setup(
            a_hostage_behind_the_door_puts_the_charge_and_the_call_among_the_other_ways,
            move_to_new_home),
        cmocka_unit_test_setup(each_way_names_the_known_guards_whom_it_may_make_roll,
                               move_to_new_home),
        cmocka_unit_test_setup(bottles_that_have_been_found_count_in_the_noise_and_the_rolls,
                               move_to_new_home),
        cmocka_unit_test_setup(a_guard_who_was_last_seen_counts_and_one_without_a_gun_does_not,
                               move_to_new_home),
        cmocka_unit_test_setup(listening_knocking_calling_out_and_gas_are_done_from_the_menu,
                               move_to_new_home),
        cmocka_unit_test_setup(a_barricade_is_learnt_beside_it_and_each_key_says_what_breaks_it,
                               move_to_new_home),
        cmocka_unit_test_setup(travel_stops_at_a_barricade_that_is_the_only_way, move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
