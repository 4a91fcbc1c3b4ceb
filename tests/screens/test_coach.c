/* The coach and the puzzles, in the real client. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "game/base/parallel.h"
#include "game/base/text.h"
#include "game/match/puzzle/puzzle.h"
#include "tests/support/authoring.h"
#include "tests/support/frozen.h"
#include "tests/support/homes.h"
#include "tests/support/playing.h"

/* A shout is sure to be the end of her. */
static const char CORRIDOR[] =
    "[map]\nkit = suppressed_smg, flashbang 2, mirror\n"
    "[layout]\n"
    "####################\n"
    "#@......+...G..H...#\n"
    "#.......#..........#\n"
    "####################\n"
    "[suspect guard]\nat = G\nfacing = east\narchetype = fanatic\n"
    "hostages = clerk\nhostage_shoot_chance = 100\n[hostage clerk]\nat = H\n";

static Tty *lose_by_shouting(void)
{
    Tty *tty = playing_start(CORRIDOR, 0);
    tty_wait_for(tty, "0:04");
    tty_do(tty, "c", "Coach: 1 mistake");
    return tty;
}

/* One whose answer takes only the door's menu. */
static void find_puzzle(MoveKind best, char seed[16])
{
    Paths paths = authoring_paths();
    for (int n = 1;; n++) {
        Puzzle puzzle = {0};
        Failure why;
        assert_true(puzzle_set(&puzzle, &paths, (uint64_t)n, parallel_cores(), &why));
        bool found = puzzle.options[0].move.kind == best;
        puzzle_free(&puzzle);
        text_format(seed, 16, "%d", n);
        if (found)
            return;
    }
}

static void answer(Tty *tty, const char *way)
{
    tty_do(tty, RIGHT, "@→▐▌");
    tty_do(tty, "e", way);
    playing_click_on(tty, way);
}

static void give_up(Tty *tty)
{
    tty_do(tty, ESCAPE, "Carry on");
    tty_do(tty, "g", "A bot took each way");
}

static void one_key_shows_the_better_move_and_one_takes_over_before_the_mistake(void **state)
{
    (void)state;
    Tty *tty = lose_by_shouting();
    tty_wait_for(tty, "Shouting there let Guard roll: ");
    tty_wait_for(tty, "% chance to win");
    tty_wait_for(tty, "If bots play from 0:0");
    tty_do(tty, "c", "Bots show it. Keep quiet");
    tty_do(tty, "\033[F", "Every objective is done");
    tty_do(tty, ESCAPE, "c coach's way");
    tty_do(tty, "g", "practice");
    tty_wait_for(tty, "0:05");
    assert_false(tty_shows(tty, "Hands up"));
    tty_close(tty);
}

static void the_figures_fold_away_while_the_timeline_is_read(void **state)
{
    (void)state;
    Tty *tty = lose_by_shouting();
    tty_do(tty, "\033[F", "MISSION FAILED  Score 0, risk 100%, time 0:");
    assert_false(tty_shows(tty, "pass mark"));
    tty_do(tty, "\033[H", "pass mark");
    tty_close(tty);
}

static void the_record_has_the_coach_s_mistake_and_leads_to_its_lesson_and_to_puzzles(void **state)
{
    (void)state;
    Tty *tty = lose_by_shouting();
    tty_do(tty, ESCAPE, "Carry on");
    tty_do(tty, "t", "more will have a guard near the door");
    playing_wait_row(tty, "Shouting", "1      0");
    tty_do(tty, "p", "Which way in is best?");
    tty_do(tty, ESCAPE, "c coach's way");
    tty_do(tty, "1", "Enter start");
    tty_close(tty);
}

static void the_review_comes_back_whole_after_a_game_that_did_not_start(void **state)
{
    (void)state;
    home_copy_in("tests/release/1.0.0/tactic.breach", "recordings/kept/old.breach");
    Tty *tty = lose_by_shouting();
    tty_do(tty, ESCAPE, "Carry on");
    tty_do(tty, "v", "kept");
    tty_do(tty, DOWN, "Harbour Savings");
    tty_do(tty,
           ENTER "\033[F"
                 "g",
           "It cannot be taken over");
    tty_do(tty, ESCAPE ESCAPE ESCAPE ESCAPE, "Coach: 1 mistake");
    tty_wait_for(tty, "? Officer: Shouting");
    tty_close(tty);
}

static void to_start_a_puzzle_again_is_to_fail_it(void **state)
{
    (void)state;
    char seed[16];
    find_puzzle(MOVE_CALL_OUT, seed);
    Tty *tty = TTY_RUN("puzzle", "--seed", seed);
    tty_wait_for(tty, "is your answer");
    tty_do(tty, ENTER, "0:02");
    tty_do(tty, ESCAPE, "Carry on");
    tty_do(tty, "r", "0:00");
    answer(tty, "call them out");
    tty_wait_for(tty, "Come out");
    give_up(tty);
    tty_wait_for(tty, "Your rating is 9");
    tty_wait_for(tty, "since you started again");
    tty_close(tty);
}

static void keys_work_while_the_coach_does(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("play", FROZEN("hotel"), "--no-briefing", "--bots", "3");
    tty_wait_for(tty, "0:08");
    tty_do(tty, ESCAPE, "Carry on");
    tty_do(tty, "g", "Coach: ");
    tty_do(tty, "\t", "Score sheet");
    tty_do(tty, "r", "? help");
    tty_close(tty);
}

static void a_puzzle_is_shown_played_rated_once_and_no_mission_in_the_record(void **state)
{
    (void)state;
    char seed[16];
    find_puzzle(MOVE_CALL_OUT, seed);
    Tty *tty = TTY_RUN("puzzle", "--seed", seed);
    tty_wait_for(tty, "and you 1000");
    tty_wait_for(tty, "You: alone, on elite");
    tty_do(tty, ENTER, "S?");
    answer(tty, "call them out");
    tty_wait_for(tty, "Come out");
    give_up(tty);
    tty_wait_for(tty, " THE BEST WAY IN  Your rating is 10");
    playing_wait_row(tty, "Call them out", "yours");
    tty_do(tty, ENTER, "Bots show it. Call them out");
    tty_do(tty, ESCAPE, "A bot took each way");

    tty_do(tty, "r", "? help");
    answer(tty, "knock");
    tty_wait_for(tty, "You knock");
    give_up(tty);
    tty_wait_for(tty, "NOT THE BEST WAY IN  Only a first try is rated.");
    tty_do(tty, "n", "Which way in is best?");
    tty_do(tty, ESCAPE ESCAPE, "A answer");
    tty_do(tty, ESCAPE, "Carry on");
    tty_do(tty, "t", "1 of 1 solved");
    tty_wait_for(tty, "0 played");
    tty_close(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_figures_fold_away_while_the_timeline_is_read, move_to_new_home),
        cmocka_unit_test_setup(one_key_shows_the_better_move_and_one_takes_over_before_the_mistake,
                               move_to_new_home),
        cmocka_unit_test_setup(
            the_record_has_the_coach_s_mistake_and_leads_to_its_lesson_and_to_puzzles,
            move_to_new_home),
        cmocka_unit_test_setup(the_review_comes_back_whole_after_a_game_that_did_not_start,
                               move_to_new_home),
        cmocka_unit_test_setup(to_start_a_puzzle_again_is_to_fail_it, move_to_new_home),
        cmocka_unit_test_setup(keys_work_while_the_coach_does, move_to_new_home),
        cmocka_unit_test_setup(a_puzzle_is_shown_played_rated_once_and_no_mission_in_the_record,
                               move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
