/* Keeping going in a terminal that cannot send Shift with an arrow. */
#include <glob.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "tests/support/playing.h"

#define LONG_ROOM "[layout]\n############\n#@.......#S#\n############\n" DEAF_GUARD

static void stop_and_then_an_arrow_or_a_number_keeps_going(void **state)
{
    (void)state;
    Tty *tty = playing_start(LONG_ROOM, 0);
    tty_do(tty, "x.", "Keep going:");
    tty_do(tty, RIGHT, "@→██");
    tty_do(tty, "54", "██@←");
    tty_close(tty);
}

static void any_other_key_drops_the_prefix_and_does_its_own_work(void **state)
{
    (void)state;
    Tty *tty = playing_start(LONG_ROOM, 0);
    tty_do(tty, ".", "Keep going:");
    tty_do(tty, "r", "the magazine is full");
    tty_wait_gone(tty, "Keep going:");
    tty_do(tty, ".", "Keep going:");
    tty_send(tty, ".");
    tty_wait_gone(tty, "Keep going:");
    tty_close(tty);
}

static void a_press_that_stops_some_work_is_no_prefix(void **state)
{
    (void)state;
    home_file(".config/breach/kit.ini", "[item lockpick]\nuse_time = 50s\n");
    Tty *tty = playing_start("[layout]\n#######\n#@*..S#\n#######\n" DEAF_GUARD, 0);
    home_file(".config/breach/kit.ini", "");
    tty_do(tty, " ", ". stop");
    tty_do(tty, ".", "Space pick");
    tty_close(tty);
}

#define MAN_BEHIND_GLASS                                                              \
    "[map]\nkit = mirror\n[layout]\n##############\n#.....S......#\n###+####=#####\n" \
    "#.@..........#\n##############\n[suspect guard]\nat = S\nfacing = north\nhears = nothing\n"

static void from_the_mirror_he_keeps_going_past_the_man_whom_it_showed(void **state)
{
    (void)state;
    Tty *tty = playing_start(MAN_BEHIND_GLASS, 0);
    tty_do(tty, "xm", "m take it out");
    tty_do(tty, "m", "m mirror");
    tty_do(tty, "m", "m take it out");
    tty_do(tty, ".", "Keep going:");
    tty_do(tty, RIGHT, "@→██");
    assert_false(tty_has_written(tty, "You stop"));
    tty_close(tty);
}

static void the_help_tells_of_it(void **state)
{
    (void)state;
    Tty *tty = playing_start(LONG_ROOM, 0);
    tty_do(tty, "?\t", ". then step: keep going");
    tty_close(tty);
}

static void no_shipped_hint_asks_for_shift_alone(void **state)
{
    (void)state;
    glob_t maps;
    assert_int_equal(glob("maps/*/*.ini", 0, NULL, &maps), 0);
    assert_int_equal(glob("maps/*.ini", GLOB_APPEND, NULL, &maps), 0);
    for (size_t i = 0; i < maps.gl_pathc; i++) {
        char line[1024];
        FILE *file = fopen(maps.gl_pathv[i], "r");
        assert_non_null(file);
        while (fgets(line, sizeof line, file))
            if (strstr(line, "Shift") && !strstr(line, "{stop}"))
                fail_msg("%s: %s", maps.gl_pathv[i], line);
        fclose(file);
    }
    globfree(&maps);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stop_and_then_an_arrow_or_a_number_keeps_going),
        cmocka_unit_test(any_other_key_drops_the_prefix_and_does_its_own_work),
        cmocka_unit_test(a_press_that_stops_some_work_is_no_prefix),
        cmocka_unit_test(from_the_mirror_he_keeps_going_past_the_man_whom_it_showed),
        cmocka_unit_test(the_help_tells_of_it),
        cmocka_unit_test(no_shipped_hint_asks_for_shift_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
