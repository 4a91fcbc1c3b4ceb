/* When a trigger fires, and when it does not. */
#include "tests/support/stage.h"

static const Point WEST_WALL = {1, 3};

static Scene *guard_with(const char *keys)
{
    return stage_open(STAGE_HALL "archetype = statue\nhostages = clerk\n%s", keys);
}

static int rolls(const Scene *scene)
{
    return scene_count(scene, EVENT_ROLL);
}

static void close_with_rolls(Scene *scene, const char *trigger, int count)
{
    assert_int_equal(rolls(scene), count);
    assert_int_equal(stage_count(scene, EVENT_ROLL, trigger), count);
    scene_close(scene);
}

static void peek(Scene *scene, Ticks then_away_for)
{
    stage_put(scene, IN_FRONT);
    stage_put(scene, BEHIND);
    scene_run(scene, then_away_for);
}

static void standard_is_the_default_and_classic_is_the_other_preset(void **state)
{
    (void)state;
    Scene *standard = guard_with(""), *classic = guard_with("triggers = classic");
    TriggerSet both = 1U << TRIGGER_SIGHT | 1U << TRIGGER_LOCATED | 1U << TRIGGER_INTERRUPTED;
    assert_int_equal(world_person_def(standard->world, scene_id(standard, "guard"))->triggers,
                     both | 1U << TRIGGER_FLASH | 1U << TRIGGER_GUNFIRE | 1U << TRIGGER_MOVEMENT);
    assert_int_equal(world_person_def(classic->world, scene_id(classic, "guard"))->triggers,
                     both | 1U << TRIGGER_BODY | 1U << TRIGGER_BACKUP);
    scene_close(standard);
    scene_close(classic);
}

static void a_suspect_whom_nothing_alarms_makes_no_check(void **state)
{
    (void)state;
    Scene *scene = guard_with("hostage_shoot_chance = 100");
    scene_run(scene, SECONDS(60));
    close_with_rolls(scene, "sight", 0);
}

static void flash_fires_as_he_comes_out_of_five_seconds_of_stun(void **state)
{
    (void)state;
    Scene *scene = guard_with("triggers = flash");
    stage_throw(scene, "flashbang", (Point){10, 3});
    Ticks stunned = stage_await(scene, EVENT_STUNNED)->tick;
    const Event *roll = stage_await(scene, EVENT_ROLL);
    assert_int_equal(roll->tick - stunned, SECONDS(5));
    assert_int_equal(roll->roll.cause.by, YOU);
    close_with_rolls(scene, "flash", 1);
}

static void flash_fires_every_time(void **state)
{
    (void)state;
    Scene *scene = guard_with("triggers = flash\nretrigger = 60s");
    for (int i = 0; i < 3; i++) {
        stage_throw(scene, "flashbang", (Point){10, 3});
        scene_run(scene, SECONDS(7));
    }
    close_with_rolls(scene, "flash", 3);
}

static void another_stun_and_the_first_breath_of_gas_count_as_flash(void **state)
{
    (void)state;
    static const char *const ITEMS[] = {"stinger", "gas"};
    for (int i = 0; i < COUNT_OF(ITEMS); i++) {
        Scene *scene = guard_with("triggers = flash");
        stage_throw(scene, ITEMS[i], (Point){10, 3});
        scene_run(scene, SECONDS(20));
        close_with_rolls(scene, "flash", 1);
    }
}

static void sight_fires_in_the_tick_in_which_he_sees_an_officer(void **state)
{
    (void)state;
    Scene *scene = guard_with("");
    stage_put(scene, IN_FRONT);
    assert_string_equal(scene_event(scene, EVENT_ROLL, NOBODY, 0)->roll.cause.doing, "in view");
    close_with_rolls(scene, "sight", 1);
}

static void gunfire_fires_when_he_hears_an_officers_weapon(void **state)
{
    (void)state;
    Scene *scene = guard_with("");
    stage_fire_at(scene, WEST_WALL);
    close_with_rolls(scene, "gunfire", 1);
}

static void gunfire_fires_on_a_breaching_charge(void **state)
{
    (void)state;
    Scene *scene = stage_open(
        "[layout]\n################\n#@+...........S#\n#.############H#\n################\n"
        "[hostage clerk]\nat = H\n[suspect guard]\nat = S\nfacing = east\n"
        "archetype = statue\nhostages = clerk\ntriggers = gunfire\n");
    stage_do(scene, (Command){.kind = COMMAND_CHARGE, .at = {3, 2}});
    stage_do(scene, (Command){.kind = COMMAND_DETONATE});
    close_with_rolls(scene, "gunfire", 1);
}

static void an_impact_alone_is_not_hearing_the_weapon(void **state)
{
    (void)state;
    Scene *scene = guard_with("triggers = gunfire");
    stage_do(scene, (Command){.kind = COMMAND_SWITCH, .item = scene_item(scene, "suppressed_smg")});
    stage_fire_at(scene, (Point){9, 1});
    assert_int_equal(scene_count(scene, EVENT_LOCATE), 1);
    assert_int_equal(scene_count(scene, EVENT_SPOTTED), 0);
    close_with_rolls(scene, "gunfire", 0);
}

static void movement_fires_on_steps_door_work_and_shouts(void **state)
{
    (void)state;
    const Command acts[] = {{.kind = COMMAND_STEP, .option = DIR_SOUTH},
                            {.kind = COMMAND_OPEN, .at = {3, 2}},
                            {.kind = COMMAND_SHOUT}};
    for (int i = 0; i < COUNT_OF(acts); i++) {
        Scene *scene =
            stage_open("[layout]\n#######\n#@+SH.#\n#.....#\n#######\n"
                       "[hostage clerk]\nat = H\n[suspect guard]\nat = S\nfacing = east\n"
                       "archetype = statue\nhostages = clerk\n");
        stage_do(scene, acts[i]);
        close_with_rolls(scene, "movement", 1);
    }
}

static void sneaking_and_reloading_are_not_movement(void **state)
{
    (void)state;
    Scene *scene = guard_with("triggers = movement");
    stage_put(scene, BEHIND);
    stage_do(scene, (Command){.kind = COMMAND_PACE, .option = PACE_SNEAK});
    scene_walk(scene, YOU, DIR_EAST, 2);
    stage_fire_at(scene, WEST_WALL);
    stage_do(scene, (Command){.kind = COMMAND_RELOAD});
    close_with_rolls(scene, "movement", 0);
}

static void
located_fires_when_he_works_out_where_the_shooter_is_and_once_for_a_string_of_shots(void **state)
{
    (void)state;
    Scene *scene = guard_with("triggers = located");
    for (int shot = 0; shot < 12; shot++)
        stage_fire_at(scene, WEST_WALL);
    int nth = 0;
    while (!scene_event(scene, EVENT_LOCATE, NOBODY, nth)->locate.die.passed)
        nth++;
    assert_int_equal(scene_event(scene, EVENT_ROLL, NOBODY, 0)->tick,
                     scene_event(scene, EVENT_LOCATE, NOBODY, nth)->tick);
    close_with_rolls(scene, "located", 1);
}

static Scene *idler(void)
{
    return stage_open(STAGE_HALL
                      "archetype = idler\nhostages = clerk\nidle = sit\ntriggers = interrupted\n"
                      "[archetype idler]\nextends = statue\nadd_actions = idle, flee_grenade\n");
}

static void interrupted_fires_every_time_that_an_officer_breaks_off_his_idle_action(void **state)
{
    (void)state;
    Scene *scene = idler();
    for (int i = 0; i < 2; i++) {
        scene_run(scene, SECONDS(31));
        assert_int_equal(scene_person(scene, "guard")->stance, STANCE_IDLE);
        peek(scene, SECONDS(6));
        assert_int_equal(scene_person(scene, "guard")->stance, STANCE_STANDING);
        peek(scene, 0);
    }
    close_with_rolls(scene, "interrupted", 2);
}

static void a_grenade_that_gets_him_up_is_not_an_interruption(void **state)
{
    (void)state;
    Scene *scene = idler();
    stage_throw(scene, "frag", (Point){13, 3});
    scene_run(scene, SECONDS(4));
    assert_int_equal(stage_count(scene, EVENT_ACTION, "flee_grenade"), 1);
    close_with_rolls(scene, "interrupted", 0);
}

static void body_fires_once_for_each_body(void **state)
{
    (void)state;
    Scene *scene = guard_with("triggers = body\nretrigger = 60s\n"
                              "[suspect one]\nat = 11,2\narchetype = statue\n"
                              "[suspect two]\nat = 11,4\narchetype = statue\n");
    stage_put(scene, (Point){7, 2});
    stage_shoot_down(scene, "one");
    scene_run(scene, SECONDS(70));
    assert_int_equal(rolls(scene), 1);
    stage_put(scene, (Point){7, 4});
    stage_shoot_down(scene, "two");
    assert_int_equal(scene_event(scene, EVENT_ROLL, NOBODY, 1)->roll.cause.by, YOU);
    close_with_rolls(scene, "body", 2);
}

static void backup_fires_when_his_group_calls_and_not_when_another_does(void **state)
{
    (void)state;
    for (int same = 0; same < 2; same++) {
        Scene *scene = stage_open(
            STAGE_HALL "archetype = statue\nhostages = clerk\ntriggers = backup\ngroup = red\n"
                       "[suspect caller]\nat = 6,2\nfacing = west\nhears = nothing\ngroup = %s\n",
            same ? "red" : "blue");
        scene_run(scene, SECONDS(20));
        assert_int_equal(scene_count(scene, EVENT_BACKUP), 1);
        close_with_rolls(scene, "backup", same);
    }
}

static void a_trigger_that_is_not_listed_never_fires(void **state)
{
    (void)state;
    Scene *scene = guard_with("triggers = none");
    scene_walk(scene, YOU, DIR_EAST, 12);
    stage_fire_at(scene, (Point){14, 1});
    close_with_rolls(scene, "sight", 0);
}

static void standing_in_view_is_one_contact(void **state)
{
    (void)state;
    Scene *scene = guard_with("retrigger = 0s");
    stage_put(scene, IN_FRONT);
    scene_run(scene, SECONDS(60));
    close_with_rolls(scene, "sight", 1);
}

static void a_contact_lasts_until_it_has_been_absent_for_retrigger(void **state)
{
    (void)state;
    Scene *scene = guard_with("");
    peek(scene, SECONDS(5) - 3);
    peek(scene, SECONDS(5) - 2);
    assert_int_equal(rolls(scene), 1);
    peek(scene, 0);
    close_with_rolls(scene, "sight", 2);
}

static void a_string_of_steps_is_one_contact(void **state)
{
    (void)state;
    Scene *scene = guard_with("");
    for (int lap = 0; lap < 8; lap++) {
        scene_walk(scene, YOU, DIR_EAST, 4);
        scene_walk(scene, YOU, DIR_WEST, 4);
    }
    close_with_rolls(scene, "movement", 1);
}

static void he_keeps_one_contact_whichever_officer_causes_it(void **state)
{
    (void)state;
    Scene *scene = guard_with("");
    stage_put(scene, IN_FRONT);
    PersonId second =
        match_add_person(scene->match, &(PersonSetup){.spec = {"Bo", .start = {13, 4}}});
    scene_run(scene, SECONDS(1));
    stage_put(scene, BEHIND);
    scene_run(scene, SECONDS(10));
    assert_true(set_has(&stage_mind(scene, "guard")->known.in_sight, second));
    close_with_rolls(scene, "sight", 1);
}

static void retrigger_does_not_run_during_a_stun(void **state)
{
    (void)state;
    Scene *scene = guard_with("triggers = sight\nretrigger = 1s");
    stage_put(scene, IN_FRONT);
    stage_throw(scene, "flashbang", (Point){7, 3});
    stage_await(scene, EVENT_RECOVERED);
    scene_run(scene, SECONDS(2));
    close_with_rolls(scene, "sight", 1);
}

static void peeking_three_times_risks_three_rolls(void **state)
{
    (void)state;
    enum { RUNS = 2000 };
    Scene *scene = guard_with("hostage_shoot_chance = 40\nretrigger = 0.1s");
    int fatal = 0;
    for (int seed = 0; seed < RUNS; seed++) {
        scene_start(scene, seed);
        bool passed = false;
        for (int i = 0; i < 3; i++) {
            peek(scene, 2);
            passed = passed || scene_event(scene, EVENT_ROLL, NOBODY, i)->roll.die.passed;
        }
        fatal += passed;
    }
    assert_about(fatal, RUNS, 100 * (1 - 0.6 * 0.6 * 0.6));
    scene_close(scene);
}

static void make_a_racket_in_view(Scene *scene)
{
    stage_put(scene, IN_FRONT);
    stage_shout(scene);
    scene_walk(scene, YOU, DIR_EAST, 1);
    for (int shot = 0; shot < 10; shot++)
        stage_fire_at(scene, (Point){14, 1});
}

static void noise_adds_no_check_while_he_has_an_officer_in_sight(void **state)
{
    (void)state;
    Scene *scene = guard_with("");
    make_a_racket_in_view(scene);
    close_with_rolls(scene, "sight", 1);
}

static void sight_masks_noise_only_if_it_is_among_his_triggers(void **state)
{
    (void)state;
    Scene *scene = guard_with("triggers = gunfire, movement, located");
    make_a_racket_in_view(scene);
    assert_int_equal(stage_count(scene, EVENT_ROLL, "movement"), 1);
    assert_int_equal(stage_count(scene, EVENT_ROLL, "gunfire"), 1);
    scene_close(scene);
}

static void one_check_in_a_tick_is_logged_under_the_first_trigger_in_the_table(void **state)
{
    (void)state;
    Scene *scene = guard_with("");
    stage_throw(scene, "flashbang", (Point){10, 3});
    stage_await(scene, EVENT_STUNNED);
    stage_put(scene, IN_FRONT);
    scene_run(scene, SECONDS(10));
    close_with_rolls(scene, "flash", 1);
}

static void a_frag_grenade_never_causes_a_roll(void **state)
{
    (void)state;
    Scene *scene =
        guard_with("triggers = flash, gunfire, movement, located, interrupted\nidle = lean");
    stage_throw(scene, "frag", (Point){13, 3});
    scene_run(scene, SECONDS(10));
    assert_true(scene_person(scene, "guard")->health < FULL_HEALTH);
    assert_int_equal(scene_count(scene, EVENT_LOCATE), 0);
    close_with_rolls(scene, "flash", 0);
}

static void what_he_sees_after_a_frag_still_counts(void **state)
{
    (void)state;
    Scene *scene = guard_with("");
    stage_throw(scene, "frag", (Point){13, 3});
    stage_await(scene, EVENT_BURST);
    stage_put(scene, IN_FRONT);
    close_with_rolls(scene, "sight", 1);
}

static void a_suspect_who_is_stunned_and_then_cuffed_makes_no_check(void **state)
{
    (void)state;
    Scene *scene = guard_with("");
    stage_throw(scene, "flashbang", (Point){10, 3});
    stage_await(scene, EVENT_STUNNED);
    stage_put(scene, (Point){10, 3});
    stage_do(scene, (Command){.kind = COMMAND_CUFF, .target = scene_id(scene, "guard")});
    scene_run(scene, SECONDS(10));
    close_with_rolls(scene, "sight", 0);
}

static void a_shout_that_works_comes_before_the_trigger_that_it_would_fire(void **state)
{
    (void)state;
    Scene *scene = guard_with("morale = 0");
    stage_put(scene, BEHIND);
    stage_shout(scene);
    assert_int_equal(scene_person(scene, "guard")->status, STATUS_SURRENDERED);
    peek(scene, SECONDS(6));
    assert_int_equal(scene_count(scene, EVENT_TRIGGER), 0);
    close_with_rolls(scene, "movement", 0);
}

static void a_suspect_on_his_way_to_a_hostage_makes_no_check(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL "archetype = executioner\nhostages = clerk\n"
                                         "hostage_shoot_chance = 100\nretrigger = 0.1s");
    for (int i = 0; i < 4; i++)
        peek(scene, 5);
    close_with_rolls(scene, "sight", 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(standard_is_the_default_and_classic_is_the_other_preset),
        cmocka_unit_test(a_suspect_whom_nothing_alarms_makes_no_check),
        cmocka_unit_test(flash_fires_as_he_comes_out_of_five_seconds_of_stun),
        cmocka_unit_test(flash_fires_every_time),
        cmocka_unit_test(another_stun_and_the_first_breath_of_gas_count_as_flash),
        cmocka_unit_test(sight_fires_in_the_tick_in_which_he_sees_an_officer),
        cmocka_unit_test(gunfire_fires_when_he_hears_an_officers_weapon),
        cmocka_unit_test(gunfire_fires_on_a_breaching_charge),
        cmocka_unit_test(an_impact_alone_is_not_hearing_the_weapon),
        cmocka_unit_test(movement_fires_on_steps_door_work_and_shouts),
        cmocka_unit_test(sneaking_and_reloading_are_not_movement),
        cmocka_unit_test(
            located_fires_when_he_works_out_where_the_shooter_is_and_once_for_a_string_of_shots),
        cmocka_unit_test(interrupted_fires_every_time_that_an_officer_breaks_off_his_idle_action),
        cmocka_unit_test(a_grenade_that_gets_him_up_is_not_an_interruption),
        cmocka_unit_test(body_fires_once_for_each_body),
        cmocka_unit_test(backup_fires_when_his_group_calls_and_not_when_another_does),
        cmocka_unit_test(a_trigger_that_is_not_listed_never_fires),
        cmocka_unit_test(standing_in_view_is_one_contact),
        cmocka_unit_test(a_contact_lasts_until_it_has_been_absent_for_retrigger),
        cmocka_unit_test(a_string_of_steps_is_one_contact),
        cmocka_unit_test(he_keeps_one_contact_whichever_officer_causes_it),
        cmocka_unit_test(retrigger_does_not_run_during_a_stun),
        cmocka_unit_test(peeking_three_times_risks_three_rolls),
        cmocka_unit_test(noise_adds_no_check_while_he_has_an_officer_in_sight),
        cmocka_unit_test(sight_masks_noise_only_if_it_is_among_his_triggers),
        cmocka_unit_test(one_check_in_a_tick_is_logged_under_the_first_trigger_in_the_table),
        cmocka_unit_test(a_frag_grenade_never_causes_a_roll),
        cmocka_unit_test(what_he_sees_after_a_frag_still_counts),
        cmocka_unit_test(a_suspect_who_is_stunned_and_then_cuffed_makes_no_check),
        cmocka_unit_test(a_shout_that_works_comes_before_the_trigger_that_it_would_fire),
        cmocka_unit_test(a_suspect_on_his_way_to_a_hostage_makes_no_check),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
