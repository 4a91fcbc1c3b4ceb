/* Bots in the dark, among tall furniture, and on floors that carry their steps. */
#include <string.h>

#include "game/content/generate/generate.h"
#include "tests/support/props.h"
#include "tests/support/squad_scene.h"

#define TORCHES "kit = pistol, taser\n"
#define GOGGLES "kit = pistol, taser, night_vision, mirror\n"

static Scene *open_cellar(const char *kit, const char *more)
{
    Scene *scene = scene_open("[map]\nlight = night\n%s[layout]\n"
                              "###########################\n"
                              "#@@@.#....................#\n"
                              "#....+....................#\n"
                              "#....#...................S#\n"
                              "###########################\n" STATUES STATUE(
                                  "lurker", "S") "facing = east\nweapon = none\n%s",
                              kit, more);
    scene_take_bots(scene, 2);
    return scene;
}

static SightAid aid_of(const Scene *scene, PersonId who)
{
    return scene->world->people[who].aid;
}

/* Bit n is SightAid n. */
static unsigned aids_used_until(Scene *scene, EventKind kind)
{
    unsigned used = 0;
    while (scene_count(scene, kind) == 0) {
        assert_true(scene->world->tick < SECONDS(120) && scene->world->result == RESULT_NONE);
        scene_run(scene, 1);
        used |= 1U << aid_of(scene, FIRST_BOT) | 1U << aid_of(scene, FIRST_BOT + 1);
    }
    return used;
}

static void dark_floor_is_not_clear_until_they_have_made_it_out(void **state)
{
    (void)state;
    for (int goggles = 0; goggles < 2; goggles++) {
        Scene *scene = open_cellar(goggles ? GOGGLES : TORCHES, "");
        scene_order(scene, TEAM_LEAD, ORDER_OPEN, (Point){6, 3}, 0);
        assert_false(aids_used_until(scene, EVENT_OPENED) >> AID_TORCH & 1);
        assert_int_equal(aids_used_until(scene, EVENT_CONTACT) >> AID_TORCH & 1, !goggles);
        assert_int_equal(aid_of(scene, FIRST_BOT) == AID_NIGHT_VISION, goggles);
        assert_true(scene_run_until(scene, EVENT_CUFFED, SECONDS(90)));
        scene_close(scene);
    }
}

static void night_vision_comes_off_in_the_light_and_goes_on_again_in_the_dark(void **state)
{
    (void)state;
    Scene *scene = open_cellar(GOGGLES, "[room porch]\nat = 2,3\nlight = lit\noutdoors = no\n"
                                        "[object breaker]\nat = 2,3\nkind = switch\n");
    for (int flips = 0; flips < 3; flips++) {
        scene_run(scene, SECONDS(1));
        assert_int_equal(aid_of(scene, FIRST_BOT), flips == 1 ? AID_NIGHT_VISION : AID_NONE);
        MUST(scene, AT(USE, 2, 3));
    }
    scene_close(scene);
}

static void followers_show_a_light_when_their_leader_does_unless_he_sneaks(void **state)
{
    (void)state;
    Scene *scene = open_cellar(TORCHES, "");
    MUST(scene, WITH(PACE, PACE_WALK));
    scene_run(scene, SECONDS(2));
    assert_int_equal(aid_of(scene, FIRST_BOT), AID_NONE);
    MUST(scene, WITH(SEE_BY, AID_TORCH));
    scene_run(scene, SECONDS(2));
    assert_int_equal(aid_of(scene, FIRST_BOT), AID_TORCH);
    MUST(scene, WITH(PACE, PACE_SNEAK));
    scene_run(scene, SECONDS(2));
    assert_int_equal(aid_of(scene, FIRST_BOT), AID_NONE);
    scene_close(scene);
}

static void a_plan_or_an_order_works_a_switch_once(void **state)
{
    (void)state;
    for (int how = 0; how < 3; how++) {
        Scene *scene = scene_open("[layout]\n#########\n#@@....B#\n#########\n"
                                  "[object breaker]\nat = B\nkind = switch\n"
                                  "[plan cut]\nstep = use breaker\nstep = wait 20s\n");
        if (how > 0)
            scene_take_bots(scene, 1);
        if (how == 1)
            MUST(scene, ((Command){COMMAND_PLAN_STEP, STEP_USE, .team = TEAM_RED, .at = {8, 2}}));
        if (how == 2)
            scene_order(scene, TEAM_RED, ORDER_COLLECT, (Point){8, 2}, 0);
        scene_run(scene, SECONDS(18));
        assert_int_equal(scene_count(scene, EVENT_SWITCHED), 1);
        assert_string_equal(scene_latest_failure(scene), "");
        scene_close(scene);
    }
}

static Scene *open_office(const char *keys, const char *breaker)
{
    return scene_open("[map]\n%s[layout]\n"
                      "###############\n"
                      "#@@..#........#\n"
                      "#@@..+..A...H.#\n"
                      "#....#........#\n"
                      "#....#........#\n"
                      "###############\n" STATUES STATUE("guard", "A") "morale = 0\n" STILL_HOSTAGE(
                          "clerk", "H") "[object breaker]\nat = %s\nkind = switch\n",
                      keys, breaker);
}

static void adaptive_bots_cut_the_power_only_where_it_is_their_best_way_in(void **state)
{
    (void)state;
    static const struct {
        const char *keys, *breaker, *method;
    } CASES[] = {
        {GOGGLES, "4,5", "blackout"},
        {TORCHES, "4,5", "open"},
        {"kit = pistol, taser, night_vision, flashbang\n", "4,5", "bang"},
        {GOGGLES, "14,5", "open"},
        {GOGGLES "time_limit = 80s\n", "4,5", "open"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = open_office(CASES[i].keys, CASES[i].breaker);
        scene_take_tactic(scene, TACTIC_ADAPTIVE, 1);
        scene_run(scene, SECONDS(200));
        assert_string_equal(scene_event(scene, EVENT_ENTRY, NOBODY, 0)->entry.method,
                            CASES[i].method);
        assert_int_equal(scene_count(scene, EVENT_SWITCHED), i == 0);
        if (scene->world->result != RESULT_WIN)
            fail_msg("case %d is not won: %s", i, scene->world->result_reason);
        scene_close(scene);
    }
}

static void told_to_take_a_room_on_a_go_code_they_cut_the_power_on_it(void **state)
{
    (void)state;
    Scene *scene = open_office(GOGGLES, "4,5");
    scene_take_bots(scene, 3);
    scene_order(scene, TEAM_LEAD, ORDER_TAKE, (Point){6, 3}, 1);
    scene_run(scene, SECONDS(40));
    assert_int_equal(scene_count(scene, EVENT_SWITCHED), 0);
    MUST(scene, ((Command){.kind = COMMAND_SIGNAL, .code = 1}));
    assert_true(scene_run_until(scene, EVENT_CUFFED, SECONDS(30)));
    assert_string_equal(scene_event(scene, EVENT_ENTRY, NOBODY, 0)->entry.method, "blackout");
    scene_close(scene);
}

static void an_entry_is_a_blackout_only_if_the_team_made_the_room_dark(void **state)
{
    (void)state;
    enum { BY_THE_TEAM, DARK_ALREADY, BY_A_SUSPECT, PUT_BACK, CASE_COUNT };
    for (int how = 0; how < CASE_COUNT; how++) {
        Scene *scene = scene_open("[map]\nlight = %s\n[layout]\n"
                                  "########\n#@+....#\n#BA#####\n########\n" STATUES STATUE(
                                      "crook", "A") "[object breaker]\nat = B\nkind = switch\n"
                                                    "use_time = 1s\n",
                                  how == DARK_ALREADY ? "night" : "day");
        scene_run(scene, 1);
        if (how == BY_A_SUSPECT)
            assert_int_equal(puppet(scene, scene_id(scene, "crook"), AT(USE, 2, 3)), REFUSAL_NONE);
        else
            MUST(scene, AT(USE, 2, 3));
        if (how == PUT_BACK)
            MUST(scene, AT(USE, 2, 3));
        scene_run(scene, SECONDS(2));
        assert_int_equal(scene->world->lights.power_cut, how != PUT_BACK);
        MUST(scene, AT(OPEN, 3, 2));
        assert_string_equal(scene_event(scene, EVENT_ENTRY, NOBODY, 0)->entry.method,
                            how == BY_THE_TEAM ? "blackout" : "open");
        scene_close(scene);
    }
}

static void they_sneak_further_from_a_door_on_a_floor_that_carries_steps(void **state)
{
    (void)state;
    static const char *const FLOORS[] = {"carpet", "lino", "steel"};
    int nearest_walk[COUNT_OF(FLOORS)] = {0};
    for (int i = 0; i < COUNT_OF(FLOORS); i++) {
        Scene *scene = scene_open("[layout]\n"
                                  "##############################\n"
                                  "#@@.......................+.S#\n"
                                  "##############################\n" STATUES STATUE(
                                      "guard", "S") "[room hall]\nat = 5,2\nfloor = %s\n",
                                  FLOORS[i]);
        scene_take_bots(scene, 1);
        scene_order(scene, TEAM_RED, ORDER_MOVE, (Point){25, 2}, 0);
        for (int tick = 0; tick < SECONDS(30); tick++) {
            scene_run(scene, 1);
            if (scene->world->people[FIRST_BOT].pace != PACE_SNEAK)
                nearest_walk[i] = scene->world->people[FIRST_BOT].at.x;
        }
        assert_int_equal(scene_count(scene, EVENT_ALERT), 0);
        scene_close(scene);
    }
    assert_true(nearest_walk[0] > nearest_walk[1] && nearest_walk[1] > nearest_walk[2]);
}

static void every_tactic_finds_men_behind_tall_furniture_by_day_and_by_night(void **state)
{
    (void)state;
    static const char *const KEYS[] = {TORCHES, TORCHES "light = night\n",
                                       GOGGLES "light = night\n"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        Scene *scene = scene_open(
            "[map]\n%s[layout]\n"
            "####################\n"
            "#@@..#.............#\n"
            "#@@..+..T..T..T..TA#\n"
            "#_...#..T..T..T..TT#\n"
            "#....#B.T..T.HT....#\n"
            "####################\n" STATUES STATUE("one", "A") STATUE("two", "B")
                STILL_CIVILIAN("porter", "H") "[furniture racks]\nat = T\nkind = shelf\n",
            KEYS[i]);
        for (Tactic tactic = TACTIC_DYNAMIC; tactic < TACTIC_COUNT; tactic++) {
            scene_take_tactic(scene, tactic, 1);
            scene_run(scene, SECONDS(200));
            assert_int_equal(scene_count(scene, EVENT_CUFFED), 2);
        }
        scene_close(scene);
    }
}

static void they_go_round_a_counter_that_a_man_is_down_behind(void **state)
{
    (void)state;
    Scene *scene = scene_open("[map]\n" TORCHES "[layout]\n"
                              "#############\n"
                              "#@@#.....T..#\n"
                              "#@@+.....TS.#\n"
                              "#..#.....T..#\n"
                              "#..#........#\n"
                              "#############\n"
                              "[furniture bar]\nat = T\nkind = counter\n"
                              "[suspect one]\nat = S\narchetype = crouching\n"
                              "[archetype crouching]\nrole = suspect\nmorale = 9\nactions = down\n"
                              "[action down]\nactivity = cower\n");
    scene_take_tactic(scene, TACTIC_RUSH, 1);
    assert_true(scene_run_until(scene, EVENT_CUFFED, SECONDS(20)));
    scene_close(scene);
}

static void on_random_buildings_after_dark_they_never_run_out_of_time_or_ideas(void **state)
{
    (void)state;
    int played = 0;
    for (uint64_t seed = 1000; played < 40; seed++) {
        Writer text = {0};
        generate_map(&text, seed, (MapSize)(seed % MAP_SIZE_COUNT), DIFFICULTY_VETERAN);
        Scene *scene = scene_open("%s", (const char *)text.data);
        if (scene->content->map.has_shadows) {
            scene_take_tactic(scene, played++ % 2 ? TACTIC_ADAPTIVE : TACTIC_DYNAMIC, seed);
            scene_run(scene, scene->setup.give_up_at + 1);
            assert_int_not_equal(scene->world->result, RESULT_TIMEOUT);
            assert_null(strstr(scene->world->result_reason, "no way on"));
        }
        scene_close(scene);
        writer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dark_floor_is_not_clear_until_they_have_made_it_out),
        cmocka_unit_test(night_vision_comes_off_in_the_light_and_goes_on_again_in_the_dark),
        cmocka_unit_test(followers_show_a_light_when_their_leader_does_unless_he_sneaks),
        cmocka_unit_test(a_plan_or_an_order_works_a_switch_once),
        cmocka_unit_test(adaptive_bots_cut_the_power_only_where_it_is_their_best_way_in),
        cmocka_unit_test(told_to_take_a_room_on_a_go_code_they_cut_the_power_on_it),
        cmocka_unit_test(an_entry_is_a_blackout_only_if_the_team_made_the_room_dark),
        cmocka_unit_test(they_sneak_further_from_a_door_on_a_floor_that_carries_steps),
        cmocka_unit_test(every_tactic_finds_men_behind_tall_furniture_by_day_and_by_night),
        cmocka_unit_test(they_go_round_a_counter_that_a_man_is_down_behind),
        cmocka_unit_test(on_random_buildings_after_dark_they_never_run_out_of_time_or_ideas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
