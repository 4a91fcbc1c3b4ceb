/* Each verb of a [when]. */
#include "game/base/text.h"
#include "game/match/debrief/debrief.h"
#include "game/sim/view/blueprint.h"
#include "tests/plot/house.h"

#define AT_1S "[when cue]\nafter = 1s\n"
#define GUARD "[suspect boss]\nat = S\nfacing = east\ntriggers = none\nhostages = clerk\n"

static void spawn_brings_in_those_who_were_absent_until_then(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS STATUE("driver", "V") "count = 2\n" AT_1S "do = spawn driver\n");
    run_to(scene, 0.9);
    assert_int_equal(set_count(&scene->world->from_map), 1);
    run_to(scene, 1);
    assert_int_equal(scene_count(scene, EVENT_SPAWNED), 2);
    assert_true(scene_person(scene, "driver.2")->at.x >= 26);
    assert_int_equal(scene->world->objectives[0].total, 3);
    assert_null(world_broken_invariant(scene->world));
    scene_close(scene);
}

static void spawn_again_brings_more_until_no_id_is_left(void **state)
{
    (void)state;
    Scene *scene = open_house(
        BOSS STATUE("driver", "V") "count = 100\n" AT_1S
                                   "on = start\non = when cue\nrepeat = yes\ndo = spawn driver\n");
    run_to(scene, 5);
    assert_int_equal(set_count(&scene->world->from_map), MAX_MAP_PEOPLE);
    assert_null(world_broken_invariant(scene->world));
    scene_close(scene);
}

static void trigger_makes_one_check_on_script_whatever_his_list_says(void **state)
{
    (void)state;
    Scene *scene = open_house(GUARD CLERK AT_1S "do = trigger boss\ndo = trigger boss\n");
    run_to(scene, 10);
    const Event *roll = scene_event(scene, EVENT_ROLL, NOBODY, 0);
    assert_int_equal(scene_count(scene, EVENT_ROLL), 1);
    assert_int_equal(roll->tick, SECONDS(1));
    assert_int_equal(roll->roll.cause.trigger, TRIGGER_SCRIPT);
    assert_int_equal(roll->roll.die.chance, 0);
    assert_int_equal(scene_count(scene, EVENT_SHOT), 0);
    scene_close(scene);
}

static void trigger_kills_a_hostage_only_after_a_passed_roll(void **state)
{
    (void)state;
    Scene *scene =
        open_house(GUARD "hostage_shoot_chance = 50\n" CLERK AT_1S "do = trigger boss\n");
    int passes = 0;
    for (int seed = 0; seed < 30; seed++) {
        scene_start(scene, seed);
        run_to(scene, 20);
        bool passed = scene_event(scene, EVENT_ROLL, NOBODY, 0)->roll.die.passed;
        assert_int_equal(scene_count(scene, EVENT_SHOT) > 0, passed);
        passes += passed;
    }
    assert_in_range(passes, 8, 22);
    scene_close(scene);
}

static void trigger_is_lost_on_a_man_who_is_stunned_or_has_given_up(void **state)
{
    (void)state;
    Scene *scene = open_house(GUARD CLERK "[when cue]\non = stunned boss\non = surrendered\n"
                                          "repeat = yes\ndo = trigger boss\n");
    puppet(scene, YOU, AT(TELEPORT, 11, 3));
    MUST(scene, WITH(STEP, DIR_EAST));
    MUST(scene, AT(OPEN, 13, 3));
    throw_and_wait(scene, "flashbang", (Point){17, 3});
    scene_run(scene, SECONDS(8));
    assert_true(firings(scene, "cue") >= 1);
    assert_int_equal(scene_count(scene, EVENT_ROLL), 0);
    scene_close(scene);
}

static void alert_raises_that_group_alone_and_never_lowers_it(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS "group = inside\n" STATUE(
        "driver", "V") "group = van\n" AT_1S "do = alert van alarmed\ndo = alert van uneasy\n");
    run_to(scene, 3);
    const Event *alert = scene_event(scene, EVENT_CREW_ALERT, scene_id(scene, "driver"), 0);
    assert_int_equal(alert->crew_alert.level, CREW_ALARMED);
    assert_int_equal(scene_count(scene, EVENT_CREW_ALERT), 1);
    scene_close(scene);
}

static void send_runs_him_there_whatever_his_may_leave_and_he_stays(void **state)
{
    (void)state;
    Scene *scene = open_house("[suspect boss]\nat = S\nmay_leave = no\npatrol = S, T\n" AT_1S
                              "do = send boss 26,2\n");
    for (run_to(scene, 1); !scene_run_until(scene, EVENT_ARRIVED, 1);) {
        assert_true(scene->world->tick < SECONDS(6));
        assert_int_equal(world_force_allowed(scene->world, scene_id(scene, "boss")), FORCE_NONE);
    }
    run_to(scene, 40);
    assert_true(point_equal(scene_person(scene, "boss")->at, (Point){26, 2}));
    scene_close(scene);
}

static void send_is_taken_up_again_after_a_stun(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS "[when cue]\non = stunned boss\ndo = send boss garage\n");
    puppet(scene, YOU, AT(TELEPORT, 12, 3));
    MUST(scene, AT(OPEN, 13, 3));
    throw_and_wait(scene, "flashbang", (Point){17, 3});
    scene_run(scene, SECONDS(2));
    assert_int_equal(scene_person(scene, "boss")->at.x, 16);
    assert_true(scene_run_until(scene, EVENT_ARRIVED, SECONDS(10)));
    assert_true(scene_person(scene, "boss")->at.x > 21);
    scene_close(scene);
}

static void one_who_is_taken_off_a_patrol_that_has_no_gate_stops_walking_it(void **state)
{
    (void)state;
    Scene *scene = scene_open(
        "[layout]\n############\n#@.C......D#\n#..........#\n#E.........#\n############\n"
        "[action stroll]\nactivity = patrol\n"
        "[archetype walker]\nrole = civilian\nactions = stroll\n"
        "[civilian bob]\nat = C\narchetype = walker\npatrol = C, D\n"
        "[when go]\non = freed bob\ndo = send bob E\n"
        "[plan p]\nstep = escort bob\nstep = wait 30s\n");
    assert_true(scene_run_until(scene, EVENT_WHEN, SECONDS(20)));
    scene_run(scene, SECONDS(3));
    Point at = scene_person(scene, "bob")->at;
    scene_run(scene, SECONDS(20));
    assert_true(point_equal(scene_person(scene, "bob")->at, at));
    scene_close(scene);
}

static void send_moves_a_hostage_too(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS CLERK AT_1S "do = send clerk garage\n");
    assert_true(scene_run_until(scene, EVENT_ARRIVED, SECONDS(10)));
    assert_true(scene_person(scene, "clerk")->at.x > 21);
    scene_close(scene);
}

static void leave_takes_him_off_the_map_at_once(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS STATUE("aide", "T") AT_1S "do = leave boss\n");
    run_to(scene, 2);
    assert_int_equal(scene_event(scene, EVENT_LEFT, scene_id(scene, "boss"), 0)->tick, SECONDS(1));
    assert_int_equal(world_occupant(scene->world, (Point){16, 3}), NOBODY);
    assert_null(world_broken_invariant(scene->world));
    arrest(scene, "aide");
    assert_int_equal(scene->world->result, RESULT_WIN);
    assert_in_range(scene_event(scene, EVENT_END, NOBODY, 0)->end.score, 50, 99);
    scene_close(scene);
}

static void leave_after_a_send_waits_until_he_arrives_and_loses_a_wanted_man(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS "[objective arrest]\ntarget = boss\n" AT_1S
                                   "do = send boss 27,3\ndo = leave boss\n");
    run_to(scene, 10);
    assert_true(point_equal(scene_event(scene, EVENT_LEFT, NOBODY, 0)->at, (Point){27, 3}));
    assert_int_equal(scene->world->result, RESULT_LOSS);
    assert_string_equal(scene->world->result_reason, "A suspect who was wanted got away.");
    scene_close(scene);
}

static void leave_waits_for_whoever_was_just_sent_under_any_name(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS "group = gang\n" STATUE("aide", "T") "group = gang\n" STATUE(
        "spare", "B") AT_1S "do = send boss garage\ndo = leave gang\n");
    run_to(scene, 10);
    assert_int_equal(scene_event(scene, EVENT_LEFT, scene_id(scene, "aide"), 0)->tick, SECONDS(1));
    assert_true(scene_event(scene, EVENT_LEFT, scene_id(scene, "boss"), 0)->at.x > 21);
    scene_close(scene);
}

static void leave_does_not_free_a_man_in_cuffs(void **state)
{
    (void)state;
    Scene *scene =
        open_house(BOSS STATUE("aide", "T") "[when cue]\non = cuffed\ndo = leave boss\n");
    arrest(scene, "boss");
    scene_run(scene, SECONDS(1));
    assert_int_equal(firings(scene, "cue"), 1);
    assert_int_equal(scene_person(scene, "boss")->status, STATUS_CUFFED);
    scene_close(scene);
}

static void unmask_drops_his_disguise(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS "appears_as = hostage\n" AT_1S "do = unmask boss\n");
    assert_int_equal(scene_person(scene, "boss")->appears_as, ROLE_HOSTAGE);
    assert_true(scene_run_until(scene, EVENT_UNMASKED, SECONDS(1)));
    assert_int_equal(scene_person(scene, "boss")->appears_as, ROLE_SUSPECT);
    scene_close(scene);
}

static void set_changes_the_chance_of_later_rolls_for_that_run_alone(void **state)
{
    (void)state;
    Scene *scene =
        open_house(GUARD CLERK "[when first]\ndo = trigger boss\n" AT_1S
                               "do = set boss hostage_shoot_chance 85\ndo = trigger boss\n");
    for (int seed = 0; seed < 2; seed++) {
        scene_start(scene, seed);
        run_to(scene, 1);
        assert_int_equal(scene_event(scene, EVENT_ROLL, NOBODY, 0)->roll.die.chance, 0);
        assert_int_equal(scene_event(scene, EVENT_ROLL, NOBODY, 1)->roll.die.chance, 85);
    }
    scene_close(scene);
}

static void set_reaches_one_copy_a_trait_and_whoever_comes_later(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS STATUE(
        "driver", "V") "count = 2\n[when first]\n"
                       "do = set driver morale 3\ndo = set driver.2 morale = 0.25\n" AT_1S
                       "do = spawn driver\n");
    run_to(scene, 2);
    assert_true(scene->match->minds.minds[scene_id(scene, "driver.1")].morale == 3);
    assert_true(scene->match->minds.minds[scene_id(scene, "driver.2")].morale == 0.25);
    assert_true(scene->match->minds.minds[scene_id(scene, "boss")].morale == 9);
    scene_close(scene);
}

static void set_gives_him_an_object_or_takes_it_from_under_his_hands(void **state)
{
    (void)state;
    Scene *scene = open_house(GUARD CLERK "[object alarm]\nat = 27,2\n[when first]\n"
                                          "do = set boss object alarm\ndo = trigger boss\n" AT_1S
                                          "do = set boss object none\n");
    run_to(scene, 20);
    assert_int_equal(scene_count(scene, EVENT_OBJECT_ROLL), 1);
    assert_int_equal(scene_count(scene, EVENT_OBJECT_USED), 0);
    assert_int_equal(scene_person(scene, "boss")->intent, INTENT_NONE);
    scene_close(scene);
}

static void set_to_the_object_that_he_has_leaves_his_roll_standing(void **state)
{
    (void)state;
    Scene *scene =
        open_house(GUARD "object = alarm\n" CLERK "[object alarm]\nat = 27,2\n[when first]\n"
                         "do = trigger boss\n" AT_1S "do = set boss object alarm\n");
    run_to(scene, 20);
    assert_int_equal(scene_count(scene, EVENT_OBJECT_USED), 1);
    scene_close(scene);
}

static void open_close_lock_and_unlock_work_a_door_in_silence(void **state)
{
    (void)state;
    Scene *scene =
        open_house(BOSS "[when a]\ndo = lock inner\n[when b]\nafter = 1s\ndo = open inner\n"
                        "[when c]\nafter = 2s\ndo = close inner\n"
                        "[when d]\nafter = 3s\ndo = open inner\ndo = lock 13,3\n"
                        "[when e]\nafter = 4s\ndo = unlock 2\n");
    static const Tile STATES[] = {TILE_LOCKED_DOOR, TILE_OPEN_DOOR, TILE_DOOR, TILE_LOCKED_DOOR,
                                  TILE_DOOR};
    for (int second = 0; second < COUNT_OF(STATES); second++) {
        run_to(scene, second);
        assert_int_equal(tile_at(scene, 13, 3), STATES[second]);
    }
    assert_int_equal(scene_count(scene, EVENT_UNLOCKED), 1);
    assert_int_equal(scene_count(scene, EVENT_ALERT), 0);
    scene_close(scene);
}

static void close_and_lock_leave_a_door_open_on_whoever_is_in_it(void **state)
{
    (void)state;
    Scene *scene =
        open_house(BOSS "[when a]\ndo = open front\n" AT_1S "do = close front\ndo = lock front\n");
    puppet(scene, YOU, AT(TELEPORT, 6, 3));
    run_to(scene, 2);
    assert_int_equal(tile_at(scene, 6, 3), TILE_OPEN_DOOR);
    scene_close(scene);
}

static void lights_works_a_room_a_lamp_and_the_power(void **state)
{
    (void)state;
    Scene *scene =
        open_house(BOSS "[lamp desk]\nat = T\nrange = 1\non = no\n" AT_1S
                        "do = lights off office\n[when b]\nafter = 2s\ndo = lights on desk\n"
                        "[when c]\nafter = 3s\ndo = lights off\n");
    Point office = {16, 4}, hall = {9, 3};
    assert_int_equal(world_light(scene->world, office), LIGHT_LIT);
    run_to(scene, 1);
    assert_int_equal(world_light(scene->world, office), LIGHT_DARK);
    assert_int_equal(world_light(scene->world, hall), LIGHT_LIT);
    assert_null(world_broken_invariant(scene->world));
    run_to(scene, 2);
    assert_int_equal(world_light(scene->world, office), LIGHT_LIT);
    run_to(scene, 3);
    assert_int_equal(world_light(scene->world, hall), LIGHT_DARK);
    scene_close(scene);
}

static void say_tells_the_team_and_a_speaker_only_those_in_earshot(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS STATUE("near", "B") STATUE("far", "27,2") AT_1S
                              "do = say \"Control: wait; #2 is {next}.\" ; a comment\n"
                              "do = say near \"Who's there?\"\ndo = say far 'Start the van.'\n");
    run_to(scene, 1);
    char told[200] = "";
    Notice notice;
    for (int i = 0; i < scene->match->log.count; i++)
        if (notice_from_event(&notice, scene->world, &scene->match->log.events[i], VIEWPOINT_POLICE,
                              YOU))
            text_append(told, sizeof told, notice.text);
    assert_string_equal(told, "Control: wait; #2 is {next}.Someone: \"Who's there?\"");
    scene_close(scene);
}

static void reveal_shows_an_objective_that_no_client_could_read_before(void **state)
{
    (void)state;
    Scene *scene =
        open_house(BOSS "[objective clear]\n[objective out]\nkind = reach\ntarget = garage\n"
                        "hidden = yes\ntitle = Get to the van\n" AT_1S "do = reveal out\n");
    static Blueprint blueprint;
    blueprint_make(&blueprint, scene->content, MODE_MISSION, DIFFICULTY_VETERAN);
    assert_string_equal(blueprint.objectives[1].title, "");
    assert_true(team_view(scene)->objectives[1].hidden);
    assert_string_equal(team_view(scene)->objectives[1].title, "");
    assert_int_equal(team_view(scene)->thing_count, 0);
    assert_true(scene_run_until(scene, EVENT_REVEALED, SECONDS(1)));
    assert_string_equal(team_view(scene)->objectives[1].title, "Get to the van");
    assert_int_equal(team_view(scene)->thing_count, 1);
    scene_close(scene);
}

static void complete_does_an_objective_for_good(void **state)
{
    (void)state;
    Scene *scene = open_house(BOSS "[objective hold_on]\nkind = plot\n" AT_1S
                                   "do = complete hold_on\ndo = fail hold_on\n");
    run_to(scene, 5);
    assert_int_equal(scene->world->result, RESULT_WIN);
    assert_int_equal(scene->world->tick, SECONDS(1));
    scene_close(scene);
}

static void fail_loses_the_mission_unless_the_objective_is_optional(void **state)
{
    (void)state;
    Scene *scene = open_house(
        BOSS "[objective clear]\ntitle = Take him\n[objective stealth]\noptional = yes\n" AT_1S
             "do = fail stealth\n[when b]\nafter = 2s\ndo = fail clear\n");
    run_to(scene, 5);
    assert_int_equal(scene->world->tick, SECONDS(2));
    assert_int_equal(scene->world->objectives[1].state, GOAL_FAILED);
    assert_string_equal(scene->world->result_reason, "Objective failed: Take him.");
    scene_close(scene);
}

static void cancel_stops_one_that_is_pending_and_one_that_is_yet_to_begin(void **state)
{
    (void)state;
    Scene *scene =
        open_house(BOSS "[when due]\nafter = 2s\ncountdown = Due\n[when later]\non = when last\n"
                        "[when last]\nafter = 3s\n" AT_1S "do = cancel due\ndo = cancel later\n");
    assert_int_equal(team_view(scene)->countdown_count, 1);
    run_to(scene, 5);
    assert_int_equal(team_view(scene)->countdown_count, 0);
    assert_int_equal(firings(scene, "last"), 1);
    assert_int_equal(firings(scene, "due") + firings(scene, "later"), 0);
    scene_close(scene);
}

static void delay_lets_a_negotiator_buy_time_twice_and_no_more(void **state)
{
    (void)state;
    Scene *scene =
        open_house(BOSS "[fixture phone]\nat = A\nuse_time = 1s\n"
                        "[when deadline]\nafter = 20s\ncountdown = He hangs up\n"
                        "[when talk]\non = fixture_used phone\nrepeat = yes\nif = fired talk < 2\n"
                        "do = delay deadline 15s\n");
    for (int call = 0; call < 3; call++)
        MUST(scene, AT(USE, 3, 3));
    assert_true(scene->world->tick >= SECONDS(3));
    assert_int_equal(team_view(scene)->countdowns[0].until, SECONDS(50));
    assert_string_equal(team_view(scene)->countdowns[0].text, "He hangs up");
    assert_true(scene_run_until(scene, EVENT_WHEN, SECONDS(60)));
    assert_int_equal(scene->world->tick, SECONDS(50));
    scene_close(scene);
}

static void delay_hurries_too_and_is_kept_for_a_wait_that_has_not_begun(void **state)
{
    (void)state;
    Scene *scene = open_house(
        BOSS "[when a]\nafter = 60s\n[when b]\non = when a\nafter = 1s\ndo = win \"x\"\n" AT_1S
             "do = delay a -55s\ndo = delay b 2s\n");
    run_to(scene, 60);
    assert_int_equal(scene->world->tick, SECONDS(8));
    scene_close(scene);
}

static void remember_sets_a_flag_even_at_the_end(void **state)
{
    (void)state;
    Scene *scene = open_house(
        BOSS
        "[map]\nremembered = old\n" AT_1S "if = remembered old\ndo = remember NEW\n"
        "[when b]\nafter = 2s\nif = remembered new\nif = not remembered won\ndo = win \"x\"\n"
        "[when c]\non = end win\ndo = remember won\n[when d]\non = end loss\ndo = remember lost\n");
    run_to(scene, 5);
    static Debrief debrief;
    debrief_make(&debrief, scene->match, scene->events, scene->event_count, false);
    assert_int_equal(debrief.remembered_count, 3);
    assert_string_equal(debrief.remembered[1].name, "new");
    assert_string_equal(debrief.remembered[2].name, "won");
    assert_int_equal(scene->events[scene->event_count - 1].kind, EVENT_END);
    scene_close(scene);
}

static void win_and_lose_end_it_in_their_own_words_and_nothing_more_is_done(void **state)
{
    (void)state;
    Scene *scene =
        open_house(BOSS AT_1S "do = win \"He walks out.\"\ndo = lose \"No.\"\ndo = open front\n");
    run_to(scene, 5);
    assert_int_equal(scene->world->result, RESULT_WIN);
    assert_string_equal(scene->world->result_reason, "He walks out.");
    assert_int_equal(tile_at(scene, 6, 3), TILE_DOOR);
    scene_close(scene);

    scene = open_house(BOSS "[when cue]\non = cuffed boss\ndo = lose \"He was one of ours.\"\n");
    arrest(scene, "boss");
    assert_int_equal(scene->world->result, RESULT_LOSS);
    assert_string_equal(scene->world->result_reason, "He was one of ours.");
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spawn_brings_in_those_who_were_absent_until_then),
        cmocka_unit_test(spawn_again_brings_more_until_no_id_is_left),
        cmocka_unit_test(trigger_makes_one_check_on_script_whatever_his_list_says),
        cmocka_unit_test(trigger_kills_a_hostage_only_after_a_passed_roll),
        cmocka_unit_test(trigger_is_lost_on_a_man_who_is_stunned_or_has_given_up),
        cmocka_unit_test(alert_raises_that_group_alone_and_never_lowers_it),
        cmocka_unit_test(send_runs_him_there_whatever_his_may_leave_and_he_stays),
        cmocka_unit_test(send_is_taken_up_again_after_a_stun),
        cmocka_unit_test(one_who_is_taken_off_a_patrol_that_has_no_gate_stops_walking_it),
        cmocka_unit_test(send_moves_a_hostage_too),
        cmocka_unit_test(leave_takes_him_off_the_map_at_once),
        cmocka_unit_test(leave_after_a_send_waits_until_he_arrives_and_loses_a_wanted_man),
        cmocka_unit_test(leave_waits_for_whoever_was_just_sent_under_any_name),
        cmocka_unit_test(leave_does_not_free_a_man_in_cuffs),
        cmocka_unit_test(unmask_drops_his_disguise),
        cmocka_unit_test(set_changes_the_chance_of_later_rolls_for_that_run_alone),
        cmocka_unit_test(set_reaches_one_copy_a_trait_and_whoever_comes_later),
        cmocka_unit_test(set_gives_him_an_object_or_takes_it_from_under_his_hands),
        cmocka_unit_test(set_to_the_object_that_he_has_leaves_his_roll_standing),
        cmocka_unit_test(open_close_lock_and_unlock_work_a_door_in_silence),
        cmocka_unit_test(close_and_lock_leave_a_door_open_on_whoever_is_in_it),
        cmocka_unit_test(lights_works_a_room_a_lamp_and_the_power),
        cmocka_unit_test(say_tells_the_team_and_a_speaker_only_those_in_earshot),
        cmocka_unit_test(reveal_shows_an_objective_that_no_client_could_read_before),
        cmocka_unit_test(complete_does_an_objective_for_good),
        cmocka_unit_test(fail_loses_the_mission_unless_the_objective_is_optional),
        cmocka_unit_test(cancel_stops_one_that_is_pending_and_one_that_is_yet_to_begin),
        cmocka_unit_test(delay_lets_a_negotiator_buy_time_twice_and_no_more),
        cmocka_unit_test(delay_hurries_too_and_is_kept_for_a_wait_that_has_not_begun),
        cmocka_unit_test(remember_sets_a_flag_even_at_the_end),
        cmocka_unit_test(win_and_lose_end_it_in_their_own_words_and_nothing_more_is_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
