/* Anyone can be driven by a player, each side has its own View, and anyone can arrive at any tick.
 */

#include "game/match/recording/replay.h"
#include "tests/support/props.h"

/* The officer is behind a door. The guard faces away from it, toward the clerk. */
#define TWO_ROOMS                                                             \
    "[layout]\n"                                                              \
    "################\n"                                                      \
    "#@..+..S....H#.#\n"                                                      \
    "#...#........#L#\n"                                                      \
    "################\n"                                                      \
    "[suspect lookout]\nat = L\n[hostage clerk]\nat = H\narchetype = stoic\n" \
    "[suspect guard]\nat = S\nfacing = east\nhostages = clerk\n"

static PersonId take_over(Scene *scene, const char *name)
{
    match_set_control(scene->match, scene_id(scene, name), CONTROL_PLAYER);
    scene_run(scene, 1);
    return scene_id(scene, name);
}

static const View *view_of(const Scene *scene, Side side)
{
    static View view;
    match_view(scene->match, side, SCOPE_SIDE, &view);
    return &view;
}

static bool shows(const View *view, ThingKind kind)
{
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].kind == kind)
            return true;
    return false;
}

static PersonSetup one_more(const Scene *scene, const char *name, Point at)
{
    return (PersonSetup){{.section = 1 + scene_person(scene, name)->def, .start = at}, CONTROL_BOT};
}

static void a_suspect_is_driven_by_commands_and_then_by_his_own_mind_again(void **state)
{
    (void)state;
    Scene *scene = scene_open(TWO_ROOMS);
    PersonId guard = take_over(scene, "guard");
    const Person *body = &scene->world->people[guard];
    scene_walk(scene, guard, DIR_WEST, 2);
    assert_int_equal(scene_do(scene, guard, AT(LOCK, 5, 2)), REFUSAL_NONE);
    assert_int_equal(tile_at(scene, 5, 2), TILE_LOCKED_DOOR);
    assert_int_equal(scene_do(scene, guard, JUST(SHOUT)), REFUSAL_INVALID);
    assert_int_equal(scene_do(scene, guard, JUST(COUNTDOWN)), REFUSAL_INVALID);
    scene_run(scene, SECONDS(10));
    assert_true(point_equal(body->at, (Point){6, 2}));

    match_set_control(scene->match, guard, CONTROL_BOT);
    scene_run(scene, SECONDS(10));
    assert_true(point_equal(body->at, body->post));
    scene_close(scene);
}

static void his_sides_view_holds_only_what_his_side_perceives(void **state)
{
    (void)state;
    Scene *scene = scene_open("[map]\nkit = pistol, charge\n" TWO_ROOMS "triggers = none\n");
    PersonId guard = take_over(scene, "guard");
    const View *view = view_of(scene, SIDE_SUSPECTS);
    assert_int_equal(view->teammate_count, 1);
    assert_int_equal(view_teammate(view, guard)->kit_count, 1);
    assert_non_null(view_person(view, scene_id(scene, "lookout")));
    assert_non_null(view_person(view, scene_id(scene, "clerk")));
    assert_null(view_person(view, YOU));
    assert_int_equal(view->objective_count, 0);

    scene_walk(scene, YOU, DIR_EAST, 2);
    MUST(scene, AT(CHARGE, 5, 2));
    MUST(scene, AT(OPEN, 5, 2));
    view = view_of(scene, SIDE_SUSPECTS);
    assert_true(shows(view, THING_SOUND));
    assert_false(shows(view, THING_CHARGE));
    assert_int_equal(view->change_count, 0);
    assert_null(view_person(view, YOU));

    scene_do(scene, guard, WITH(FACE, DIR_WEST));
    view = view_of(scene, SIDE_SUSPECTS);
    assert_true(view_person(view, YOU)->in_sight);
    assert_null(view_teammate(view, YOU));
    assert_int_equal(view->changes[0].tile, TILE_OPEN_DOOR);
    assert_null(view_person(view_of(scene, SIDE_POLICE), scene_id(scene, "lookout")));
    scene_close(scene);
}

static void what_the_police_say_by_radio_is_not_told_to_him(void **state)
{
    (void)state;
    Scene *scene = scene_open(TWO_ROOMS);
    PersonId guard = take_over(scene, "guard");
    Notice notice;
    scene_do(scene, YOU, WITH(CALLOUT, CALLOUT_READY));
    const Event *callout = scene_event(scene, EVENT_CALLOUT, YOU, 0);
    assert_true(notice_from_event(&notice, scene->world, callout, VIEWPOINT_POLICE, YOU));
    assert_false(notice_from_event(&notice, scene->world, callout, VIEWPOINT_SUSPECTS, guard));
    assert_false(shows(view_of(scene, SIDE_SUSPECTS), THING_PING));
    scene_close(scene);
}

static void no_player_shoots_a_hostage_without_a_passed_roll(void **state)
{
    (void)state;
    Scene *scene = scene_open(TWO_ROOMS);
    PersonId guard = take_over(scene, "guard"), clerk = scene_id(scene, "clerk");
    const Command tricks[] = {ON(FIRE, clerk), ON(AIM, clerk),  AT(FIRE, 13, 2),
                              AT(FIRE, 10, 2), AT(FIRE, 14, 2), WITH(INTEND, INTENT_HOSTAGE)};
    for (int i = 0; i < COUNT_OF(tricks); i++)
        assert_int_equal(scene_do(scene, guard, tricks[i]), REFUSAL_NO_CAUSE);
    assert_int_equal(scene_count(scene, EVENT_SHOT), 0);
    assert_int_equal(scene_do(scene, guard, AT(FIRE, 8, 3)), REFUSAL_NONE);
    scene_close(scene);
}

static void he_still_rolls_and_his_own_mind_carries_out_a_pass(void **state)
{
    (void)state;
    Scene *scene = scene_open(TWO_ROOMS "hostage_shoot_chance = 100\n");
    PersonId guard = take_over(scene, "guard");
    scene_walk(scene, YOU, DIR_EAST, 2);
    MUST(scene, AT(OPEN, 5, 2));
    assert_true(scene_event(scene, EVENT_ROLL, guard, 0)->roll.die.passed);
    assert_int_equal(scene_do(scene, guard, WITH(STEP, DIR_SOUTH)), REFUSAL_COMPELLED);
    assert_true(scene_run_until(scene, EVENT_KILLED, SECONDS(20)));
    scene_close(scene);
}

static void he_still_gives_up_to_a_shout_and_stays_so(void **state)
{
    (void)state;
    Scene *scene = scene_open(TWO_ROOMS "triggers = none\nmorale = 0\n");
    PersonId guard = take_over(scene, "guard");
    MUST(scene, JUST(SHOUT));
    assert_int_equal(scene->world->people[guard].status, STATUS_SURRENDERED);
    assert_int_equal(scene_do(scene, guard, JUST(RESUME)), REFUSAL_COMPELLED);
    scene_close(scene);
}

static void someone_who_arrives_in_mid_match_has_a_mind_and_counts_for_the_objectives(void **state)
{
    (void)state;
    Scene *scene = scene_open(TWO_ROOMS);
    scene_run(scene, SECONDS(3));
    const Objective *secure = &scene->world->objectives[1];
    assert_int_equal(secure->total, 2);
    PersonSetup setup = one_more(scene, "lookout", (Point){4, 3});
    PersonId late = match_add_person(scene->match, &setup);
    assert_int_equal(late, scene_id(scene, "lookout.2"));
    scene_run(scene, 1);
    assert_int_equal(secure->total, 3);
    assert_true(view_person(view_of(scene, SIDE_POLICE), late)->armed);
    MUST(scene, WITH(STEP, DIR_EAST));
    assert_true(scene_run_until(scene, EVENT_SHOT, SECONDS(10)));
    assert_non_null(scene_event(scene, EVENT_SHOT, late, 0));
    assert_null(world_broken_invariant(scene->world));
    scene_close(scene);
}

static void nobody_arrives_once_the_ids_have_run_out_or_from_no_section(void **state)
{
    (void)state;
    Scene *scene = scene_open(TWO_ROOMS);
    assert_int_equal(match_add_person(scene->match, &(PersonSetup){.spec.section = 4}), NOBODY);
    PersonSetup setup = one_more(scene, "clerk", NOWHERE);
    int added = 0;
    while (match_add_person(scene->match, &setup) != NOBODY)
        added++;
    assert_int_equal(added, MAX_MAP_PEOPLE - 3);
    scene_run(scene, SECONDS(1));
    scene_close(scene);
}

static void a_recording_runs_again_with_its_driven_suspect_and_its_late_arrival(void **state)
{
    (void)state;
    Scene *scene = scene_open(TWO_ROOMS);
    Mission *mission = mission_start(scene->content, &scene->setup, scene->work);
    PersonSetup setup = one_more(scene, "guard", NOWHERE);
    setup.control = CONTROL_PLAYER;
    mission_tick(mission);
    PersonId late = mission_add_person(mission, &setup);
    Point came_at = mission_match(mission)->world.people[late].at;
    mission_submit(mission, late, &WITH(STEP, DIR_SOUTH), 1);
    for (int tick = 0; tick < SECONDS(2); tick++)
        mission_tick(mission);
    mission_abandon(mission);

    Failure why;
    Content *content;
    Reader bytes = mission_recording(mission);
    Replay *replay = replay_open(bytes.data, bytes.length, &why);
    Mission *again = replay_resume(replay, SECONDS(1), 9, scene->work, &content, &why);
    assert_non_null(again);
    assert_true(
        point_equal(mission_match(again)->world.people[late].at, point_step(came_at, DIR_SOUTH)));
    mission_free(again);
    content_free(content);
    replay_free(replay);
    mission_free(mission);
    scene_close(scene);
}

static void a_plans_run_goes_on_once_a_player_has_taken_it_over(void **state)
{
    (void)state;
    Scene *scene = scene_open(TWO_ROOMS "[plan idle]\nstep = wait 2s\n");
    scene_run(scene, SECONDS(1));
    match_set_control(scene->match, YOU, CONTROL_PLAYER);
    scene_run(scene, SECONDS(5));
    assert_false(match_is_over(scene->match));
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_suspect_is_driven_by_commands_and_then_by_his_own_mind_again),
        cmocka_unit_test(his_sides_view_holds_only_what_his_side_perceives),
        cmocka_unit_test(what_the_police_say_by_radio_is_not_told_to_him),
        cmocka_unit_test(no_player_shoots_a_hostage_without_a_passed_roll),
        cmocka_unit_test(he_still_rolls_and_his_own_mind_carries_out_a_pass),
        cmocka_unit_test(he_still_gives_up_to_a_shout_and_stays_so),
        cmocka_unit_test(someone_who_arrives_in_mid_match_has_a_mind_and_counts_for_the_objectives),
        cmocka_unit_test(nobody_arrives_once_the_ids_have_run_out_or_from_no_section),
        cmocka_unit_test(a_recording_runs_again_with_its_driven_suspect_and_its_late_arrival),
        cmocka_unit_test(a_plans_run_goes_on_once_a_player_has_taken_it_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
