/* What players of this genre complain of in their teammates, and the bots' own judgement. */
#include <string.h>

#include "game/base/rng.h"
#include "tests/support/props.h"
#include "tests/support/squad_scene.h"

#define DUMMIES "[archetype dummy]\nactions = idle_dummy\n[action idle_dummy]\nactivity = wait\n"

/* Three rooms in a row, and a passage one tile wide. */
static Scene *open_house(const char *sections)
{
    Scene *scene = scene_open("[map]\nkit = suppressed_smg, flashbang 2\n"
                              "[layout]\n"
                              "##############################\n"
                              "#@@.....#........#####.......#\n"
                              "#@@...../........+...+...S.H.#\n"
                              "#@......#....A...#####.......#\n"
                              "#_......#.......B#####.......#\n"
                              "##############################\n" DUMMIES "%s",
                              sections);
    scene_take_bots(scene, 4);
    return scene;
}

static bool has_bot(const Scene *scene, Point at)
{
    PersonId who = world_occupant(scene->world, at);
    return who != YOU && is_officer(who);
}

static void nobody_comes_to_rest_in_a_doorway(void **state)
{
    (void)state;
    for (int steps = 6; steps <= 12; steps++) {
        Scene *scene = open_house("");
        scene_walk(scene, YOU, DIR_SOUTH, 1);
        scene_walk(scene, YOU, DIR_EAST, steps);
        /* An order to hold, given as they file through, does not pin them there either. */
        if (steps % 2 == 0)
            scene_order(scene, TEAM_LEAD, ORDER_HOLD, NOWHERE, 0);
        scene_run(scene, SECONDS(6));
        for (int x = 8; x <= 10; x++)
            assert_false(has_bot(scene, (Point){x, 3}));
        scene_close(scene);
    }
}

static void followers_let_a_hostage_through_a_door_to_the_way_out(void **state)
{
    (void)state;
    Scene *scene = scene_open("[layout]\n"
                              "###########\n"
                              "#__.#.....#\n"
                              "#...#.....#\n"
                              "#...#.....#\n"
                              "#.../@H...#\n"
                              "#...#.....#\n"
                              "###########\n"
                              "[hostage clerk]\nat = H\narchetype = stoic\n");
    scene_take_bots(scene, 4);
    scene_do(scene, YOU, (Command){.kind = COMMAND_PACE, .option = PACE_SNEAK});
    scene_do(scene, YOU, (Command){.kind = COMMAND_ESCORT, .target = scene_id(scene, "clerk")});
    scene_walk(scene, YOU, DIR_WEST, 2);
    scene_walk(scene, YOU, DIR_NORTH, 2);
    scene_walk(scene, YOU, DIR_WEST, 1);
    scene_walk(scene, YOU, DIR_NORTH, 1);
    assert_true(scene_run_until(scene, EVENT_EXTRACTED, SECONDS(15)));
    scene_close(scene);
}

static void a_stack_in_a_narrow_passage_lets_the_player_through(void **state)
{
    (void)state;
    Scene *scene = open_house("");
    scene_order(scene, TEAM_LEAD, ORDER_STACK, (Point){22, 3}, 0);
    scene_await_report(scene, "Stacked up.");
    scene_walk(scene, YOU, DIR_SOUTH, 1);
    scene_walk(scene, YOU, DIR_EAST, 19);
    assert_true(point_equal(scene->world->people[YOU].at, (Point){21, 3}));
    scene_close(scene);
}

static void a_man_at_his_mirror_makes_way_for_one_who_has_no_way_round(void **state)
{
    (void)state;
    Scene *scene = scene_open("[map]\nkit = pistol, mirror\n"
                              "[layout]\n"
                              "##############\n"
                              "#@@..#####...#\n"
                              "#@.......+...#\n"
                              "##############\n");
    scene_take_bots(scene, 2);
    scene_order(scene, TEAM_RED, ORDER_MIRROR, (Point){10, 3}, 0);
    scene_run(scene, SECONDS(15));
    assert_int_equal(scene_count(scene, EVENT_PEEKED), 1);
    scene_order(scene, TEAM_BLUE, ORDER_MOVE, (Point){12, 2}, 0);
    scene_run(scene, SECONDS(20));
    assert_true(has_bot(scene, (Point){12, 2}));
    scene_close(scene);
}

static void a_man_in_a_stack_makes_way_for_one_who_has_no_way_round(void **state)
{
    (void)state;
    Scene *scene = scene_open("[map]\nkit = pistol\n"
                              "[layout]\n"
                              "################\n"
                              "#@...###...#####\n"
                              "#@...####+######\n"
                              "#@.............#\n"
                              "#..............#\n"
                              "################\n");
    scene_take_bots(scene, 2);
    scene_order(scene, TEAM_BLUE, ORDER_HOLD, NOWHERE, 0);
    scene_order(scene, TEAM_RED, ORDER_STACK, (Point){10, 3}, 0);
    scene_await_report(scene, "Stacked up.");
    const Person *stacked = &scene->world->people[FIRST_BOT];
    scene_walk(scene, YOU, DIR_SOUTH, 3);
    scene_walk(scene, YOU, DIR_EAST, stacked->at.x - 2);
    assert_int_equal(stacked->stance, STANCE_STACKED);
    assert_true(point_equal(scene->world->people[YOU].at, point_step(stacked->at, DIR_SOUTH)));

    scene_order(scene, TEAM_BLUE, ORDER_MOVE, (Point){15, 4}, 0);
    scene_run(scene, SECONDS(20));
    assert_true(has_bot(scene, (Point){15, 4}));
    scene_close(scene);
}

static void they_never_get_stuck_behind_a_player_who_wanders(void **state)
{
    (void)state;
    for (int seed = 0; seed < 12; seed++) {
        Scene *scene = open_house("");
        Rng rng = rng_stream(seed, 0, 0);
        for (int leg = 0; leg < 25; leg++) {
            Dir dir = leg % 3 == 0 ? DIR_EAST : (Dir)rng_below(&rng, DIR_COUNT);
            scene_do(scene, YOU,
                     (Command){.kind = COMMAND_PACE, .option = rng_below(&rng, PACE_COUNT)});
            for (int steps = rng_between(&rng, 1, 8); steps > 0; steps--) {
                Point ahead = point_step(scene->world->people[YOU].at, dir);
                scene_do(scene, YOU, (Command){.kind = COMMAND_OPEN, .at = ahead});
                assert_int_not_equal(
                    scene_do(scene, YOU, (Command){.kind = COMMAND_STEP, .option = dir}),
                    REFUSAL_OCCUPIED);
            }
        }
        scene_run(scene, SECONDS(20));
        for (PersonId id = FIRST_BOT; id < FIRST_BOT + 4; id++) {
            assert_true(within_m(scene->world->people[id].at, scene->world->people[YOU].at, 9));
            assert_true(scene->world->tick - scene->world->people[id].stepped_at > SECONDS(2));
        }
        scene_close(scene);
    }
}

static void they_follow_a_sneaking_player_without_giving_him_away(void **state)
{
    (void)state;
    Scene *scene = open_house("[suspect guard]\nat = B\nfacing = east\n");
    scene_do(scene, YOU, (Command){.kind = COMMAND_PACE, .option = PACE_SNEAK});
    scene_walk(scene, YOU, DIR_SOUTH, 1);
    scene_walk(scene, YOU, DIR_EAST, 13);
    scene_run(scene, SECONDS(10));
    assert_true(scene->world->people[FIRST_BOT].at.x > 9);
    assert_int_equal(scene_count(scene, EVENT_TRIGGER), 0);
    assert_int_equal(scene_count(scene, EVENT_SHOUT), 0);
    scene_close(scene);
}

static void an_order_outlasts_the_players_shout_and_an_arrest(void **state)
{
    (void)state;
    Scene *scene = open_house("[suspect meek]\nat = 7,5\nfacing = east\nmorale = 0\n"
                              "[hostage clerk]\nat = H\n");
    scene_order(scene, TEAM_LEAD, ORDER_OPEN, (Point){18, 3}, 0);
    scene_run(scene, 5);
    scene_do(scene, YOU, (Command){.kind = COMMAND_SHOUT});
    scene_await_report(scene, "Room clear.");
    assert_int_equal(scene_person(scene, "meek")->status, STATUS_CUFFED);
    assert_int_equal(terrain_tile(&scene->world->terrain, (Point){18, 3}), TILE_OPEN_DOOR);
    scene_close(scene);
}

static void nobody_stares_at_a_man_who_is_cuffed(void **state)
{
    (void)state;
    Scene *scene = open_house("[suspect meek]\nat = 7,5\nmorale = 0\n[hostage clerk]\nat = H\n");
    scene_do(scene, YOU, (Command){.kind = COMMAND_SHOUT});
    assert_true(scene_run_until(scene, EVENT_CUFFED, SECONDS(15)));
    scene_run(scene, 2);
    int actions = scene_count(scene, EVENT_ACTION), shouts = scene_count(scene, EVENT_SHOUT);
    scene_run(scene, SECONDS(10));
    for (int n = actions; n < scene_count(scene, EVENT_ACTION); n++)
        assert_false(is_officer(scene_event(scene, EVENT_ACTION, NOBODY, n)->who));
    assert_int_equal(scene_count(scene, EVENT_SHOUT), shouts);
    for (PersonId id = FIRST_BOT; id < FIRST_BOT + 4; id++)
        assert_string_equal(squad_tell(&scene->match->squad, scene->world, id), "following");
    scene_close(scene);
}

static void they_shout_before_they_shoot_and_never_without_cause(void **state)
{
    (void)state;
    int fights = 0;
    Scene *scene = open_house("[suspect gunman]\nat = A\nfacing = west\nmorale = 5\n"
                              "[suspect idler]\nat = B\narchetype = dummy\nmorale = 5\n");
    for (int seed = 0; seed < 30; seed++) {
        scene_start(scene, seed);
        scene_order(scene, TEAM_LEAD, ORDER_OPEN, (Point){13, 3}, 0);
        scene_run(scene, SECONDS(15));
        for (PersonId id = FIRST_BOT; id < FIRST_BOT + 4; id++) {
            const Event *shot = scene_event(scene, EVENT_SHOT, id, 0);
            assert_true(!shot || scene_time_of(scene, EVENT_SHOUT, NOBODY) <= shot->tick);
            fights += shot != NULL;
        }
        assert_int_equal(scene_count(scene, EVENT_PENALTY), 0);
    }
    assert_true(fights >= 30);
    scene_close(scene);
}

static void a_man_going_for_a_hostage_is_shot_before_a_nearer_one(void **state)
{
    (void)state;
    Scene *scene =
        scene_open("[layout]\n"
                   "##############\n"
                   "#@.....A.....#\n"
                   "#@...........#\n"
                   "#..........B.#\n"
                   "#..........H.#\n"
                   "##############\n"
                   "[suspect near]\nat = A\nfacing = west\nmorale = 5\n"
                   "[suspect far]\nat = B\nfacing = west\nmorale = 5\nhostages = clerk\n"
                   "hostage_shoot_chance = 100\n[hostage clerk]\nat = H\narchetype = stoic\n");
    scene_take_bots(scene, 1);
    scene_run(scene, SECONDS(1));
    const Event *shot = scene_event(scene, EVENT_SHOT, FIRST_BOT, 0);
    assert_non_null(shot);
    assert_int_equal(shot->shot.target, scene_id(scene, "far"));
    scene_close(scene);
}

static void nobody_fires_through_a_teammate(void **state)
{
    (void)state;
    Scene *scene = scene_open("[layout]\n"
                              "################\n"
                              "#@@@@@.......S.#\n"
                              "################\n"
                              "[suspect gunman]\nat = S\nfacing = west\nmorale = 5\n");
    scene_take_bots(scene, 4);
    int shots = 0;
    for (int seed = 0; seed < 40; seed++) {
        scene_start(scene, seed);
        scene_order(scene, TEAM_LEAD, ORDER_HOLD, NOWHERE, 0);
        scene_run(scene, SECONDS(10));
        for (const Event *event = scene->events; event < scene->events + scene->event_count;
             event++) {
            assert_false(event->kind == EVENT_WOUNDED && is_officer(event->who) &&
                         is_officer(event->harm.by));
            shots += event->kind == EVENT_SHOT && is_officer(event->who);
        }
    }
    assert_true(shots > 100);
    scene_close(scene);
}

static void they_run_clear_of_a_grenade_and_come_back(void **state)
{
    (void)state;
    Scene *scene = open_house("");
    scene_order(scene, TEAM_LEAD, ORDER_MOVE, (Point){14, 3}, 0);
    scene_await_report(scene, "In position.");
    scene_walk(scene, YOU, DIR_SOUTH, 1);
    scene_walk(scene, YOU, DIR_EAST, 3);
    scene_do(
        scene, YOU,
        (Command){.kind = COMMAND_THROW, .item = scene_item(scene, "flashbang"), .to = {16, 3}});
    scene_run(scene, SECONDS(8));
    assert_int_equal(scene_count(scene, EVENT_BURST), 1);
    assert_int_equal(scene_count(scene, EVENT_STUNNED), 0);
    for (PersonId id = FIRST_BOT; id < FIRST_BOT + 4; id++)
        assert_true(within_m(scene->world->people[id].at, (Point){14, 3}, 2));
    scene_close(scene);
}

static void they_revive_a_downed_player(void **state)
{
    (void)state;
    Scene *scene = scene_open("[map]\nkit = pistol, frag 3\n[layout]\n"
                              "####################\n"
                              "#@@@...............#\n"
                              "#..................#\n"
                              "####################\n"
                              "#H#\n###\n[hostage clerk]\nat = H\n");
    scene_take_bots(scene, 2);
    scene_order(scene, TEAM_LEAD, ORDER_MOVE, (Point){18, 2}, 0);
    scene_await_report(scene, "In position.");
    while (scene_count(scene, EVENT_DOWNED) == 0 && scene_count(scene, EVENT_THROWN) < 3) {
        scene_do(scene, YOU,
                 (Command){.kind = COMMAND_THROW, .item = scene_item(scene, "frag"), .to = {4, 2}});
        assert_true(scene_run_until(scene, EVENT_BURST, SECONDS(5)));
    }
    assert_true(scene_run_until(scene, EVENT_REVIVED, SECONDS(20)));
    assert_int_equal(scene->world->people[YOU].status, STATUS_ACTIVE);
    scene_close(scene);
}

static void they_reload_when_it_is_quiet(void **state)
{
    (void)state;
    Scene *scene = open_house("");
    Person *bot = &scene->match->world.people[FIRST_BOT];
    bot->kit[bot->in_hand].loaded = 3;
    assert_true(scene_run_until(scene, EVENT_RELOADED, SECONDS(5)));
    scene_close(scene);
}

static void the_inspector_shows_a_bots_choice_and_changes_nothing(void **state)
{
    (void)state;
    static Squad before;
    Scene *scene = open_house("[suspect gunman]\nat = 7,5\nfacing = west\nmorale = 5\n");
    scene_order(scene, TEAM_LEAD, ORDER_OPEN, (Point){18, 3}, 2);
    scene_run(scene, 10);
    Inspection inspection;
    memcpy(&before, &scene->match->squad, sizeof before);
    match_inspect(scene->match, scene->work, FIRST_BOT, &inspection);
    assert_memory_equal(&before, &scene->match->squad, sizeof before);
    assert_string_equal(inspection.archetype, "officer");
    assert_string_equal(inspection.beliefs[2].text, "waits for: bravo");
    assert_true(inspection.action_count > 5);
    scene_close(scene);
}

static void a_man_who_has_just_fired_is_as_urgent_to_a_bot_as_one_who_aims(void **state)
{
    (void)state;
    Scene *scene = scene_open(
        "[layout]\n##############\n#@.....A.....#\n#@.........B.#\n##############\n" STATUES STATUE(
            "near", "A") STATUE("far", "B"));
    scene_take_bots(scene, 1);
    PersonId near = scene_id(scene, "near"), far = scene_id(scene, "far");
    assert_int_equal(puppet(scene, near, AT(FIRE, 13, 2)), REFUSAL_NONE);
    assert_int_equal(puppet(scene, far, ON(AIM, YOU)), REFUSAL_NONE);
    world_settle(&scene->match->world, &scene->match->log, &scene->work->flood);
    scene_run(scene, scene->content->tuning.squad_reaction + 1);
    assert_int_equal(scene_event(scene, EVENT_ACTION, FIRST_BOT, 0)->action.target, NOBODY);
    assert_int_equal(scene_event(scene, EVENT_ACTION, FIRST_BOT, 1)->action.target, near);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_comes_to_rest_in_a_doorway),
        cmocka_unit_test(followers_let_a_hostage_through_a_door_to_the_way_out),
        cmocka_unit_test(a_stack_in_a_narrow_passage_lets_the_player_through),
        cmocka_unit_test(a_man_at_his_mirror_makes_way_for_one_who_has_no_way_round),
        cmocka_unit_test(a_man_in_a_stack_makes_way_for_one_who_has_no_way_round),
        cmocka_unit_test(they_never_get_stuck_behind_a_player_who_wanders),
        cmocka_unit_test(they_follow_a_sneaking_player_without_giving_him_away),
        cmocka_unit_test(an_order_outlasts_the_players_shout_and_an_arrest),
        cmocka_unit_test(nobody_stares_at_a_man_who_is_cuffed),
        cmocka_unit_test(they_shout_before_they_shoot_and_never_without_cause),
        cmocka_unit_test(a_man_going_for_a_hostage_is_shot_before_a_nearer_one),
        cmocka_unit_test(nobody_fires_through_a_teammate),
        cmocka_unit_test(they_run_clear_of_a_grenade_and_come_back),
        cmocka_unit_test(they_revive_a_downed_player),
        cmocka_unit_test(they_reload_when_it_is_quiet),
        cmocka_unit_test(the_inspector_shows_a_bots_choice_and_changes_nothing),
        cmocka_unit_test(a_man_who_has_just_fired_is_as_urgent_to_a_bot_as_one_who_aims),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
