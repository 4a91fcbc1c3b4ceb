/* The clock, the getaway, and what the crew scores for. */
#include <string.h>

#include "game/match/versus/versus.h"
#include "tests/support/versus_scene.h"

static void run_to(Scene *scene, Ticks tick)
{
    scene_run(scene, tick - scene->world->tick);
}

static void a_stalemate_ends_with_the_clock_and_both_sides_are_shown_it(void **state)
{
    (void)state;
    Scene *scene = versus_open(SHORT_ROUND HOUSE);
    for (Side side = SIDE_POLICE; side < SIDE_COUNT; side++) {
        assert_int_equal(versus_view(scene, side)->countdowns[0].until, SECONDS(30));
        assert_int_equal(versus_view(scene, side)->countdowns[1].until, SECONDS(100));
    }
    run_to(scene, SECONDS(50));
    assert_int_equal(versus_view(scene, SIDE_SUSPECTS)->crew_score, 30);
    assert_int_equal(versus_view(scene, SIDE_SUSPECTS)->held_s, 50);
    run_to(scene, SECONDS(200));
    assert_int_equal(scene->world->tick, SECONDS(100));
    assert_int_equal(scene->world->result, RESULT_TIMEOUT);
    assert_int_equal(versus_score(scene->match), 60);
    scene_close(scene);
}

static void nobody_gets_away_before_the_ways_out_open(void **state)
{
    (void)state;
    Scene *scene = versus_open(SHORT_ROUND HOUSE);
    crew_may_not(scene, DIRECT(ESCAPE, NOBODY, 0, 0), "The ways out are not open yet.");
    PersonId guard = versus_drive(scene, "guard");
    versus_put(scene, guard, 25, 2);
    run_to(scene, SECONDS(30) - 1);
    assert_int_equal(scene_person(scene, "guard")->status, STATUS_ACTIVE);
    run_to(scene, SECONDS(30));
    assert_int_equal(view_person(versus_view(scene, SIDE_SUSPECTS), guard)->status, STATUS_ESCAPED);
    assert_int_equal(versus_score(scene->match), 18 + 6);
    scene_close(scene);
}

static void a_crew_that_is_told_to_escape_does_and_holds_nothing_after(void **state)
{
    (void)state;
    Scene *scene = versus_open(SHORT_ROUND HOUSE);
    CREW_MAY(scene, DIRECT(PLACE, scene_id(scene, "lookout"), 17, 3));
    run_to(scene, SECONDS(50));
    CREW_MAY(scene, DIRECT(ESCAPE, NOBODY, 0, 0));
    run_to(scene, SECONDS(100));
    assert_int_equal(scene_count(scene, EVENT_LEFT), 2);
    assert_in_range(versus_score(scene->match), 30 + 20, 32 + 22);
    scene_close(scene);
}

static void men_who_wait_outdoors_hold_nothing(void **state)
{
    (void)state;
    Scene *scene = versus_open(SHORT_ROUND HOUSE);
    CREW_MAY(scene, DIRECT(SEND, NOBODY, 23, 5));
    run_to(scene, SECONDS(100));
    assert_in_range(scene->match->versus.held, 1, SECONDS(10));
    assert_int_equal(scene_count(scene, EVENT_LEFT), 0);
    scene_close(scene);
}

static void a_dead_hostage_ends_the_scoring_even_where_the_mission_goes_on(void **state)
{
    (void)state;
    static const char *const MAPS[] = {
        SHORT_ROUND HOUSE "hostage_shoot_chance = 100\n",
        SHORT_ROUND HOUSE "hostage_shoot_chance = 100\n[objective all]\nkind = clear\n"};
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        Scene *scene = versus_open(MAPS[i]);
        run_to(scene, SECONDS(10));
        versus_put(scene, YOU, 20, 2);
        assert_true(scene_run_until(scene, EVENT_KILLED, SECONDS(20)));
        assert_int_equal(scene_person(scene, "clerk")->status, STATUS_DEAD);
        int at_her_death = 60 * scene->world->tick / SECONDS(100);
        assert_int_equal(match_is_over(scene->match), i == 0);
        run_to(scene, SECONDS(100));
        assert_in_range(versus_score(scene->match), 6, at_her_death);
        char reason[160];
        versus_explain_score(scene->match, reason, sizeof reason);
        assert_non_null(strstr(reason, "Nothing counted once an innocent was dead."));
        scene_close(scene);
    }
}

static void with_every_officer_down_the_place_is_held_to_the_end(void **state)
{
    (void)state;
    Scene *scene = versus_open(SHORT_ROUND HOUSE "triggers = none\n");
    versus_put(scene, YOU, 20, 2);
    run_to(scene, SECONDS(90));
    assert_int_equal(scene->world->result, RESULT_LOSS);
    assert_int_equal(versus_score(scene->match), 60);
    scene_close(scene);
}

static void conceding_early_denies_the_crew_nothing_for_holding(void **state)
{
    (void)state;
    Scene *scene = versus_open(SHORT_ROUND HOUSE);
    Mission *mission = mission_start(scene->content, &scene->setup, scene->work);
    for (int tick = 0; tick < SECONDS(10); tick++)
        mission_tick(mission);
    mission_abandon(mission);
    assert_true(mission_debrief(mission)->versus);
    assert_int_equal(mission_debrief(mission)->crew_score, 60);
    assert_string_equal(mission_debrief(mission)->crew_reason,
                        "60 for holding 1:40 of 1:40, and 0 for 0 of 2 away. The police were out "
                        "of it, so it counts as held.");
    mission_free(mission);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stalemate_ends_with_the_clock_and_both_sides_are_shown_it),
        cmocka_unit_test(nobody_gets_away_before_the_ways_out_open),
        cmocka_unit_test(a_crew_that_is_told_to_escape_does_and_holds_nothing_after),
        cmocka_unit_test(men_who_wait_outdoors_hold_nothing),
        cmocka_unit_test(a_dead_hostage_ends_the_scoring_even_where_the_mission_goes_on),
        cmocka_unit_test(with_every_officer_down_the_place_is_held_to_the_end),
        cmocka_unit_test(conceding_early_denies_the_crew_nothing_for_holding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
