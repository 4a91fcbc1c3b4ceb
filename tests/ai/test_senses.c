/* What a suspect perceives, and how he takes it. */
#include "tests/support/stage.h"

static const Point WEST_WALL = {1, 3};

/* The guard is round a corner from a corridor, in which the officer starts. */
#define CORNER                                                                                   \
    "[layout]\n##############\n#@...........#\n#.#########..#\n#.#...&......#\n#.#....S.....#\n" \
    "#Z#..........#\n##############\n[suspect guard]\nat = S\nfacing = south\n"

static bool sees_you(const Scene *scene)
{
    return stage_mind(scene, "guard")->known.officers_in_sight != 0;
}

static bool sees_along(const char *row, const char *others)
{
    Scene *scene =
        stage_open("[layout]\n%s\n[suspect guard]\nat = S\nfacing = west\narchetype = statue\n%s",
                   row, others);
    scene_run(scene, 1);
    bool seen = sees_you(scene);
    scene_close(scene);
    return seen;
}

static void he_sees_at_once_up_to_20_metres(void **state)
{
    (void)state;
    assert_true(sees_along("@...................S", ""));
    assert_false(sees_along("@....................S", ""));
}

static void he_sees_60_degrees_either_side_of_his_facing(void **state)
{
    (void)state;
    Scene *scene = stage_open(
        "[layout]\n@......\n.......\n.......\n.......\n.......\n.......\n.......\n.S.....\n"
        "[suspect guard]\nat = S\nfacing = east\narchetype = statue\n");
    stage_put(scene, (Point){6, 1});
    assert_false(sees_you(scene));
    stage_put(scene, (Point){5, 3});
    assert_true(sees_you(scene));
    scene_close(scene);
}

static void he_sees_past_people_and_low_cover_and_through_glass_and_open_doors(void **state)
{
    (void)state;
    assert_true(sees_along("@.H.&.=./.S", "[hostage clerk]\nat = H\n"));
}

static void he_never_sees_through_walls_closed_doors_or_smoke(void **state)
{
    (void)state;
    assert_false(sees_along("@.#.S", ""));
    assert_false(sees_along("@.%.S", ""));
    assert_false(sees_along("@.+.S", ""));
    Scene *scene = stage_open(STAGE_HALL "archetype = statue");
    stage_throw(scene, "smoke", (Point){13, 3});
    scene_run(scene, SECONDS(10));
    stage_put(scene, (Point){20, 3});
    assert_false(sees_you(scene));
    scene_close(scene);
}

static void with_no_patrol_he_keeps_his_post_and_his_facing(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL);
    for (int tick = 0; tick < SECONDS(90); tick++) {
        scene_run(scene, 1);
        assert_true(point_equal(scene_person(scene, "guard")->at, (Point){9, 3}));
        assert_int_equal(scene_person(scene, "guard")->facing, DIR_EAST);
    }
    scene_close(scene);
}

static void a_patrol_visits_each_stop_in_turn_and_takes_the_stairs(void **state)
{
    (void)state;
    Scene *scene = stage_open("[layout]\n################\n#@#S..+.1#2...B#\n################\n"
                              "[stairs up]\nat = 1, 2\n[suspect guard]\nat = S\npatrol = B, S\n");
    int visits = 0;
    for (int tick = 0; tick < SECONDS(30); tick++) {
        scene_run(scene, 1);
        visits += scene_person(scene, "guard")->at.x == (visits % 2 == 0 ? 15 : 4);
    }
    assert_true(visits >= 4);
    scene_close(scene);
}

static void hears_nothing_makes_him_deaf_and_not_officers_deaf_to_officers(void **state)
{
    (void)state;
    for (int deaf = 0; deaf < 2; deaf++) {
        Scene *scene = stage_open(STAGE_HALL "archetype = statue\nhears = %s\n"
                                             "[suspect noisy]\nat = 6,4\nfacing = east\n",
                                  deaf ? "nothing" : "not_officers");
        const Mind *mind = stage_mind(scene, "guard");
        stage_fire_at(scene, WEST_WALL);
        stage_shout(scene);
        assert_false(mind->known.alarmed);
        stage_await(scene, EVENT_SHOT);
        scene_run(scene, 1);
        assert_int_equal(mind->known.alarmed, !deaf);
        scene_close(scene);
    }
}

/* One running step that he hears, and then the officer is gone. */
static void make_a_noise(Scene *scene)
{
    stage_put(scene, (Point){11, 2});
    stage_do(scene, (Command){.kind = COMMAND_PACE, .option = PACE_RUN});
    scene_walk(scene, YOU, DIR_WEST, 1);
    stage_put(scene, (Point){2, 6});
}

static void he_calls_out_at_a_suspicious_noise_the_first_time_only(void **state)
{
    (void)state;
    Scene *scene = stage_open(CORNER "may_leave = no");
    for (int i = 0; i < 2; i++) {
        make_a_noise(scene);
        scene_run(scene, SECONDS(40));
    }
    assert_int_equal(stage_count(scene, EVENT_TRIGGER, "movement"), 2);
    assert_int_equal(stage_count(scene, EVENT_SAID, "noise"), 1);
    scene_close(scene);
}

static void he_goes_to_a_suspicious_noise_searches_for_30_seconds_and_returns(void **state)
{
    (void)state;
    Scene *scene = stage_open(CORNER);
    const Person *guard = scene_person(scene, "guard");
    make_a_noise(scene);
    for (int tick = 0; distance_steps(guard->at, (Point){10, 2}) > 1; tick++) {
        assert_true(tick < SECONDS(10));
        scene_run(scene, 1);
    }
    Ticks arrived = scene->world->tick;
    assert_true(stage_run_until_action(scene, "guard", "hold_post", SECONDS(40)));
    assert_in_range(scene->world->tick - arrived, SECONDS(30), SECONDS(31));
    scene_run(scene, SECONDS(15));
    assert_true(point_equal(guard->at, guard->post));
    assert_int_equal(guard->facing, DIR_SOUTH);
    scene_close(scene);
}

static void a_noise_that_he_cannot_get_to_is_given_up_once_he_has_calmed_down(void **state)
{
    (void)state;
    Scene *scene = stage_open("[layout]\n####################\n#@..+.............S#\n"
                              "####################\n[suspect guard]\nat = S\n");
    stage_put(scene, (Point){4, 2});
    stage_do(scene, (Command){.kind = COMMAND_WEDGE, .at = {5, 2}});
    stage_put(scene, (Point){3, 2});
    stage_shout(scene);
    assert_string_equal(stage_action(scene, "guard"), "investigate");
    stage_mind(scene, "guard")->known.contact_at -= SECONDS(29);
    scene_run(scene, SECONDS(30));
    assert_string_not_equal(stage_action(scene, "guard"), "investigate");
    assert_true(stage_input(scene, "guard", INPUT_HAS_LEAD, (Target){0}) == 0);
    scene_close(scene);
}

static void with_may_leave_no_he_turns_and_watches_instead(void **state)
{
    (void)state;
    Scene *scene = stage_open(CORNER "may_leave = no");
    const Person *guard = scene_person(scene, "guard");
    make_a_noise(scene);
    scene_run(scene, SECONDS(20));
    assert_true(point_equal(guard->at, guard->post));
    assert_int_equal(guard->facing, DIR_NORTHEAST);
    scene_close(scene);
}

static void he_ignores_his_own_hostages_noise(void **state)
{
    (void)state;
    for (int own = 0; own < 2; own++) {
        Scene *scene = stage_open(STAGE_HALL "archetype = statue\nhears = not_officers\n%s\n"
                                             "[hostage teller]\nat = 2,3\narchetype = dummy\n",
                                  own ? "hostages = teller" : "");
        stage_do(scene, (Command){.kind = COMMAND_ESCORT, .target = scene_id(scene, "teller")});
        scene_walk(scene, YOU, DIR_EAST, 6);
        scene_run(scene, SECONDS(2));
        assert_int_equal(stage_mind(scene, "guard")->known.alarmed, !own);
        scene_close(scene);
    }
}

static void a_blast_elsewhere_is_a_suspicious_noise(void **state)
{
    (void)state;
    Scene *scene = stage_open(CORNER);
    stage_throw(scene, "flashbang", (Point){9, 2});
    stage_await(scene, EVENT_BURST);
    assert_string_equal(stage_action(scene, "guard"), "investigate");
    assert_int_equal(scene_count(scene, EVENT_TRIGGER), 0);
    scene_close(scene);
}

static void the_locate_chance_climbs_19_39_59_79_79(void **state)
{
    (void)state;
    enum { RUNS = 2000 };
    static const int PERCENT[] = {19, 39, 59, 79, 79};
    int located[COUNT_OF(PERCENT)] = {0};
    Scene *scene = stage_open(STAGE_HALL "archetype = statue");
    for (int seed = 0; seed < RUNS; seed++) {
        scene_start(scene, seed);
        for (int shot = 0; shot < COUNT_OF(PERCENT); shot++) {
            stage_fire_at(scene, WEST_WALL);
            const Event *attempt = scene_event(scene, EVENT_LOCATE, NOBODY, shot);
            assert_int_equal(attempt->locate.die.chance, PERCENT[shot] + 1);
            assert_in_range(attempt->locate.die.roll, 1, 100);
            assert_int_equal(attempt->locate.die.passed,
                             attempt->locate.die.roll < attempt->locate.die.chance);
            located[shot] += attempt->locate.die.passed;
        }
    }
    for (int shot = 0; shot < COUNT_OF(PERCENT); shot++)
        assert_about(located[shot], RUNS, PERCENT[shot]);
    scene_close(scene);
}

static void a_shot_and_its_impact_count_once(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL "archetype = statue");
    stage_fire_at(scene, (Point){9, 1});
    scene_run(scene, 5);
    assert_int_equal(scene_count(scene, EVENT_LOCATE), 1);
    scene_close(scene);
}

static void the_locate_chance_resets_when_he_calms_down(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL "archetype = statue");
    stage_fire_at(scene, WEST_WALL);
    scene_run(scene, SECONDS(29));
    stage_fire_at(scene, WEST_WALL);
    scene_run(scene, SECONDS(30));
    stage_fire_at(scene, WEST_WALL);
    assert_int_equal(scene_event(scene, EVENT_LOCATE, NOBODY, 1)->locate.die.chance, 40);
    assert_int_equal(scene_event(scene, EVENT_LOCATE, NOBODY, 2)->locate.die.chance, 20);
    scene_close(scene);
}

static void if_he_does_not_locate_it_he_faces_the_threat_and_seeks_cover(void **state)
{
    (void)state;
    Scene *scene = stage_open(
        "[layout]\n##############\n#@+..........#\n###.....&....#\n###.....&.S..#\n##############\n"
        "[suspect guard]\nat = S\nfacing = east\n");
    for (int seed = 1; seed == 1 || scene_event(scene, EVENT_LOCATE, NOBODY, 0)->locate.die.passed;
         seed++) {
        scene_start(scene, seed);
        stage_fire_at(scene, (Point){1, 2});
    }
    scene_run(scene, SECONDS(4));
    const Person *guard = scene_person(scene, "guard");
    assert_string_equal(stage_action(scene, "guard"), "seek_cover");
    assert_int_equal(guard->at.x, 10);
    assert_int_equal(guard->facing, DIR_WEST);
    assert_int_equal(guard->stance, STANCE_CROUCHED);
    scene_close(scene);
}

#define DODGER                                                                               \
    "archetype = dodger\n[archetype dodger]\nextends = statue\nadd_actions = flee_grenade, " \
    "hold_post\n"

static bool reacts_to_frag(Point thrower, Point lands)
{
    Scene *scene = stage_open(STAGE_HALL DODGER);
    stage_put(scene, thrower);
    stage_throw(scene, "frag", lands);
    bool reacts = stage_run_until_action(scene, "guard", "flee_grenade", SECONDS(2));
    scene_close(scene);
    return reacts;
}

static void
he_reacts_to_a_bounce_only_with_the_grenade_or_its_thrower_within_88_degrees(void **state)
{
    (void)state;
    assert_true(reacts_to_frag(BEHIND, (Point){10, 4}));
    assert_true(reacts_to_frag((Point){16, 2}, (Point){7, 2}));
    assert_false(reacts_to_frag(BEHIND, (Point){7, 2}));
    assert_false(reacts_to_frag(BEHIND, (Point){9, 2}));
}

static void he_calls_out_once_waits_by_difficulty_runs_clear_waits_and_resumes(void **state)
{
    (void)state;
    static const Ticks WAITS[DIFFICULTY_COUNT] = {SECONDS(1), SECONDS(0.5), 0};
    Scene *scene = stage_open("[layout]\n####################\n#@=.......S........#\n#.#..........."
                              ".....#\n####################\n"
                              "[suspect guard]\nat = S\nfacing = west\n" DODGER);
    const Person *guard = scene_person(scene, "guard");
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        scene->setup.difficulty = difficulty;
        scene->setup.officers[0].spec.start = (Point){19, 3};
        scene_start(scene, 1);
        stage_throw(scene, "frag", (Point){9, 3});
        assert_true(stage_run_until_action(scene, "guard", "flee_grenade", SECONDS(2)));
        stage_put(scene, (Point){2, 3});
        Ticks noticed = scene->world->tick - 1;
        while (point_equal(guard->at, guard->post))
            scene_run(scene, 1);
        assert_int_equal(scene->world->tick - noticed, max_int(WAITS[difficulty], 1));

        assert_true(stage_run_until_action(scene, "guard", "hold_post", SECONDS(8)));
        assert_in_range(scene->world->tick - guard->stepped_at, 0, SECONDS(3) + 3);
        assert_in_range(scene->world->tick - noticed - WAITS[difficulty], SECONDS(3), SECONDS(4));
        assert_int_equal(guard->health, FULL_HEALTH);
        assert_int_equal(stage_count(scene, EVENT_SAID, "grenade"), 1);
    }
    scene_close(scene);
}

static void knowing_of_an_enemy_he_does_not_wait_after_running_clear(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL DODGER);
    stage_put(scene, (Point){19, 2});
    stage_throw(scene, "frag", (Point){11, 3});
    assert_true(stage_run_until_action(scene, "guard", "flee_grenade", SECONDS(2)));
    assert_true(stage_run_until_action(scene, "guard", "hold_post", SECONDS(2)));
    scene_close(scene);
}

static void a_flashbang_leaves_him_time_only_to_look(void **state)
{
    (void)state;
    Scene *scene = stage_open("difficulty = elite\n" STAGE_HALL);
    stage_throw(scene, "flashbang", (Point){10, 2});
    stage_await(scene, EVENT_STUNNED);
    const Person *guard = scene_person(scene, "guard");
    assert_true(point_equal(guard->at, guard->post));
    assert_int_equal(guard->facing, DIR_NORTHEAST);
    scene_close(scene);
}

static void a_grenade_that_he_did_not_run_from_is_forgotten_once_it_has_burst(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL "archetype = statue\n");
    stage_throw(scene, "smoke", IN_FRONT);
    scene_run(scene, SECONDS(1));
    assert_true(stage_input(scene, "guard", INPUT_GRENADE_NEAR, (Target){0}) == 1);
    scene_run(scene, SECONDS(1));
    assert_true(stage_input(scene, "guard", INPUT_GRENADE_NEAR, (Target){0}) == 0);
    scene_close(scene);
}

static void the_first_to_notice_a_body_searches_there_and_a_later_one_goes_to_alert_2(void **state)
{
    (void)state;
    Scene *scene = stage_open("[layout]\n#####################\n#@#1..V...S#.......L#\n###........+"
                              "........#\n#####################\n"
                              "[suspect victim]\nat = V\narchetype = statue\n"
                              "[suspect guard]\nat = S\nfacing = west\nhears = nothing\n"
                              "[suspect late]\nat = L\nhears = nothing\nalert = 5\npatrol = 5,3\n");
    scene->match->world.people[scene_id(scene, "victim")].status = STATUS_DEAD;
    scene_run(scene, SECONDS(1));
    assert_string_equal(stage_action(scene, "guard"), "investigate");
    scene_run(scene, SECONDS(28));
    assert_string_equal(stage_action(scene, "guard"), "investigate");
    assert_int_equal(stage_mind(scene, "late")->alert, 2);
    assert_true(stage_input(scene, "late", INPUT_HAS_LEAD, (Target){0}) == 0);
    scene_run(scene, SECONDS(5));
    assert_string_not_equal(stage_action(scene, "guard"), "investigate");
    scene_close(scene);
}

static void alert_starts_at_3_falls_to_1_and_after_30_seconds_returns_only_to_2(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL "archetype = statue");
    const Mind *mind = stage_mind(scene, "guard");
    assert_int_equal(mind->alert, 3);
    stage_put(scene, IN_FRONT);
    stage_put(scene, BEHIND);
    scene_run(scene, SECONDS(30) - 2);
    assert_int_equal(mind->alert, 1);
    scene_run(scene, 1);
    assert_int_equal(mind->alert, 2);
    scene_run(scene, SECONDS(90));
    assert_int_equal(mind->alert, 2);
    scene_close(scene);
}

static void alert_sets_how_fast_he_turns_and_aims_and_never_delays_a_trigger(void **state)
{
    (void)state;
    Ticks turned[2], aimed[2];
    for (int at_ease = 0; at_ease < 2; at_ease++) {
        Scene *scene =
            stage_open(STAGE_HALL "morale = 10\nmay_leave = no\nalert = %d", at_ease ? 5 : 1);
        stage_put(scene, BEHIND);
        stage_shout(scene);
        assert_int_equal(stage_count(scene, EVENT_TRIGGER, "movement"), 1);
        assert_true(stage_run_until_action(scene, "guard", "fire", SECONDS(3)));
        turned[at_ease] = scene->world->tick;
        aimed[at_ease] = stage_await(scene, EVENT_SHOT)->tick - turned[at_ease];
        scene_close(scene);
    }
    assert_true(turned[0] < turned[1]);
    assert_true(aimed[0] < aimed[1]);
}

static void fighting_he_ignores_suspicious_noise_but_not_shots(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL "triggers = movement, gunfire\nmorale = 10");
    stage_put(scene, (Point){20, 2});
    scene_run(scene, 2);
    stage_shout(scene);
    assert_int_equal(scene_count(scene, EVENT_TRIGGER), 0);
    stage_fire_at(scene, (Point){20, 1});
    assert_int_equal(stage_count(scene, EVENT_TRIGGER, "gunfire"), 1);
    scene_close(scene);
}

static void fighting_he_ignores_hostages(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL);
    stage_put(scene, (Point){20, 2});
    scene_run(scene, 2);
    stage_mind(scene, "guard")->known.hostage_seen_last = NOBODY;
    scene_run(scene, SECONDS(3));
    assert_int_equal(stage_mind(scene, "guard")->known.hostage_seen_last, NOBODY);
    scene_close(scene);
}

static void fleeing_a_grenade_he_ignores_officers_and_shots(void **state)
{
    (void)state;
    Scene *scene = stage_open("difficulty = recruit\n" STAGE_HALL DODGER);
    stage_throw(scene, "frag", (Point){12, 3});
    assert_true(stage_run_until_action(scene, "guard", "flee_grenade", SECONDS(2)));
    stage_put(scene, (Point){20, 2});
    stage_fire_at(scene, (Point){20, 1});
    scene_run(scene, SECONDS(1));
    assert_int_equal(scene_count(scene, EVENT_TRIGGER) + scene_count(scene, EVENT_LOCATE), 0);
    scene_close(scene);
}

static void attacking_a_hostage_he_notices_only_grenades(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL "hostages = clerk\nhostage_shoot_chance = 100");
    stage_put(scene, IN_FRONT);
    stage_fire_at(scene, (Point){13, 1});
    stage_throw(scene, "smoke", (Point){11, 3});
    scene_run(scene, SECONDS(0.6));
    assert_false(sees_you(scene));
    assert_int_equal(scene_count(scene, EVENT_LOCATE), 0);
    assert_int_equal(stage_count(scene, EVENT_SAID, "grenade"), 1);
    assert_string_equal(stage_action(scene, "guard"), "attack_hostage");
    scene_close(scene);
}

static void a_stunned_agent_perceives_and_scores_nothing(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL);
    stage_throw(scene, "flashbang", (Point){10, 3});
    stage_await(scene, EVENT_STUNNED);
    int actions = scene_count(scene, EVENT_ACTION);
    stage_put(scene, IN_FRONT);
    stage_fire_at(scene, (Point){13, 1});
    scene_run(scene, SECONDS(4));
    assert_false(point_is_somewhere(stage_mind(scene, "guard")->known.threat.at));
    assert_int_equal(scene_count(scene, EVENT_ACTION), actions);
    assert_int_equal(scene_count(scene, EVENT_LOCATE), 0);
    scene_close(scene);
}

static void being_seen_or_having_a_weapon_heard_fails_stealth_and_steps_do_not(void **state)
{
    (void)state;
    for (int act = 0; act < 3; act++) {
        Scene *scene = stage_open(
            STAGE_HALL "archetype = statue\ntriggers = none\n"
                       "[objective quiet]\nkind = stealth\n[objective arrest]\nkind = arrest\n");
        if (act == 0)
            scene_walk(scene, YOU, DIR_EAST, 4);
        else if (act == 1)
            stage_put(scene, IN_FRONT);
        else
            stage_fire_at(scene, WEST_WALL);
        scene_run(scene, 2);
        assert_int_equal(scene->world->result, act == 0 ? RESULT_NONE : RESULT_LOSS);
        scene_close(scene);
    }
}

static void he_hunts_where_he_last_saw_an_officer_and_can_be_wrong(void **state)
{
    (void)state;
    Scene *scene = stage_open(CORNER);
    stage_put(scene, (Point){8, 6});
    stage_put(scene, (Point){2, 6});
    assert_true(stage_run_until_action(scene, "guard", "search", SECONDS(10)));
    assert_true(point_equal(stage_mind(scene, "guard")->known.threat.at, (Point){8, 6}));
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_sees_at_once_up_to_20_metres),
        cmocka_unit_test(he_sees_60_degrees_either_side_of_his_facing),
        cmocka_unit_test(he_sees_past_people_and_low_cover_and_through_glass_and_open_doors),
        cmocka_unit_test(he_never_sees_through_walls_closed_doors_or_smoke),
        cmocka_unit_test(with_no_patrol_he_keeps_his_post_and_his_facing),
        cmocka_unit_test(a_patrol_visits_each_stop_in_turn_and_takes_the_stairs),
        cmocka_unit_test(hears_nothing_makes_him_deaf_and_not_officers_deaf_to_officers),
        cmocka_unit_test(he_calls_out_at_a_suspicious_noise_the_first_time_only),
        cmocka_unit_test(he_goes_to_a_suspicious_noise_searches_for_30_seconds_and_returns),
        cmocka_unit_test(a_noise_that_he_cannot_get_to_is_given_up_once_he_has_calmed_down),
        cmocka_unit_test(with_may_leave_no_he_turns_and_watches_instead),
        cmocka_unit_test(he_ignores_his_own_hostages_noise),
        cmocka_unit_test(a_blast_elsewhere_is_a_suspicious_noise),
        cmocka_unit_test(the_locate_chance_climbs_19_39_59_79_79),
        cmocka_unit_test(a_shot_and_its_impact_count_once),
        cmocka_unit_test(the_locate_chance_resets_when_he_calms_down),
        cmocka_unit_test(if_he_does_not_locate_it_he_faces_the_threat_and_seeks_cover),
        cmocka_unit_test(
            he_reacts_to_a_bounce_only_with_the_grenade_or_its_thrower_within_88_degrees),
        cmocka_unit_test(he_calls_out_once_waits_by_difficulty_runs_clear_waits_and_resumes),
        cmocka_unit_test(knowing_of_an_enemy_he_does_not_wait_after_running_clear),
        cmocka_unit_test(a_flashbang_leaves_him_time_only_to_look),
        cmocka_unit_test(a_grenade_that_he_did_not_run_from_is_forgotten_once_it_has_burst),
        cmocka_unit_test(the_first_to_notice_a_body_searches_there_and_a_later_one_goes_to_alert_2),
        cmocka_unit_test(alert_starts_at_3_falls_to_1_and_after_30_seconds_returns_only_to_2),
        cmocka_unit_test(alert_sets_how_fast_he_turns_and_aims_and_never_delays_a_trigger),
        cmocka_unit_test(fighting_he_ignores_suspicious_noise_but_not_shots),
        cmocka_unit_test(fighting_he_ignores_hostages),
        cmocka_unit_test(fleeing_a_grenade_he_ignores_officers_and_shots),
        cmocka_unit_test(attacking_a_hostage_he_notices_only_grenades),
        cmocka_unit_test(a_stunned_agent_perceives_and_scores_nothing),
        cmocka_unit_test(being_seen_or_having_a_weapon_heard_fails_stealth_and_steps_do_not),
        cmocka_unit_test(he_hunts_where_he_last_saw_an_officer_and_can_be_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
