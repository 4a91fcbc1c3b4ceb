/* `breach play MAP --edit` as an author sees it, at 80 by 24. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "tests/support/terminal.h"

/* Wider than the window, with the officer against its left edge. */
#define PAGE_UP "\033[5~"
#define PAGE_DOWN "\033[6~"

#define HALL                                     \
    "[layout]\n"                                 \
    "########################################\n" \
    "#@.+.A...B.............................#\n" \
    "########################################\n" \
    "[suspect near]\nat = A\n"                   \
    "[suspect far]\nat = B\narchetype = shy\n"   \
    "[archetype shy]\nextends = suspect\n"       \
    "add_actions = wince\n"                      \
    "[action wince]\ngate = just_hit\nweight = 9\n"

static Tty *edit(const char *map)
{
    Tty *tty = TTY_RUN("play", home_file("map.ini", map), "--edit");
    tty_wait_for(tty, "editing");
    return tty;
}

static void the_inspector_shows_an_authors_own_action_and_keeps_its_mind_over_a_save(void **state)
{
    (void)state;
    Tty *tty = edit(HALL);
    tty_do(tty, "/i", "Near suspect");
    tty_do(tty, "\t", "Far shy");
    assert_true(tty_shows(tty, "wince"));
    assert_true(tty_shows(tty, " more: PgDn"));
    assert_false(tty_shows(tty, "attack_hostage"));
    tty_do(tty, PAGE_DOWN PAGE_DOWN PAGE_DOWN, "attack_hostage");
    tty_do(tty, PAGE_UP PAGE_UP PAGE_UP, "wince");

    home_file("map.ini", HALL "[map]\nname = Second\n");
    tty_wait_for(tty, "Reloaded Second");
    tty_wait_for(tty, "Far shy");
    tty_close(tty);
}

static void row_numbers_cover_no_tile(void **state)
{
    (void)state;
    Tty *tty = edit(HALL);
    tty_do(tty, "/c", "2 ██@");
    tty_close(tty);
}

static void a_warning_shows_until_a_save_mends_it(void **state)
{
    (void)state;
    Tty *tty = edit(HALL "[action spare]\n");
    tty_wait_for(tty, "warning:");
    home_file("map.ini", HALL);
    tty_wait_gone(tty, "warning:");
    tty_close(tty);
}

static void a_map_that_is_broken_from_the_start_is_waited_for(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("play", home_file("map.ini", "[mpa]\n" HALL), "--edit");
    tty_wait_for(tty, "Waiting for a save");
    assert_true(tty_shows(tty, "[mpa]"));
    home_file("map.ini", HALL);
    tty_wait_for(tty, "editing");
    tty_close(tty);
}

static void the_briefing_names_the_author(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("play", home_file("map.ini", "[map]\nauthor = Ash\nbriefing = Go.\n" HALL));
    tty_wait_for(tty, " Map by Ash.");
    tty_close(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_inspector_shows_an_authors_own_action_and_keeps_its_mind_over_a_save),
        cmocka_unit_test(row_numbers_cover_no_tile),
        cmocka_unit_test(a_warning_shows_until_a_save_mends_it),
        cmocka_unit_test(a_map_that_is_broken_from_the_start_is_waited_for),
        cmocka_unit_test(the_briefing_names_the_author),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
