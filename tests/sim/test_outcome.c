/* Arrests, the law, objectives, winning, losing and the score. */
#include <string.h>

#include "tests/support/props.h"

static const PersonId GUARD = FIRST_OTHER;

/* The officer at 3,3 has the guard to his east and the extraction zone to his west. */
static Scene *face_to_face(const char *more)
{
    return scene_open("[map]\nkit = smg, taser, flashbang\n[layout]\n"
                      "############\n"
                      "#..........#\n"
                      "#_@S.......#\n"
                      "#..........#\n"
                      "############\n" STATUES STATUE("guard", "S") "%s",
                      more);
}

static int score(const Scene *scene)
{
    return scene_event(scene, EVENT_END, NOBODY, 0)->end.score;
}

static void arrest(Scene *scene, PersonId who)
{
    assert_int_equal(puppet(scene, who, JUST(SURRENDER)), REFUSAL_NONE);
    MUST(scene, ON(CUFF, who));
}

static void a_clean_arrest_wins_100_and_needs_no_hunt_for_the_dropped_gun(void **state)
{
    (void)state;
    Scene *scene = face_to_face("");
    REFUSED(scene, ON(CUFF, GUARD), RESISTING);
    arrest(scene, GUARD);
    assert_int_equal(scene->world->result, RESULT_WIN);
    assert_int_equal(score(scene), 100);
    scene_close(scene);
}

static void a_stunned_suspect_is_cuffed_by_force_in_more_than_half_a_stun(void **state)
{
    (void)state;
    Scene *scene = face_to_face("");
    throw_and_wait(scene, "flashbang", (Point){8, 2});
    Ticks began = scene->world->tick + 1;
    MUST(scene, ON(CUFF, GUARD));
    assert_int_equal(scene_event(scene, EVENT_CUFFED, GUARD, 0)->tick - began, SECONDS(2.6));
    assert_true(scene_event(scene, EVENT_CUFFED, GUARD, 0)->cuffed.by_force);
    scene_close(scene);
}

static void there_is_no_penalty_for_shooting_a_suspect_who_is_aiming(void **state)
{
    (void)state;
    Scene *scene = face_to_face("");
    for (int seed = 0; seed < 20; seed++) {
        scene_start(scene, seed);
        puppet(scene, GUARD, ON(AIM, YOU));
        shoot_down(scene, GUARD);
        assert_int_equal(scene_count(scene, EVENT_PENALTY), 0);
        assert_int_equal(score(scene), scene->world->people[GUARD].status == STATUS_DEAD ? 78 : 93);
    }
    scene_close(scene);
}

static void nor_for_one_who_gives_up_in_the_middle_of_the_burst(void **state)
{
    (void)state;
    Scene *scene = face_to_face("");
    puppet(scene, GUARD, ON(AIM, YOU));
    MUST(scene, ON(FIRE, GUARD));
    puppet(scene, GUARD, JUST(SURRENDER));
    shoot_down(scene, GUARD);
    assert_int_equal(scene_count(scene, EVENT_PENALTY), 0);
    assert_int_equal(scene->world->result, RESULT_WIN);
    scene_close(scene);
}

static void force_stays_lawful_for_two_seconds_after_the_threat(void **state)
{
    (void)state;
    Scene *scene = face_to_face("");
    assert_int_equal(world_force_allowed(scene->world, GUARD), FORCE_NONE);
    puppet(scene, GUARD, ON(AIM, YOU));
    puppet(scene, GUARD, JUST(SURRENDER));
    scene_run(scene, SECONDS(2));
    assert_int_equal(world_force_allowed(scene->world, GUARD), FORCE_LETHAL);
    scene_run(scene, 1);
    assert_int_equal(world_force_allowed(scene->world, GUARD), FORCE_NONE);
    scene_close(scene);
}

static void shooting_everyone_on_sight_never_wins_and_the_penalty_gives_its_reason(void **state)
{
    (void)state;
    Scene *scene = face_to_face(STATUE("second", "6,2"));
    for (int seed = 0; seed < 20; seed++) {
        scene_start(scene, seed);
        shoot_down(scene, GUARD);
        if (scene->world->result == RESULT_NONE)
            shoot_down(scene, GUARD + 1);
        assert_int_equal(scene->world->result, RESULT_LOSS);
        assert_non_null(
            strstr(scene_event(scene, EVENT_PENALTY, YOU, 0)->penalty.reason, "not aiming"));
    }
    scene_close(scene);
}

static void one_man_shot_without_cause_brings_a_warning_and_a_second_loses(void **state)
{
    (void)state;
    Scene *scene = face_to_face(STATUE("second", "6,2"));
    for (int shots = 0; shots < 2; shots++) {
        MUST(scene, ON(FIRE, GUARD));
        scene_run(scene, SECONDS(1));
    }
    assert_int_equal(scene->world->result, RESULT_NONE);
    assert_int_equal(scene_count(scene, EVENT_ANNOUNCED), 1);
    MUST(scene, ON(FIRE, GUARD + 1));
    assert_int_equal(scene->world->result, RESULT_LOSS);
    assert_non_null(strstr(scene->world->result_reason, "without cause"));
    scene_close(scene);
}

static void lesser_force_needs_a_defied_shout(void **state)
{
    (void)state;
    Scene *scene = face_to_face("");
    for (int shouts = 0; shouts < 2; shouts++) {
        scene_start(scene, 1);
        MUST(scene, JUST(SWITCH));
        if (shouts)
            MUST(scene, JUST(SHOUT));
        MUST(scene, ON(FIRE, GUARD));
        assert_int_equal(penalty_points(scene, PENALTY_NEEDLESS_FORCE), shouts ? 0 : 5);
    }
    scene_close(scene);
}

static void a_suspect_killed_on_his_way_to_a_hostage_counts_three_quarters(void **state)
{
    (void)state;
    Scene *scene = face_to_face("");
    for (int seed = 0; seed < 10; seed++) {
        scene_start(scene, seed);
        while (!match_is_over(scene->match)) {
            puppet(scene, GUARD, WITH(INTEND, INTENT_HOSTAGE));
            scene_do(scene, YOU, ON(FIRE, GUARD));
        }
        assert_int_equal(score(scene), 93);
    }
    scene_close(scene);
}

static void a_hostage_is_extracted_only_once_freed(void **state)
{
    (void)state;
    Scene *scene = face_to_face(STILL_HOSTAGE("clerk", "2,2"));
    PersonId clerk = scene_id(scene, "clerk");
    arrest(scene, GUARD);
    walk_puppet(scene, clerk, DIR_SOUTH, 1);
    assert_int_equal(scene->world->result, RESULT_NONE);
    REFUSED(scene, ON(CUFF, clerk), NOT_THEM);
    MUST(scene, ON(ESCORT, clerk));
    assert_int_equal(scene->world->people[clerk].status, STATUS_EXTRACTED);
    assert_int_equal(scene->world->result, RESULT_WIN);
    scene_close(scene);
}

static void a_wounded_hostage_costs_25_and_a_dead_one_loses_at_once(void **state)
{
    (void)state;
    Scene *scene = face_to_face(STILL_HOSTAGE("clerk", "5,3"));
    PersonId clerk = scene_id(scene, "clerk");
    while (person_is_up(&scene->world->people[clerk])) {
        assert_int_equal(scene->world->result, RESULT_NONE);
        puppet(scene, GUARD, ON(FIRE, clerk));
        scene_run(scene, 1);
    }
    assert_int_equal(penalty_points(scene, PENALTY_HOSTAGE_WOUNDED), 25);
    assert_string_equal(scene->world->result_reason, "A hostage was killed.");
    scene_close(scene);
}

static void a_human_shield_takes_some_of_the_shots_and_is_let_go_when_he_gives_up(void **state)
{
    (void)state;
    Scene *scene = face_to_face(STILL_HOSTAGE("clerk", "4,2"));
    PersonId clerk = scene_id(scene, "clerk");
    int hers = 0;
    for (int seed = 0; seed < 200; seed++) {
        scene_start(scene, seed);
        puppet(scene, GUARD, ON(GRAB, clerk));
        puppet(scene, GUARD, ON(AIM, YOU));
        MUST(scene, ON(FIRE, GUARD));
        hers += scene->world->people[clerk].health < FULL_HEALTH;
    }
    assert_in_range(hers, 40, 85);
    scene_start(scene, 1);
    puppet(scene, GUARD, ON(GRAB, clerk));
    assert_int_equal(puppet(scene, YOU, ON(ESCORT, clerk)), REFUSAL_HELD);
    puppet(scene, GUARD, WITH(STEP, DIR_EAST));
    assert_true(point_equal(scene->world->people[clerk].at, (Point){4, 3}));
    puppet(scene, GUARD, JUST(SURRENDER));
    MUST(scene, ON(ESCORT, clerk));
    scene_close(scene);
}

static void a_downed_officer_can_be_revived_and_all_down_is_a_loss(void **state)
{
    (void)state;
    Scene *scene = face_to_face("");
    match_setup_add_player(&scene->setup, "Bo", TEAM_RED, NULL);
    scene_start(scene, 1);
    shoot_down(scene, YOU + 1);
    assert_int_equal(penalty_points(scene, PENALTY_FRIENDLY_FIRE), 10);
    MUST(scene, ON(REVIVE, YOU + 1));
    assert_int_equal(scene->world->people[YOU + 1].status, STATUS_ACTIVE);

    for (int i = 0; i < SECONDS(60); i++, scene_run(scene, 1))
        puppet(scene, GUARD,
               ON(FIRE, scene->world->people[YOU].status == STATUS_ACTIVE ? YOU : YOU + 1));
    assert_string_equal(scene->world->result_reason, "Every officer is down.");
    scene_close(scene);
}

static void a_ticking_bomb_must_be_disarmed_in_4_to_12_seconds(void **state)
{
    (void)state;
    Scene *scene = face_to_face("[object device]\nat = 3,2\nkind = bomb\ntimer = 20s\n");
    for (int seed = 0; seed < 20; seed++) {
        scene_start(scene, seed);
        arrest(scene, GUARD);
        REFUSED(scene, JUST(END_MISSION), DANGER);
        Ticks began = scene->world->tick + 1;
        MUST(scene, AT(USE, 3, 2));
        assert_in_range(scene->world->tick - began, SECONDS(4), SECONDS(12));
        assert_int_equal(scene->world->result, RESULT_WIN);
    }
    scene_start(scene, 1);
    scene_run(scene, SECONDS(30));
    assert_int_equal(scene->world->tick, SECONDS(20));
    assert_string_equal(scene->world->result_reason, "A bomb went off.");
    scene_close(scene);
}

#define LEDGER_OBJECTIVES                                   \
    "[object ledger]\nat = 4,2\nkind = evidence\n"          \
    "[objective books]\nkind = evidence\ntarget = ledger\n" \
    "[objective him]\nkind = arrest\ntarget = guard\n"

static void once_the_danger_is_over_what_is_left_is_shown_and_the_mission_can_be_ended(void **state)
{
    (void)state;
    Scene *scene = face_to_face(LEDGER_OBJECTIVES);
    View *view = memory_alloc(1, sizeof *view);
    arrest(scene, GUARD);
    match_view(scene->match, SIDE_POLICE, SCOPE_SIDE, view);
    assert_true(view->danger_over);
    assert_int_equal(view->things[view->thing_count - 1].kind, THING_LEFTOVER);
    assert_int_equal(view->things[view->thing_count - 1].at.y, 2);
    MUST(scene, JUST(END_MISSION));
    assert_int_equal(score(scene), 75);

    scene_start(scene, 1);
    MUST(scene, AT(USE, 4, 2));
    arrest(scene, GUARD);
    assert_int_equal(score(scene), 100);
    free(view);
    scene_close(scene);
}

static void an_objective_that_has_become_impossible_loses_at_once(void **state)
{
    (void)state;
    Scene *scene = face_to_face(LEDGER_OBJECTIVES);
    scene_run(scene, 2); /* his mind's first action would end the work */
    puppet(scene, GUARD, AT(USE, 4, 2));
    scene_run(scene, SECONDS(30));
    assert_string_equal(scene->world->result_reason, "The evidence was destroyed.");
    scene_close(scene);
}

static void an_optional_objective_costs_points_and_not_the_mission(void **state)
{
    (void)state;
    Scene *scene = face_to_face("facing = west\n[objective quiet]\nkind = stealth\noptional = yes\n"
                                "[objective corner]\nkind = reach\ntarget = 3,2\n");
    scene_run(scene, 2);
    assert_int_equal(scene->world->objectives[0].state, GOAL_FAILED);
    scene_walk(scene, YOU, DIR_NORTH, 1);
    assert_int_equal(score(scene), 80);
    assert_string_equal(scene->world->result_reason, "Every required objective is done.");
    scene_close(scene);
}

static void someone_who_plays_dead_looks_down_and_is_not_secure_until_cuffed(void **state)
{
    (void)state;
    Scene *scene =
        scene_open("[layout]\n####\n#@S#\n####\n[suspect guard]\nat = S\narchetype = sham\n"
                   "[archetype sham]\nextends = suspect\nactions = lie\n"
                   "[action lie]\nactivity = play_dead\n");
    scene_run(scene, SECONDS(1));
    Contact looks;
    world_appearance(scene->world, GUARD, &looks);
    assert_int_equal(looks.status, STATUS_DOWN);
    assert_int_equal(world_goal_for_person(scene->world, OBJECTIVE_CLEAR, GUARD), GOAL_OPEN);
    MUST(scene, ON(CUFF, GUARD));
    assert_int_equal(scene->world->result, RESULT_WIN);
    scene_close(scene);
}

static void a_time_limit_ends_it_and_a_map_with_nothing_to_do_never_ends(void **state)
{
    (void)state;
    Scene *scene = scene_open(
        "[map]\ntime_limit = 2s\n[layout]\n#####\n#@#S#\n#####\n" STATUES STATUE("guard", "S"));
    scene_run(scene, SECONDS(5));
    assert_int_equal(scene->world->result, RESULT_TIMEOUT);
    scene_close(scene);

    scene = scene_open("[map]\nkit = pistol, frag 2\n[layout]\n####\n#@.#\n####\n");
    throw_and_wait(scene, "frag", (Point){2, 2});
    scene_run(scene, SECONDS(60));
    assert_int_equal(scene_count(scene, EVENT_DOWNED), 1);
    assert_int_equal(scene->world->result, RESULT_NONE);
    assert_int_equal(scene->world->people[YOU].status, STATUS_ACTIVE);
    scene_close(scene);
}

static void a_reset_restores_the_doors_and_a_drill_is_timed(void **state)
{
    (void)state;
    Scene *scene = scene_open("[layout]\n########\n#R.....#\n#.@..TT#\n#D.*...#\n########\n"
                              "[fixture lever]\nat = R\nkind = reset\n"
                              "[fixture bell]\nat = D\nkind = drill\ntargets = T\n");
    MUST(scene, AT(PICK, 4, 4));
    MUST(scene, AT(USE, 2, 2));
    assert_int_equal(tile_at(scene, 4, 4), TILE_LOCKED_DOOR);
    MUST(scene, AT(USE, 2, 4));
    for (int i = 0; i < SECONDS(20) && scene->world->drill.fixture != NO_INDEX; i++)
        scene_do(scene, YOU, (Command){COMMAND_FIRE, .at = scene->world->drill.target});
    const Event *done = scene_event(scene, EVENT_DRILL_DONE, YOU, 0);
    assert_non_null(done);
    assert_int_equal(done->drill_done.shots, scene_count(scene, EVENT_SHOT));
    assert_in_range(done->drill_done.seconds * 10, 14, 60);
    scene_close(scene);
}

static void a_stand_off_can_be_ended_by_hand(void **state)
{
    (void)state;
    Scene *scene = face_to_face("");
    scene_run(scene, SECONDS(10));
    MUST(scene, JUST(SHOUT));
    REFUSED(scene, ON(CUFF, GUARD), RESISTING);
    scene_run(scene, SECONDS(5));
    MUST(scene, ON(CUFF, GUARD));
    assert_in_range(scene->world->tick, SECONDS(19), SECONDS(20));
    assert_int_equal(score(scene), 100);
    scene_close(scene);
}

static void lesser_force_is_not_excused_by_aiming_at_the_tile_behind_him(void **state)
{
    (void)state;
    Scene *scene = scene_open(
        "[map]\nkit = taser\n[layout]\n#######\n#@.S..#\n#######\n" STATUES STATUE("guard", "S"));
    int struck = 0;
    for (int seed = 0; seed < 40; seed++) {
        scene_start(scene, seed);
        MUST(scene, AT(FIRE, 5, 2));
        struck += scene_count(scene, EVENT_STUNNED);
        assert_int_equal(penalty_points(scene, PENALTY_NEEDLESS_FORCE),
                         5 * scene_count(scene, EVENT_STUNNED));
    }
    assert_true(struck > 0);
    scene_close(scene);
}

static void a_civilian_is_not_rescued_by_cuffing_her(void **state)
{
    (void)state;
    Scene *scene = face_to_face(STILL_CIVILIAN("witness", "3,2") STILL_CIVILIAN(
        "onlooker", "3,4") "[objective her]\nkind = rescue\ntarget = witness\n");
    MUST(scene, ON(CUFF, scene_id(scene, "onlooker")));
    REFUSED(scene, ON(CUFF, scene_id(scene, "witness")), NOT_THEM);
    assert_int_equal(scene->world->result, RESULT_NONE);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clean_arrest_wins_100_and_needs_no_hunt_for_the_dropped_gun),
        cmocka_unit_test(a_stunned_suspect_is_cuffed_by_force_in_more_than_half_a_stun),
        cmocka_unit_test(there_is_no_penalty_for_shooting_a_suspect_who_is_aiming),
        cmocka_unit_test(nor_for_one_who_gives_up_in_the_middle_of_the_burst),
        cmocka_unit_test(force_stays_lawful_for_two_seconds_after_the_threat),
        cmocka_unit_test(shooting_everyone_on_sight_never_wins_and_the_penalty_gives_its_reason),
        cmocka_unit_test(one_man_shot_without_cause_brings_a_warning_and_a_second_loses),
        cmocka_unit_test(lesser_force_needs_a_defied_shout),
        cmocka_unit_test(a_suspect_killed_on_his_way_to_a_hostage_counts_three_quarters),
        cmocka_unit_test(a_hostage_is_extracted_only_once_freed),
        cmocka_unit_test(a_wounded_hostage_costs_25_and_a_dead_one_loses_at_once),
        cmocka_unit_test(a_human_shield_takes_some_of_the_shots_and_is_let_go_when_he_gives_up),
        cmocka_unit_test(a_downed_officer_can_be_revived_and_all_down_is_a_loss),
        cmocka_unit_test(a_ticking_bomb_must_be_disarmed_in_4_to_12_seconds),
        cmocka_unit_test(
            once_the_danger_is_over_what_is_left_is_shown_and_the_mission_can_be_ended),
        cmocka_unit_test(an_objective_that_has_become_impossible_loses_at_once),
        cmocka_unit_test(an_optional_objective_costs_points_and_not_the_mission),
        cmocka_unit_test(someone_who_plays_dead_looks_down_and_is_not_secure_until_cuffed),
        cmocka_unit_test(a_time_limit_ends_it_and_a_map_with_nothing_to_do_never_ends),
        cmocka_unit_test(a_reset_restores_the_doors_and_a_drill_is_timed),
        cmocka_unit_test(a_stand_off_can_be_ended_by_hand),
        cmocka_unit_test(lesser_force_is_not_excused_by_aiming_at_the_tile_behind_him),
        cmocka_unit_test(a_civilian_is_not_rescued_by_cuffing_her),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
