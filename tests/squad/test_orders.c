#include <string.h>

#include "game/base/rng.h"
#include "tests/support/squad_scene.h"

static const Point NORTH_DOOR = {9, 3}, SOUTH_DOOR = {9, 8}, MIDDLE = {15, 5};

#define FULL_KIT "suppressed_smg, flashbang 2, charge, mirror, wedge"
#define DUMMY "[suspect dummy]\nat = S\narchetype = dummy\nfacing = east\n"
/* Keeps the mission from ending when the dummy is cuffed. */
#define CLERK "[hostage clerk]\nat = H\n"

static Scene *open_hall(const char *kit, const char *door_keys, const char *sections)
{
    Scene *scene = scene_open("[map]\nkit = %s\n"
                              "[layout]\n"
                              "####################\n"
                              "#_......#..........#\n"
                              "#.......N..........#\n"
                              "#@@.....#......S...#\n"
                              "#@@.....%%..........#\n"
                              "#@......#.......H..#\n"
                              "#.......#...X......#\n"
                              "#.......+..........#\n"
                              "#.......#..........#\n"
                              "####################\n"
                              "[door north]\nat = N\n%s\n"
                              "[archetype dummy]\nactions = idle_dummy\n"
                              "[action idle_dummy]\nactivity = wait\n%s",
                              kit, door_keys, sections);
    scene_take_bots(scene, 4);
    return scene;
}

static int bots_within(const Scene *scene, Point at, int metres)
{
    int count = 0;
    for (PersonId id = FIRST_BOT; id < FIRST_BOT + 4; id++)
        count += within_m(scene->world->people[id].at, at, metres);
    return count;
}

static void they_move_hold_and_fall_in(void **state)
{
    (void)state;
    Scene *scene = open_hall(FULL_KIT, "", "");
    scene_order(scene, TEAM_LEAD, ORDER_MOVE, MIDDLE, 0);
    scene_await_report(scene, "In position.");
    assert_int_equal(bots_within(scene, MIDDLE, 2), 4);

    scene_order(scene, TEAM_RED, ORDER_HOLD, NOWHERE, 0);
    scene_order(scene, TEAM_BLUE, ORDER_FALL_IN, NOWHERE, 0);
    scene_run(scene, SECONDS(15));
    assert_int_equal(bots_within(scene, MIDDLE, 2), 2);
    assert_int_equal(bots_within(scene, scene->world->people[YOU].at, 5), 2);
    assert_string_equal(squad_tell(&scene->match->squad, scene->world, FIRST_BOT), "holding");
    assert_string_equal(squad_tell(&scene->match->squad, scene->world, YOU), "");
    scene_close(scene);
}

static void cover_takes_them_to_where_they_can_see_the_place(void **state)
{
    (void)state;
    Scene *scene = open_hall(FULL_KIT, "", "");
    scene_order(scene, TEAM_RED, ORDER_COVER, MIDDLE, 0);
    scene_run(scene, SECONDS(20));
    for (PersonId id = FIRST_BOT; id < FIRST_BOT + 4; id += 2) {
        const Person *bot = &scene->world->people[id];
        assert_true(sight_line(&scene->world->terrain, bot->at, MIDDLE));
        assert_int_equal(bot->facing, dir_toward(bot->at, MIDDLE));
    }
    scene_close(scene);
}

static void a_stack_lines_the_wall_unheard_and_leaves_the_door_free(void **state)
{
    (void)state;
    Scene *scene = open_hall(FULL_KIT, "", "[suspect guard]\nat = 10,3\nfacing = east\n");
    scene_order(scene, TEAM_LEAD, ORDER_STACK, NORTH_DOOR, 0);
    scene_await_report(scene, "Stacked up.");
    assert_int_equal(bots_within(scene, NORTH_DOOR, 4), 4);
    assert_int_equal(world_occupant(scene->world, (Point){8, 3}), NOBODY);
    assert_int_not_equal(world_occupant(scene->world, (Point){8, 2}), NOBODY);
    assert_int_not_equal(world_occupant(scene->world, (Point){8, 4}), NOBODY);
    assert_int_equal(scene_count(scene, EVENT_TRIGGER), 0);
    scene_close(scene);
}

static void the_mirror_man_says_what_he_sees(void **state)
{
    (void)state;
    Scene *scene = open_hall(FULL_KIT, "trapped = yes", DUMMY CLERK);
    scene_order(scene, TEAM_BLUE, ORDER_MIRROR, NORTH_DOOR, 0);
    scene_await_report(scene, "One suspect, and he's not alone.");

    scene_order(scene, TEAM_LEAD, ORDER_OPEN, NORTH_DOOR, 0);
    assert_true(scene_run_until(scene, EVENT_OPENED, SECONDS(30)));
    assert_int_equal(scene_count(scene, EVENT_TRAP_DISARMED), 1);
    assert_int_equal(scene_count(scene, EVENT_PENALTY), 0);
    scene_close(scene);
}

static void bang_and_clear_picks_the_lock_and_gives_no_roll(void **state)
{
    (void)state;
    Scene *scene = open_hall(FULL_KIT, "locked = yes",
                             "[suspect guard]\nat = S\nfacing = west\nhostages = clerk\n"
                             "hostage_shoot_chance = 100\n" CLERK);
    scene_order(scene, TEAM_LEAD, ORDER_BANG, NORTH_DOOR, 0);
    scene_await_report(scene, "Room clear.");
    assert_int_equal(scene_count(scene, EVENT_PICKED), 1);
    assert_int_equal(scene_count(scene, EVENT_THROWN), 1);
    assert_int_equal(scene_person(scene, "guard")->status, STATUS_CUFFED);
    assert_int_equal(scene_count(scene, EVENT_ROLL), 0);
    for (PersonId id = YOU; id < FIRST_BOT + 4; id++)
        assert_null(scene_event(scene, EVENT_STUNNED, id, 0));
    scene_close(scene);
}

static void breach_uses_the_quickest_means_carried(void **state)
{
    (void)state;
    static const struct {
        const char *kit, *method;
        Point at;
    } CASES[] = {
        {"pistol", "kick", {9, 3}},
        {"pistol, ram", "ram", {9, 3}},
        {"pistol, ram, breaching_shotgun", "breaching_shotgun", {9, 3}},
        {"pistol, charge", "charge", {9, 5}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = open_hall(CASES[i].kit, "locked = yes", "");
        scene_order(scene, TEAM_LEAD, ORDER_BREACH, CASES[i].at, 0);
        scene_await_report(scene, "Room clear.");
        assert_string_equal(scene_event(scene, EVENT_BREACHED, NOBODY, 0)->breached.method,
                            CASES[i].method);
        assert_int_equal(scene_count(scene, EVENT_WOUNDED), 0);
        scene_close(scene);
    }
}

static void a_breach_can_be_followed_by_a_flashbang(void **state)
{
    (void)state;
    Scene *scene = open_hall(FULL_KIT, "locked = yes", DUMMY CLERK);
    scene_do(scene, YOU,
             (Command){.kind = COMMAND_ORDER,
                       .option = ORDER_BREACH,
                       .at = NORTH_DOOR,
                       .item = scene_item(scene, "flashbang")});
    scene_await_report(scene, "Room clear.");
    assert_true(scene_time_of(scene, EVENT_BREACHED, NOBODY) <
                scene_time_of(scene, EVENT_THROWN, NOBODY));
    assert_int_equal(scene_count(scene, EVENT_THROWN), 1);
    assert_int_equal(scene_person(scene, "dummy")->status, STATUS_CUFFED);
    scene_close(scene);
}

static void bang_on_open_floor_finds_a_throw_that_spares_the_team(void **state)
{
    (void)state;
    Scene *scene = open_hall(FULL_KIT, "", "");
    scene_order(scene, TEAM_RED, ORDER_BANG, MIDDLE, 0);
    scene_await_report(scene, "Room clear.");
    assert_int_equal(scene_count(scene, EVENT_BURST), 1);
    assert_int_equal(scene_count(scene, EVENT_STUNNED), 0);
    scene_close(scene);
}

static void two_doors_go_in_at_once_on_one_go_code(void **state)
{
    (void)state;
    Scene *scene = open_hall("pistol, ram", "locked = yes", "");
    scene_order(scene, TEAM_RED, ORDER_BREACH, NORTH_DOOR, 1);
    scene_order(scene, TEAM_BLUE, ORDER_BREACH, SOUTH_DOOR, 1);
    scene_run(scene, SECONDS(30));
    scene_do(scene, YOU, (Command){.kind = COMMAND_SIGNAL, .code = 2});
    scene_run(scene, SECONDS(3));
    assert_int_equal(scene_count(scene, EVENT_BREACHED), 0);
    assert_string_equal(squad_tell(&scene->match->squad, scene->world, FIRST_BOT), "awaiting go");

    scene_do(scene, YOU, (Command){.kind = COMMAND_SIGNAL});
    scene_run(scene, SECONDS(1));
    assert_int_equal(scene_count(scene, EVENT_BREACHED), 2);
    assert_int_equal(scene_event(scene, EVENT_BREACHED, NOBODY, 0)->tick,
                     scene_event(scene, EVENT_BREACHED, NOBODY, 1)->tick);
    scene_close(scene);
}

static void any_order_can_wait_for_a_go_code(void **state)
{
    (void)state;
    Scene *scene = open_hall(FULL_KIT, "", "");
    scene_order(scene, TEAM_LEAD, ORDER_WEDGE, SOUTH_DOOR, 4);
    scene_run(scene, SECONDS(15));
    assert_int_equal(scene_count(scene, EVENT_WEDGED), 0);
    scene_do(scene, YOU, (Command){.kind = COMMAND_SIGNAL, .code = 4});
    scene_await_report(scene, "Done.");
    assert_int_equal(terrain_tile(&scene->world->terrain, SOUTH_DOOR), TILE_WEDGED_DOOR);

    scene_order(scene, TEAM_LEAD, ORDER_OPEN, SOUTH_DOOR, 0);
    scene_await_report(scene, "Room clear.");
    assert_int_equal(terrain_tile(&scene->world->terrain, SOUTH_DOOR), TILE_OPEN_DOOR);
    scene_close(scene);
}

static void they_collect_and_escort(void **state)
{
    (void)state;
    Scene *scene = open_hall(FULL_KIT, "", CLERK "[object cash]\nat = X\nkind = evidence\n");
    scene_order(scene, TEAM_LEAD, ORDER_OPEN, SOUTH_DOOR, 0);
    scene_await_report(scene, "Room clear.");
    scene_order(scene, TEAM_RED, ORDER_COLLECT, MIDDLE, 0);
    scene_await_report(scene, "All collected.");
    assert_int_equal(scene->world->objects[0].state, OBJECT_SECURED);
    scene_order(scene, TEAM_BLUE, ORDER_ESCORT, MIDDLE, 0);
    assert_true(scene_run_until(scene, EVENT_EXTRACTED, SECONDS(60)));
    scene_close(scene);
}

static void they_cuff_on_order_a_man_beyond_their_own_reach(void **state)
{
    (void)state;
    Scene *scene =
        open_hall(FULL_KIT, "", "[suspect meek]\nat = 7,9\nfacing = south\nmorale = 0\n" CLERK);
    scene_order(scene, TEAM_LEAD, ORDER_HOLD, NOWHERE, 0);
    scene_do(scene, YOU, (Command){.kind = COMMAND_SHOUT});
    scene_run(scene, SECONDS(4));
    assert_int_equal(scene_person(scene, "meek")->status, STATUS_SURRENDERED);
    scene_order(scene, TEAM_RED, ORDER_CUFF, scene_person(scene, "meek")->at, 0);
    scene_await_report(scene, "Secured.");
    assert_int_equal(scene_person(scene, "meek")->status, STATUS_CUFFED);
    scene_close(scene);
}

static void they_say_why_they_cannot_and_keep_the_order_they_had(void **state)
{
    (void)state;
    static const struct {
        Order order;
        Point at;
        const char *reason;
    } CASES[] = {
        {ORDER_STACK, {5, 5}, "there is no door there"},
        {ORDER_WEDGE, {5, 5}, "there is no door there"},
        {ORDER_MOVE, {99, 99}, "that is off the map"},
        {ORDER_MIRROR, {9, 3}, "we have no mirror"},
        {ORDER_BANG, {9, 3}, "we have no flashbang left"},
        {ORDER_WEDGE, {9, 3}, "we have no wedge"},
        {ORDER_BREACH, {9, 5}, "we have no charge"},
        {ORDER_CUFF, {16, 4}, "we know of no suspect there"},
        {ORDER_ESCORT, {17, 6}, "we know of nobody there"},
    };
    Scene *scene = open_hall("pistol", "", DUMMY CLERK);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        scene_order(scene, TEAM_LEAD, CASES[i].order, CASES[i].at, 0);
        assert_string_equal(scene_latest_failure(scene), CASES[i].reason);
        scene_run(scene, 1);
        assert_string_equal(squad_tell(&scene->match->squad, scene->world, FIRST_BOT), "following");
    }
    scene_order(scene, TEAM_LEAD, ORDER_MOVE, (Point){1, 1}, 0);
    scene_run(scene, 2);
    assert_int_equal(scene_count(scene, EVENT_STEP_FAILED), COUNT_OF(CASES) + 1);
    scene_close(scene);
}

static int any_number(Rng *rng, int usual_limit)
{
    return rng_chance(rng, 90) ? rng_below(rng, usual_limit) : (int)rng_next(rng);
}

static void any_radio_command_is_safe_and_they_still_obey_afterwards(void **state)
{
    (void)state;
    static const CommandKind KINDS[] = {COMMAND_ORDER,     COMMAND_ORDER,     COMMAND_SIGNAL,
                                        COMMAND_PLAN_STEP, COMMAND_PLAN_STEP, COMMAND_FOLLOW_PLAN};
    for (int seed = 0; seed < 10; seed++) {
        Scene *scene = open_hall("taser, flashbang 3, mirror", "", "[plan p]\nstep = go X\n");
        Rng rng = rng_stream(seed, 0, 0);
        for (int i = 0; i < 400; i++) {
            Command command = {.kind = KINDS[rng_below(&rng, COUNT_OF(KINDS))]};
            command.option = any_number(&rng, STEP_KIND_COUNT);
            command.team = (Team)any_number(&rng, TEAM_COUNT);
            command.at.x = any_number(&rng, 22);
            command.at.y = any_number(&rng, 12);
            command.to.x = any_number(&rng, 22);
            command.to.y = any_number(&rng, 12);
            command.item = any_number(&rng, scene->content->item_count);
            command.code = any_number(&rng, 3);
            command.target = any_number(&rng, 12);
            command.flag = rng_chance(&rng, 30);
            scene_do(scene, YOU, command);
            scene_run(scene, rng_below(&rng, 20));
        }
        scene_order(scene, TEAM_LEAD, ORDER_MOVE, MIDDLE, 0);
        scene_await_report(scene, "In position.");
        scene_close(scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_move_hold_and_fall_in),
        cmocka_unit_test(cover_takes_them_to_where_they_can_see_the_place),
        cmocka_unit_test(a_stack_lines_the_wall_unheard_and_leaves_the_door_free),
        cmocka_unit_test(the_mirror_man_says_what_he_sees),
        cmocka_unit_test(bang_and_clear_picks_the_lock_and_gives_no_roll),
        cmocka_unit_test(breach_uses_the_quickest_means_carried),
        cmocka_unit_test(a_breach_can_be_followed_by_a_flashbang),
        cmocka_unit_test(bang_on_open_floor_finds_a_throw_that_spares_the_team),
        cmocka_unit_test(two_doors_go_in_at_once_on_one_go_code),
        cmocka_unit_test(any_order_can_wait_for_a_go_code),
        cmocka_unit_test(they_collect_and_escort),
        cmocka_unit_test(they_cuff_on_order_a_man_beyond_their_own_reach),
        cmocka_unit_test(they_say_why_they_cannot_and_keep_the_order_they_had),
        cmocka_unit_test(any_radio_command_is_safe_and_they_still_obey_afterwards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
