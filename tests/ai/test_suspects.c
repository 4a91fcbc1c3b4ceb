/* Morale, and each kind of suspect doing what its description says. */
#include <string.h>

#include "tests/support/stage.h"

/* The guard faces the door from 7 m, with cover near him and a back room behind. */
#define ROOMS                                                                                      \
    "[layout]\n##########################\n#.......#..........#.....#\n#.......#.....&....#.....#" \
    "\n"                                                                                           \
    "#@......+.......S../.....#\n#.......#........H.#.....#\n#.......#...&......#.....#\n"         \
    "##########################\n[hostage clerk]\nat = H\narchetype = dummy\n"                     \
    "[suspect guard]\nat = S\nfacing = west\n"

static const Point INSIDE = {10, 4}, OUTSIDE = {2, 2}, AT_DOOR = {8, 4}, DOOR = {9, 4};

static Scene *facing_you(const char *keys)
{
    Scene *scene = stage_open(ROOMS "%s", keys);
    scene->match->world.people[YOU].health = 100 * FULL_HEALTH;
    stage_put(scene, INSIDE);
    return scene;
}

static void await_action(Scene *scene, const char *action)
{
    if (!stage_run_until_action(scene, "guard", action, SECONDS(30)))
        fail_msg("he is at '%s', not '%s'", stage_action(scene, "guard"), action);
}

static const Person *guard(const Scene *scene)
{
    return scene_person(scene, "guard");
}

static void
a_shout_works_with_chance_one_less_morale_and_is_not_rolled_again_until_morale_changes(void **state)
{
    (void)state;
    enum { RUNS = 2000 };
    Scene *scene = stage_open(STAGE_HALL "archetype = statue\nmorale = 0.7");
    int gave_up = 0;
    for (int seed = 0; seed < RUNS; seed++) {
        scene_start(scene, seed);
        stage_shout(scene);
        gave_up += guard(scene)->status == STATUS_SURRENDERED;
    }
    assert_about(gave_up, RUNS, 30);
    for (int seed = 0; guard(scene)->status == STATUS_SURRENDERED; seed++) {
        scene_start(scene, seed);
        stage_shout(scene);
    }
    scene_run(scene, SECONDS(1));
    stage_shout(scene);
    assert_int_equal(scene_count(scene, EVENT_SHOUT_ROLL), 1);
    stage_throw(scene, "gas", (Point){9, 2});
    stage_await(scene, EVENT_MORALE);
    stage_shout(scene);
    assert_int_equal(scene_event(scene, EVENT_SHOUT_ROLL, NOBODY, 1)->shout_roll.die.chance, 50);
    scene_close(scene);
}

static void a_shout_works_on_a_stunned_suspect_only_within_5_metres(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL "morale = 0.6");
    stage_throw(scene, "flashbang", (Point){10, 3});
    stage_await(scene, EVENT_STUNNED);
    stage_put(scene, (Point){3, 3});
    stage_shout(scene);
    assert_int_equal(guard(scene)->status, STATUS_ACTIVE);
    scene_run(scene, SECONDS(1));
    stage_put(scene, (Point){4, 3});
    stage_shout(scene);
    assert_int_equal(guard(scene)->status, STATUS_SURRENDERED);
    assert_string_equal(minds_tell(&scene->match->minds, scene->world, scene_id(scene, "guard")),
                        "hands up");
    scene_close(scene);
}

static void surprise_and_a_wound_each_take_half_a_point_less_composure(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL "archetype = statue\nmorale = 2\ncomposure = 50");
    stage_put(scene, IN_FRONT);
    assert_float_equal(stage_mind(scene, "guard")->morale, 1.75, 1e-6);
    stage_do(scene, (Command){.kind = COMMAND_FIRE, .target = scene_id(scene, "guard")});
    assert_true(guard(scene)->health < FULL_HEALTH);
    assert_float_equal(stage_mind(scene, "guard")->morale, 1.5, 1e-6);
    scene_close(scene);
}

static void he_aims_before_his_first_shot_and_a_second_longer_beyond_9_metres(void **state)
{
    (void)state;
    static const Ticks LEAST[] = {21, 18, 15}, MOST[] = {36, 33, 24};
    Scene *scene = stage_open(STAGE_HALL);
    for (int run = 0; run < 300; run++) {
        int difficulty = run % DIFFICULTY_COUNT, far = run % 2;
        scene->setup.difficulty = difficulty;
        scene_start(scene, run);
        stage_put(scene, (Point){18 + far, 3});
        Ticks seen = scene->world->tick;
        assert_int_equal(guard(scene)->aiming_at, YOU);
        Ticks waited = stage_await(scene, EVENT_SHOT)->tick - seen - far * SECONDS(1);
        assert_in_range(waited, LEAST[difficulty], MOST[difficulty]);
    }
    scene_close(scene);
}

static void he_reloads_and_gives_up_once_he_has_nothing_left(void **state)
{
    (void)state;
    Scene *scene = facing_you("");
    stage_await(scene, EVENT_RELOADED);
    scene->match->world.people[scene_id(scene, "guard")].kit[0].spare = 0;
    stage_put(scene, (Point){13, 4});
    stage_await(scene, EVENT_SURRENDERED);
    scene_close(scene);
}

static void he_holds_his_fire_with_a_hostage_in_the_way_and_then_steps_aside(void **state)
{
    (void)state;
    Scene *scene = facing_you("[hostage shield]\nat = 15,4\narchetype = dummy\n");
    scene_run(scene, SECONDS(2.5));
    assert_int_equal(scene_count(scene, EVENT_SHOT), 0);
    stage_await(scene, EVENT_SHOT);
    assert_false(point_equal(guard(scene)->at, guard(scene)->post));
    scene_close(scene);
}

static void one_left_uncuffed_and_unwatched_may_take_up_his_weapon_again(void **state)
{
    (void)state;
    Scene *scene = facing_you("morale = 0");
    stage_mind(scene, "guard")->whim = 0;
    stage_shout(scene);
    scene_run(scene, SECONDS(30));
    assert_int_equal(guard(scene)->status, STATUS_SURRENDERED);
    stage_put(scene, OUTSIDE);
    stage_await(scene, EVENT_PICKED_UP);
    assert_non_null(person_weapon(guard(scene)));
    scene_close(scene);
}

static void a_thug_charges_and_then_fires(void **state)
{
    (void)state;
    Scene *scene = facing_you("archetype = thug");
    stage_await(scene, EVENT_SHOT);
    assert_true(within_m(guard(scene)->at, INSIDE, 2));
    scene_close(scene);
}

static void a_hardened_suspect_takes_cover_and_fires_from_it(void **state)
{
    (void)state;
    Scene *scene = facing_you("archetype = hardened");
    await_action(scene, "hold_cover");
    assert_int_equal(guard(scene)->stance, STANCE_CROUCHED);
    stage_await(scene, EVENT_SHOT);
    assert_int_equal(guard(scene)->stance, STANCE_STANDING);
    assert_true(terrain_gives_cover(&scene->world->terrain, guard(scene)->at, INSIDE));
    scene_close(scene);
}

static void from_behind_a_wall_he_steps_out_to_fire_and_steps_back(void **state)
{
    (void)state;
    Scene *scene = stage_open("[layout]\n############\n#@........S#\n#########..#\n############\n"
                              "[suspect guard]\nat = S\nfacing = west\narchetype = hardened\n");
    await_action(scene, "hold_cover");
    assert_int_equal(guard(scene)->at.y, 3);
    stage_await(scene, EVENT_SHOT);
    assert_int_equal(guard(scene)->at.y, 2);
    scene_run(scene, SECONDS(1.5));
    assert_int_equal(guard(scene)->at.y, 3);
    scene_close(scene);
}

static void a_veteran_fires_from_another_angle(void **state)
{
    (void)state;
    Scene *scene = facing_you("archetype = veteran");
    stage_await(scene, EVENT_SHOT);
    assert_int_not_equal(guard(scene)->at.y, INSIDE.y);
    scene_close(scene);
}

static void a_gunner_fires_at_where_you_were(void **state)
{
    (void)state;
    Scene *scene = facing_you("archetype = gunner");
    stage_put(scene, OUTSIDE);
    assert_int_equal(stage_await(scene, EVENT_SHOT)->shot.target, NOBODY);
    assert_int_equal(stage_await(scene, EVENT_OPENED)->at.x, DOOR.x);
    scene_close(scene);
}

static void an_ambusher_crouches_out_of_sight_facing_the_way_in(void **state)
{
    (void)state;
    Scene *scene = stage_open(ROOMS "archetype = ambusher");
    stage_put(scene, AT_DOOR);
    stage_shout(scene);
    scene_run(scene, SECONDS(15));
    assert_int_equal(guard(scene)->stance, STANCE_CROUCHED);
    assert_true(within_cone(guard(scene)->at, guard(scene)->facing, DOOR, SIGHT_HALF_ANGLE));
    scene_close(scene);
}

static void a_coward_hides_out_of_sight(void **state)
{
    (void)state;
    Scene *scene = facing_you("archetype = coward");
    scene_run(scene, SECONDS(6));
    assert_false(sight_line(&scene->world->terrain, guard(scene)->at, INSIDE));
    assert_int_equal(guard(scene)->stance, STANCE_COWERING);
    scene_close(scene);
}

static void a_runner_runs_and_gives_up_once_cornered(void **state)
{
    (void)state;
    Scene *scene = facing_you("archetype = runner");
    scene_run(scene, SECONDS(6));
    assert_true(guard(scene)->at.x > 20);
    stage_put(scene, (Point){21, 4});
    scene_run(scene, SECONDS(5));
    assert_int_equal(stage_count(scene, EVENT_ACTION, "yield_cornered"), 1);
    assert_int_equal(guard(scene)->status, STATUS_SURRENDERED);
    scene_close(scene);
}

static void a_lookout_tells_those_in_earshot_where_you_are_and_fires_no_trigger(void **state)
{
    (void)state;
    Scene *scene =
        facing_you("archetype = lookout\n[suspect friend]\nat = 24,2\ntriggers = backup\n");
    scene_run(scene, SECONDS(1));
    assert_true(point_equal(stage_mind(scene, "friend")->known.threat.at, INSIDE));
    assert_int_equal(stage_count(scene, EVENT_TRIGGER, "backup"), 0);
    scene_close(scene);
}

static void a_call_without_a_radio_is_stopped_by_walls_as_any_sound_is(void **state)
{
    (void)state;
    Scene *scene = stage_open("[layout]\n###############\n#@...S..#.#.F.#\n###############\n"
                              "[suspect guard]\nat = S\nfacing = west\narchetype = lookout\n"
                              "[suspect friend]\nat = F\n");
    scene_run(scene, SECONDS(1));
    assert_true(stage_mind(scene, "guard")->has_called);
    assert_false(stage_mind(scene, "friend")->known.was_called);
    scene_close(scene);
}

static void a_jailer_shuts_and_locks_the_doors_near_him(void **state)
{
    (void)state;
    Scene *scene = stage_open(ROOMS "archetype = jailer");
    stage_fire_at(scene, (Point){1, 4});
    scene_run(scene, SECONDS(15));
    assert_int_equal(terrain_tile(&scene->world->terrain, DOOR), TILE_LOCKED_DOOR);
    scene_close(scene);
}

static void nobody_holds_a_door_by_shutting_it_as_fast_as_it_is_opened(void **state)
{
    (void)state;
    for (int kicks = 0; kicks < 2; kicks++) {
        Scene *scene = stage_open(ROOMS "archetype = doorman\n"
                                        "[archetype doorman]\nextends = statue\nadd_actions = bar\n"
                                        "[action bar]\nactivity = lock_door\n"
                                        "gate = target_threat_distance < 4\n");
        stage_put(scene, AT_DOOR);
        stage_shout(scene);
        stage_mind(scene, "guard")->known.threat = (Belief){AT_DOOR, scene->world->tick};
        stage_mind(scene, "guard")->choice.stale_at = 0;
        while (guard(scene)->work.command.kind != COMMAND_LOCK && scene->world->tick < SECONDS(9))
            scene_run(scene, 1);
        assert_int_equal(guard(scene)->work.command.kind, COMMAND_LOCK);
        stage_do(scene, (Command){.kind = kicks ? COMMAND_KICK : COMMAND_OPEN, .at = DOOR});
        scene_run(scene, SECONDS(1));
        scene_walk(scene, YOU, DIR_EAST, 1);
        scene_close(scene);
    }
}

static void a_suspect_kicks_through_a_wedge_to_reach_a_noise(void **state)
{
    (void)state;
    Scene *scene = stage_open(ROOMS);
    stage_put(scene, AT_DOOR);
    stage_do(scene, (Command){.kind = COMMAND_WEDGE, .at = DOOR});
    stage_put(scene, (Point){6, 4});
    stage_shout(scene);
    await_action(scene, "kick_door");
    stage_await(scene, EVENT_BREACHED);
    scene_close(scene);
}

static void a_captor_takes_a_shield_and_fires_from_behind_her(void **state)
{
    (void)state;
    Scene *scene = facing_you("archetype = captor");
    assert_int_equal(stage_await(scene, EVENT_SHOT)->shot.target, YOU);
    assert_int_equal(guard(scene)->holding, scene_id(scene, "clerk"));
    stage_put(scene, OUTSIDE);
    scene_run(scene, SECONDS(60));
    assert_int_equal(guard(scene)->holding, scene_id(scene, "clerk"));
    scene_close(scene);
}

static void a_bodyguard_falls_back_to_the_hostage(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL "archetype = bodyguard");
    scene_walk(scene, YOU, DIR_EAST, 2);
    stage_put(scene, (Point){2, 4});
    scene_run(scene, SECONDS(3));
    assert_int_equal(distance_steps(guard(scene)->at, scene_person(scene, "clerk")->at), 1);
    scene_close(scene);
}

static void a_leader_restores_the_morale_of_those_near_him(void **state)
{
    (void)state;
    Scene *scene = facing_you("archetype = leader\n[suspect friend]\nat = 19,2\n");
    stage_mind(scene, "friend")->morale = 0.1;
    scene_run(scene, SECONDS(1));
    assert_float_equal(stage_mind(scene, "friend")->morale, 0.4, 1e-6);
    scene_close(scene);
}

static void a_trickster_draws_on_a_lone_officer_and_not_with_a_second_watching(void **state)
{
    (void)state;
    for (int second = 0; second < 2; second++) {
        Scene *scene = facing_you("archetype = trickster");
        stage_shout(scene);
        assert_int_equal(guard(scene)->status, STATUS_SURRENDERED);
        if (second)
            match_add_person(scene->match, &(PersonSetup){.spec = {"Bo", .start = {11, 2}}});
        scene_run(scene, SECONDS(2));
        assert_string_equal(stage_action(scene, "guard"), "fake_surrender");
        stage_put(scene, (Point){16, 4});
        scene_run(scene, SECONDS(3));
        assert_int_equal(scene_count(scene, EVENT_RESUMED), !second);
        assert_int_equal(scene_count(scene, EVENT_SHOT) > 0, !second);
        scene_close(scene);
    }
}

static void a_possum_lies_still_until_your_back_is_turned(void **state)
{
    (void)state;
    Scene *scene = facing_you("archetype = possum");
    stage_do(scene, (Command){.kind = COMMAND_FIRE, .target = scene_id(scene, "guard")});
    scene_run(scene, SECONDS(20));
    assert_int_equal(guard(scene)->stance, STANCE_PLAYING_DEAD);
    stage_do(scene, (Command){.kind = COMMAND_FACE, .option = DIR_WEST});
    assert_int_equal(scene_count(scene, EVENT_RESUMED), 1);
    assert_int_equal(stage_await(scene, EVENT_SHOT)->shot.target, YOU);
    scene_close(scene);
}

static void someone_in_crisis_dies_unless_reached_in_time(void **state)
{
    (void)state;
    Scene *scene = facing_you("archetype = desperate");
    assert_int_equal(stage_await(scene, EVENT_SELF_HARM)->tick, 1 + SECONDS(8));
    assert_int_equal(scene_count(scene, EVENT_SHOT), 0);
    scene_close(scene);
}

static void someone_in_crisis_can_always_be_talked_down(void **state)
{
    (void)state;
    Scene *scene = stage_open(ROOMS "archetype = desperate");
    for (int seed = 0; seed < 100; seed++) {
        scene_start(scene, seed);
        stage_put(scene, INSIDE);
        for (int shout = 0; shout < 6; shout++) {
            stage_shout(scene);
            scene_run(scene, SECONDS(1));
        }
        assert_int_equal(guard(scene)->status, STATUS_SURRENDERED);
    }
    scene_close(scene);
}

static void the_setting_leaves_self_harm_out_whatever_an_archetype_says(void **state)
{
    (void)state;
    Scene *scene = stage_open(
        ROOMS "archetype = lost\n[archetype lost]\nextends = desperate\nadd_actions = end\n"
              "[action end]\nactivity = self_harm\nweight = 99\n");
    scene->setup.no_self_harm = true;
    scene_start(scene, 1);
    stage_put(scene, INSIDE);
    scene_run(scene, SECONDS(12));
    assert_int_equal(
        stage_count(scene, EVENT_ACTION, "end") + stage_count(scene, EVENT_ACTION, "crisis"), 0);
    assert_int_equal(scene_count(scene, EVENT_SELF_HARM), 0);
    scene_close(scene);
}

static void no_standoff_lasts(void **state)
{
    (void)state;
    Scene *scene = facing_you("archetype = fanatic\nweapon = none");
    stage_put(scene, (Point){15, 4});
    for (int shouts = 0; guard(scene)->status != STATUS_SURRENDERED; shouts++) {
        assert_true(shouts < 15);
        stage_shout(scene);
        scene_run(scene, SECONDS(3));
    }
    scene_close(scene);
}

static void a_suspect_does_not_linger_on_the_stairs(void **state)
{
    (void)state;
    Scene *scene = stage_open("[layout]\n@.1#2..S\n[stairs up]\nat = 1, 2\n[suspect guard]\nat = "
                              "S\narchetype = statue\n");
    Command move = {.kind = COMMAND_STEP, .option = DIR_WEST};
    while (guard(scene)->at.x > 5) {
        scene_run(scene, SECONDS(1));
        assert_int_equal(
            world_apply(&scene->match->world, &scene->match->log, scene_id(scene, "guard"), &move),
            REFUSAL_NONE);
    }
    scene_run(scene, SECONDS(3));
    assert_int_equal(guard(scene)->at.x, 6);
    scene_close(scene);
}

static void a_bodyguard_keeps_up_with_a_hostage_who_moves(void **state)
{
    (void)state;
    Scene *scene = stage_open("[layout]\n@...........\n.....H.....S\n[suspect guard]\nat = "
                              "S\nfacing = west\narchetype = minder\n"
                              "[hostage clerk]\nat = H\narchetype = dummy\n[archetype "
                              "minder]\nextends = statue\nadd_actions = guard_hostage\n");
    scene_run(scene, SECONDS(2));
    assert_int_equal(guard(scene)->at.x, 7);
    Command move = {.kind = COMMAND_STEP, .option = DIR_WEST};
    world_apply(&scene->match->world, &scene->match->log, scene_id(scene, "clerk"), &move);
    scene_run(scene, SECONDS(2));
    assert_int_equal(guard(scene)->at.x, 6);
    scene_close(scene);
}

static void gas_drives_him_out(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL "hears = nothing");
    stage_throw(scene, "gas", (Point){8, 3});
    await_action(scene, "choke");
    scene_run(scene, SECONDS(3));
    assert_false(within_m(guard(scene)->at, (Point){8, 3}, 4));
    scene_close(scene);
}

static void the_inspector_shows_scores_gates_beliefs_and_rolls_and_changes_nothing(void **state)
{
    (void)state;
    Scene *scene = facing_you("hostages = clerk");
    stage_mind(scene, "guard")->morale = 0.25;
    Mind before = *stage_mind(scene, "guard");
    Inspection seen;
    match_inspect(scene->match, scene->work, scene_id(scene, "guard"), &seen);
    assert_memory_equal(&before, stage_mind(scene, "guard"), sizeof before);
    assert_string_equal(seen.beliefs[4].text, "officer at 10,4, 0 s ago");
    assert_string_equal(seen.beliefs[0].text, "alert 1, morale 0.25");
    assert_non_null(strstr(seen.rolls[0].text, "sight"));
    assert_string_equal(seen.actions[0].closed_gate, "wants_object");
    for (int i = 0; i < seen.action_count; i++)
        assert_int_equal(seen.actions[i].chosen, strcmp(seen.actions[i].name, "fire") == 0);
    scene_close(scene);
}

static void a_cuffed_man_is_no_shield(void **state)
{
    (void)state;
    Scene *scene = stage_open(ROOMS "[suspect friend]\nat = 15,4\narchetype = statue\n");
    scene->match->world.people[scene_id(scene, "friend")].status = STATUS_CUFFED;
    stage_put(scene, INSIDE);
    assert_true(scene_run_until(scene, EVENT_SHOT, SECONDS(2.5)));
    scene_close(scene);
}

static void bobbing_in_and_out_of_his_sight_does_not_put_off_his_shot_for_ever(void **state)
{
    (void)state;
    Scene *scene = facing_you("");
    for (int bob = 0; bob < 10; bob++) {
        stage_put(scene, OUTSIDE);
        scene_run(scene, SECONDS(0.3));
        stage_put(scene, INSIDE);
        scene_run(scene, SECONDS(0.3));
    }
    assert_true(scene_count(scene, EVENT_SHOT) > 0);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_shout_works_with_chance_one_less_morale_and_is_not_rolled_again_until_morale_changes),
        cmocka_unit_test(a_shout_works_on_a_stunned_suspect_only_within_5_metres),
        cmocka_unit_test(surprise_and_a_wound_each_take_half_a_point_less_composure),
        cmocka_unit_test(he_aims_before_his_first_shot_and_a_second_longer_beyond_9_metres),
        cmocka_unit_test(he_reloads_and_gives_up_once_he_has_nothing_left),
        cmocka_unit_test(he_holds_his_fire_with_a_hostage_in_the_way_and_then_steps_aside),
        cmocka_unit_test(a_cuffed_man_is_no_shield),
        cmocka_unit_test(bobbing_in_and_out_of_his_sight_does_not_put_off_his_shot_for_ever),
        cmocka_unit_test(one_left_uncuffed_and_unwatched_may_take_up_his_weapon_again),
        cmocka_unit_test(a_thug_charges_and_then_fires),
        cmocka_unit_test(a_hardened_suspect_takes_cover_and_fires_from_it),
        cmocka_unit_test(from_behind_a_wall_he_steps_out_to_fire_and_steps_back),
        cmocka_unit_test(a_veteran_fires_from_another_angle),
        cmocka_unit_test(a_gunner_fires_at_where_you_were),
        cmocka_unit_test(an_ambusher_crouches_out_of_sight_facing_the_way_in),
        cmocka_unit_test(a_coward_hides_out_of_sight),
        cmocka_unit_test(a_runner_runs_and_gives_up_once_cornered),
        cmocka_unit_test(a_lookout_tells_those_in_earshot_where_you_are_and_fires_no_trigger),
        cmocka_unit_test(a_call_without_a_radio_is_stopped_by_walls_as_any_sound_is),
        cmocka_unit_test(a_jailer_shuts_and_locks_the_doors_near_him),
        cmocka_unit_test(nobody_holds_a_door_by_shutting_it_as_fast_as_it_is_opened),
        cmocka_unit_test(a_suspect_kicks_through_a_wedge_to_reach_a_noise),
        cmocka_unit_test(a_captor_takes_a_shield_and_fires_from_behind_her),
        cmocka_unit_test(a_bodyguard_falls_back_to_the_hostage),
        cmocka_unit_test(a_leader_restores_the_morale_of_those_near_him),
        cmocka_unit_test(a_trickster_draws_on_a_lone_officer_and_not_with_a_second_watching),
        cmocka_unit_test(a_possum_lies_still_until_your_back_is_turned),
        cmocka_unit_test(someone_in_crisis_dies_unless_reached_in_time),
        cmocka_unit_test(someone_in_crisis_can_always_be_talked_down),
        cmocka_unit_test(the_setting_leaves_self_harm_out_whatever_an_archetype_says),
        cmocka_unit_test(no_standoff_lasts),
        cmocka_unit_test(a_suspect_does_not_linger_on_the_stairs),
        cmocka_unit_test(a_bodyguard_keeps_up_with_a_hostage_who_moves),
        cmocka_unit_test(gas_drives_him_out),
        cmocka_unit_test(the_inspector_shows_scores_gates_beliefs_and_rolls_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
