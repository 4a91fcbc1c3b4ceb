/* A mind goes by the floor plan as he knows it, and not as it is. */
#include "ai/minds/senses/senses.h"
#include "tests/support/props.h"
#include "tests/support/stage.h"

static const Terrain *known_to(const Scene *scene, const char *name)
{
    Agent agent = agent_of(scene->world, scene_id(scene, name), stage_mind(scene, name),
                           &scene->match->minds.shared);
    return senses_floor_plan(&agent);
}

/* The watcher faces the door at 5,2. The other two cannot see it. */
static Scene *by_a_door(void)
{
    return stage_open("[layout]\n"
                      "####################\n"
                      "#..@+.......A.B.#.C#\n"
                      "####################\n"
                      "[suspect watcher]\nat = A\nfacing = west\narchetype = statue\n"
                      "[suspect turned]\nat = B\nfacing = east\narchetype = statue\n"
                      "[suspect walled]\nat = C\nfacing = west\narchetype = statue\n");
}

static const Point DOOR = {5, 2};

static void he_learns_of_a_door_only_by_seeing_it(void **state)
{
    (void)state;
    Scene *scene = by_a_door();
    MUST(scene, AT(OPEN, 5, 2));
    assert_int_equal(terrain_tile(known_to(scene, "watcher"), DOOR), TILE_OPEN_DOOR);
    assert_int_equal(terrain_tile(known_to(scene, "turned"), DOOR), TILE_DOOR);
    assert_int_equal(terrain_tile(known_to(scene, "walled"), DOOR), TILE_DOOR);
    puppet(scene, scene_id(scene, "turned"), WITH(FACE, DIR_WEST));
    scene_run(scene, 1);
    assert_int_equal(terrain_tile(known_to(scene, "turned"), DOOR), TILE_OPEN_DOOR);
    scene_close(scene);
}

static void a_wedge_does_not_show_until_he_is_beside_it(void **state)
{
    (void)state;
    Scene *scene = by_a_door();
    MUST(scene, AT(WEDGE, 5, 2));
    assert_int_equal(terrain_tile(known_to(scene, "watcher"), DOOR), TILE_DOOR);
    walk_puppet(scene, scene_id(scene, "watcher"), DIR_WEST, 7);
    scene_run(scene, 1);
    assert_int_equal(terrain_tile(known_to(scene, "watcher"), DOOR), TILE_WEDGED_DOOR);
    scene_close(scene);
}

static void he_knows_of_smoke_that_he_has_seen_until_it_clears(void **state)
{
    (void)state;
    Scene *scene = by_a_door();
    MUST(scene, AT(OPEN, 5, 2));
    stage_throw(scene, "smoke", (Point){6, 2});
    scene_run(scene, SECONDS(5));
    assert_true(terrain_has_smoke(known_to(scene, "watcher"), (Point){11, 2}));
    assert_false(terrain_has_smoke(known_to(scene, "walled"), (Point){11, 2}));
    scene_run(scene, SECONDS(60));
    assert_false(terrain_has_smoke(known_to(scene, "watcher"), (Point){11, 2}));
    scene_close(scene);
}

static void he_does_not_take_a_breach_that_he_never_saw(void **state)
{
    (void)state;
    Scene *scene = stage_open(
        "[layout]\n"
        "###############\n"
        "#@....%%...#...#\n"
        "#.....#...#.S.#\n"
        "#.....#.......#\n"
        "#.....#######.#\n"
        "#.............#\n"
        "###############\n"
        "[suspect guard]\nat = S\nfacing = east\nhears = nothing\npatrol = S, 6,2\n"
        "archetype = walker\ntriggers = none\n"
        "[archetype walker]\nrole = suspect\nactions = round\n[action round]\nactivity = patrol\n");
    scene->match->minds.minds[scene_id(scene, "guard")].balked = ~UINT64_C(0);
    scene->match->minds.minds[scene_id(scene, "guard")].balked_until = SECONDS(10);
    stage_put(scene, (Point){6, 2});
    MUST(scene, AT(CHARGE, 7, 2));
    stage_put(scene, (Point){2, 4});
    MUST(scene, JUST(DETONATE));
    const Person *guard = scene_person(scene, "guard");
    bool went_round = false;
    for (int tick = 0; tick < SECONDS(40) && !point_equal(guard->at, (Point){6, 2}); tick++) {
        scene_run(scene, 1);
        went_round = went_round || guard->at.y == 6;
    }
    assert_true(point_equal(guard->at, (Point){6, 2}));
    assert_true(went_round);
    scene_close(scene);
}

static void a_hostage_is_led_out_by_a_door_that_she_never_saw_opened(void **state)
{
    (void)state;
    Scene *scene = stage_open("[layout]\n"
                              "############\n"
                              "#__*@..#...#\n"
                              "####.....#H#\n"
                              "############\n"
                              "[hostage clerk]\nat = H\narchetype = dummy\n");
    MUST(scene, AT(PICK, 4, 2));
    stage_put(scene, (Point){11, 2});
    MUST(scene, ON(ESCORT, scene_id(scene, "clerk")));
    stage_put(scene, (Point){3, 2});
    stage_await(scene, EVENT_EXTRACTED);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_learns_of_a_door_only_by_seeing_it),
        cmocka_unit_test(a_wedge_does_not_show_until_he_is_beside_it),
        cmocka_unit_test(he_knows_of_smoke_that_he_has_seen_until_it_clears),
        cmocka_unit_test(he_does_not_take_a_breach_that_he_never_saw),
        cmocka_unit_test(a_hostage_is_led_out_by_a_door_that_she_never_saw_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
