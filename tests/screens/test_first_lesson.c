#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>
#include <time.h>

#include <cmocka.h>

#include "game/base/text.h"
#include "tests/support/authoring.h"
#include "tests/support/homes.h"
#include "tests/support/terminal.h"

static const struct timespec PAUSE = {.tv_nsec = 100000000};

typedef struct {
    int x, y;
} Errand;

/* Travel stops when the guard first comes into sight, so it is asked for again. */
static bool has_arrived(Tty *tty, const void *context)
{
    const Errand *errand = context;
    const char *at = tty_screen(tty);
    for (int y = 0; y < errand->y; y++)
        at = strchr(at, '\n') + 1;
    for (int x = 0; x < errand->x; x++)
        at += utf8_decode(at, strlen(at), &(uint32_t){0});
    if (*at == '@')
        return true;
    nanosleep(&PAUSE, NULL);
    tty_click(tty, errand->x, errand->y);
    return false;
}

/* To the tile that many columns along from the one above that door. */
static void walk_to_door(Tty *tty, const char *door, int columns)
{
    Errand errand;
    assert_true(tty_find(tty, door, &errand.x, &errand.y));
    errand.x += columns;
    errand.y--;
    tty_wait_until(tty, has_arrived, &errand, "the officer to get there");
}

static void walk_mara_out(Tty *tty)
{
    tty_wait_for(tty, "? help");
    tty_do(tty, "D", "Space pick");
    tty_do(tty, " ", "Space open");
    tty_do(tty, " ", "Space go in");
    walk_to_door(tty, "━━", -6);
    tty_do(tty, "z", "z walk");
    walk_to_door(tty, "━━", 0);
    tty_wait_for(tty, "Space ease open");
    tty_do(tty, " ", "Space go in");
    walk_to_door(tty, "╋╋", 0);
    tty_wait_for(tty, "Space pick");
    tty_do(tty, " ", "Space ease open");
    tty_do(tty, " ", "Space free Mara");
    tty_do(tty, " ", "Space lead Mara out");
    tty_send(tty, " ");
    tty_wait_for(tty, "Score 100");
}

static void a_new_player_gets_from_the_first_lesson_to_his_record(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("--seed", "1");
    walk_mara_out(tty);
    tty_wait_for(tty, "v replay");
    assert_true(tty_shows(tty, "Risk 0%"));
    assert_true(tty_shows(tty, "Skill, not luck"));

    tty_do(tty, "v", "Replay, playing");
    tty_do(tty, "]", "paused");
    tty_wait_for(tty, "freed Mara");
    tty_do(tty, ESCAPE, "Timeline");

    tty_do(tty, "g", "practice");
    tty_wait_for(tty, "Walk Mara out");
    assert_false(tty_shows(tty, "0:00"));
    tty_wait_for(tty, "▸ ");
    tty_do(tty, ESCAPE, "Give up");
    tty_do(tty, "g", "practice: not recorded");
    tty_do(tty, ESCAPE, "Quit");
    tty_send(tty, "q");
    assert_int_equal(tty_wait_exit(tty), 0);
    tty_close(tty);

    tty = TTY_RUN(NULL);
    tty_wait_for(tty, "? help");
    assert_false(tty_shows(tty, "Walk Mara out"));
    tty_do(tty, ESCAPE, "Training record");
    tty_do(tty, "t", "1 played, 1 won");
    tty_wait_for(tty, "✓ 100 risk 0%");
    assert_true(tty_shows(tty, "Doors"));
    tty_close(tty);
    assert_contains(breach_output("record --json", 0), "\"map\":\"doors\"");
}

static void give_up_and_go_on(Tty *tty, const char *way_on, const char *keys,
                              const char *then_shown)
{
    tty_do(tty, ENTER, "? help");
    tty_do(tty, ESCAPE, "Give up");
    tty_do(tty, "g", way_on);
    tty_do(tty, keys, then_shown);
}

static void the_three_basic_lessons_lead_to_the_career(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("play", "doors");
    tty_wait_for(tty, "Enter start");
    give_up_and_go_on(tty, "n next lesson", "n", "Hands Up  Briefing");
    give_up_and_go_on(tty, "n next lesson", "n", "Five Seconds  Briefing");
    give_up_and_go_on(tty, "n on to the career", "n", "A new career");
    tty_close(tty);
}

static void the_other_lessons_follow_and_the_last_leads_to_the_career(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("play", "flashbang");
    tty_wait_for(tty, "Enter start");
    give_up_and_go_on(tty, "N more lessons", "N", "Briefing");
    give_up_and_go_on(tty, "n next lesson", "n", "Briefing");
    tty_close(tty);

    tty = TTY_RUN("play", "marksman");
    tty_wait_for(tty, "Enter start");
    give_up_and_go_on(tty, "n on to the career", "", "Debrief");
    assert_false(tty_shows(tty, "more lessons"));
    tty_close(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_new_player_gets_from_the_first_lesson_to_his_record,
                               move_to_new_home),
        cmocka_unit_test_setup(the_three_basic_lessons_lead_to_the_career, move_to_new_home),
        cmocka_unit_test_setup(the_other_lessons_follow_and_the_last_leads_to_the_career,
                               move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
