/* What the debrief makes of a run from its events alone. */
#include <stdlib.h>
#include <string.h>

#include "game/match/debrief/debrief.h"
#include "tests/coach/depot.h"
#include "tests/support/authoring.h"
#include "tests/support/scene.h"

enum { SEEDS = 12 };

static Debrief *play(Scene *scene, const char *plan, uint64_t seed)
{
    Debrief *debrief = memory_alloc(1, sizeof *debrief);
    scene->setup.plan = content_find_plan(scene->content, plan);
    scene_start(scene, seed);
    scene_run(scene, SECONDS(300));
    debrief_make(debrief, scene->match, scene->events, scene->event_count, false);
    return debrief;
}

static void assert_first_advice(const char *map, const char *plan, Habit habit, const char *words)
{
    Scene *scene = scene_open("%s", map);
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Debrief *debrief = play(scene, plan, seed);
        if (debrief->advice_count == 0 || debrief->advice[0].habit != habit)
            fail_msg("%s, seed %d: %s", plan, (int)seed, debrief->advice[0].text);
        assert_contains(debrief->advice[0].text, words);
        assert_null(strstr(debrief->verdict, "Skill, not luck"));
        assert_null(strstr(debrief->verdict, "unlucky"));
        free(debrief);
    }
    scene_close(scene);
}

#define RUNNER(object)                                                                   \
    "[layout]\n######################\n#@...+..S..........B.#\n######################\n" \
    "[suspect runner]\nat = S\nfacing = east\narchetype = fanatic\nobject = prize\n"     \
    "[object prize]\nat = B\nuse_time = 9s\n" object                                     \
    "[plan loud]\nstep = pace run\nstep = shout\nstep = clear B\n"

static const char BOTTLES[] =
    "[layout]\n##############\n#@...D..+.SH.#\n##############\n[door d]\nat = D\ntrap = bottles\n"
    "[suspect guard]\nat = S\nhostages = clerk\nhostage_shoot_chance = 60\n[hostage clerk]\nat = "
    "H\n"
    "[plan blind]\nstep = pace sneak\nstep = open D\nstep = wait 3s\n";

static void the_first_advice_names_the_cause_and_not_what_was_heard_afterwards(void **state)
{
    (void)state;
    assert_first_advice(DEPOT, "shout", HABIT_SHOUTING, "Guard heard lead shouting");
    assert_first_advice(DEPOT, "kick", HABIT_LOUD_DOORS, "kicking a door");
    assert_first_advice(BOTTLES, "blind", HABIT_OPENING_BLIND, "knocking down bottles");
    assert_first_advice(DEPOT, "glimpses", HABIT_SHOWING_YOURSELF,
                        "Each glimpse of you rolls again");
    assert_first_advice(DEPOT, "slow", HABIT_SLOW_ENTRY, "came out of the stun");
    assert_first_advice(DEPOT, "wide", HABIT_MISSED_THROW, "left Guard standing");
    assert_first_advice(DEPOT, "uncuffed", HABIT_LEAVING_UNCUFFED, "Cuff a man");
}

static void a_clean_entry_gets_no_advice(void **state)
{
    (void)state;
    Scene *scene = scene_open("%s", DEPOT);
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Debrief *debrief = play(scene, "clean", seed);
        assert_int_equal(debrief->advice_count, 0);
        assert_contains(debrief->verdict, "Skill, not luck");
        assert_string_equal(debrief->way_in, "bang");
        free(debrief);
    }
    scene_close(scene);
}

static void a_crossfire_is_named_whether_or_not_he_lived(void **state)
{
    (void)state;
    assert_first_advice(
        "[layout]\n############\n#...#...A..#\n#...#......#\n#@..+...x..#\n#...#......#\n#...#...B."
        ".#\n############\n"
        "[suspect left]\nat = A\nfacing = south\n[suspect right]\nat = B\nfacing = north\n"
        "[plan in]\nstep = go x\nstep = wait 2s\nstep = clear x\n",
        "in", HABIT_CROSSFIRE, "both fired on lead");
}

static void
a_man_sent_to_his_bomb_is_a_risk_of_its_own_and_is_put_down_to_whoever_sent_him(void **state)
{
    (void)state;
    assert_first_advice(RUNNER(""), "loud", HABIT_ALARMING_A_RUNNER,
                        "Runner heard lead shouting, which sent him to the prize");
    Scene *scene = scene_open(RUNNER(""));
    Debrief *debrief = play(scene, "loud", 1);
    assert_int_equal(debrief->risk_permille, 0);
    assert_int_equal(debrief->object_risk_permille, 1000);
    assert_contains(debrief->verdict, "lead set Runner off");
    free(debrief);
    scene_close(scene);
}

static void of_two_runners_the_verdict_names_the_one_who_got_there(void **state)
{
    (void)state;
    Scene *scene = scene_open(
        "[layout]\n####################\n#@..+.C........P...#\n#...#........SB....#\n##############"
        "######\n"
        "[suspect courier]\nat = C\narchetype = fanatic\nobject = papers\n[object papers]\nat = "
        "P\nkind = evidence\nuse_time = 30s\n"
        "[suspect bomber]\nat = S\narchetype = fanatic\nobject = bomb\n[object bomb]\nat = B\n"
        "[plan loud]\nstep = shout\nstep = wait 20s\n");
    Debrief *debrief = play(scene, "loud", 1);
    assert_int_equal(scene_count(scene, EVENT_OBJECT_ROLL), 2);
    assert_string_equal(debrief->verdict,
                        "Not bad luck: lead set Bomber off, and he got to the bomb.");
    free(debrief);
    scene_close(scene);
}

static void only_a_flashbang_through_a_window_is_the_way_in_by_the_window(void **state)
{
    (void)state;
    static const char *const WAYS[][2] = {{"flash", "window"}, {"gas", "gas"}, {"boot", "kick"}};
    Scene *scene = scene_open(
        "[map]\nkit = flashbang, gas\n[layout]\n#########\n#@=..x.S#\n#########\n"
        "[suspect guard]\nat = S\nfacing = east\n[plan flash]\nstep = throw flashbang x\n"
        "[plan gas]\nstep = throw gas x\n[plan boot]\nstep = kick 3,2\n");
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        Debrief *debrief = play(scene, WAYS[i][0], 1);
        assert_string_equal(debrief->way_in, WAYS[i][1]);
        free(debrief);
    }
    scene_close(scene);
}

static void a_runner_who_happens_to_give_up_to_a_blind_shout_is_luck(void **state)
{
    (void)state;
    Scene *scene =
        scene_open("[layout]\n####################\n#@..+.S..........B.#\n####################\n"
                   "[suspect bomber]\nat = S\nfacing = east\nobject = bomb\n[object bomb]\nat = B\n"
                   "[plan loud]\nstep = shout\nstep = clear B\n");
    Debrief *debrief = NULL;
    for (uint64_t seed = 1; !debrief || scene_count(scene, EVENT_OBJECT_ROLL) > 0; seed++) {
        free(debrief);
        debrief = play(scene, "loud", seed);
        assert_in_range(seed, 1, 100);
    }
    assert_contains(debrief->verdict, "A lucky win: Bomber gave up to a shout");
    assert_int_equal(debrief->advice[0].habit, HABIT_ALARMING_A_RUNNER);
    free(debrief);
    scene_close(scene);
}

static void evidence_counts_toward_that_risk_and_an_alarm_does_not(void **state)
{
    (void)state;
    const char *const maps[] = {RUNNER("kind = evidence\n"), RUNNER("kind = alarm\n")};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Scene *scene = scene_open("%s", maps[i]);
        Debrief *debrief = play(scene, "loud", 1);
        assert_int_equal(scene_count(scene, EVENT_OBJECT_ROLL), 1);
        assert_int_equal(debrief->object_risk_permille, i == 0 ? 1000 : 0);
        free(debrief);
        scene_close(scene);
    }
}

static void assert_sent_to_lesson(const char *map, Skill skill, const char *words)
{
    Scene *scene = scene_open("%s", map);
    Debrief *debrief = play(scene, "it", 1);
    const Advice *advice = &debrief->advice[debrief->advice[0].skill != skill];
    assert_int_equal(advice->skill, skill);
    assert_contains(advice->text, words);
    free(debrief);
    scene_close(scene);
}

static void time_to_barricade_leads_to_the_lesson_on_the_crews_alert(void **state)
{
    (void)state;
    assert_sent_to_lesson(
        "[layout]\n###########\n#@..#.....#\n#...+...S.#\n#...#.....#\n###########\n"
        "[suspect guard]\nat = S\nmay_leave = no\ngroup = guards\n[when warned]\ndo = alert guards "
        "siege\n"
        "[plan it]\nstep = wait 40s\n",
        SKILL_CREW_ALERT, "Guard barricaded a door");
}

static void a_torch_that_is_noticed_leads_to_the_lesson_on_light(void **state)
{
    (void)state;
    assert_sent_to_lesson(
        "[map]\nlight = "
        "night\n[layout]\n###############\n#@.+.........x#\n#..#..S.......#\n###############\n"
        "[suspect guard]\nat = S\nfacing = east\nhears = nothing\n"
        "[plan it]\nstep = clear x\n",
        SKILL_LIGHT, "Guard noticed a beam");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_advice_names_the_cause_and_not_what_was_heard_afterwards),
        cmocka_unit_test(a_clean_entry_gets_no_advice),
        cmocka_unit_test(a_crossfire_is_named_whether_or_not_he_lived),
        cmocka_unit_test(
            a_man_sent_to_his_bomb_is_a_risk_of_its_own_and_is_put_down_to_whoever_sent_him),
        cmocka_unit_test(of_two_runners_the_verdict_names_the_one_who_got_there),
        cmocka_unit_test(only_a_flashbang_through_a_window_is_the_way_in_by_the_window),
        cmocka_unit_test(a_runner_who_happens_to_give_up_to_a_blind_shout_is_luck),
        cmocka_unit_test(evidence_counts_toward_that_risk_and_an_alarm_does_not),
        cmocka_unit_test(time_to_barricade_leads_to_the_lesson_on_the_crews_alert),
        cmocka_unit_test(a_torch_that_is_noticed_leads_to_the_lesson_on_light),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
