/* What furniture, floors and storeys do to sight, bullets and noise. */
#include <stdlib.h>

#include "game/terrain/storeys.h"
#include "tests/support/props.h"

static const PersonId GUARD = FIRST_OTHER;

/* A passage, with the officer at 2,2, a piece of that kind at 6,2, and the guard behind it. */
static Scene *behind_a(const char *kind)
{
    Scene *scene = scene_open("[map]\nkit = rifle, flashbang\n[layout]\n"
                              "##########\n#@...FS..#\n##########\n" STATUES STATUE(
                                  "guard", "S") "[furniture piece]\nat = F\nkind = %s\n",
                              kind);
    scene_run(scene, SECONDS(2));
    return scene;
}

static bool is_hit_at_his_tile(Scene *scene)
{
    for (int i = 0; i < SECONDS(20) && scene->world->people[GUARD].health == FULL_HEALTH; i++)
        scene_do(scene, YOU, AT(FIRE, 7, 2));
    return scene->world->people[GUARD].health < FULL_HEALTH;
}

static void height_decides_sight_and_steps_and_the_kind_decides_bullets(void **state)
{
    (void)state;
    static const struct {
        const char *kind;
        bool seen, hit, walked;
    } CASES[] = {{"rug", true, true, true},
                 {"desk", true, true, false},
                 {"counter", true, true, false},
                 {"shelf", false, true, false},
                 {"pillar", false, false, false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = behind_a(CASES[i].kind);
        assert_int_equal(world_sees(scene->world, YOU, GUARD), CASES[i].seen);
        assert_int_equal(is_hit_at_his_tile(scene), CASES[i].hit);
        scene_close(scene);
        scene = behind_a(CASES[i].kind);
        scene_walk(scene, YOU, DIR_EAST, 3);
        assert_int_equal(scene_do(scene, YOU, WITH(STEP, DIR_EAST)) == REFUSAL_NONE,
                         CASES[i].walked);
        scene_close(scene);
    }
}

static Scene *crouched_behind_a(const char *kind)
{
    Scene *scene = behind_a(kind);
    match_set_control(scene->match, GUARD, CONTROL_PLAYER);
    assert_int_equal(scene_do(scene, GUARD, WITH(STANCE, STANCE_CROUCHED)), REFUSAL_NONE);
    return scene;
}

static void hard_cover_stops_every_bullet_for_a_man_who_keeps_his_head_down(void **state)
{
    (void)state;
    Scene *scene = crouched_behind_a("desk");
    assert_true(world_hit_chance(scene->world, YOU, GUARD) > 0);
    scene_close(scene);

    scene = crouched_behind_a("counter");
    assert_int_equal(world_hit_chance(scene->world, YOU, GUARD), 0);
    assert_int_equal(scene_do(scene, GUARD, AT(FIRE, 9, 2)), REFUSAL_NONE);
    assert_true(world_hit_chance(scene->world, YOU, GUARD) > 0);
    scene_run(scene, SECONDS(1));
    assert_false(is_hit_at_his_tile(scene));
    scene_close(scene);
}

static void tall_furniture_stops_a_throw_and_casts_a_shadow(void **state)
{
    (void)state;
    Scene *scene = behind_a("shelf");
    throw_and_wait(scene, "flashbang", (Point){9, 2});
    assert_int_equal(scene_event(scene, EVENT_BURST, NOBODY, 0)->at.x, 5);
    scene_close(scene);
    scene = behind_a("shelf\n[lamp ll]\nat = 9,2\nrange = 9\n[room rr]\nat = @\nlight = dark");
    assert_int_equal(world_light(scene->world, (Point){7, 2}), LIGHT_LIT);
    assert_int_equal(world_light(scene->world, (Point){5, 2}), LIGHT_DARK);
    scene_close(scene);
}

static int step_carries_m(const char *keys)
{
    Scene *scene = scene_open("[layout]\n#####\n#@..#\n#####\n[room bedroom]\nat = @\n%s", keys);
    scene_walk(scene, YOU, DIR_EAST, 1);
    int noise_m = scene->world->people[YOU].noise_m;
    scene_close(scene);
    return noise_m;
}

static void a_step_carries_by_the_floor_that_the_map_names(void **state)
{
    (void)state;
    assert_int_equal(step_carries_m(""), 7);
    assert_int_equal(step_carries_m("floor = carpet\n"), 4);
    assert_int_equal(step_carries_m("floor = felt\n[material felt]\nstep_noise = 0\n"), 0);
    assert_int_equal(step_carries_m("floor = carpet\n[furniture ff]\nat = 3,2\nfloor = water\n"),
                     14);
}

/* The stairs are at 2,2 and 17,3, so 8,3 lies under 23,4. The attic has no stairs. */
static Scene *in_a_house(bool stacked)
{
    return scene_open("[layout]\n"
                      "##############                #####\n"
                      "#1...........# ############## #...#\n"
                      "#.........@..# #1...........# #.A.#\n"
                      "############## #...#..U.....# #####\n"
                      "               ##############\n"
                      "[stairs up]\nat = 1\n[storey ground]\nat = @\n[storey first]\nat = U\n%s"
                      "[storey attic]\nat = A\n%s",
                      stacked ? "above = ground\n" : "", stacked ? "above = first\n" : "");
}

static void storeys_lie_3_m_above_each_other_with_their_stairs_upright(void **state)
{
    (void)state;
    Scene *scene = in_a_house(true);
    const Terrain *terrain = &scene->world->terrain;
    const Point below = {8, 3}, above = {23, 4}, attic = {33, 3};
    assert_true(point_equal(storey_tile_over(terrain, below, 1), above));
    assert_true(point_equal(storey_tile_over(terrain, attic, 0), (Point){3, 3}));
    assert_false(point_is_somewhere(storey_tile_over(terrain, below, 2)));
    assert_int_equal(storeys_between(terrain, attic, below), -2);
    assert_int_equal(storey_distance_squared(terrain, below, above), 3 * 3);
    assert_int_equal(storey_distance_squared(terrain, attic, below), 5 * 5 + 6 * 6);
    scene_close(scene);
    scene = in_a_house(false);
    assert_int_equal(storey_distance_squared(&scene->world->terrain, below, above), 15 * 15 + 1);
    scene_close(scene);
}

static bool noise_carries(Flood *flood, const Terrain *terrain, NoiseLoss loss, Point from,
                          int range_m, Point to)
{
    Listener listener = {.at = to};
    noise_carry_to(flood, terrain, loss, from, range_m, &listener, 1);
    return listener.reached;
}

static void noise_passes_a_floor_as_3_m_and_a_wall_only_where_storeys_are_stacked(void **state)
{
    (void)state;
    Flood *flood = memory_alloc(1, sizeof *flood);
    for (int stacked = 0; stacked < 2; stacked++) {
        Scene *scene = in_a_house(stacked);
        const Terrain *terrain = &scene->world->terrain;
        NoiseLoss loss = noise_loss(&scene->content->tuning);
        assert_false(noise_carries(flood, terrain, loss, (Point){13, 3}, 12, (Point){28, 4}));
        assert_int_equal(noise_carries(flood, terrain, loss, (Point){13, 3}, 13, (Point){28, 4}),
                         stacked);
        assert_int_equal(noise_carries(flood, terrain, loss, (Point){28, 4}, 13, (Point){13, 3}),
                         stacked);
        scene_close(scene);
    }
    free(flood);
}

static void one_listener_agrees_with_the_whole_spread_through_floors(void **state)
{
    (void)state;
    Scene *scene = in_a_house(true);
    const Terrain *terrain = &scene->world->terrain;
    Flood *whole = memory_alloc(1, sizeof *whole), *single = memory_alloc(1, sizeof *single);
    Rng rng = {7};
    for (int round = 0; round < 300; round++) {
        NoiseLoss loss = {4, round % 11};
        Point from = {1 + round % terrain->width, rng_between(&rng, 2, 4)};
        int range_m = rng_between(&rng, 1, 30);
        noise_spread(whole, terrain, loss, from, range_m);
        for (Point ear = {1, 1}; ear.y <= terrain->height; ear.y++)
            for (ear.x = 1; ear.x <= terrain->width; ear.x++) {
                bool heard = noise_reached(whole, ear);
                assert_int_equal(noise_carries(single, terrain, loss, from, range_m, ear), heard);
                assert_true(!heard || within_m(from, ear, range_m + 1) ||
                            noise_may_leave_storey(terrain, loss, from, range_m));
            }
    }
    free(whole);
    free(single);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(height_decides_sight_and_steps_and_the_kind_decides_bullets),
        cmocka_unit_test(hard_cover_stops_every_bullet_for_a_man_who_keeps_his_head_down),
        cmocka_unit_test(tall_furniture_stops_a_throw_and_casts_a_shadow),
        cmocka_unit_test(a_step_carries_by_the_floor_that_the_map_names),
        cmocka_unit_test(storeys_lie_3_m_above_each_other_with_their_stairs_upright),
        cmocka_unit_test(noise_passes_a_floor_as_3_m_and_a_wall_only_where_storeys_are_stacked),
        cmocka_unit_test(one_listener_agrees_with_the_whole_spread_through_floors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
