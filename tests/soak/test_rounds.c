#include <stdlib.h>

#include "tests/soak/rounds.h"
#include "tests/support/scene.h"

enum { GENERATED_MAPS = 36, UGLY_PLANS = 140, SEALED_PLANS = 12 };

static void bots_finish_generated_maps_within_the_rules(void **state)
{
    Round *round = *state;
    int wins = 0;
    for (int seed = 1; seed <= GENERATED_MAPS; seed++) {
        MapSize size = seed % MAP_SIZE_COUNT;
        Tactic tactic = TACTIC_DYNAMIC + seed / MAP_SIZE_COUNT % BOT_TACTICS;
        Difficulty difficulty = seed / MAP_SIZE_COUNT / BOT_TACTICS % DIFFICULTY_COUNT;
        Content *content = round_generate(seed, size, difficulty);
        assert_non_null(content);
        MatchSetup setup = round_setup(content, seed, tactic, difficulty, 4);
        const char *fault = round_play(round, content, &setup);
        if (fault)
            fail_msg("seed %d, %s, %s, %s: %s", seed, MAP_SIZE_NAMES[size], TACTIC_NAMES[tactic],
                     DIFFICULTY_NAMES[difficulty], fault);
        wins += round->match.world.result == RESULT_WIN;
        content_free(content);
    }
    assert_true(wins > 0);
}

static void play_ugly_plan(Round *round, int seed, bool walls_in)
{
    Content *content = round_draw_ugly(seed, walls_in);
    assert_non_null(content);
    Tactic tactic = TACTIC_DYNAMIC + seed % BOT_TACTICS;
    MatchSetup setup = round_setup(content, seed, tactic, DIFFICULTY_RECRUIT, 1 + seed % MOST_BOTS);
    const char *fault = round_play(round, content, &setup);
    bool called_off = squad_gave_up(&round->match.squad);
    /* With a man walled in, they may still lose in the ordinary way first. */
    if (fault || (walls_in ? round->match.world.result != RESULT_LOSS : called_off))
        fail_msg("seed %d, %s: %s", seed, TACTIC_NAMES[tactic],
                 fault ? fault : round->match.world.result_reason);
    content_free(content);
}

static void no_ugly_plan_stalls_them_or_makes_them_give_up(void **state)
{
    for (int seed = 1; seed <= UGLY_PLANS; seed++)
        play_ugly_plan(*state, seed, false);
}

static void they_call_off_a_mission_that_cannot_be_finished(void **state)
{
    Round *round = *state;
    int called_off = 0;
    for (int seed = 1; seed <= SEALED_PLANS; seed++) {
        play_ugly_plan(round, seed, true);
        called_off += squad_gave_up(&round->match.squad);
    }
    assert_true(called_off > SEALED_PLANS / 2);
}

static void the_watch_sees_a_stall_and_a_shot_with_no_roll(void **state)
{
    Round *round = *state;
    Content *content = scene_load_content("[layout]\n#######\n#@#S.H#\n#######\n"
                                          "[suspect sam]\nat = S\n[hostage hal]\nat = H\n");
    MatchSetup setup = match_setup(content, 1);
    match_setup_add_player(&setup, "Ash", TEAM_RED, NULL);
    assert_string_equal(round_play(round, content, &setup),
                        "stall: no officer has moved for three minutes");

    EventLog *log = &round->match.log;
    bool hostage_first = round->match.world.people[FIRST_OTHER].role == ROLE_HOSTAGE;
    PersonId sam = FIRST_OTHER + hostage_first, hal = FIRST_OTHER + !hostage_first;
    log->count = 2;
    log->events[0] = (Event){EVENT_ROLL, .who = sam, .roll.target = hal};
    log->events[1] = (Event){EVENT_SHOT, .who = sam, .shot.target = hal};
    assert_non_null(round_check_events(round));
    log->events[0].roll.die.passed = true;
    assert_null(round_check_events(round));
    content_free(content);
}

static int make_round(void **state)
{
    *state = memory_alloc(1, sizeof(Round));
    return 0;
}

static int free_round(void **state)
{
    free(*state);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_finish_generated_maps_within_the_rules),
        cmocka_unit_test(no_ugly_plan_stalls_them_or_makes_them_give_up),
        cmocka_unit_test(they_call_off_a_mission_that_cannot_be_finished),
        cmocka_unit_test(the_watch_sees_a_stall_and_a_shot_with_no_roll),
    };
    return cmocka_run_group_tests(tests, make_round, free_round);
}
