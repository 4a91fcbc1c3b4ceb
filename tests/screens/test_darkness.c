/* Light and storeys from the keyboard, in the real client. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "tests/support/playing.h"

#define YARD                                                                 \
    "[layout]\n##################\n#@.........#.....#\n#..........+..S..#\n" \
    "#.......B..#.....#\n##################\n[room office]\nat = S\nlight = lit\n" DEAF_GUARD

static void a_torch_is_on_one_key_and_shows_a_man_in_the_dark(void **state)
{
    (void)state;
    Tty *tty = playing_start(
        "[map]\nlight = night\n[layout]\n###########\n#@......S.#\n###########\n" DEAF_GUARD, 0);
    tty_wait_for(tty, "In the dark: seen at 3 m");
    tty_do(tty, RIGHT, "@→");
    tty_wait_for(tty, "u torch on");
    assert_false(tty_shows(tty, "Guard"));
    tty_do(tty, "u", "Torch on: it shows you");
    tty_wait_for(tty, "Contact: Guard.");
    tty_close(tty);
}

static void night_vision_comes_before_the_torch_and_a_lamp_dazzles_it(void **state)
{
    (void)state;
    Tty *tty =
        playing_start("[map]\nlight = night\nkit = pistol, night_vision\n" YARD
                      "[lamp post]\nat = 4,2\nrange = 1\n[object box]\nkind = switch\nat = B\n",
                      0);
    tty_wait_for(tty, "In shadow: seen at 8 m");
    tty_do(tty, "u", "Night vision on");
    tty_do(tty, RIGHT, "Night vision: dazzled");
    tty_wait_for(tty, "In the light");
    tty_do(tty, "u", "Torch on");
    tty_close(tty);
}

static void the_menu_sends_him_to_the_breaker_and_space_restores_the_power(void **state)
{
    (void)state;
    Tty *tty = playing_start(
        "[map]\nlight = night\n" YARD "[object box]\nkind = switch\nat = B\nuse_time = 0.5s\n", 0);
    tty_wait_for(tty, "ϟ1 Switch or breaker");
    tty_do(tty, "e", "1 cut the power");
    tty_do(tty, "1", "You turn the power off.");
    tty_wait_for(tty, "Space restore the power");
    tty_wait_for(tty, "ϟ0");
    tty_do(tty, " ", "You turn the power on.");
    tty_close(tty);
}

static void a_lamp_is_shot_out_from_the_menu_or_by_pointing_at_it(void **state)
{
    (void)state;
    home_file(".config/breach/sure.ini",
              "[item rifle]\naccuracy = 100\nrange = 100\nsettle = 0s\ninterval = 0.03s\n");
    Tty *tty = playing_start("[map]\nlight = night\nkit = rifle\n" YARD
                             "[lamp near]\nat = 3,2\nrange = 2\n[lamp far]\nat = 2,4\nrange = 0\n",
                             0);
    tty_wait_for(tty, "In the light");
    tty_do(tty, "e", "1 shoot out the lamp");
    tty_do(tty, "1", "In shadow");
    tty_do(tty, ENTER DOWN DOWN, "f shoot out the lamp");
    tty_do(tty, "f", "In the dark");
    tty_close(tty);
}

static void a_map_with_no_shadow_says_nothing_of_light(void **state)
{
    (void)state;
    Tty *tty = playing_start(YARD, 0);
    tty_wait_for(tty, "Secure suspects");
    assert_false(tty_shows(tty, "light"));
    assert_false(tty_shows(tty, "torch"));
    tty_close(tty);
}

static void the_screen_names_the_storey_and_its_stairs_and_looks_at_the_others(void **state)
{
    (void)state;
    Tty *tty =
        playing_start("[layout]\n##############  ##############\n#@...........#  #............#\n"
                      "#..........1.#  #.S........1.#\n#............#  "
                      "#...a........#\n##############  ##############\n"
                      "[stairs up]\nat = 1\n[room loft]\nat = a\ntitle = Box room\n"
                      "[storey ground]\nat = @\ntitle = Ground floor\n[storey attic]\nat = "
                      "S\nabove = ground\n" DEAF_GUARD,
                      0);
    playing_wait_row(tty, "map", "Ground floor");
    tty_wait_for(tty, "▲ Attic");
    assert_false(tty_shows(tty, "Box room"));
    tty_do(tty, "<", "Box room");
    playing_wait_row(tty, "map", "Attic");
    tty_wait_for(tty, "▼ Ground floor");
    tty_send(tty, ">");
    playing_wait_row(tty, "map", "Ground floor");
    tty_close(tty);
}

static void pointing_at_furniture_names_its_kind_and_what_it_does(void **state)
{
    (void)state;
    Tty *tty = playing_start(YARD "[furniture books]\nat = 3,2\nkind = shelf\n", 0);
    tty_do(tty, ENTER RIGHT, "Shelf, tall furniture:");
    tty_close(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_torch_is_on_one_key_and_shows_a_man_in_the_dark),
        cmocka_unit_test(night_vision_comes_before_the_torch_and_a_lamp_dazzles_it),
        cmocka_unit_test(the_menu_sends_him_to_the_breaker_and_space_restores_the_power),
        cmocka_unit_test(a_lamp_is_shot_out_from_the_menu_or_by_pointing_at_it),
        cmocka_unit_test(a_map_with_no_shadow_says_nothing_of_light),
        cmocka_unit_test(the_screen_names_the_storey_and_its_stairs_and_looks_at_the_others),
        cmocka_unit_test(pointing_at_furniture_names_its_kind_and_what_it_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
