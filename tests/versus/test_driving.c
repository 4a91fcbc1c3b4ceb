/* A man of the crew whom a player has taken over. */
#include "tests/support/versus_scene.h"

#define STEADY "triggers = none\nmorale = 9\n"

static void he_works_doors_fires_and_reloads(void **state)
{
    (void)state;
    Scene *scene = versus_open(HOUSE STEADY);
    PersonId guard = versus_drive(scene, "guard");
    assert_false(match_crew_may_drive(scene->match, guard));
    assert_false(match_crew_may_drive(scene->match, scene_id(scene, "clerk")));
    assert_false(match_crew_may_drive(scene->match, YOU));
    scene_walk(scene, guard, DIR_WEST, 4);
    const Command work[] = {AT(OPEN, 13, 2),      AT(CLOSE, 13, 2), AT(LOCK, 13, 2),
                            AT(BARRICADE, 13, 2), AT(FIRE, 14, 4),  JUST(RELOAD)};
    for (int i = 0; i < COUNT_OF(work); i++)
        assert_int_equal(scene_do(scene, guard, work[i]), REFUSAL_NONE);
    assert_int_equal(tile_at(scene, 13, 2), TILE_BARRICADED_DOOR);
    assert_non_null(scene_event(scene, EVENT_RELOADED, guard, 0));
    scene_close(scene);
}

static void once_let_go_he_keeps_to_where_he_was_left(void **state)
{
    (void)state;
    Scene *scene = versus_open(HOUSE);
    PersonId guard = versus_drive(scene, "guard");
    scene_walk(scene, guard, DIR_WEST, 3);
    match_set_control(scene->match, guard, CONTROL_BOT);
    scene_run(scene, SECONDS(10));
    assert_true(point_equal(scene_person(scene, "guard")->at, (Point){15, 2}));
    versus_put(scene, YOU, 14, 2);
    assert_true(scene_run_until(scene, EVENT_SHOT, SECONDS(10)));
    scene_close(scene);
}

static void he_fires_on_no_line_that_has_a_known_hostage_or_a_friend_in_it(void **state)
{
    (void)state;
    Scene *scene = versus_open(HOUSE STEADY);
    PersonId guard = versus_drive(scene, "guard"), lookout = versus_drive(scene, "lookout");
    versus_put(scene, scene_id(scene, "clerk"), 19, 3);
    versus_put(scene, guard, 17, 3);
    versus_put(scene, YOU, 20, 3);
    assert_int_equal(scene_do(scene, guard, ON(FIRE, YOU)), REFUSAL_NO_CAUSE);
    assert_int_equal(scene_do(scene, guard, AT(FIRE, 18, 3)), REFUSAL_NO_CAUSE);
    versus_put(scene, lookout, 23, 3);
    assert_int_equal(scene_do(scene, lookout, AT(FIRE, 21, 3)), REFUSAL_NO_CAUSE);
    versus_put(scene, lookout, 15, 3);
    assert_int_equal(scene_do(scene, guard, AT(FIRE, 15, 3)), REFUSAL_OCCUPIED);
    assert_int_not_equal(scene_do(scene, guard, ON(FIRE, lookout)), REFUSAL_NONE);
    assert_int_equal(scene_count(scene, EVENT_SHOT), 0);
    scene_close(scene);
}

static void his_misses_strike_no_hostage_behind_the_officer(void **state)
{
    (void)state;
    Scene *scene = versus_open(HOUSE STEADY "[aim]\nbystander = 100\ncrouched_bystander = 100\n"
                                            "suspects = 0, 0, 0\n");
    PersonId guard = versus_drive(scene, "guard");
    versus_put(scene, guard, 15, 4);
    versus_put(scene, YOU, 18, 4);
    for (int tick = 0; tick < SECONDS(3); tick++)
        scene_do(scene, guard, ON(FIRE, YOU));
    assert_true(scene_count(scene, EVENT_SHOT) > 2);
    assert_int_equal(scene_count(scene, EVENT_WOUNDED), 0);
    scene_close(scene);
}

static void he_cannot_aim_at_an_officer_whom_the_crew_does_not_see(void **state)
{
    (void)state;
    Scene *scene = versus_open(HOUSE STEADY);
    PersonId guard = versus_drive(scene, "guard");
    Refusal far_off = scene_do(scene, guard, ON(AIM, YOU));
    versus_put(scene, YOU, 14, 2);
    assert_int_equal(scene_do(scene, guard, ON(AIM, YOU)), far_off);
    scene_do(scene, guard, WITH(FACE, DIR_WEST));
    assert_int_equal(scene_do(scene, guard, ON(AIM, YOU)), REFUSAL_NONE);
    scene_close(scene);
}

static void he_works_a_switch_but_no_bomb_and_has_no_ruses(void **state)
{
    (void)state;
    Scene *scene = versus_open(HOUSE STEADY "[object bomb]\nat = 19,2\n[room vault]\nat = S\n"
                                            "[object lights]\nkind = switch\nat = 17,2\n"
                                            "controls = vault\n");
    PersonId guard = versus_drive(scene, "guard");
    assert_int_equal(scene_do(scene, guard, AT(USE, 19, 2)), REFUSAL_NO_CAUSE);
    assert_int_equal(scene_do(scene, guard, AT(USE, 17, 2)), REFUSAL_NONE);
    const Command ruses[] = {ON(GRAB, scene_id(scene, "clerk")),
                             JUST(SELF_HARM),
                             WITH(STANCE, STANCE_PLAYING_DEAD),
                             WITH(STANCE, STANCE_TURNED_AWAY),
                             {COMMAND_SURRENDER, .flag = true}};
    for (int i = 0; i < COUNT_OF(ruses); i++)
        assert_int_equal(scene_do(scene, guard, ruses[i]), REFUSAL_INVALID);
    scene_close(scene);
}

static void he_may_give_up_and_cannot_take_it_back(void **state)
{
    (void)state;
    Scene *scene = versus_open(HOUSE STEADY);
    PersonId guard = versus_drive(scene, "guard");
    scene_run(scene, SECONDS(20));
    assert_int_equal(scene_do(scene, guard, JUST(SURRENDER)), REFUSAL_NONE);
    assert_int_equal(scene_do(scene, guard, JUST(RESUME)), REFUSAL_COMPELLED);
    scene_run(scene, SECONDS(10));
    assert_int_equal(scene_person(scene, "guard")->status, STATUS_SURRENDERED);
    scene_close(scene);
}

static void he_gives_up_with_no_shout_where_his_own_mind_would(void **state)
{
    (void)state;
    Scene *scene = versus_open(HOUSE "triggers = none\narchetype = meek\n"
                                     "[archetype meek]\nextends = suspect\n"
                                     "actions = hold_post, yield_on_sight, surrender\n");
    versus_drive(scene, "guard");
    scene_run(scene, SECONDS(1));
    versus_put(scene, YOU, 20, 2);
    scene_run(scene, SECONDS(1));
    assert_int_equal(scene_count(scene, EVENT_SURRENDERED), 1);
    scene_close(scene);
}

static void a_stun_stuns_him(void **state)
{
    (void)state;
    Scene *scene = versus_open(HOUSE STEADY);
    PersonId guard = versus_drive(scene, "guard");
    versus_put(scene, YOU, 14, 2);
    throw_and_wait(scene, "flashbang", (Point){18, 3});
    assert_int_equal(scene_do(scene, guard, WITH(STEP, DIR_WEST)), REFUSAL_STUNNED);
    assert_null(view_person(versus_view(scene, SIDE_SUSPECTS), YOU));
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_works_doors_fires_and_reloads),
        cmocka_unit_test(once_let_go_he_keeps_to_where_he_was_left),
        cmocka_unit_test(he_fires_on_no_line_that_has_a_known_hostage_or_a_friend_in_it),
        cmocka_unit_test(his_misses_strike_no_hostage_behind_the_officer),
        cmocka_unit_test(he_cannot_aim_at_an_officer_whom_the_crew_does_not_see),
        cmocka_unit_test(he_works_a_switch_but_no_bomb_and_has_no_ruses),
        cmocka_unit_test(he_may_give_up_and_cannot_take_it_back),
        cmocka_unit_test(he_gives_up_with_no_shout_where_his_own_mind_would),
        cmocka_unit_test(a_stun_stuns_him),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
