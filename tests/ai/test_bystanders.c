/* Hostages and civilians. */
#include <string.h>

#include "tests/support/stage.h"

/* The way out is through a door, down a corridor and down the stairs. */
#define HOUSE                                                                                     \
    "[layout]\n#########################\n#_.1#2.......+.........H#\n#@..#########....&......#\n" \
    "#############..........S#\n#########################\n[stairs up]\nat = 1, 2\n"              \
    "[suspect guard]\nat = S\narchetype = statue\n"

static const Point IN_ROOM = {16, 2}, BESIDE_HER = {23, 2};

static Scene *with(const char *role, const char *archetype)
{
    Scene *scene = stage_open(HOUSE "[%s her]\nat = H\narchetype = %s\n", role, archetype);
    stage_put(scene, IN_ROOM);
    return scene;
}

static const Person *her(const Scene *scene)
{
    return scene_person(scene, "her");
}

static void take_charge(Scene *scene, const char *name)
{
    stage_do(scene, (Command){.kind = COMMAND_ESCORT, .target = scene_id(scene, name)});
}

static void a_guarded_hostage_curls_up_freezes_or_runs_to_an_officer(void **state)
{
    (void)state;
    enum { RUNS = 2000 };
    Scene *scene = with("hostage", "hostage");
    int curled = 0, frozen = 0, running = 0;
    for (int seed = 0; seed < RUNS; seed++) {
        scene_start(scene, seed);
        stage_put(scene, IN_ROOM);
        assert_string_equal(stage_action(scene, "her"), "sit_tight");
        stage_shout(scene);
        curled += her(scene)->stance == STANCE_COWERING;
        frozen += strcmp(stage_action(scene, "her"), "freeze") == 0;
        running += her(scene)->at.x < her(scene)->post.x;
    }
    assert_about(curled, RUNS, 40);
    assert_about(frozen, RUNS, 20);
    assert_about(running, RUNS, 40);
    scene_close(scene);
}

static void
every_frightened_bystander_can_be_freed_and_follows_through_doors_and_down_stairs(void **state)
{
    (void)state;
    Content *shipped = scene_load_content("[layout]\n@\n");
    for (int i = 0; i < shipped->archetype_count; i++) {
        const ArchetypeDef *archetype = &shipped->archetypes[i];
        if (archetype->role != ROLE_HOSTAGE && archetype->role != ROLE_CIVILIAN)
            continue;
        Scene *scene = with(ROLE_NAMES[archetype->role], archetype->name);
        stage_mind(scene, "her")->whim = 0;
        /* One who makes for an officer on sight has taken her first step. */
        stage_put(scene, point_equal(her(scene)->at, BESIDE_HER) ? her(scene)->post : BESIDE_HER);
        stage_shout(scene);
        take_charge(scene, "her");
        stage_put(scene, (Point){2, 2});
        stage_await(scene, EVENT_EXTRACTED);
        scene_close(scene);
    }
    content_free(shipped);
}

static void she_stays_out_of_the_zone_until_her_escort_stands_in_it(void **state)
{
    (void)state;
    Scene *scene = with("hostage", "hostage");
    stage_put(scene, BESIDE_HER);
    take_charge(scene, "her");
    stage_put(scene, (Point){2, 3});
    scene_run(scene, SECONDS(20));
    assert_int_equal(her(scene)->status, STATUS_ACTIVE);
    assert_true(distance_steps(her(scene)->at, (Point){2, 3}) <= 2);
    stage_put(scene, (Point){2, 2});
    stage_await(scene, EVENT_EXTRACTED);
    scene_close(scene);
}

static void told_to_wait_she_waits(void **state)
{
    (void)state;
    Scene *scene = with("hostage", "panicked");
    stage_put(scene, BESIDE_HER);
    stage_do(scene,
             (Command){.kind = COMMAND_ESCORT, .target = scene_id(scene, "her"), .flag = true});
    stage_put(scene, IN_ROOM);
    stage_shout(scene);
    scene_run(scene, SECONDS(5));
    assert_true(point_equal(her(scene)->at, her(scene)->post));
    scene_close(scene);
}

static void a_crowd_queues_in_a_corridor_and_all_leave_by_one_tile(void **state)
{
    (void)state;
    Scene *scene =
        stage_open(HOUSE "[hostage a]\nat = 22,2\n[hostage b]\nat = 24,2\n[hostage c]\nat = 22,3\n"
                         "[hostage d]\nat = 23,3\n[hostage e]\nat = 24,3\n");
    stage_put(scene, BESIDE_HER);
    for (char name[] = "a"; name[0] <= 'e'; name[0]++)
        take_charge(scene, name);
    stage_put(scene, (Point){8, 2});
    scene_run(scene, SECONDS(15));
    Ticks settled = scene->world->tick;
    scene_run(scene, SECONDS(5));
    for (char name[] = "a"; name[0] <= 'e'; name[0]++)
        assert_true(scene_person(scene, name)->stepped_at < settled);
    stage_put(scene, (Point){2, 2});
    scene_run(scene, SECONDS(20));
    assert_int_equal(scene_count(scene, EVENT_EXTRACTED), 5);
    scene_close(scene);
}

static void a_panicked_hostage_runs_from_gunfire_and_a_stoic_one_takes_cover(void **state)
{
    (void)state;
    for (int stoic = 0; stoic < 2; stoic++) {
        Scene *scene = stage_open(HOUSE "[hostage her]\nat = 19,2\narchetype = %s\n",
                                  stoic ? "stoic" : "panicked");
        stage_put(scene, (Point){14, 3});
        stage_fire_at(scene, (Point){14, 5});
        scene_run(scene, SECONDS(4));
        assert_int_equal(her(scene)->at.x > 21, !stoic);
        assert_int_equal(her(scene)->stance, stoic ? STANCE_CROUCHED : STANCE_COWERING);
        scene_close(scene);
    }
}

static void a_stoic_hostage_stays_down_when_the_danger_keeps_changing_sides(void **state)
{
    (void)state;
    Scene *scene = stage_open("[layout]\n#################\n#@..............#\n#......H&.......#\n"
                              "#...............#\n#################\n"
                              "[hostage her]\nat = H\narchetype = stoic\n");
    int moves = 0;
    for (int shot = 0; shot < 8; shot++) {
        Point before = her(scene)->at, you = {shot % 2 ? 3 : 15, 3};
        stage_put(scene, you);
        stage_fire_at(scene, (Point){you.x, 1});
        scene_run(scene, SECONDS(2));
        moves += !point_equal(her(scene)->at, before);
    }
    assert_in_range(moves, 0, 1);
    scene_close(scene);
}

static void a_bystander_fears_where_a_shot_came_from_and_not_where_it_struck(void **state)
{
    (void)state;
    Scene *scene = stage_open(STAGE_HALL "archetype = statue\n");
    stage_put(scene, IN_FRONT);
    stage_fire_at(scene, (Point){22, 2});
    assert_true(point_equal(stage_mind(scene, "clerk")->known.gunfire.at, IN_FRONT));
    scene_close(scene);
}

static void a_loyalist_and_an_informer_give_you_away(void **state)
{
    (void)state;
    for (int informer = 0; informer < 2; informer++) {
        Scene *scene = informer ? with("civilian", "informer") : with("hostage", "loyalist");
        scene_run(scene, SECONDS(2));
        assert_true(point_equal(stage_mind(scene, "guard")->known.threat.at, IN_ROOM));
        scene_close(scene);
    }
}

static void a_civilian_kneels_at_one_shout_and_a_defiant_one_at_three(void **state)
{
    (void)state;
    for (int needed = 1; needed <= 3; needed += 2) {
        Scene *scene = with("civilian", needed == 1 ? "civilian" : "defiant");
        for (int shouts = 0; shouts < needed; shouts++) {
            scene_run(scene, SECONDS(1));
            assert_int_equal(her(scene)->stance, STANCE_STANDING);
            stage_shout(scene);
        }
        assert_int_equal(her(scene)->stance, STANCE_CROUCHED);
        scene_close(scene);
    }
}

static void a_gawker_comes_to_see_about_a_shot(void **state)
{
    (void)state;
    Scene *scene = stage_open(HOUSE "[civilian her]\nat = H\narchetype = gawker\n");
    stage_put(scene, (Point){11, 2});
    stage_fire_at(scene, (Point){11, 1});
    stage_await(scene, EVENT_OPENED);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guarded_hostage_curls_up_freezes_or_runs_to_an_officer),
        cmocka_unit_test(
            every_frightened_bystander_can_be_freed_and_follows_through_doors_and_down_stairs),
        cmocka_unit_test(she_stays_out_of_the_zone_until_her_escort_stands_in_it),
        cmocka_unit_test(told_to_wait_she_waits),
        cmocka_unit_test(a_crowd_queues_in_a_corridor_and_all_leave_by_one_tile),
        cmocka_unit_test(a_panicked_hostage_runs_from_gunfire_and_a_stoic_one_takes_cover),
        cmocka_unit_test(a_stoic_hostage_stays_down_when_the_danger_keeps_changing_sides),
        cmocka_unit_test(a_bystander_fears_where_a_shot_came_from_and_not_where_it_struck),
        cmocka_unit_test(a_loyalist_and_an_informer_give_you_away),
        cmocka_unit_test(a_civilian_kneels_at_one_shout_and_a_defiant_one_at_three),
        cmocka_unit_test(a_gawker_comes_to_see_about_a_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
