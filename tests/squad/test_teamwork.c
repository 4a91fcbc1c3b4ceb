/* What bots do for each other, and orders carried out as they were meant. */
#include <string.h>

#include "tests/support/props.h"
#include "tests/support/squad_scene.h"

/* Keeps the mission from ending. */
#define ENDLESS "[objective stay]\nkind = reach\ntarget = Z\n"

static Point at_of(const Scene *scene, PersonId id)
{
    return scene->world->people[id].at;
}

static bool is_told_as(const Scene *scene, int bots, const char *tell)
{
    for (PersonId id = FIRST_BOT; id < FIRST_BOT + bots; id++)
        if (strcmp(squad_tell(&scene->match->squad, scene->world, id), tell) == 0)
            return true;
    return false;
}

static Scene *open_rooms(const char *kit, char door, int bots)
{
    Scene *scene = scene_open(
        "[map]\nkit = %s\n"
        "[layout]\n"
        "######################\n"
        "#........#...........#\n"
        "#.@@@@...%c.......A...#\n"
        "#........#...........+.Z#\n"
        "#........#...........#\n"
        "######################\n" STATUES STATUE("lodger", "A") "facing = east\n" ENDLESS,
        kit, door);
    scene_take_bots(scene, bots);
    return scene;
}

static const Point DOOR = {10, 3};

static void each_takes_his_own_slice_of_the_room(void **state)
{
    (void)state;
    Scene *scene = scene_open("[layout]\n"
                              "##############\n"
                              "#....#.#.....#\n"
                              "#....#.#.....#\n"
                              "#@@@.#...#...#\n"
                              "#....+...#..Z#\n"
                              "#....#...#...#\n"
                              "#....#.#.....#\n"
                              "#....#.#.....#\n"
                              "##############\n" ENDLESS);
    scene_take_bots(scene, 2);
    scene_order(scene, TEAM_LEAD, ORDER_OPEN, (Point){6, 5}, 0);
    scene_await_report(scene, "Room clear.");
    assert_true((at_of(scene, FIRST_BOT).y - 5) * (at_of(scene, FIRST_BOT + 1).y - 5) < 0);
    scene_close(scene);
}

static void one_covers_while_another_cuffs(void **state)
{
    (void)state;
    Scene *scene = open_rooms("suppressed_smg, flashbang", '+', 3);
    scene_order(scene, TEAM_LEAD, ORDER_BANG, DOOR, 0);
    bool covered = false;
    for (int tick = 0; tick < SECONDS(60) && scene_count(scene, EVENT_CUFFED) == 0; tick++) {
        covered = is_told_as(scene, 3, "cuffing") && is_told_as(scene, 3, "covering");
        scene_run(scene, 1);
    }
    assert_int_equal(scene_count(scene, EVENT_CUFFED), 1);
    assert_true(covered);
    scene_close(scene);
}

static void afterwards_they_watch_the_prisoner_and_the_next_door(void **state)
{
    (void)state;
    Scene *scene = open_rooms("suppressed_smg, flashbang", '+', 2);
    scene_order(scene, TEAM_LEAD, ORDER_BANG, DOOR, 0);
    scene_await_report(scene, "Room clear.");
    scene_run(scene, SECONDS(5));
    for (PersonId id = FIRST_BOT; id < FIRST_BOT + 2; id++) {
        assert_string_equal(squad_tell(&scene->match->squad, scene->world, id), "watching");
        assert_true(distance_steps(at_of(scene, id), scene_person(scene, "lodger")->at) > 1);
        assert_true(sight_line(&scene->world->terrain, at_of(scene, id), (Point){21, 4}));
    }
    scene_close(scene);
}

static void working_quietly_they_go_round_a_mans_view(void **state)
{
    (void)state;
    for (int loud = 0; loud < 2; loud++) {
        Scene *scene = scene_open("[layout]\n"
                                  "#################\n"
                                  "#Z..............#\n"
                                  "#...............#\n"
                                  "#.......A.......#\n"
                                  "#@@.............#\n"
                                  "#...............#\n"
                                  "#...............#\n"
                                  "#################\n" STATUES STATUE(
                                      "guard", "A") "facing = south\nhears = nothing\n" ENDLESS);
        scene_take_bots(scene, 1);
        scene_order(scene, TEAM_LEAD, loud ? ORDER_LOUD : ORDER_QUIET, NOWHERE, 0);
        scene_order(scene, TEAM_LEAD, ORDER_MOVE, (Point){16, 5}, 0);
        scene_run(scene, SECONDS(20));
        assert_int_equal(scene_count(scene, EVENT_SPOTTED) > 0, loud);
        assert_true(loud || point_equal(at_of(scene, FIRST_BOT), (Point){16, 5}));
        scene_close(scene);
    }
}

static void a_queued_order_waits_its_turn_and_a_plain_one_drops_the_queue(void **state)
{
    (void)state;
    TeamOrder shown[MAX_TEAM_ORDERS];
    Scene *scene = open_rooms("suppressed_smg", '+', 2);
    scene_order(scene, TEAM_RED, ORDER_MOVE, (Point){9, 5}, 0);
    scene_queue(scene, TEAM_RED, ORDER_MOVE, (Point){2, 2});
    scene_queue(scene, TEAM_LEAD, ORDER_STACK, DOOR);
    assert_int_equal(squad_list_orders(&scene->match->squad, scene->world, shown), 3);
    assert_true(!shown[0].queued && shown[1].queued && shown[2].order == ORDER_STACK);
    scene_await_report(scene, "In position.");
    assert_true(point_equal(at_of(scene, FIRST_BOT), (Point){9, 5}));
    scene_await_report(scene, "In position.");
    assert_true(point_equal(at_of(scene, FIRST_BOT), (Point){2, 2}));
    scene_await_report(scene, "Stacked up.");

    scene_order(scene, TEAM_LEAD, ORDER_MOVE, (Point){2, 2}, 0);
    scene_queue(scene, TEAM_LEAD, ORDER_OPEN, DOOR);
    scene_order(scene, TEAM_LEAD, ORDER_HOLD, NOWHERE, 0);
    scene_run(scene, SECONDS(20));
    assert_int_equal(scene_count(scene, EVENT_OPENED), 0);
    scene_close(scene);
}

static void the_queue_has_a_limit_and_says_so(void **state)
{
    (void)state;
    Scene *scene = open_rooms("suppressed_smg", '+', 2);
    scene_order(scene, TEAM_LEAD, ORDER_STACK, DOOR, 1);
    for (int i = 0; i <= MAX_QUEUED_ORDERS; i++)
        scene_queue(scene, TEAM_LEAD, ORDER_MOVE, (Point){2, 2});
    assert_int_equal(scene_count(scene, EVENT_STEP_FAILED), 1);
    assert_string_equal(scene_latest_failure(scene), "we have too many orders waiting");
    scene_close(scene);
}

static void he_shuts_an_open_door_to_wedge_it(void **state)
{
    (void)state;
    Scene *scene = open_rooms("suppressed_smg, wedge", '/', 3);
    scene_order(scene, TEAM_LEAD, ORDER_WEDGE, DOOR, 0);
    scene_await_report(scene, "Done.");
    assert_int_equal(tile_at(scene, DOOR.x, DOOR.y), TILE_WEDGED_DOOR);
    scene_close(scene);
}

static void they_wedge_a_door_from_the_players_side(void **state)
{
    (void)state;
    Scene *scene = open_rooms("suppressed_smg, wedge, flashbang", '+', 3);
    scene_order(scene, TEAM_LEAD, ORDER_BANG, DOOR, 0);
    scene_await_report(scene, "Room clear.");
    scene_order(scene, TEAM_LEAD, ORDER_WEDGE, DOOR, 0);
    scene_await_report(scene, "Done.");
    assert_int_equal(tile_at(scene, DOOR.x, DOOR.y), TILE_WEDGED_DOOR);
    for (PersonId id = FIRST_BOT; id < FIRST_BOT + 3; id++)
        assert_true(at_of(scene, id).x < DOOR.x);
    scene_close(scene);
}

static void told_to_fall_in_they_pull_a_wedge_that_cuts_them_off(void **state)
{
    (void)state;
    Scene *scene = open_rooms("suppressed_smg, wedge, flashbang", '+', 2);
    scene_order(scene, TEAM_LEAD, ORDER_BANG, DOOR, 0);
    scene_await_report(scene, "Room clear.");
    scene_walk(scene, YOU, DIR_EAST, DOOR.x - 1 - at_of(scene, YOU).x);
    MUST(scene, AT(CLOSE, 10, 3));
    MUST(scene, AT(WEDGE, 10, 3));
    scene_walk(scene, YOU, DIR_WEST, 6);
    scene_order(scene, TEAM_LEAD, ORDER_FALL_IN, NOWHERE, 0);
    scene_run(scene, SECONDS(20));
    assert_true(at_of(scene, FIRST_BOT).x < DOOR.x && at_of(scene, FIRST_BOT + 1).x < DOOR.x);
    scene_close(scene);
}

static void told_to_cuff_a_man_who_has_not_given_up_they_take_him_on(void **state)
{
    (void)state;
    Scene *scene = open_rooms("suppressed_smg, taser", '/', 2);
    scene_run(scene, 1);
    scene_order(scene, TEAM_LEAD, ORDER_CUFF, scene_person(scene, "lodger")->at, 0);
    assert_string_equal(scene_latest_failure(scene), "");
    assert_true(scene_run_until(scene, EVENT_CUFFED, SECONDS(40)));
    scene_close(scene);
}

static void every_bot_carries_the_maps_kit(void **state)
{
    (void)state;
    Scene *scene = open_rooms("suppressed_smg, wedge 2, ram", '+', 1);
    for (Tactic tactic = TACTIC_NONE; tactic < TACTIC_COUNT; tactic++)
        for (int nth = 0; nth < 4; nth++) {
            Kit kit = squad_choose_kit(scene->content, tactic, nth);
            assert_int_equal(kit.count, 3);
            assert_true(kit.slots[1].item == scene_item(scene, "wedge") && kit.slots[1].count == 2);
        }
    scene_close(scene);
}

static void the_other_team_lends_the_man_who_has_the_kit_and_gets_him_back(void **state)
{
    (void)state;
    enum { BLUE_BOT = FIRST_BOT + 1 };
    Scene *scene = open_rooms("suppressed_smg, wedge", '+', 2);
    scene->setup.officers[1].spec.kit = (Kit){{{scene_item(scene, "suppressed_smg"), 1}}, 1};
    scene_start(scene, 1);
    scene_order(scene, TEAM_BLUE, ORDER_COVER, (Point){2, 5}, 0);
    scene_order(scene, TEAM_RED, ORDER_WEDGE, DOOR, 0);
    scene_await_report(scene, "Done.");
    assert_int_equal(scene_event(scene, EVENT_WEDGED, NOBODY, 0)->who, BLUE_BOT);
    scene_run(scene, SECONDS(1));
    assert_string_equal(squad_tell(&scene->match->squad, scene->world, BLUE_BOT), "covering");
    scene_close(scene);
}

static void a_team_that_waits_for_its_code_keeps_its_last_man(void **state)
{
    (void)state;
    Scene *scene = open_rooms("suppressed_smg, mirror", '+', 2);
    scene->setup.officers[1].spec.kit = (Kit){{{scene_item(scene, "suppressed_smg"), 1}}, 1};
    scene_start(scene, 1);
    scene_order(scene, TEAM_BLUE, ORDER_OPEN, DOOR, 1);
    scene_order(scene, TEAM_RED, ORDER_MIRROR, DOOR, 0);
    assert_string_equal(scene_latest_failure(scene), "we have no mirror");
    scene_close(scene);
}

static void teams_that_await_a_code_at_locked_doors_pick_them_first(void **state)
{
    (void)state;
    Scene *scene = scene_open("[layout]\n"
                              "################\n"
                              "#@@@@@.........#\n"
                              "#..............#\n"
                              "###*########*###\n"
                              "#.......#.....Z#\n"
                              "#.......#......#\n"
                              "#.......#......#\n"
                              "################\n" ENDLESS);
    scene_take_bots(scene, 4);
    for (Team team = TEAM_RED; team < TEAM_COUNT; team++) {
        Point door = {team == TEAM_RED ? 4 : 13, 4};
        /* The blueprint adds `pick` only for a lock that it shows. */
        static const StepKind STEPS[] = {STEP_STACK, STEP_AWAIT, STEP_PICK, STEP_BANG};
        for (int i = 0; i < COUNT_OF(STEPS); i += i == 1 && team == TEAM_RED ? 2 : 1)
            scene_do(scene, YOU,
                     (Command){COMMAND_PLAN_STEP, STEPS[i], .team = team, .at = door,
                               .to = {door.x, 7}});
    }
    scene_run(scene, SECONDS(20));
    assert_int_equal(scene_count(scene, EVENT_PICKED), 2);
    assert_int_equal(scene_count(scene, EVENT_THROWN), 0);
    scene_do(scene, YOU, JUST(SIGNAL));
    scene_run(scene, SECONDS(1));
    assert_int_equal(scene_count(scene, EVENT_THROWN), 2);
    scene_close(scene);
}

static void they_follow_up_the_stairs_when_the_player_stands_at_the_top(void **state)
{
    (void)state;
    Scene *scene = scene_open("[layout]\n"
                              "##########  ########\n"
                              "#@.....T.#  #.T....#\n"
                              "#@@@.....#  #.....Z#\n"
                              "##########  ########\n"
                              "[stairs up]\nat = T\n" ENDLESS);
    scene_take_bots(scene, 3);
    scene_walk(scene, YOU, DIR_EAST, 6);
    MUST(scene, JUST(CLIMB));
    scene_run(scene, SECONDS(10));
    for (PersonId id = FIRST_BOT; id < FIRST_BOT + 3; id++)
        assert_true(at_of(scene, id).x > 12);
    assert_true(point_equal(at_of(scene, YOU), (Point){15, 2}));
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_takes_his_own_slice_of_the_room),
        cmocka_unit_test(one_covers_while_another_cuffs),
        cmocka_unit_test(afterwards_they_watch_the_prisoner_and_the_next_door),
        cmocka_unit_test(working_quietly_they_go_round_a_mans_view),
        cmocka_unit_test(a_queued_order_waits_its_turn_and_a_plain_one_drops_the_queue),
        cmocka_unit_test(the_queue_has_a_limit_and_says_so),
        cmocka_unit_test(he_shuts_an_open_door_to_wedge_it),
        cmocka_unit_test(they_wedge_a_door_from_the_players_side),
        cmocka_unit_test(told_to_fall_in_they_pull_a_wedge_that_cuts_them_off),
        cmocka_unit_test(told_to_cuff_a_man_who_has_not_given_up_they_take_him_on),
        cmocka_unit_test(every_bot_carries_the_maps_kit),
        cmocka_unit_test(the_other_team_lends_the_man_who_has_the_kit_and_gets_him_back),
        cmocka_unit_test(a_team_that_waits_for_its_code_keeps_its_last_man),
        cmocka_unit_test(teams_that_await_a_code_at_locked_doors_pick_them_first),
        cmocka_unit_test(they_follow_up_the_stairs_when_the_player_stands_at_the_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
