/* The check that follows a trigger, and what he does after a passed roll. */
#include "tests/support/stage.h"

#define SURE "archetype = executioner\nhostages = clerk\nhostage_shoot_chance = 100\n"
#define SECOND_HOSTAGE "[hostage teller]\nat = 3,4\narchetype = dummy\n"
/* The mission goes on whoever dies. */
#define ENDLESS "[objective arrest]\nkind = arrest\n"

static const Event *first_roll(Scene *scene)
{
    stage_put(scene, IN_FRONT);
    return scene_event(scene, EVENT_ROLL, NOBODY, 0);
}

static void restart_on(Scene *scene, Difficulty difficulty)
{
    scene->setup.difficulty = difficulty;
    scene_start(scene, 1);
}

static void chance_is_the_base_less_or_plus_20_held_within_0_to_100(void **state)
{
    (void)state;
    static const int TABLE[][1 + DIFFICULTY_COUNT] = {
        {0, 0, 0, 20}, {40, 20, 40, 60}, {100, 80, 100, 100}};
    for (int row = 0; row < COUNT_OF(TABLE); row++) {
        Scene *scene =
            stage_open(STAGE_HALL "hostages = clerk\nhostage_shoot_chance = %d", TABLE[row][0]);
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            restart_on(scene, difficulty);
            assert_int_equal(first_roll(scene)->roll.die.chance, TABLE[row][1 + difficulty]);
        }
        scene_close(scene);
    }
}

static void he_rolls_0_to_99_and_passes_below_the_chance(void **state)
{
    (void)state;
    enum { RUNS = 3000 };
    Scene *scene = stage_open(STAGE_HALL "hostages = clerk\nhostage_shoot_chance = 40");
    int passed = 0, lowest = 100, highest = 0;
    for (int seed = 0; seed < RUNS; seed++) {
        scene_start(scene, seed);
        const Event *roll = first_roll(scene);
        assert_int_equal(roll->roll.die.passed, roll->roll.die.roll < 40);
        passed += roll->roll.die.passed;
        lowest = min_int(lowest, roll->roll.die.roll);
        highest = max_int(highest, roll->roll.die.roll);
    }
    assert_about(passed, RUNS, 40);
    assert_int_equal(lowest, 0);
    assert_int_equal(highest, 99);
    scene_close(scene);
}

static void the_roll_is_logged_at_the_default_chance_of_0(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL "hostages = clerk");
    assert_int_equal(first_roll(scene)->roll.die.chance, 0);
    scene_close(scene);
}

static void with_no_victim_there_is_no_roll(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL "hostage_shoot_chance = 100");
    assert_null(first_roll(scene));
    assert_int_equal(scene_count(scene, EVENT_TRIGGER), 1);
    scene_close(scene);
}

static void with_no_weapon_in_hand_nothing_happens(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL SURE "weapon = none");
    assert_null(first_roll(scene));
    scene_close(scene);
}

static void in_mission_mode_he_picks_the_nearest_of_his_own_hostages(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL "hostages = clerk, teller\n" SECOND_HOSTAGE
                                         "[hostage other]\nat = 10,3\n");
    assert_int_equal(first_roll(scene)->roll.target, scene_id(scene, "teller"));
    scene_close(scene);
}

static void a_tie_between_victims_goes_to_file_order(void **state)
{
    (void)state;
    Scene *scene = stage_open(
        STAGE_HALL "hostages = late, early\n[hostage early]\nat = 9,4\n[hostage late]\nat = 9,2\n");
    assert_int_equal(first_roll(scene)->roll.target, scene_id(scene, "early"));
    scene_close(scene);
}

static void in_rescue_mode_he_picks_the_hostage_he_saw_last_at_the_maps_chance(void **state)
{
    (void)state;
    Scene *scene =
        stage_open("mode = rescue\n" STAGE_HALL "hostage_shoot_chance = 90\n" SECOND_HOSTAGE);
    const Event *roll = first_roll(scene);
    assert_int_equal(roll->roll.target, scene_id(scene, "clerk"));
    assert_int_equal(roll->roll.die.chance, 40);
    scene_close(scene);
}

static void in_rescue_mode_having_seen_none_he_picks_the_nearest_on_the_map(void **state)
{
    (void)state;
    Scene *scene = stage_open(
        "mode = rescue\nrescue_shoot_chance = 70\n[layout]\n##########\n#@S#B..A.#\n##########\n"
        "[suspect guard]\nat = S\nfacing = west\n[hostage far]\nat = A\n[hostage near]\nat = B\n");
    const Event *roll = stage_await(scene, EVENT_ROLL);
    assert_int_equal(roll->roll.target, scene_id(scene, "near"));
    assert_int_equal(roll->roll.die.chance, 70);
    scene_close(scene);
}

static void a_passed_roll_shows_at_once_as_a_shouted_threat(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL SURE);
    assert_true(first_roll(scene)->roll.die.passed);
    assert_int_equal(scene_person(scene, "guard")->intent, INTENT_HOSTAGE);
    assert_int_equal(stage_count(scene, EVENT_SAID, "threat"), 1);
    scene_close(scene);
}

static void he_waits_by_difficulty_then_aims_for_a_second_and_fires(void **state)
{
    (void)state;
    static const Ticks WAITS[DIFFICULTY_COUNT] = {SECONDS(1), SECONDS(0.5), 0};
    Scene *scene = stage_open(STAGE_HALL SURE);
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        scene->setup.difficulty = difficulty;
        for (int seed = 1; seed == 1 || !scene_event(scene, EVENT_ROLL, NOBODY, 0)->roll.die.passed;
             seed++) {
            scene_start(scene, seed);
            first_roll(scene);
        }
        Ticks rolled = scene->world->tick;
        const Event *shot = stage_await(scene, EVENT_SHOT);
        assert_int_equal(shot->shot.target, scene_id(scene, "clerk"));
        assert_int_equal(shot->tick - rolled, WAITS[difficulty] + SECONDS(1));
    }
    scene_close(scene);
}

#define FAR_CELL                                                                               \
    "[layout]\n################\n#_@.S#.......1.#\n#.#..+.........#\n#C#..#####*#####\n"       \
    "######2.......H#\n################\n"                                                     \
    "[hostage clerk]\nat = H\narchetype = dummy\n"                                             \
    "[suspect guard]\nat = S\nfacing = west\narchetype = executioner\nhostage_shoot_chance = " \
    "100\n"

static void he_chases_a_victim_whom_he_cannot_see_through_closed_and_locked_doors(void **state)
{
    (void)state;
    Scene *scene = stage_open(FAR_CELL "hostages = clerk\n");
    assert_int_equal(stage_await(scene, EVENT_KILLED)->who, scene_id(scene, "clerk"));
    scene_close(scene);
}

static void a_wedge_only_delays_him(void **state)
{
    (void)state;
    Scene *scene = stage_open(FAR_CELL "hostages = clerk\ntriggers = gunfire\n");
    stage_put(scene, (Point){7, 2});
    stage_do(scene, (Command){.kind = COMMAND_WEDGE, .at = {6, 3}});
    stage_fire_at(scene, (Point){7, 1});
    stage_await(scene, EVENT_BREACHED);
    assert_int_equal(stage_await(scene, EVENT_KILLED)->who, scene_id(scene, "clerk"));
    scene_close(scene);
}

static void he_gives_up_on_a_victim_whom_no_way_leads_to(void **state)
{
    (void)state;
    Scene *scene = stage_open("[layout]\n#######\n#@.S#H#\n#######\n[hostage clerk]\nat = H\n"
                              "[suspect guard]\nat = S\nfacing = west\n" SURE);
    scene_run(scene, SECONDS(10));
    assert_int_equal(scene_count(scene, EVENT_THREAT), 1);
    assert_int_equal(scene_person(scene, "guard")->intent, INTENT_NONE);
    scene_close(scene);
}

static Scene *extract_the_first_victim(const char *hostages)
{
    Scene *scene = stage_open(
        FAR_CELL "hostages = %s\n[hostage teller]\nat = 2,3\narchetype = dummy\n", hostages);
    stage_put(scene, (Point){2, 2});
    stage_do(scene, (Command){.kind = COMMAND_ESCORT, .target = scene_id(scene, "teller")});
    scene_run(scene, SECONDS(1));
    assert_int_equal(scene_event(scene, EVENT_ROLL, NOBODY, 0)->roll.target,
                     scene_id(scene, "teller"));
    assert_int_equal(scene_person(scene, "teller")->status, STATUS_EXTRACTED);
    return scene;
}

static void if_the_victim_is_extracted_first_he_takes_the_next_with_no_new_roll(void **state)
{
    (void)state;
    Scene *scene = extract_the_first_victim("teller, clerk");
    assert_int_equal(scene_event(scene, EVENT_RETARGET, NOBODY, 0)->retarget.target,
                     scene_id(scene, "clerk"));
    assert_int_equal(stage_await(scene, EVENT_KILLED)->who, scene_id(scene, "clerk"));
    assert_int_equal(scene_count(scene, EVENT_ROLL), 1);
    scene_close(scene);
}

static void if_there_is_no_next_victim_he_gives_up(void **state)
{
    (void)state;
    Scene *scene = extract_the_first_victim("teller");
    assert_int_equal(scene_count(scene, EVENT_RETARGET), 0);
    assert_int_equal(scene_person(scene, "guard")->intent, INTENT_NONE);
    scene_close(scene);
}

static Scene *stunned_after_passing(const char *keys)
{
    Scene *scene = stage_open(STAGE_HALL "%s", keys);
    stage_throw(scene, "flashbang", (Point){10, 3});
    scene_run(scene, SECONDS(1));
    stage_put(scene, (Point){20, 2});
    stage_await(scene, EVENT_STUNNED);
    return scene;
}

static void a_stun_only_delays_the_attack(void **state)
{
    (void)state;
    Scene *scene = stunned_after_passing(SURE);
    Ticks stunned = scene->world->tick;
    assert_true(stage_await(scene, EVENT_SHOT)->tick >= stunned + SECONDS(6));
    assert_int_equal(scene_count(scene, EVENT_ROLL), 1);
    assert_int_equal(stage_count(scene, EVENT_SAID, "threat"), 1);
    scene_close(scene);
}

static void surrender_ends_the_attack(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL SURE "morale = 0");
    assert_true(first_roll(scene)->roll.die.passed);
    stage_shout(scene);
    scene_run(scene, SECONDS(10));
    assert_string_equal(stage_action(scene, "guard"), "surrender");
    assert_int_equal(scene_count(scene, EVENT_SHOT), 0);
    scene_close(scene);
}

static void cuffs_end_the_attack(void **state)
{
    (void)state;
    Scene *scene = stunned_after_passing(SURE);
    stage_put(scene, (Point){10, 3});
    stage_do(scene, (Command){.kind = COMMAND_CUFF, .target = scene_id(scene, "guard")});
    scene_run(scene, SECONDS(10));
    assert_int_equal(scene_count(scene, EVENT_SHOT), 0);
    scene_close(scene);
}

static void once_the_victim_is_dead_another_takes_a_new_trigger(void **state)
{
    (void)state;
    Scene *scene = stage_open(
        STAGE_HALL
        "archetype = executioner\nhostages = clerk, near\n"
        "hostage_shoot_chance = 100\n[hostage near]\nat = 11,3\narchetype = dummy\n" ENDLESS);
    first_roll(scene);
    stage_await(scene, EVENT_KILLED);
    scene_run(scene, SECONDS(20));
    assert_int_equal(scene_count(scene, EVENT_THREAT), 1);
    stage_put(scene, BEHIND);
    scene_run(scene, SECONDS(6));
    stage_put(scene, IN_FRONT);
    assert_int_equal(scene_event(scene, EVENT_ROLL, NOBODY, 1)->roll.target,
                     scene_id(scene, "clerk"));
    scene_close(scene);
}

static void a_passed_roll_ends_any_commitment(void **state)
{
    (void)state;
    Scene *scene =
        stage_open(STAGE_HALL "archetype = stubborn\nhostages = clerk\nhostage_shoot_chance = 100\n"
                              "[archetype stubborn]\nextends = executioner\nadd_actions = brood\n"
                              "[action brood]\nactivity = wait\ncommit = 60s\n");
    scene_run(scene, 5);
    first_roll(scene);
    assert_string_equal(stage_action(scene, "guard"), "attack_hostage");
    scene_close(scene);
}

static void in_every_shipped_archetype_the_attack_and_the_run_to_an_object_win(void **state)
{
    (void)state;
    Content *shipped = scene_load_content("[layout]\n@\n");
    for (int i = 0; i < shipped->archetype_count; i++)
        for (int object = 0; object < 2 && shipped->archetypes[i].role == ROLE_SUSPECT; object++) {
            Scene *scene = stage_open(
                STAGE_HALL "archetype = %s\nhostages = clerk\nhostage_shoot_chance = 100\n"
                           "group = gang\n%s",
                shipped->archetypes[i].name,
                object ? "object = bomb\n[object bomb]\nat = 2,4\nkind = bomb\n" : "");
            first_roll(scene);
            scene_run(scene, SECONDS(1));
            assert_string_equal(stage_action(scene, "guard"),
                                object ? "work_object" : "attack_hostage");
            scene_close(scene);
        }
    content_free(shipped);
}

static void an_archetype_without_the_action_logs_the_roll_and_does_no_more(void **state)
{
    (void)state;
    Scene *scene =
        stage_open(STAGE_HALL "archetype = statue\nhostages = clerk\nhostage_shoot_chance = 100\n");
    assert_true(first_roll(scene)->roll.die.passed);
    scene_run(scene, SECONDS(10));
    assert_int_equal(scene_count(scene, EVENT_THREAT) + scene_count(scene, EVENT_SHOT), 0);
    scene_close(scene);
}

static void no_archetype_can_attack_a_hostage_without_a_passed_roll(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL "archetype = killer\nhostages = clerk\n"
                                         "[archetype killer]\nrole = suspect\nactions = "
                                         "kill\n[action kill]\nactivity = attack_hostage\n");
    assert_false(first_roll(scene)->roll.die.passed);
    scene_run(scene, SECONDS(10));
    assert_int_equal(scene_count(scene, EVENT_SHOT), 0);
    scene_close(scene);
}

#define PAPERS "object = papers\n[object papers]\nat = 20,4\nkind = evidence\nuse_time = 1s\n"

static void an_object_outranks_a_hostage_and_needs_no_weapon(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL SURE "weapon = none\n" PAPERS);
    assert_null(first_roll(scene));
    assert_int_equal(scene_event(scene, EVENT_OBJECT_ROLL, NOBODY, 0)->object_roll.die.chance, 100);
    assert_string_equal(stage_await(scene, EVENT_OBJECT_USED)->object.name, "papers");
    scene_close(scene);
}

static void he_works_an_object_from_its_anchor(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL SURE PAPERS "anchor = 3,4\n");
    first_roll(scene);
    stage_await(scene, EVENT_OBJECT_USED);
    assert_true(point_equal(scene_person(scene, "guard")->at, (Point){3, 4}));
    scene_close(scene);
}

static void nothing_he_sees_or_hears_interrupts_the_run_to_an_object(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL "morale = 0\n" PAPERS);
    first_roll(scene);
    stage_shout(scene);
    stage_fire_at(scene, (Point){13, 1});
    stage_throw(scene, "smoke", (Point){16, 3});
    stage_await(scene, EVENT_OBJECT_USED);
    assert_int_equal(scene_count(scene, EVENT_SHOUT_ROLL) + scene_count(scene, EVENT_LOCATE), 0);
    assert_int_equal(stage_count(scene, EVENT_ACTION, "work_object"), 1);
    assert_int_equal(stage_count(scene, EVENT_SAID, "grenade"), 0);
    scene_close(scene);
}

static void a_stun_only_delays_the_run_to_an_object(void **state)
{
    (void)state;
    Scene *scene = stunned_after_passing(SURE PAPERS);
    stage_await(scene, EVENT_RECOVERED);
    stage_await(scene, EVENT_OBJECT_USED);
    assert_int_equal(scene_count(scene, EVENT_OBJECT_ROLL), 1);
    scene_close(scene);
}

static void object_chance_ignores_difficulty_and_ends_the_check_either_way(void **state)
{
    (void)state;
    enum { RUNS = 2000 };
    Scene *scene = stage_open("difficulty = elite\n" STAGE_HALL SURE "object_chance = 30\n" PAPERS);
    int passed = 0;
    for (int seed = 0; seed < RUNS; seed++) {
        scene_start(scene, seed);
        assert_null(first_roll(scene));
        passed += scene_event(scene, EVENT_OBJECT_ROLL, NOBODY, 0)->object_roll.die.passed;
    }
    assert_about(passed, RUNS, 30);
    scene_close(scene);
}

static void an_object_that_can_no_longer_be_used_is_passed_over(void **state)
{
    (void)state;
    Scene *scene =
        stage_open(STAGE_HALL SURE "object = papers\n[object papers]\nat = 2,3\nkind = evidence\n");
    stage_do(scene, (Command){.kind = COMMAND_USE, .at = {2, 3}});
    assert_non_null(first_roll(scene));
    assert_int_equal(scene_count(scene, EVENT_OBJECT_ROLL), 0);
    scene_close(scene);
}

static void an_alarm_calls_his_group_or_else_everyone(void **state)
{
    (void)state;
    for (int grouped = 0; grouped < 2; grouped++) {
        Scene *scene = stage_open("triggers = backup\n" STAGE_HALL
                                  "archetype = executioner\ntriggers = sight\nobject = bell\n%s\n"
                                  "[object bell]\nat = 10,4\nkind = alarm\n"
                                  "[suspect friend]\nat = 3,4\narchetype = statue\ngroup = red\n"
                                  "[suspect stranger]\nat = 4,4\narchetype = statue\n",
                                  grouped ? "group = red" : "");
        first_roll(scene);
        stage_await(scene, EVENT_OBJECT_USED);
        scene_run(scene, SECONDS(10));
        assert_int_equal(stage_count(scene, EVENT_TRIGGER, "backup"), grouped ? 1 : 2);
        scene_close(scene);
    }
}

static void smoke_saves_no_victim_from_whichever_side_he_comes(void **state)
{
    (void)state;
    for (int row = 2; row <= 4; row++) {
        Scene *scene = stage_open(STAGE_HALL "archetype = executioner\nhostages = teller\n"
                                             "hostage_shoot_chance = 100\n"
                                             "[hostage teller]\nat = 2,%d\narchetype = dummy\n",
                                  row);
        stage_put(scene, BEHIND);
        stage_throw(scene, "smoke", (Point){3, 3});
        stage_await(scene, EVENT_BURST);
        scene_run(scene, SECONDS(2));
        first_roll(scene);
        assert_true(scene_run_until(scene, EVENT_KILLED, SECONDS(10)));
        assert_int_equal(scene_person(scene, "teller")->status, STATUS_DEAD);
        scene_close(scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chance_is_the_base_less_or_plus_20_held_within_0_to_100),
        cmocka_unit_test(he_rolls_0_to_99_and_passes_below_the_chance),
        cmocka_unit_test(the_roll_is_logged_at_the_default_chance_of_0),
        cmocka_unit_test(with_no_victim_there_is_no_roll),
        cmocka_unit_test(with_no_weapon_in_hand_nothing_happens),
        cmocka_unit_test(in_mission_mode_he_picks_the_nearest_of_his_own_hostages),
        cmocka_unit_test(a_tie_between_victims_goes_to_file_order),
        cmocka_unit_test(in_rescue_mode_he_picks_the_hostage_he_saw_last_at_the_maps_chance),
        cmocka_unit_test(in_rescue_mode_having_seen_none_he_picks_the_nearest_on_the_map),
        cmocka_unit_test(a_passed_roll_shows_at_once_as_a_shouted_threat),
        cmocka_unit_test(he_waits_by_difficulty_then_aims_for_a_second_and_fires),
        cmocka_unit_test(he_chases_a_victim_whom_he_cannot_see_through_closed_and_locked_doors),
        cmocka_unit_test(a_wedge_only_delays_him),
        cmocka_unit_test(he_gives_up_on_a_victim_whom_no_way_leads_to),
        cmocka_unit_test(if_the_victim_is_extracted_first_he_takes_the_next_with_no_new_roll),
        cmocka_unit_test(if_there_is_no_next_victim_he_gives_up),
        cmocka_unit_test(a_stun_only_delays_the_attack),
        cmocka_unit_test(surrender_ends_the_attack),
        cmocka_unit_test(cuffs_end_the_attack),
        cmocka_unit_test(once_the_victim_is_dead_another_takes_a_new_trigger),
        cmocka_unit_test(a_passed_roll_ends_any_commitment),
        cmocka_unit_test(in_every_shipped_archetype_the_attack_and_the_run_to_an_object_win),
        cmocka_unit_test(an_archetype_without_the_action_logs_the_roll_and_does_no_more),
        cmocka_unit_test(no_archetype_can_attack_a_hostage_without_a_passed_roll),
        cmocka_unit_test(an_object_outranks_a_hostage_and_needs_no_weapon),
        cmocka_unit_test(he_works_an_object_from_its_anchor),
        cmocka_unit_test(nothing_he_sees_or_hears_interrupts_the_run_to_an_object),
        cmocka_unit_test(a_stun_only_delays_the_run_to_an_object),
        cmocka_unit_test(smoke_saves_no_victim_from_whichever_side_he_comes),
        cmocka_unit_test(object_chance_ignores_difficulty_and_ends_the_check_either_way),
        cmocka_unit_test(an_object_that_can_no_longer_be_used_is_passed_over),
        cmocka_unit_test(an_alarm_calls_his_group_or_else_everyone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
