#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/wait.h>

#include <cmocka.h>

#include "game/base/rng.h"
#include "tests/support/playing.h"

#define SHIFT_RIGHT "\033[1;2C"

#define FLAT                                                \
    "[map]\nname = Flat\nbriefing = One guard.\n[layout]\n" \
    "###########\n"                                         \
    "#_.#......#\n"                                         \
    "#@.*..S.H.#\n"                                         \
    "#..#......#\n"                                         \
    "###########\n"                                         \
    "[hostage clerk]\nat = H\n"                             \
    "[suspect guard]\nat = S\nfacing = east\nhears = nothing\n"

#define CORRIDOR             \
    "[layout]\n"             \
    "####################\n" \
    "#@.......#.........#\n" \
    "#........+.......S.#\n" \
    "######+#############\n" \
    "     #.#\n"             \
    "     ###\n"             \
    "[suspect guard]\nat = S\nfacing = east\nhears = nothing\n"

static Tty *play(const char *map)
{
    Tty *tty = TTY_RUN("play", home_file("map.ini", map), "--no-briefing", "--seed", "1");
    tty_wait_for(tty, "? help");
    return tty;
}

static void click_on(Tty *tty, const char *text)
{
    int x, y;
    assert_true(tty_find(tty, text, &x, &y));
    tty_click(tty, x, y);
}

static void by_keys_alone_a_door_is_breached_and_a_hostage_walked_out(void **state)
{
    (void)state;
    home_file(".config/breach/world.ini", "[work]\nkick_chance = 100\n");
    Tty *tty = TTY_RUN("play", home_file("map.ini", FLAT), "--seed", "1");
    tty_wait_for(tty, "One guard.");
    tty_do(tty, ENTER, "q stack on a door");
    tty_do(tty, "q", "Locked door:");
    tty_do(tty, "b", "Space go in");
    tty_do(tty, "w", "Contact: Guard");
    tty_do(tty, "g", "Flashbang catches Guard");
    assert_false(tty_shows(tty, "YOU"));
    tty_do(tty, "g", "Space cuff Guard");
    tty_do(tty, " ", "You cuffed Guard");
    tty_wait_for(tty, "Space free Clerk");
    tty_do(tty, " ", "You freed Clerk");
    tty_wait_for(tty, "Space lead Clerk out");
    tty_do(tty, " ", "MISSION COMPLETE");
    tty_wait_gone(tty, "Quiet SMG");
    tty_close(tty);
}

static void stack_open_flash_enter_and_shout_take_five_presses(void **state)
{
    (void)state;
    Tty *tty = play("[layout]\n"
                    "##########\n"
                    "#@.#.....#\n"
                    "#..+...S.#\n"
                    "##########\n"
                    "[suspect guard]\nat = S\nfacing = east\nhears = nothing\n");
    tty_do(tty, "q", "stacked");
    tty_do(tty, "gg", "go in on the bang");
    tty_do(tty, " ", "· @→· S*");
    tty_do(tty, "c", "Guard gives up");
    tty_close(tty);
}

static void the_travel_cursor_shows_the_way_and_the_door_that_ends_it(void **state)
{
    (void)state;
    Tty *tty = play("[layout]\n##########\n#@..+...##\n########S#\n##########\n"
                    "[suspect guard]\nat = S\nhears = nothing\n");
    tty_do(tty, ENTER "dd", "• • ▐▌");
    tty_wait_for(tty, "Enter go there");
    tty_do(tty, "ddd", "• • ▐▌◦ ◦ ");
    tty_wait_for(tty, "Enter go to the closed door");
    tty_do(tty, ENTER, "· · @→▐▌");
    tty_close(tty);
}

static void a_step_short_of_a_door_the_key_that_gets_there_is_named(void **state)
{
    (void)state;
    Tty *tty = play(FLAT);
    tty_do(tty, " ", "q walks up to the way in");
    tty_close(tty);
}

static void the_sidebar_names_the_mark_of_a_suspect_who_is_out_of_sight(void **state)
{
    (void)state;
    Tty *tty = play("[layout]\n########\n#@....S#\n#.######\n#.#\n#.#\n###\n"
                    "[suspect guard]\nat = S\nfacing = east\nhears = nothing\n");
    tty_wait_for(tty, "hold fire");
    tty_do(tty, "S", "S? Last seen here");
    tty_close(tty);
}

static void a_runner_who_gets_out_of_sight_is_not_forgotten(void **state)
{
    (void)state;
    Tty *tty = play("[layout]\n############\n#@......S..#\n##########.#\n#..........#\n"
                    "#.##########\n#..........#\n##########.#\n#H.........#\n############\n"
                    "[hostage clerk]\nat = H\n"
                    "[suspect boss]\nat = S\nfacing = west\nhostages = clerk\n"
                    "hostage_shoot_chance = 100\n");
    playing_answer(tty, "Boss is going for a hostage", "p");
    tty_wait_for(tty, "Boss is out of sight: stop him!");
    tty_close(tty);
}

static void no_number_of_presses_fires_at_someone_who_is_no_threat(void **state)
{
    (void)state;
    Tty *tty = play("[layout]\n#######\n#@...S#\n#######\n[suspect guard]\nat = S\nfacing = "
                    "east\nhears = nothing\n");
    tty_wait_for(tty, "hold fire");
    tty_do(tty, "ffffff", "firing is unlawful");
    tty_do(tty, "r", "the magazine is full");
    tty_do(tty, "f" ENTER, "29/90");
    tty_wait_for(tty, "Penalty");
    tty_close(tty);
}

static void a_charge_is_not_fired_unasked_while_you_stand_at_it(void **state)
{
    (void)state;
    Tty *tty = play(
        "[layout]\n#########\n#...@%.S#\n#########\n[suspect guard]\nat = S\nhears = nothing\n");
    tty_do(tty, "e", "2.0 s  25 m");
    tty_do(tty, "1", "b fire the charge");
    tty_do(tty, "b", "The blast would hit you");
    tty_do(tty, "A", "██@←");
    tty_do(tty, "b", ".,");
    tty_close(tty);
}

static void shift_keeps_going_until_a_door_and_walking_into_it_opens_nothing(void **state)
{
    (void)state;
    Tty *tty = play(CORRIDOR);
    tty_do(tty, DOWN, "@↓");
    tty_do(tty, SHIFT_RIGHT, "Door:");
    assert_true(tty_shows(tty, "██· · · · @→"));
    tty_do(tty, "D", "@→▐▌");
    tty_do(tty, RIGHT, "The door is closed");
    assert_false(tty_shows(tty, "Guard"));
    tty_close(tty);
}

static void the_cursor_and_the_mouse_travel_and_stop_at_a_closed_door(void **state)
{
    (void)state;
    Tty *tty = play(CORRIDOR);
    tty_do(tty, ENTER "DD", "go to the closed door");
    tty_do(tty, ENTER, "@→▐▌");
    click_on(tty, "━━");
    tty_wait_for(tty, "Door:");
    tty_wait_gone(tty, "@→▐▌");
    click_on(tty, "? help");
    tty_wait_for(tty, "The basics");
    tty_close(tty);
}

static void a_hint_and_the_help_show_the_players_own_keys(void **state)
{
    (void)state;
    home_file(".config/breach/settings.ini", "[keys]\npreset = vi\nthrow = F9\n");
    Tty *tty =
        play(CORRIDOR "[hint first]\non = start\ntext = Step with {move}; throw with {throw}.\n");
    home_file(".config/breach/settings.ini", "");
    tty_wait_for(tty, "Step with h/j/k/l; throw with F9.");
    tty_do(tty, "l", "██· @→");
    tty_do(tty, "?", "F9 F9    Aim a flashbang");
    tty_do(tty, "\t", "F9 throw a grenade");
    tty_do(tty, "\t", "After a hostage");
    tty_do(tty, "\033", "Quiet SMG");
    tty_close(tty);
}

static void two_teams_go_in_by_two_doors_on_one_go_code(void **state)
{
    (void)state;
    const char *map =
        home_file("map.ini", "[layout]\n"
                             "#############\n"
                             "#....@@@....#\n"
                             "#...@@......#\n"
                             "###+######+##\n"
                             "#.....#.....#\n"
                             "#..A..#...B.#\n"
                             "#############\n"
                             "[suspect west]\nat = A\nweapon = none\nhears = nothing\n"
                             "[suspect east]\nat = B\nweapon = none\nhears = nothing\n");
    Tty *tty = TTY_RUN("play", map, "--no-briefing", "--bots", "4", "--seed", "1");
    tty_wait_for(tty, "o order");
    tty_do(tty, "p", "PAUSED");
    tty_do(tty, "orn", "on alpha");
    tty_do(tty, "bo\t", "Blue team");
    tty_do(tty, "bp", "alpha, go!");
    tty_wait_for(tty, "0:05");
    assert_true(tty_shows(tty, "██████r1████████████b1████"));
    tty_do(tty, "n", "Secure suspects 2/2");
    tty_close(tty);
}

static void two_players_see_each_other_move_and_the_host_is_warned(void **state)
{
    (void)state;
    const char *map = home_file("map.ini", "[layout]\n#########\n#@....#S#\n#@....###\n#######\n["
                                           "suspect guard]\nat = S\nhears = nothing\n");
    char address[32];
    Tty *host = TTY_RUN("host", map, "--bind", "127.0.0.1", "--port", "0", "--name", "Ash");
    tty_wait_for_address(host, address, sizeof address);
    Tty *guest = TTY_RUN("join", address, "--name", "Bo");
    tty_wait_for(host, "Bo");
    tty_wait_for(guest, "Ash");
    tty_send(guest, ENTER);
    tty_do(host, ENTER, "? help");
    tty_wait_for(guest, "? help");

    tty_send(host, RIGHT);
    tty_wait_for(guest, "██· 1→");
    tty_send(guest, RIGHT);
    tty_wait_for(host, "██· 2→");
    tty_send(guest, "\033OQ");
    tty_wait_for(host, "Bo: \"Ready.\"");
    tty_send(guest, "t%s 漢" ENTER);
    tty_wait_for(host, "<Bo> %s 漢");

    tty_do(host, "\003", "1 other is playing");
    tty_send(host, "y");
    assert_int_equal(tty_wait_exit(host), 0);
    tty_wait_exit(guest);
    assert_true(tty_shows(guest, "host"));
    assert_true(tty_is_restored(guest));
    tty_close(guest);
    tty_close(host);
}

static void an_author_sees_each_save_its_errors_and_a_mind(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("play", home_file("map.ini", "[map]\nname = First\n" CORRIDOR), "--edit");
    tty_wait_for(tty, "/ tools");
    assert_false(tty_shows(tty, "Guard"));
    tty_do(tty, "/f", "Guard");
    tty_do(tty, "ctDD", "12,2 Floor");
    tty_do(tty, ENTER, "██· @");
    tty_do(tty, "/i", "suspect");
    tty_do(tty, "p", "one tick");

    home_file("map.ini", "[map]\nnmae = Second\n" CORRIDOR);
    tty_wait_for(tty, "still the last good map");
    assert_true(tty_shows(tty, "nmae = Second"));
    home_file("map.ini", "[map]\nname = Third\n" CORRIDOR);
    tty_wait_for(tty, "Third");
    tty_wait_gone(tty, "still the last good map");
    tty_close(tty);
}

static void a_player_who_is_down_watches_and_takes_over_a_bot(void **state)
{
    (void)state;
    home_file(".config/breach/kit.ini", "[item frag]\ndamage = 1000\n");
    const char *map = home_file("map.ini", "[map]\nkit = pistol, frag 1\n[layout]\n"
                                           "##########\n"
                                           "#@.#@.#.S#\n"
                                           "##########\n"
                                           "[suspect guard]\nat = S\nhears = nothing\n");

    Tty *tty = TTY_RUN("play", map, "--edit", "--bots", "1");
    tty_wait_for(tty, "o order");

    tty_do(tty, "/tddd" ENTER, "██@");
    tty_do(tty, "gg", "drop at your feet");
    tty_do(tty, "dg", "The blast would hit you");
    tty_do(tty, ENTER, "Space take over a bot");
    tty_do(tty, " ", "1†");
    tty_wait_for(tty, "Arrows move");
    tty_close(tty);
    home_file(".config/breach/kit.ini", "");
}

static void of_floors_that_do_not_all_fit_only_yours_is_shown(void **state)
{
    (void)state;
    Tty *tty = play("[layout]\n"
                    "##########  ####################\n"
                    "#..a...@U#  #V.......b.........#\n"
                    "##########  ####################\n"
                    "[stairs up]\nat = U, V\n[room cellar]\nat = a\n[room attic]\nat = b\n");
    assert_true(tty_shows(tty, "Cellar"));
    assert_false(tty_shows(tty, "██≡≡"));
    tty_do(tty, " ", "Attic");
    tty_wait_gone(tty, "Cellar");
    tty_close(tty);
}

static bool has_finished_drill(Tty *tty, const void *unused)
{
    (void)unused;
    tty_send(tty, "f");
    return tty_shows(tty, "finished the drill");
}

static void space_takes_the_stairs_and_runs_a_drill(void **state)
{
    (void)state;
    Tty *tty = play("[layout]\n"
                    "#####  ########\n"
                    "#@U.#  #V.F..T#\n"
                    "#####  ########\n"
                    "[stairs up]\nat = U, V\n"
                    "[fixture range]\nat = F\nkind = drill\ntitle = Drill\ntargets = T\n");
    tty_wait_for(tty, "Space take the stairs");
    tty_do(tty, " ", "██@→· ▣");
    tty_do(tty, RIGHT, "Space Drill");
    tty_do(tty, " ", "f fire");
    tty_wait_until(tty, has_finished_drill, NULL, "the drill to be finished");
    tty_close(tty);
}

typedef struct {
    Rng rng;
    int left;
} Monkey;

static bool has_pressed_enough(Tty *tty, const void *context)
{
    static const char KEYS[] = "wasdWASD1379  \r\r\tggoo/ifnbmqezxhcrvktlp.?";
    Monkey *monkey = *(Monkey *const *)context;
    if (rng_chance(&monkey->rng, 15)) {
        int x = rng_below(&monkey->rng, 90);
        tty_click(tty, x, rng_below(&monkey->rng, 23));
    } else {
        tty_send(tty, (char[]){KEYS[rng_below(&monkey->rng, sizeof KEYS - 1)], '\0'});
    }
    return --monkey->left == 0;
}

static void no_run_of_keys_and_clicks_crashes_it(void **state)
{
    (void)state;
    const char *map = home_file(
        "map.ini", "[map]\nkit = smg, mirror, wedge 2, flashbang 9, smoke 9, gas 9\n" CORRIDOR
                   "weapon = none\n[objective never]\nkind = reach\ntarget = 7,5\n");
    Monkey monkey = {.rng = rng_stream(3, 0, 0), .left = 1500}, *pointer = &monkey;
    Tty *tty = TTY_RUN("play", map, "--edit", "--bots", "3");
    tty_wait_for(tty, "/ tools");
    tty_wait_until(tty, has_pressed_enough, &pointer, "the last key");
    kill(tty_pid(tty), SIGTERM);
    assert_int_equal(WTERMSIG(tty_wait_exit(tty)), SIGTERM);
    tty_close(tty);
}

static void a_charge_is_asked_about_as_far_as_the_config_lets_it_reach(void **state)
{
    (void)state;
    home_file(".config/breach/world.ini",
              "[harm]\ncharge_kill_radius = 4\ncharge_wound_radius = 4\n");
    Tty *tty = play(
        "[layout]\n#########\n#...@%.S#\n#########\n[suspect guard]\nat = S\nhears = nothing\n");
    home_file(".config/breach/world.ini", "");
    tty_do(tty, "b", "b fire the charge");
    tty_do(tty, "A", "██@←");
    tty_do(tty, "b", "The blast would hit you");
    tty_close(tty);
}

static void travel_stops_for_a_new_suspect_and_says_so_but_not_twice_for_his_back(void **state)
{
    (void)state;
    Tty *tty = play("[layout]\n"
                    "################\n"
                    "#@.............#\n"
                    "#####=#####=####\n"
                    "#..............#\n"
                    "#..............#\n"
                    "#.......S......#\n"
                    "################\n"
                    "[suspect guard]\nat = S\nfacing = south\nhears = nothing\nidle = sit\n");
    tty_do(tty, "D", "You stop at the sight of Guard");
    tty_do(tty, "D", "@→██");
    tty_wait_gone(tty, "You stop");
    tty_close(tty);
}

static void the_hint_of_a_place_waits_until_a_warning_has_been_read(void **state)
{
    (void)state;
    Tty *tty = play("[layout]\n#########\n#@a....S#\n#########\n"
                    "[suspect guard]\nat = S\nfacing = west\nweapon = none\n"
                    "[hint noticed]\non = trigger\ntext = He has noticed.\n"
                    "[hint place]\nat = a\ntext = Tread softly.\n");
    tty_wait_for(tty, "! He has noticed.");
    tty_send(tty, RIGHT);
    tty_do(tty, "r", "the magazine is full");
    assert_true(tty_shows(tty, "He has noticed."));
    tty_wait_for(tty, "Tread softly.");
    tty_close(tty);
}

static void
in_a_large_plain_terminal_the_keys_stay_near_a_small_map_and_clicks_still_land(void **state)
{
    (void)state;
    Tty *tty = tty_start(
        (TtyOptions){.arguments = {"play", home_file("map.ini", CORRIDOR), "--no-briefing"},
                     .environment = {"TERM=xterm"},
                     .width = 200,
                     .height = 60});
    int x, y;
    tty_wait_for(tty, "? help");
    tty_find(tty, "? help", &x, &y);
    assert_true(x < 160 && y < 48);
    click_on(tty, "▐▌");
    tty_wait_for(tty, "Door:  Space open");
    tty_close(tty);
}

static void the_sidebar_explains_the_glyphs_that_are_on_the_map_and_no_others(void **state)
{
    (void)state;
    Tty *tty = play(FLAT);
    tty_wait_for(tty, "╋╋ Locked door");
    assert_true(tty_shows(tty, "_  Extraction"));
    assert_false(tty_shows(tty, "Window"));
    tty_do(tty, "q", "Locked door:");
    tty_send(tty, " ");
    tty_wait_gone(tty, "╋╋ Locked door");
    tty_close(tty);
}

static void a_step_at_the_frame_of_an_open_door_goes_round_it(void **state)
{
    (void)state;
    Tty *tty = play("[layout]\n########\n#@#..#S#\n#./..###\n######\n[suspect guard]\nat = "
                    "S\nhears = nothing\n");
    tty_do(tty, "D", "╱ · @→██");
    tty_close(tty);
}

static void going_in_does_not_stop_in_the_doorway_for_a_contact(void **state)
{
    (void)state;
    Tty *tty = play("[layout]\n#########\n#@#....S#\n#.+.....#\n#########\n[suspect guard]\nat = "
                    "S\nfacing = east\nhears = nothing\n");
    tty_do(tty, "q", "stacked");
    tty_do(tty, " ", "Space go in");
    tty_do(tty, " ", "╱ · @→");
    assert_true(tty_shows(tty, "Guard"));
    tty_close(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_keys_alone_a_door_is_breached_and_a_hostage_walked_out),
        cmocka_unit_test(stack_open_flash_enter_and_shout_take_five_presses),
        cmocka_unit_test(the_travel_cursor_shows_the_way_and_the_door_that_ends_it),
        cmocka_unit_test(a_step_short_of_a_door_the_key_that_gets_there_is_named),
        cmocka_unit_test(the_sidebar_names_the_mark_of_a_suspect_who_is_out_of_sight),
        cmocka_unit_test(a_runner_who_gets_out_of_sight_is_not_forgotten),
        cmocka_unit_test(no_number_of_presses_fires_at_someone_who_is_no_threat),
        cmocka_unit_test(a_charge_is_not_fired_unasked_while_you_stand_at_it),
        cmocka_unit_test(shift_keeps_going_until_a_door_and_walking_into_it_opens_nothing),
        cmocka_unit_test(the_cursor_and_the_mouse_travel_and_stop_at_a_closed_door),
        cmocka_unit_test(a_hint_and_the_help_show_the_players_own_keys),
        cmocka_unit_test(two_teams_go_in_by_two_doors_on_one_go_code),
        cmocka_unit_test(two_players_see_each_other_move_and_the_host_is_warned),
        cmocka_unit_test(an_author_sees_each_save_its_errors_and_a_mind),
        cmocka_unit_test(a_player_who_is_down_watches_and_takes_over_a_bot),
        cmocka_unit_test(space_takes_the_stairs_and_runs_a_drill),
        cmocka_unit_test(of_floors_that_do_not_all_fit_only_yours_is_shown),
        cmocka_unit_test(no_run_of_keys_and_clicks_crashes_it),
        cmocka_unit_test(a_charge_is_asked_about_as_far_as_the_config_lets_it_reach),
        cmocka_unit_test(travel_stops_for_a_new_suspect_and_says_so_but_not_twice_for_his_back),
        cmocka_unit_test(the_hint_of_a_place_waits_until_a_warning_has_been_read),
        cmocka_unit_test(
            in_a_large_plain_terminal_the_keys_stay_near_a_small_map_and_clicks_still_land),
        cmocka_unit_test(the_sidebar_explains_the_glyphs_that_are_on_the_map_and_no_others),
        cmocka_unit_test(a_step_at_the_frame_of_an_open_door_goes_round_it),
        cmocka_unit_test(going_in_does_not_stop_in_the_doorway_for_a_contact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
