/* What the coach says of real recordings. */
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "tests/coach/depot.h"
#include "tests/support/authoring.h"
#include "tests/support/coaching.h"
#include "tests/support/frozen.h"
#include "tests/support/scene.h"

/* The first seed on which that plan ends so. */
static Coach *reviewed(const Content *content, const char *plan, Result result, Ticks *slipped)
{
    for (uint64_t seed = 1;; seed++) {
        Coach *coach = coaching_plan(content, plan, seed, slipped);
        if (coach_debrief(coach)->result == result) {
            coach_work(coach, REVIEW_DONE);
            return coach;
        }
        coach_free(coach);
        assert_in_range(seed, 1, 40);
    }
}

static void assert_blamed(const char *plan, Result result, Habit habit, const char *words,
                          const char *better)
{
    Content *content = scene_load_content(DEPOT);
    Ticks slipped = NEVER;
    Coach *coach = reviewed(content, plan, result, &slipped);
    const Finding *mistake = coaching_find(coach, FINDING_MISTAKE, slipped);
    assert_non_null(mistake);
    assert_string_equal(mistake->name, "lead");
    assert_contains(mistake->text, words);
    assert_contains(mistake->better.text, better);
    assert_int_equal(mistake->habit, habit);
    assert_int_equal(mistake->room, ROOM_GUARD_NEAR);
    assert_true(mistake->score_change < 0 && mistake->better.win > 0.9);
    coach_free(coach);
    content_free(content);
}

typedef struct {
    Content *content;
    Workspace *work;
    Mission *mission;
    int sequence;
} Game;

static Game game_start(const char *map, uint64_t seed, int bots)
{
    Game game = {scene_load_content(map), .work = memory_alloc(1, sizeof(Workspace))};
    MatchSetup setup = match_setup(game.content, seed);
    match_setup_add_player(&setup, "Ash", TEAM_RED, NULL);
    match_setup_add_bots(&setup, game.content, bots);
    game.mission = mission_start(game.content, &setup, game.work);
    return game;
}

static void game_do(Game *game, Command command, Ticks then)
{
    mission_submit(game->mission, YOU, &command, ++game->sequence);
    for (Ticks tick = 0; tick < then; tick++)
        mission_tick(game->mission);
}

static Coach *game_review(Game *game)
{
    mission_abandon(game->mission);
    Coach *coach = coaching_open(game->mission);
    coach_work(coach, REVIEW_DONE);
    mission_free(game->mission);
    content_free(game->content);
    free(game->work);
    return coach;
}

#define CORRIDOR                                                                                   \
    "[map]\nkit = suppressed_smg, flashbang 2, mirror\n"                                           \
    "[layout]\n####################\n#@@.....+...G..H...#\n#.......#..........#\n################" \
    "####\n"                                                                                       \
    "[suspect guard]\nat = G\nfacing = east\nhostages = clerk\nhostage_shoot_chance = 70\n"        \
    "archetype = hardened\n[hostage clerk]\nat = H\n"

static void a_shout_is_a_mistake_whether_or_not_the_dice_forgave_it(void **state)
{
    (void)state;
    assert_blamed("shout", RESULT_LOSS, HABIT_SHOUTING,
                  "Shouting in the bay let Guard roll: ", "Keep quiet");
    assert_blamed("shout", RESULT_WIN, HABIT_SHOUTING,
                  "Shouting in the bay let Guard roll: ", "crack and bang the store");
}

static void a_man_left_uncuffed_is_blamed_on_when_he_was_left(void **state)
{
    (void)state;
    assert_blamed("uncuffed", RESULT_WIN, HABIT_LEAVING_UNCUFFED, "Leaving Guard uncuffed",
                  "Cuff Guard first");
}

static void waiting_out_a_stun_is_a_mistake(void **state)
{
    (void)state;
    assert_blamed("slow", RESULT_WIN, HABIT_SLOW_ENTRY, "Guard", "Go in on the burst");
}

static void a_room_that_is_taken_out_of_turn_is_a_mistake_though_it_goes_well(void **state)
{
    (void)state;
    Content *content = coaching_load("tests/coach/maps/boatyard.ini");
    Ticks slipped = NEVER;
    Coach *coach = reviewed(content, "wrong_door", RESULT_WIN, &slipped);
    const Finding *mistake = coaching_find(coach, FINDING_MISTAKE, NEVER);
    assert_non_null(mistake);
    assert_in_range(mistake->tick, slipped - SECONDS(1), slipped + SECONDS(1));
    assert_int_equal(mistake->habit, HABIT_WRONG_ROOM_FIRST);
    assert_contains(mistake->text, "Taking Dunn's Loft first, within earshot of Collector");
    assert_contains(mistake->better.text, "for later, and first crack and bang the office");
    coach_free(coach);
    content_free(content);
}

static void careful_play_gets_a_graph_and_no_remark(void **state)
{
    (void)state;
    Content *content = scene_load_content(DEPOT);
    Coach *coach = reviewed(content, "clean", RESULT_WIN, NULL);
    const Review *review = coach_review(coach);
    assert_int_equal(review->finding_count, 0);
    assert_int_equal(review->chances[0].tick, 0);
    assert_int_equal(review->chances[review->chance_count - 1].tick, review->length);
    for (const Chance *it = review->chances; it < review->chances + review->chance_count; it++) {
        assert_true(it == review->chances || it->tick - it[-1].tick <= SECONDS(5));
        assert_true(it->win > 0.9 && it->win_spread.low <= it->win &&
                    it->win <= it->win_spread.high + 1e-9);
        assert_true(it->runs == 0 || it->win_spread.low < it->win);
    }
    coach_free(coach);
    content_free(content);
}

static void a_roll_that_nobody_could_have_prevented_is_luck_and_no_mistake(void **state)
{
    (void)state;
    Content *content = scene_load_content(DEPOT "[when call]\nafter = 2s\ndo = trigger guard\n");
    for (Result result = RESULT_WIN; result <= RESULT_LOSS; result++) {
        Coach *coach = reviewed(content, "clean", result, NULL);
        const Finding *luck = coaching_find(coach, FINDING_LUCK, SECONDS(2));
        assert_non_null(luck);
        assert_contains(luck->text, result == RESULT_WIN ? "Good luck" : "Bad luck");
        assert_true(fabs(luck->change - (result == RESULT_WIN ? 0.5 : -0.5)) < 0.2);
        assert_null(coaching_find(coach, FINDING_MISTAKE, SECONDS(2)));
        coach_free(coach);
    }
    content_free(content);
}

static void a_move_that_beats_what_the_bots_would_do_is_good(void **state)
{
    (void)state;
    Content *content = scene_load_content(
        "[map]\ntime_limit = 9s\n[layout]\n#############\n#@.+.....S..#\n#############\n"
        "[suspect clerk]\nat = S\nfacing = west\narchetype = reluctant\n"
        "[plan quick]\nstep = pace run\nstep = clear S\n"
        "[archetype tactic.adaptive]\npatch = yes\nadd_actions = dither\n"
        "[action dither]\nactivity = door_wait\ngate = way_shut\nbase = 50\ncommit = 9s\n");
    Coach *coach = reviewed(content, "quick", RESULT_WIN, NULL);
    const Finding *good = coaching_find(coach, FINDING_GOOD, NEVER);
    assert_non_null(good);
    assert_true(good->change > 0.8);
    coach_free(coach);
    content_free(content);
}

static void the_chance_does_not_know_where_an_unseen_man_really_stands(void **state)
{
    (void)state;
    Content *content = scene_load_content("[layout]\n###########\n#@..+.A.#A#\n###########\n"
                                          "[suspect clerk]\nat = A\narchetype = "
                                          "reluctant\n[squad]\nmost_stalls = 1\nstall_time = 5s\n"
                                          "[plan idle]\nstep = wait 5s\n");
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Coach *coach = coaching_plan(content, "idle", seed, NULL);
        coach_work(coach, REVIEW_DRAWING);
        assert_true(fabs(coach_review(coach)->chances[1].win - 0.5) < 0.25);
        coach_free(coach);
    }
    content_free(content);
}

static void
a_player_s_keys_are_judged_and_the_better_move_is_shown_from_just_before_them(void **state)
{
    (void)state;
    Game game = game_start(CORRIDOR, 1, 0);
    game_do(&game, (Command){.kind = COMMAND_STOP}, SECONDS(4));
    game_do(&game, (Command){.kind = COMMAND_SHOUT}, SECONDS(6));
    Coach *coach = game_review(&game);
    const Finding *mistake = review_worst_mistake(coach_review(coach), YOU);
    assert_non_null(mistake);
    assert_int_equal(mistake->tick, SECONDS(4));
    assert_string_equal(mistake->name, "Ash");
    assert_null(review_worst_mistake(coach_review(coach), YOU + 1));
    assert_true(fabs(mistake->change + 0.7) < 0.2);

    Writer bytes = {0};
    Failure why;
    coach_record_better(coach, mistake, &bytes);
    Replay *better = replay_open(bytes.data, bytes.length, &why);
    assert_int_equal(replay_debrief(better)->result, RESULT_WIN);
    assert_int_equal(replay_debrief(better)->rolls, 0);
    assert_true(replay_debrief(better)->practice);
    replay_seek(better, replay_length(better));
    assert_non_null(replay_mission(better, &why));
    replay_free(better);
    writer_free(&bytes);
    coach_free(coach);
}

static void whoever_orders_a_door_kicked_answers_for_it(void **state)
{
    (void)state;
    Game game = game_start("[layout]\n"
                           "############\n"
                           "#@@...+....#\n"
                           "##########.#\n"
                           "####H.G....#\n"
                           "############\n"
                           "[suspect guard]\nat = G\nfacing = west\nhostages = "
                           "clerk\nhostage_shoot_chance = 70\n[hostage clerk]\nat = H\n",
                           2, 1);
    game_do(&game, (Command){COMMAND_ORDER, ORDER_BREACH, .at = {7, 2}}, SECONDS(15));
    Coach *coach = game_review(&game);
    const Finding *mistake = coaching_find(coach, FINDING_MISTAKE, NEVER);

    assert_non_null(mistake);
    assert_contains(mistake->text, "Kicking");
    assert_string_equal(mistake->name, "Ash");
    coach_free(coach);
}

static void going_in_where_they_could_be_brought_out_leads_to_that_lesson(void **state)
{
    (void)state;
    Content *content = coaching_load("tests/maps/situations/call_out.ini");
    bool sent = false;
    for (uint64_t seed = 1; !sent; seed++) {
        assert_in_range(seed, 1, 10);
        Coach *coach = coaching_plan(content, "bang", seed, NULL);
        coach_work(coach, REVIEW_DONE);
        const Finding *mistake = coaching_find(coach, FINDING_MISTAKE, NEVER);
        sent = mistake && HABITS[mistake->habit].skill == SKILL_CALL_OUT;
        coach_free(coach);
    }
    content_free(content);
}

static void a_map_with_nothing_to_win_gets_no_review(void **state)
{
    (void)state;
    Content *content = scene_load_content("[layout]\n@..\n[plan idle]\nstep = wait 9s\n");
    Coach *coach = coaching_plan(content, "idle", 1, NULL);
    coach_work(coach, REVIEW_DONE);
    assert_int_equal(coach_review(coach)->stage, REVIEW_REFUSED);
    assert_contains(coach_review(coach)->refusal.text, "nothing to win");
    coach_free(coach);
    content_free(content);
}

static void a_coach_in_the_background_can_be_dismissed_at_any_point(void **state)
{
    (void)state;
    Content *content = coaching_load(FROZEN("bank"));
    for (ReviewStage stage = REVIEW_BEGUN; stage <= REVIEW_JUDGING; stage++) {
        Coach *coach = coaching_bots(content, TACTIC_RUSH, 2, DIFFICULTY_VETERAN, 1);
        coach_work_in_background(coach);
        while (coach_review(coach)->stage < stage)
            nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);

        assert_in_range(coach_review(coach)->stage, stage, REVIEW_DONE);
        coach_free(coach);
    }
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shout_is_a_mistake_whether_or_not_the_dice_forgave_it),
        cmocka_unit_test(a_man_left_uncuffed_is_blamed_on_when_he_was_left),
        cmocka_unit_test(waiting_out_a_stun_is_a_mistake),
        cmocka_unit_test(a_room_that_is_taken_out_of_turn_is_a_mistake_though_it_goes_well),
        cmocka_unit_test(careful_play_gets_a_graph_and_no_remark),
        cmocka_unit_test(a_roll_that_nobody_could_have_prevented_is_luck_and_no_mistake),
        cmocka_unit_test(a_move_that_beats_what_the_bots_would_do_is_good),
        cmocka_unit_test(the_chance_does_not_know_where_an_unseen_man_really_stands),
        cmocka_unit_test(
            a_player_s_keys_are_judged_and_the_better_move_is_shown_from_just_before_them),
        cmocka_unit_test(whoever_orders_a_door_kicked_answers_for_it),
        cmocka_unit_test(going_in_where_they_could_be_brought_out_leads_to_that_lesson),
        cmocka_unit_test(a_map_with_nothing_to_win_gets_no_review),
        cmocka_unit_test(a_coach_in_the_background_can_be_dismissed_at_any_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
