#include <string.h>

#include "tests/support/squad_scene.h"

/* The door is at 7,3, the weak wall at 7,5. `dummy` does nothing whatever happens. */
static Scene *open_plan(const char *sections, const char *steps)
{
    return scene_open("[map]\nkit = pistol, flashbang 2, charge, mirror, wedge, ram\n"
                      "[layout]\n"
                      "################\n"
                      "#@...A#........#\n"
                      "#@....D....X...#\n"
                      "#@....#......S.#\n"
                      "#_...B%%.......H#\n"
                      "################\n"
                      "[archetype dummy]\nactions = idle_dummy\n"
                      "[action idle_dummy]\nactivity = wait\n"
                      "%s\n[plan test]\n%s",
                      sections, steps);
}

static Scene *play(const char *sections, const char *steps)
{
    Scene *scene = open_plan(sections, steps);
    scene_run(scene, SECONDS(120));
    assert_true(match_is_over(scene->match));
    return scene;
}

#define DOOR "[door door]\nat = D\n"
#define LOCKED DOOR "locked = yes\n"
#define DUMMY "[suspect dummy]\nat = S\narchetype = dummy\nfacing = east\n"

static Tile door_tile(const Scene *scene)
{
    return terrain_tile(&scene->world->terrain, (Point){7, 3});
}

static void assert_all_went_well(Scene *scene)
{
    assert_string_equal(scene_latest_failure(scene), "");
    scene_close(scene);
}

static void go_opens_unlocked_doors_and_ends_on_the_very_tile(void **state)
{
    (void)state;
    Scene *scene = play(DOOR, "step = go X\n");
    assert_true(point_equal(scene->world->people[YOU].at, (Point){12, 3}));
    assert_int_equal(scene->world->result, RESULT_PLAN_ENDED);
    assert_all_went_well(scene);
}

static void a_step_that_fails_says_why_and_is_skipped(void **state)
{
    (void)state;
    static const struct {
        const char *step, *reason;
    } CASES[] = {
        {"go X", "the door is locked"},
        {"open door", "the door is locked"},
        {"bang door X", "the door is locked"},
        {"clear X", "the door is locked"},
        {"close door", "the door is closed"},
        {"fire dummy", "there is no line of fire"},
        {"throw frag X", "that is not in the kit"},
        {"stack A", "there is no door there"},
        {"await alpha", "nobody is left to give it"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char steps[80];
        snprintf(steps, sizeof steps, "step = %s\nstep = go B\n", CASES[i].step);
        Scene *scene = play(LOCKED DUMMY, steps);
        assert_int_equal(scene_count(scene, EVENT_STEP_FAILED), 1);
        assert_string_equal(scene_latest_failure(scene), CASES[i].reason);
        assert_true(point_equal(scene->world->people[YOU].at, (Point){6, 5}));
        scene_close(scene);
    }
}

static void pace_holds_for_the_steps_that_follow(void **state)
{
    (void)state;
    Scene *slow = play(DOOR, "step = pace sneak\nstep = go A\n");
    Scene *fast = play(DOOR, "step = pace run\nstep = go A\n");
    assert_in_range(slow->world->tick, 3 * 20, 3 * 20 + 4);
    assert_in_range(fast->world->tick, 3 * 6, 3 * 6 + 4);
    assert_all_went_well(slow);
    assert_all_went_well(fast);
}

static void wait_takes_its_time_and_face_turns_him(void **state)
{
    (void)state;
    Scene *scene = play(DOOR, "step = wait 2s\nstep = face B\n");
    assert_int_equal(scene_event(scene, EVENT_STEP, YOU, 1)->tick -
                         scene_time_of(scene, EVENT_STEP, YOU),
                     SECONDS(2));
    assert_int_equal(scene->world->people[YOU].facing, DIR_SOUTHEAST);
    assert_all_went_well(scene);
}

static void each_door_step_walks_up_and_does_its_work(void **state)
{
    (void)state;
    static const struct {
        const char *door, *steps;
        Tile result;
    } CASES[] = {
        {DOOR, "step = open door\n", TILE_OPEN_DOOR},
        {DOOR, "step = open door\nstep = close door\n", TILE_DOOR},
        {LOCKED, "step = pick door\n", TILE_DOOR},
        {DOOR, "step = wedge door\n", TILE_WEDGED_DOOR},
        {DOOR, "step = wedge door\nstep = kick door\n", TILE_BROKEN_DOOR},
        {LOCKED, "step = stack door\n", TILE_LOCKED_DOOR},
        {LOCKED, "step = breach door\n", TILE_BROKEN_DOOR},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = play(CASES[i].door, CASES[i].steps);
        assert_int_equal(door_tile(scene), CASES[i].result);
        assert_int_equal(distance_steps(scene->world->people[YOU].at, (Point){7, 3}), 1);
        assert_all_went_well(scene);
    }
}

static void peek_shows_who_is_behind_the_door(void **state)
{
    (void)state;
    Scene *scene = play(DOOR DUMMY, "step = peek door\n");
    assert_non_null(scene_event(scene, EVENT_CONTACT, scene_id(scene, "dummy"), 0));
    assert_int_equal(door_tile(scene), TILE_DOOR);
    assert_all_went_well(scene);
}

static void a_step_that_opens_a_door_first_disarms_a_trap_that_has_been_found(void **state)
{
    (void)state;
    const char *const STEPS[] = {"step = peek door\nstep = open door\n",
                                 "step = peek door\nstep = bang door X\n",
                                 "step = peek door\nstep = kick door\n", "step = open door\n"};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        bool looked = strstr(STEPS[i], "peek") != NULL;
        Scene *scene = play(DOOR "trap = bottles\n", STEPS[i]);
        assert_int_equal(scene_count(scene, EVENT_TRAP_DISARMED), looked);
        assert_int_equal(scene_count(scene, EVENT_CLATTERED), !looked);
        assert_int_not_equal(door_tile(scene), TILE_DOOR);
        assert_all_went_well(scene);
    }
}

static void charge_steps_clear_and_fires_it(void **state)
{
    (void)state;
    Scene *scene = play(DOOR, "step = charge 7,5\n");
    assert_int_equal(terrain_tile(&scene->world->terrain, (Point){7, 5}), TILE_RUBBLE);
    assert_false(within_m(scene->world->people[YOU].at, (Point){7, 5}, 2));
    assert_int_equal(scene->world->people[YOU].health, FULL_HEALTH);
    assert_all_went_well(scene);
}

static void throw_ends_on_release_and_bang_on_the_burst(void **state)
{
    (void)state;
    Scene *thrown = play(DOOR, "step = throw flashbang B\n");
    assert_int_equal(scene_count(thrown, EVENT_THROWN), 1);
    assert_int_equal(scene_count(thrown, EVENT_BURST), 0);
    assert_all_went_well(thrown);

    Scene *banged = play(DOOR, "step = bang door X\n");
    assert_in_range(banged->world->tick - scene_time_of(banged, EVENT_BURST, NOBODY), 0, 2);
    assert_all_went_well(banged);
}

static void a_step_first_undoes_what_the_suspects_have_done_to_a_door(void **state)
{
    (void)state;
    static const struct {
        const char *activity;
        EventKind undoing;
    } CASES[] = {{"lock_door", EVENT_PICKED}, {"barricade", EVENT_LOOSENED}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char sections[300];
        snprintf(sections, sizeof sections,
                 DOOR "[suspect keeper]\nat = X\narchetype = keeper\n[archetype keeper]\n"
                      "actions = bar\n[action bar]\nactivity = %s\ngate = cooldown 10m\n",
                 CASES[i].activity);
        Scene *scene = play(sections, "step = wait 15s\nstep = bang door S\n");
        assert_int_equal(scene_count(scene, CASES[i].undoing), 1);
        assert_int_equal(scene_count(scene, EVENT_THROWN), 1);
        assert_all_went_well(scene);
    }
}

static void fire_is_one_shot_and_shout_one_shout(void **state)
{
    (void)state;
    Scene *scene = play(DOOR, "step = fire B\nstep = fire B\nstep = shout\nstep = shout\n");
    assert_int_equal(scene_count(scene, EVENT_SHOT), 2);
    assert_int_equal(scene_count(scene, EVENT_SHOUT), 2);
    assert_all_went_well(scene);
}

static void cuff_escort_and_use_find_what_they_name(void **state)
{
    (void)state;
    Scene *scene =
        play(DOOR DUMMY "[hostage clerk]\nat = H\n[object cash]\nat = X\nkind = evidence\n",
             "step = bang door S\nstep = pace run\nstep = cuff dummy\nstep = use cash\nstep = "
             "escort clerk\n"
             "step = go 2,5\nstep = wait 20s\n");
    assert_int_equal(scene_person(scene, "dummy")->status, STATUS_CUFFED);
    assert_int_equal(scene->world->objects[0].state, OBJECT_SECURED);
    assert_int_equal(scene->world->result, RESULT_WIN);
    assert_all_went_well(scene);
}

static void cuff_fails_on_a_man_who_has_not_given_up(void **state)
{
    (void)state;
    Scene *scene = play(DOOR DUMMY, "step = cuff dummy\n");
    assert_string_equal(scene_latest_failure(scene), REFUSAL_TEXTS[REFUSAL_RESISTING]);
    scene_close(scene);
}

static void clear_includes_cuffing(void **state)
{
    (void)state;
    Scene *scene = play(DOOR DUMMY, "step = bang door S\nstep = clear X\n");
    assert_int_equal(scene_person(scene, "dummy")->status, STATUS_CUFFED);
    assert_all_went_well(scene);
}

static void an_officer_in_a_plan_does_nothing_but_his_steps(void **state)
{
    (void)state;
    Scene *scene = play(DOOR "[suspect gunman]\nat = A\nfacing = west\n", "step = wait 3s\n");
    assert_non_null(scene_event(scene, EVENT_SHOT, scene_id(scene, "gunman"), 0));
    assert_null(scene_event(scene, EVENT_SHOT, YOU, 0));
    assert_int_equal(scene_count(scene, EVENT_SHOUT), 0);
    scene_close(scene);
}

static void one_who_covers_deals_with_whoever_he_sees(void **state)
{
    (void)state;
    Scene *scene = play(DOOR "[suspect gunman]\nat = A\nfacing = west\n",
                        "step = cover door\nstep = wait 3s\n");
    assert_non_null(scene_event(scene, EVENT_SHOUT, YOU, 0));
    assert_all_went_well(scene);
}

static void teams_run_in_parallel_and_go_together_on_a_code(void **state)
{
    (void)state;
    Scene *scene = play(DOOR, "step = red: go A\nstep = red: await bravo\nstep = red: shout\n"
                              "step = blue: await bravo\nstep = blue: shout\n"
                              "step = wait 4s\nstep = signal bravo\n");
    Ticks signal = scene_time_of(scene, EVENT_SIGNAL, YOU);
    assert_in_range(scene_time_of(scene, EVENT_SHOUT, YOU + 1) - signal, 0, 1);
    assert_int_equal(scene_time_of(scene, EVENT_SHOUT, YOU + 1),
                     scene_time_of(scene, EVENT_SHOUT, YOU + 2));
    assert_all_went_well(scene);
}

static void a_code_given_early_still_counts_but_only_once(void **state)
{
    (void)state;
    Scene *scene = play(DOOR, "step = signal alpha\nstep = red: wait 1s\nstep = red: await alpha\n"
                              "step = red: shout\nstep = red: await alpha\n");
    assert_true(scene_time_of(scene, EVENT_SHOUT, NOBODY) <=
                scene_time_of(scene, EVENT_STEP_FAILED, NOBODY));
    assert_int_equal(scene_count(scene, EVENT_STEP_FAILED), 1);
    scene_close(scene);
}

static void in_play_red_and_blue_lead_their_teams_through_a_maps_plan(void **state)
{
    (void)state;
    Scene *scene =
        open_plan(DOOR, "step = red: await alpha\nstep = red: go S\nstep = blue: go B\n");
    scene_take_bots(scene, 4);
    scene_do(scene, YOU, (Command){.kind = COMMAND_FOLLOW_PLAN});
    scene_run(scene, SECONDS(5));
    assert_int_equal(squad_bot_status(&scene->match->squad, FIRST_BOT).awaited_code, 1);
    scene_do(scene, YOU, (Command){.kind = COMMAND_SIGNAL});
    scene_run(scene, SECONDS(15));
    for (PersonId id = FIRST_BOT; id < FIRST_BOT + 4; id++)
        assert_int_equal(scene->world->people[id].at.x > 7,
                         scene->world->people[id].team == TEAM_RED);
    assert_all_went_well(scene);
}

static void a_team_follows_steps_that_a_player_lays(void **state)
{
    (void)state;
    static const Command STEPS[] = {
        {.option = STEP_GO, .at = {2, 5}},
        {.option = STEP_PACE, .code = PACE_SNEAK, .flag = true},
        {.option = STEP_STACK, .at = {7, 3}},
        {.option = STEP_WAIT, .code = 1},
        {.option = STEP_AWAIT, .code = 2},
        {.option = STEP_BANG, .at = {7, 3}, .to = {12, 3}},
        {.option = STEP_PACE, .code = PACE_RUN},
        {.option = STEP_CLEAR, .at = {12, 3}},
    };
    Scene *scene = open_plan(LOCKED DUMMY, "step = shout\n");
    scene_take_bots(scene, 4);
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        Command command = STEPS[i];
        command.kind = COMMAND_PLAN_STEP;
        command.team = TEAM_BLUE;
        scene_do(scene, YOU, command);
    }
    scene_run(scene, SECONDS(15));
    assert_string_equal(scene_event(scene, EVENT_STEP, NOBODY, 0)->step.text, "pace");
    assert_int_equal(scene_count(scene, EVENT_THROWN), 0);
    scene_do(scene, YOU, (Command){.kind = COMMAND_SIGNAL, .code = 3});
    scene_run(scene, SECONDS(20));
    assert_int_equal(scene->world->result, RESULT_WIN);
    assert_all_went_well(scene);
}

static void a_players_plan_looks_for_a_man_only_where_he_was_last_seen(void **state)
{
    (void)state;
    Scene *scene = open_plan(DOOR DUMMY, "step = shout\n");
    scene_take_bots(scene, 4);
    SideKnowledge *team = &scene->match->world.knowledge[SIDE_POLICE];
    team->contacts[scene_id(scene, "dummy")] = (Contact){.known = true, .at = {5, 2}};
    set_put(&team->known, scene_id(scene, "dummy"), true);
    scene_do(scene, YOU, (Command){COMMAND_PLAN_STEP, STEP_CUFF, .team = TEAM_BLUE, .at = {5, 2}});
    scene_run(scene, SECONDS(20));
    assert_string_not_equal(scene_latest_failure(scene), "");
    assert_int_equal(door_tile(scene), TILE_DOOR);
    scene_close(scene);
}

static void the_go_key_passes_over_a_code_that_only_the_fallen_wait_for(void **state)
{
    (void)state;
    Scene *scene = open_plan(DOOR, "step = red: await alpha\nstep = blue: await bravo\n");
    scene_take_bots(scene, 2);
    scene_do(scene, YOU, (Command){.kind = COMMAND_FOLLOW_PLAN});
    scene_run(scene, SECONDS(1));
    scene->match->world.people[FIRST_BOT].status = STATUS_DEAD;
    scene_run(scene, SECONDS(1));
    scene_do(scene, YOU, (Command){.kind = COMMAND_SIGNAL});
    assert_string_equal(scene_event(scene, EVENT_SIGNAL, YOU, 0)->signal.code, "bravo");
    scene_close(scene);
}

static void the_go_key_pressed_twice_in_a_pause_gives_two_different_codes(void **state)
{
    (void)state;
    Scene *scene = open_plan(DOOR, "step = red: await alpha\nstep = blue: await bravo\n");
    scene_take_bots(scene, 2);
    scene_do(scene, YOU, (Command){.kind = COMMAND_FOLLOW_PLAN});
    scene_run(scene, SECONDS(1));
    Match *match = scene->match;
    for (int press = 0; press < 2; press++)
        squad_radio(&match->squad, scene->world, &match->log, YOU,
                    &(Command){.kind = COMMAND_SIGNAL});
    scene_keep_events(scene);
    assert_string_equal(scene_event(scene, EVENT_SIGNAL, YOU, 1)->signal.code, "bravo");
    scene_close(scene);
}

static void an_order_to_everyone_ends_the_plan_of_each_team(void **state)
{
    (void)state;
    Scene *scene = open_plan(DOOR, "step = red: await alpha\nstep = red: go S\n");
    scene_take_bots(scene, 2);
    scene_do(scene, YOU, (Command){.kind = COMMAND_FOLLOW_PLAN});
    scene_run(scene, SECONDS(1));
    scene_order(scene, TEAM_LEAD, ORDER_HOLD, NOWHERE, 0);
    scene_do(scene, YOU,
             (Command){.kind = COMMAND_PLAN_STEP, .team = TEAM_RED, .option = STEP_SHOUT});
    assert_true(scene_count(scene, EVENT_SHOUT) > 0 ||
                scene_run_until(scene, EVENT_SHOUT, SECONDS(5)));
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(go_opens_unlocked_doors_and_ends_on_the_very_tile),
        cmocka_unit_test(a_step_that_fails_says_why_and_is_skipped),
        cmocka_unit_test(pace_holds_for_the_steps_that_follow),
        cmocka_unit_test(wait_takes_its_time_and_face_turns_him),
        cmocka_unit_test(each_door_step_walks_up_and_does_its_work),
        cmocka_unit_test(peek_shows_who_is_behind_the_door),
        cmocka_unit_test(a_step_that_opens_a_door_first_disarms_a_trap_that_has_been_found),
        cmocka_unit_test(charge_steps_clear_and_fires_it),
        cmocka_unit_test(throw_ends_on_release_and_bang_on_the_burst),
        cmocka_unit_test(a_step_first_undoes_what_the_suspects_have_done_to_a_door),
        cmocka_unit_test(fire_is_one_shot_and_shout_one_shout),
        cmocka_unit_test(cuff_escort_and_use_find_what_they_name),
        cmocka_unit_test(cuff_fails_on_a_man_who_has_not_given_up),
        cmocka_unit_test(clear_includes_cuffing),
        cmocka_unit_test(an_officer_in_a_plan_does_nothing_but_his_steps),
        cmocka_unit_test(one_who_covers_deals_with_whoever_he_sees),
        cmocka_unit_test(teams_run_in_parallel_and_go_together_on_a_code),
        cmocka_unit_test(a_code_given_early_still_counts_but_only_once),
        cmocka_unit_test(in_play_red_and_blue_lead_their_teams_through_a_maps_plan),
        cmocka_unit_test(a_team_follows_steps_that_a_player_lays),
        cmocka_unit_test(a_players_plan_looks_for_a_man_only_where_he_was_last_seen),
        cmocka_unit_test(the_go_key_passes_over_a_code_that_only_the_fallen_wait_for),
        cmocka_unit_test(the_go_key_pressed_twice_in_a_pause_gives_two_different_codes),
        cmocka_unit_test(an_order_to_everyone_ends_the_plan_of_each_team),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
