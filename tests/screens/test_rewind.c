/* What a rewind keeps, and what a change of settings does, in the real client. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "game/base/text.h"
#include "tests/support/homes.h"
#include "tests/support/terminal.h"

#define END "\033[F"

static void give_up(Tty *tty)
{
    tty_do(tty, ESCAPE, "Carry on");
    tty_do(tty, "g", "v replay");
}

static void after_a_rewind_the_bank_is_still_the_bank(void **state)
{
    (void)state;
    home_file(".local/share/breach/maps/bank-plan-mine.ini",
              "[map]\ninclude = bank\n[plan mine]\nstep = red: wait 1s\n");
    Tty *tty = TTY_RUN("play", "bank", "--no-briefing");
    tty_wait_for(tty, "0:01");
    give_up(tty);
    tty_do(tty, "g", "? help");
    give_up(tty);
    tty_do(tty, "b", "Enter start");
    tty_do(tty, "pp", "mine");
    tty_do(tty, ESCAPE ESCAPE ENTER, "? help");
    give_up(tty);
    tty_do(tty, "n", "Workshop");
    tty_close(tty);
}

/* Floor that was seen has a dot on every other tile, and floor that was not has none. */
#define REMEMBERED "·   ·   ·"

static void floor_that_was_explored_stays_so_in_a_replay_and_a_rewind(void **state)
{
    (void)state;
    const char *map = home_file("bend.ini", "[layout]\n"
                                            "###########\n"
                                            "#########.#\n"
                                            "#@........#\n"
                                            "#########.#\n"
                                            "#########.#\n"
                                            "#########.#\n"
                                            "#S#########\n"
                                            "[suspect guard]\nat = S\nhears = nothing\n");
    Tty *tty = TTY_RUN("play", map, "--no-briefing");
    tty_wait_for(tty, "? help");
    tty_do(tty, "D", "@→██");
    tty_do(tty, "S", "██@↓██");
    tty_wait_for(tty, REMEMBERED);
    give_up(tty);
    tty_do(tty, "v", "Replay");
    tty_do(tty, "v" END, "team's view, ");
    tty_wait_for(tty, REMEMBERED);
    tty_do(tty, "g", "? help");
    tty_wait_for(tty, REMEMBERED);
    tty_close(tty);
}

static void a_setting_is_saved_beside_comments_and_what_another_game_saved(void **state)
{
    (void)state;
    const char *name = ".config/breach/settings.ini";
    home_file(name, "[settings]\n");
    Tty *tty = TTY_RUN("play", "flat", "--no-briefing");
    tty_wait_for(tty, "? help");
    const char *path = home_file(name, "; mine\n[settings]\nspeed = 50% ; slow\n");
    tty_do(tty, ESCAPE "s" DOWN ENTER, "colour_blind");
    tty_close(tty);

    Writer bytes = {0};
    Failure why;
    assert_true(file_read(path, 1000, &bytes, &why));
    write_u8(&bytes, '\0');
    assert_string_equal(bytes.data,
                        "; mine\n[settings]\nspeed = 50% ; slow\npalette = colour_blind\n");
    writer_free(&bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(after_a_rewind_the_bank_is_still_the_bank, move_to_new_home),
        cmocka_unit_test_setup(floor_that_was_explored_stays_so_in_a_replay_and_a_rewind,
                               move_to_new_home),
        cmocka_unit_test_setup(a_setting_is_saved_beside_comments_and_what_another_game_saved,
                               move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
