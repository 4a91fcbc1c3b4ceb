/* Solo play pauses by itself on a new threat. */
#include <stdio.h>
#include <string.h>

#include "tests/support/homes.h"
#include "tests/support/playing.h"
#include "tests/support/props.h"

#define LAYOUT                                                                                   \
    "[map]\nteaches = doors\nkit = suppressed_smg, flashbang 2, mirror\n"                        \
    "[layout]\n###############\n#@+......SH.#B#\n#.#############\n###\n" STATUES STATUE("spare", \
                                                                                        "B")

/* He does that one thing, from when the door opens. */
#define ONE_WHO(action)                                                          \
    LAYOUT "[action only]\n" action "\n"                                         \
           "[archetype simple]\nextends = suspect\nactions = only\nmorale = 9\n" \
           "[suspect guard]\nat = S\nfacing = west\narchetype = simple\nweapon = pistol\n"
#define SHOOTER ONE_WHO("activity = fire\ngate = sees_officer")

static Tty *open_the_door(const char *map)
{
    home_file(".config/breach/world.ini", "[harm]\nofficer_armour = 99\n");
    Tty *tty = playing_start(map, 0);
    tty_send(tty, " ");
    return tty;
}

static void read_clock(Tty *tty, char out[8])
{
    const char *clock = strstr(tty_screen(tty), " 0:");
    assert_non_null(clock);
    snprintf(out, 8, "%.5s", clock);
}

static void a_suspect_who_aims_stops_the_game_until_the_player_fires(void **state)
{
    (void)state;
    char clock[8];
    Tty *tty = open_the_door(SHOOTER);
    tty_wait_for(tty, "PAUSED: Guard aims at you!");
    tty_wait_for(tty, "Act to play on:  f fire  c shout");
    playing_idle(tty, 300);
    read_clock(tty, clock);
    playing_idle(tty, 1500);
    assert_true(tty_shows(tty, clock));
    tty_do(tty, "f", "29/90");
    tty_wait_gone(tty, "PAUSED");
    tty_close(tty);
}

static void a_step_or_a_shout_plays_on_and_is_carried_out(void **state)
{
    (void)state;
    Tty *tty = open_the_door(SHOOTER);
    playing_answer(tty, "Guard aims", DOWN);
    tty_wait_for(tty, "██@↓██");
    tty_close(tty);
    tty = open_the_door(SHOOTER);
    playing_answer(tty, "Guard aims", "c");
    tty_wait_for(tty, "Hands up");
    tty_close(tty);
}

static void looking_and_aiming_a_grenade_do_not_end_the_pause(void **state)
{
    (void)state;
    Tty *tty = open_the_door(SHOOTER);
    playing_answer(tty, "Guard aims", "\tg");
    tty_wait_for(tty, "Flashbang catches Guard");
    assert_true(tty_shows(tty, "PAUSED"));
    tty_do(tty, "g", "Flashbang 1");
    tty_close(tty);
}

static void one_firefight_is_one_pause(void **state)
{
    (void)state;
    Tty *tty = open_the_door(SHOOTER);
    playing_answer(tty, "Guard aims", "p");
    tty_wait_for(tty, " 0:08");
    assert_true(tty_has_written(tty, "hit"));
    tty_close(tty);
}

static void a_key_that_was_already_being_pressed_does_not_end_the_pause(void **state)
{
    (void)state;
    enum { REPEAT_MS = 40, PRESSES = 50 };
    Tty *tty = open_the_door(SHOOTER);
    tty_wait_for(tty, "PAUSED");
    bool asked_to_let_go = false;
    for (int i = 0; i < PRESSES; i++) {
        tty_send(tty, DOWN);
        playing_idle(tty, REPEAT_MS);
        asked_to_let_go |= tty_shows(tty, "Let go");
    }
    assert_true(tty_shows(tty, "PAUSED") && tty_shows(tty, "██@→"));
    assert_true(asked_to_let_go);
    tty_wait_for(tty, "Act to play on:");
    playing_answer(tty, "Guard aims", DOWN);
    tty_wait_for(tty, "██@↓██");
    tty_close(tty);
}

static void each_kind_of_threat_is_named(void **state)
{
    (void)state;
    static const struct {
        const char *map, *reason;
    } THREATS[] = {
        {ONE_WHO("activity = attack_hostage\ngate = has_victim") "hostages = clerk\n"
                                                                 "hostage_shoot_chance = "
                                                                 "100\n" STILL_HOSTAGE("clerk",
                                                                                       "H"),
         "PAUSED: Guard is going for a hostage!"},
        {ONE_WHO(
             "activity = work_object\ngate = wants_object") "object = bomb\n"
                                                            "[object bomb]\nat = H\nkind = bomb\n",
         "PAUSED: Guard is going for a bomb"},
        {ONE_WHO("activity = human_shield\ngate = sees_officer") "hostages = clerk\n" STILL_HOSTAGE(
             "clerk", "H"),
         "PAUSED: Guard has grabbed Clerk!"},
    };
    for (int i = 0; i < COUNT_OF(THREATS); i++) {
        Tty *tty = open_the_door(THREATS[i].map);
        tty_wait_for(tty, THREATS[i].reason);
        tty_close(tty);
    }
}

static void a_man_who_is_unmasked_is_a_new_threat(void **state)
{
    (void)state;
    Tty *tty = playing_start(SHOOTER "appears_as = civilian\n", 0);
    tty_do(tty, "m", "Contact: Civilian");
    tty_do(tty, " ", "PAUSED: Guard is one of them!");
    tty_close(tty);
}

static void a_man_who_gets_up_again_is_a_new_threat(void **state)
{
    (void)state;
    Tty *tty = playing_start(
        ONE_WHO("activity = play_dead\ngate = cooldown 1m\ncommit = 1m") "patience = 5s\n", 0);
    tty_do(tty, "m", "s+ Guard");
    tty_wait_for(tty, "PAUSED: Guard is up again!");
    tty_close(tty);
}

static void the_settings_screen_turns_the_pause_off_for_good(void **state)
{
    (void)state;
    Tty *tty = playing_start(SHOOTER, 0);
    tty_do(tty, ESCAPE, "Carry on");
    tty_do(tty, "s", "Pause on a threat       yes");
    tty_do(tty, DOWN DOWN DOWN DOWN DOWN DOWN DOWN ENTER, "Pause on a threat       no");
    tty_close(tty);
    tty = open_the_door(SHOOTER);
    tty_wait_for(tty, "You are hit");
    assert_false(tty_has_written(tty, "PAUSED"));
    tty_close(tty);
}

static void a_game_on_the_lan_never_pauses_by_itself(void **state)
{
    (void)state;
    /* On some seeds he misses with every round that he has. */
    Tty *tty = TTY_RUN("host", home_file("map.ini", SHOOTER), "--bind", "127.0.0.1", "--port", "0",
                       "--seed", "1");
    tty_wait_for(tty, "Enter ready");
    tty_do(tty, ENTER, "Space open");
    tty_do(tty, " ", "You are hit");
    assert_false(tty_has_written(tty, "PAUSED"));
    tty_close(tty);
}

static void a_demonstration_never_pauses_by_itself(void **state)
{
    (void)state;
    home_file(".config/breach/world.ini", "[harm]\nofficer_armour = 99\n");
    Tty *tty =
        TTY_RUN("play", home_file("map.ini", SHOOTER
                                  "[plan demonstration]\nstep = open 3,2\nstep = wait 60s\n"));
    tty_wait_for(tty, "D demonstration");
    tty_do(tty, "D", "is hit");
    assert_false(tty_has_written(tty, "PAUSED"));
    tty_close(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_suspect_who_aims_stops_the_game_until_the_player_fires,
                               move_to_new_home),
        cmocka_unit_test_setup(a_step_or_a_shout_plays_on_and_is_carried_out, move_to_new_home),
        cmocka_unit_test_setup(looking_and_aiming_a_grenade_do_not_end_the_pause, move_to_new_home),
        cmocka_unit_test_setup(one_firefight_is_one_pause, move_to_new_home),
        cmocka_unit_test_setup(a_key_that_was_already_being_pressed_does_not_end_the_pause,
                               move_to_new_home),
        cmocka_unit_test_setup(each_kind_of_threat_is_named, move_to_new_home),
        cmocka_unit_test_setup(a_man_who_is_unmasked_is_a_new_threat, move_to_new_home),
        cmocka_unit_test_setup(a_man_who_gets_up_again_is_a_new_threat, move_to_new_home),
        cmocka_unit_test_setup(the_settings_screen_turns_the_pause_off_for_good, move_to_new_home),
        cmocka_unit_test_setup(a_game_on_the_lan_never_pauses_by_itself, move_to_new_home),
        cmocka_unit_test_setup(a_demonstration_never_pauses_by_itself, move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
