/* What the crew and an instructor may do to a mission from outside any body. */
#include "tests/support/versus_scene.h"

static bool is_at(const Scene *scene, const char *name, int x, int y)
{
    return point_equal(scene_person(scene, name)->at, (Point){x, y});
}

static CrewOrder order_of(const Scene *scene, PersonId who)
{
    return view_person(versus_view(scene, SIDE_SUSPECTS), who)->order;
}

static void a_placed_man_gives_up_his_round_and_keeps_that_post(void **state)
{
    (void)state;
    Scene *scene = versus_open(HOUSE "patrol = S, L\n");
    PersonId guard = scene_id(scene, "guard");
    CREW_MAY(scene, DIRECT(PLACE, guard, 11, 2));
    assert_int_equal(scene_person(scene, "guard")->facing, DIR_EAST);
    CREW_MAY(scene, DIRECT(PLACE, guard, 11, 2));
    scene_run(scene, SECONDS(20));
    assert_true(is_at(scene, "guard", 11, 2));
    assert_int_equal(scene_person(scene, "guard")->facing, dir_turn(DIR_EAST, 1));
    scene_close(scene);
}

static void the_crew_places_only_its_own_men_on_fair_ground_and_before_the_start(void **state)
{
    (void)state;
    Scene *scene = versus_open(HOUSE);
    PersonId guard = scene_id(scene, "guard");
    crew_may_not(scene, DIRECT(PLACE, guard, 3, 6), "The crew starts indoors.");
    crew_may_not(scene, DIRECT(PLACE, guard, 26, 2), "The crew starts indoors.");
    crew_may_not(scene, DIRECT(PLACE, guard, 6, 2), "That is too near an entrance.");
    crew_may_not(scene, DIRECT(PLACE, guard, 14, 6), "There is no way to walk there.");
    crew_may_not(scene, DIRECT(PLACE, guard, 13, 2), "Nobody can be posted there.");
    crew_may_not(scene, DIRECT(PLACE, guard, 20, 4), "Someone is there already.");
    crew_may_not(scene, DIRECT(PLACE, YOU, 11, 2), "Choose a suspect first.");
    crew_may_not(scene, DIRECT(PLACE, scene_id(scene, "clerk"), 11, 2), "Choose a suspect first.");
    crew_may_not(scene, DIRECT(ADD, NOBODY, 11, 2), "Only an instructor can do that.");
    crew_may_not(scene, DIRECT(LOCK, NOBODY, 13, 2), "Only an instructor can do that.");
    scene_run(scene, 1);
    crew_may_not(scene, DIRECT(PLACE, guard, 11, 2), "That can be done only before the start.");
    crew_may_not(scene, DIRECT(TRAP, NOBODY, 5, 2), "That can be done only before the start.");
    assert_true(is_at(scene, "guard", 18, 2));
    scene_close(scene);
}

static void nobody_is_placed_into_or_out_of_sight_of_an_entrance(void **state)
{
    (void)state;
    Scene *scene = versus_open("[layout]\n"
                               "##############\n"
                               "#@.=.......S.#\n"
                               "#..#######+###\n"
                               "#..+.......L.#\n"
                               "##############\n"
                               "[suspect seen]\nat = S\n[suspect unseen]\nat = L\n");
    crew_may_not(scene, DIRECT(PLACE, scene_id(scene, "unseen"), 10, 2),
                 "That can be seen from an entrance.");
    crew_may_not(scene, DIRECT(PLACE, scene_id(scene, "seen"), 10, 4),
                 "He can be seen from an entrance, so he starts where he is.");
    scene_close(scene);
}

static void a_runner_is_placed_no_nearer_to_his_bomb(void **state)
{
    (void)state;
    Scene *scene = versus_open(HOUSE "object = bomb\n[object bomb]\nat = 8,6\n");
    PersonId guard = scene_id(scene, "guard");
    crew_may_not(scene, DIRECT(PLACE, guard, 9, 6),
                 "He may start no nearer to what he would run for.");
    CREW_MAY(scene, DIRECT(PLACE, guard, 20, 2));
    CREW_MAY(scene, DIRECT(PLACE, guard, 18, 2));
    scene_close(scene);
}

static void the_crew_has_so_many_traps_and_may_take_back_only_those(void **state)
{
    (void)state;
    Scene *scene = versus_open(HOUSE "[versus]\ntraps = 1\n[door back]\nat = 9,4\ntrapped = yes\n");
    crew_may_not(scene, DIRECT(TRAP, NOBODY, 9, 4), "That trap is not one of yours to move.");
    crew_may_not(scene, DIRECT(TRAP, NOBODY, 21, 3), "Its blast could reach an innocent.");
    crew_may_not(scene, DIRECT(TRAP, NOBODY, 8, 2), "A trap needs a shut door.");
    CREW_MAY(scene, DIRECT(TRAP, NOBODY, 13, 2));
    assert_int_equal(versus_view(scene, SIDE_SUSPECTS)->traps_left, 0);
    crew_may_not(scene, DIRECT(TRAP, NOBODY, 5, 2), "There is no trap left to set.");
    CREW_MAY(scene, DIRECT(TRAP, NOBODY, 13, 2));
    assert_int_equal(versus_view(scene, SIDE_SUSPECTS)->traps_left, 1);
    CREW_MAY(scene, DIRECT(TRAP, NOBODY, 5, 2));

    scene_walk(scene, YOU, DIR_EAST, 2);
    scene_do(scene, YOU, AT(OPEN, 5, 2));
    assert_int_equal(scene_event(scene, EVENT_BURST, NOBODY, 0)->burst.source, BURST_OF_TRAP);
    scene_close(scene);
}

static void men_who_are_sent_take_a_tile_each_and_hold_the_room_until_released(void **state)
{
    (void)state;
    Scene *scene = versus_open(HOUSE "triggers = none\n");
    PersonId lookout = scene_id(scene, "lookout");
    CREW_MAY(scene, DIRECT(SEND, NOBODY, 7, 5));
    assert_int_equal(order_of(scene, lookout), CREW_ORDER_SENT);
    scene_run(scene, SECONDS(10));
    assert_true(is_at(scene, "lookout", 7, 5));
    assert_int_equal(distance_steps(scene_person(scene, "guard")->at, (Point){7, 5}), 1);
    assert_int_equal(order_of(scene, lookout), CREW_ORDER_HOLDING);
    assert_int_equal(scene_count(scene, EVENT_ARRIVED), 0);

    const MapDef *map = &scene->content->map;
    versus_put(scene, YOU, 4, 2);
    MUST(scene, AT(KNOCK, 5, 2));
    for (int second = 0; second < 10; second++) {
        scene_run(scene, SECONDS(1));
        assert_int_equal(map_space(map, scene_person(scene, "lookout")->at),
                         map_space(map, (Point){7, 5}));
    }
    CREW_MAY(scene, DIRECT(RELEASE, lookout, 0, 0));
    assert_int_equal(order_of(scene, lookout), CREW_ORDER_NONE);
    scene_close(scene);
}

static void a_sent_man_who_meets_an_officer_stops_and_fights(void **state)
{
    (void)state;
    Scene *scene = versus_open(HOUSE "triggers = none\nmorale = 9\n");
    PersonId guard = scene_id(scene, "guard");
    versus_put(scene, YOU, 6, 2);
    CREW_MAY(scene, DIRECT(SEND, guard, 7, 3));
    assert_true(scene_run_until(scene, EVENT_SHOT, SECONDS(10)));
    assert_non_null(scene_event(scene, EVENT_SHOT, guard, 0));
    assert_int_equal(order_of(scene, guard), CREW_ORDER_SENT);
    scene_close(scene);
}

static void a_surrender_and_a_passed_roll_outrank_any_order(void **state)
{
    (void)state;
    Scene *scene = versus_open(HOUSE "hostage_shoot_chance = 100\nmorale = 9\n");
    PersonId guard = scene_id(scene, "guard");
    CREW_MAY(scene, DIRECT(SEND, guard, 7, 5));
    versus_put(scene, YOU, 19, 2);
    crew_may_not(scene, DIRECT(SEND, guard, 7, 6), "He is past listening.");
    assert_true(view_person(versus_view(scene, SIDE_SUSPECTS), guard)->compelled);
    assert_true(scene_run_until(scene, EVENT_KILLED, SECONDS(20)));
    scene_close(scene);

    scene = versus_open(HOUSE "triggers = none\nmorale = 0\n");
    versus_put(scene, YOU, 15, 4);
    CREW_MAY(scene, DIRECT(SEND, guard, 7, 5));
    MUST(scene, JUST(SHOUT));
    Point knelt = scene_person(scene, "guard")->at;
    scene_run(scene, SECONDS(3));
    assert_true(is_at(scene, "guard", knelt.x, knelt.y));
    crew_may_not(scene, DIRECT(SEND, guard, 7, 6), "He is past listening.");
    scene_close(scene);
}

static void an_instructor_moves_and_adds_suspects_and_works_doors_at_any_time(void **state)
{
    (void)state;
    Scene *scene = scene_open(HOUSE);
    scene_run(scene, SECONDS(1));
    crew_may_not(scene, DIRECT(SEND, NOBODY, 7, 5), "Players run the crew only in versus.");
    const Direction scene_setting[] = {DIRECT(PLACE, scene_id(scene, "guard"), 3, 6),
                                       DIRECT(ADD, NOBODY, 8, 2), DIRECT(LOCK, NOBODY, 5, 2),
                                       DIRECT(TRAP, NOBODY, 21, 3)};
    for (int i = 0; i < COUNT_OF(scene_setting); i++)
        assert_null(versus_direct(scene, DIRECTOR_INSTRUCTOR, scene_setting[i]));
    assert_true(view_person(versus_view(scene, SIDE_POLICE), scene_id(scene, "guard"))->in_sight);
    assert_true(is_at(scene, "lookout.2", 8, 2));
    assert_int_equal(tile_at(scene, 5, 2), TILE_LOCKED_DOOR);
    assert_true(world_door_is_trapped(scene->world, (Point){21, 3}));
    assert_null(versus_direct(scene, DIRECTOR_INSTRUCTOR, DIRECT(LOCK, NOBODY, 5, 2)));
    assert_int_equal(tile_at(scene, 5, 2), TILE_DOOR);
    assert_null(world_broken_invariant(scene->world));
    scene_close(scene);
}

static void a_direction_shows_with_no_tick_and_only_an_instructors_makes_it_practice(void **state)
{
    (void)state;
    Scene *scene = versus_open(HOUSE);
    Mission *mission = mission_start(scene->content, &scene->setup, scene->work);
    PersonId guard = scene_id(scene, "guard");
    int version = mission_view_version(mission, VIEWPOINT_SUSPECTS);
    assert_null(mission_direct(mission, DIRECTOR_CREW, &DIRECT(PLACE, guard, 11, 2)));
    assert_true(mission_view_version(mission, VIEWPOINT_SUSPECTS) > version);
    assert_int_equal(view_person(mission_view(mission, VIEWPOINT_SUSPECTS), guard)->at.x, 11);
    assert_non_null(mission_direct(mission, DIRECTOR_INSTRUCTOR, &DIRECT(LOCK, NOBODY, 1, 1)));
    assert_false(mission_is_practice(mission));
    assert_null(mission_direct(mission, DIRECTOR_INSTRUCTOR, &DIRECT(LOCK, NOBODY, 5, 2)));
    mission_abandon(mission);
    assert_true(mission_debrief(mission)->practice);
    mission_free(mission);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_placed_man_gives_up_his_round_and_keeps_that_post),
        cmocka_unit_test(the_crew_places_only_its_own_men_on_fair_ground_and_before_the_start),
        cmocka_unit_test(nobody_is_placed_into_or_out_of_sight_of_an_entrance),
        cmocka_unit_test(a_runner_is_placed_no_nearer_to_his_bomb),
        cmocka_unit_test(the_crew_has_so_many_traps_and_may_take_back_only_those),
        cmocka_unit_test(men_who_are_sent_take_a_tile_each_and_hold_the_room_until_released),
        cmocka_unit_test(a_sent_man_who_meets_an_officer_stops_and_fights),
        cmocka_unit_test(a_surrender_and_a_passed_roll_outrank_any_order),
        cmocka_unit_test(an_instructor_moves_and_adds_suspects_and_works_doors_at_any_time),
        cmocka_unit_test(a_direction_shows_with_no_tick_and_only_an_instructors_makes_it_practice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
