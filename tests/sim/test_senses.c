/* Sight and sound, on random floor plans and on drawn ones. */
#include <stdlib.h>

#include "tests/support/props.h"

enum { SIDE = 30 };

static Terrain *random_terrain(Rng *rng, int solid_percent)
{
    static const Tile SOLIDS[] = {TILE_WALL, TILE_WALL, TILE_DOOR, TILE_WINDOW, TILE_COVER};
    uint8_t tiles[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        tiles[i] = rng_chance(rng, solid_percent) ? SOLIDS[rng_below(rng, 5)] : TILE_FLOOR;
    Terrain *terrain = memory_alloc(1, sizeof *terrain);
    terrain_init(terrain, SIDE, SIDE, tiles);
    return terrain;
}

static Point random_point(Rng *rng)
{
    int x = rng_between(rng, 1, SIDE);
    return (Point){x, rng_between(rng, 1, SIDE)};
}

static void a_line_is_symmetric_and_a_field_of_view_is_exactly_what_its_eye_sees(void **state)
{
    (void)state;
    Rng rng = {1};
    for (int round = 0; round < 600; round++) {
        Terrain *terrain = random_terrain(&rng, round % 40);
        Eye eye = {random_point(&rng), (Dir)rng_below(&rng, DIR_COUNT),
                   .all_round = round % 3 != 0};
        Fov fov;
        fov_compute(&fov, terrain, eye);
        for (Point at = {1, 1}; at.y <= SIDE; at.y++)
            for (at.x = 1; at.x <= SIDE; at.x++) {
                assert_int_equal(sight_line(terrain, eye.at, at), sight_line(terrain, at, eye.at));
                if (fov_has(&fov, at) != sight_sees(terrain, eye, at))
                    fail_msg("round %d: %d,%d to %d,%d", round, eye.at.x, eye.at.y, at.x, at.y);
            }
        free(terrain);
    }
}

static void a_diagonal_wall_lets_no_sight_through(void **state)
{
    (void)state;
    Rng rng = {2};
    Terrain *terrain = random_terrain(&rng, 0);
    for (int i = 1; i <= SIDE; i++)
        terrain_set(terrain, (Point){i, SIDE + 1 - i}, TILE_WALL);
    for (int round = 0; round < 20000; round++) {
        Point a = random_point(&rng), b = random_point(&rng);
        if (a.x + a.y <= SIDE && b.x + b.y > SIDE + 1)
            assert_false(sight_line(terrain, a, b));
    }
    free(terrain);
}

static void asking_about_one_listener_agrees_with_the_whole_spread(void **state)
{
    (void)state;
    Rng rng = {3};
    Flood *whole = memory_alloc(1, sizeof *whole), *single = memory_alloc(1, sizeof *single);
    const NoiseLoss loss = {4, 10};
    for (int round = 0; round < 150; round++) {
        Terrain *terrain = random_terrain(&rng, round % 40);
        Point from = random_point(&rng), up = random_point(&rng), down = random_point(&rng);
        if (round % 2 == 0) {
            terrain_set(terrain, up, TILE_STAIRS);
            terrain_set(terrain, down, TILE_STAIRS);
            terrain->stairs[terrain->stairs_count++] = (StairLink){up, down};
        }
        int range_m = rng_between(&rng, 1, 25);
        noise_spread(whole, terrain, loss, from, range_m);
        for (int count = 1; count <= 20; count++) {
            Listener ears[20];
            for (int i = 0; i < count; i++)
                ears[i] = (Listener){.id = i, .at = random_point(&rng)};
            noise_carry_to(single, terrain, loss, from, range_m, ears, count);
            uint32_t told = 0;
            for (int i = 0; i < count; i++) {
                assert_int_equal(ears[i].reached, noise_reached(whole, ears[i].at));
                told |= 1U << ears[i].id;
            }
            assert_int_equal(told, (1U << count) - 1);
        }
        free(terrain);
    }
    free(whole);
    free(single);
}

/* The least range at which a noise from the start reaches the far end of that corridor. */
static int carry_needed(const char *layout, Point ear)
{
    Scene *scene = scene_open("[layout]\n%s", layout);
    int range_m = 0;
    for (Listener listener = {.at = ear}; range_m < 60; range_m++) {
        noise_carry_to(&scene->work->flood, &scene->world->terrain, (NoiseLoss){4, 10},
                       scene->world->people[YOU].at, range_m, &listener, 1);
        if (listener.reached)
            break;
    }
    scene_close(scene);
    return range_m;
}

static void noise_loses_4_m_at_a_door_and_10_m_at_a_wall_and_goes_round_corners(void **state)
{
    (void)state;
    assert_int_equal(carry_needed("#######\n#@./..#\n#######\n", (Point){6, 2}), 4);
    assert_int_equal(carry_needed("#######\n#@.+..#\n#######\n", (Point){6, 2}), 8);
    assert_int_equal(carry_needed("#######\n#@.#..#\n#######\n", (Point){6, 2}), 14);
    assert_int_equal(carry_needed("#####\n#@#.#\n#.#.#\n#...#\n#####\n", (Point){4, 2}), 6);
    assert_int_equal(carry_needed("### ###\n#@# #.#\n### ###\n", (Point){6, 2}), 60);
}

static void stairs_join_two_floors_for_walking_and_noise_but_not_for_sight(void **state)
{
    (void)state;
    const char *map = "#### ####\n#@U# #U.#\n#### ####\n[stairs up]\nat = U\n";
    assert_int_equal(carry_needed(map, (Point){8, 2}), 3);

    Scene *scene = scene_open("[layout]\n%s" STATUES STATUE("guard", "8,2"), map);
    REFUSED(scene, JUST(CLIMB), NO_STAIRS);
    scene_walk(scene, YOU, DIR_EAST, 1);
    assert_int_equal(scene_count(scene, EVENT_CONTACT), 0);
    MUST(scene, JUST(CLIMB));
    assert_int_equal(scene->world->people[YOU].at.x, 7);
    assert_int_equal(scene_count(scene, EVENT_CONTACT), 1);
    scene_close(scene);
}

static void officers_see_through_glass_and_over_cover_but_not_through_doors(void **state)
{
    (void)state;
    const struct {
        char between;
        int contacts;
    } cases[] = {{'=', 1}, {'&', 1}, {'/', 1}, {'+', 0}, {'*', 0}, {'%', 0}, {'#', 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Scene *scene =
            scene_open("[layout]\n#######\n#@.%c.S#\n#######\n" STATUES STATUE("guard", "S"),
                       cases[i].between);
        assert_int_equal(scene_count(scene, EVENT_CONTACT), cases[i].contacts);
        scene_close(scene);
    }
}

static const ViewThing *thing_of(const View *view, ThingKind kind)
{
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].kind == kind)
            return &view->things[i];
    return NULL;
}

static void what_is_only_heard_shows_as_a_fading_mark_near_its_source(void **state)
{
    (void)state;
    Scene *scene = scene_open(
        "[layout]\n#######\n#@+...#\n#.#.S.#\n#.#...#\n#######\n" STATUES STATUE("guard", "S"));
    View *view = memory_alloc(1, sizeof *view);
    assert_int_equal(puppet(scene, scene_id(scene, "guard"), WITH(SAY, 0)), REFUSAL_NONE);
    scene_run(scene, 1);
    match_view(scene->match, SIDE_POLICE, SCOPE_SIDE, view);
    assert_int_equal(view->person_count, 1);
    assert_non_null(thing_of(view, THING_SOUND));
    assert_in_range(distance_steps(thing_of(view, THING_SOUND)->at, (Point){5, 3}), 0, 1);

    scene_run(scene, SECONDS(4));
    match_view(scene->match, SIDE_POLICE, SCOPE_SIDE, view);
    assert_null(thing_of(view, THING_SOUND));
    free(view);
    scene_close(scene);
}

static void the_team_remembers_what_it_saw_and_learns_nothing_unseen(void **state)
{
    (void)state;
    Scene *scene =
        scene_open("[layout]\n#########\n#@/.S+..#\n#########\n" STATUES STATUE("guard", "S"));
    View *view = memory_alloc(1, sizeof *view);
    PersonId guard = scene_id(scene, "guard");
    MUST(scene, AT(CLOSE, 3, 2));
    puppet(scene, guard, AT(OPEN, 6, 2));
    scene_run(scene, SECONDS(1));
    assert_int_equal(puppet(scene, guard, WITH(STEP, DIR_EAST)), REFUSAL_NONE);
    scene_run(scene, 1);

    match_view(scene->match, SIDE_POLICE, SCOPE_SIDE, view);
    assert_false(view_person(view, guard)->in_sight);
    assert_int_equal(view_person(view, guard)->at.x, 5);
    assert_int_equal(view->change_count, 1);
    match_view(scene->match, SIDE_POLICE, SCOPE_EVERYTHING, view);
    assert_int_equal(view_person(view, guard)->at.x, 6);
    assert_int_equal(view->change_count, 2);
    free(view);
    scene_close(scene);
}

static void a_lock_that_is_not_on_the_blueprint_is_learnt_beside_it(void **state)
{
    (void)state;
    Scene *scene =
        scene_open("[layout]\n#######\n#@..D.#\n#######\n[door d]\nat = D\nlocked = 99%%\n");
    const Terrain *known = &scene->world->knowledge[SIDE_POLICE].terrain;
    assert_int_equal(tile_at(scene, 5, 2), TILE_LOCKED_DOOR);
    scene_walk(scene, YOU, DIR_EAST, 1);
    assert_int_equal(terrain_tile(known, (Point){5, 2}), TILE_DOOR);
    scene_walk(scene, YOU, DIR_EAST, 1);
    assert_int_equal(terrain_tile(known, (Point){5, 2}), TILE_LOCKED_DOOR);
    scene_close(scene);
}

static ViewPerson after_naming(Scene *scene, Command command, PersonId target, Refusal *refusal)
{
    View *view = memory_alloc(1, sizeof *view);
    scene_start(scene, 1);
    MUST(scene, AT(FIRE, 2, 2)); /* so that there is something to reload */
    scene_run(scene, SECONDS(1));
    command.target = target;
    *refusal = scene_do(scene, YOU, command);
    match_view(scene->match, SIDE_POLICE, SCOPE_SIDE, view);
    ViewPerson self = view->people[0];
    free(view);
    return self;
}

static void naming_someone_unseen_tells_no_more_than_naming_nobody_real(void **state)
{
    (void)state;
    Scene *scene = scene_open(
        "[layout]\n#######\n#..####\n#.@+.##\n#######\n###S###\n#######\n" STATUES STATUE("guard",
                                                                                          "S"));
    for (CommandKind kind = COMMAND_NONE; kind < COMMAND_KIND_COUNT; kind++) {
        Command command = {kind, .at = {4, 3}, .flag = true};
        Refusal real, unreal;
        ViewPerson one = after_naming(scene, command, FIRST_OTHER, &real);
        ViewPerson other = after_naming(scene, command, FIRST_OTHER + 1, &unreal);
        if (real != unreal || one.facing != other.facing)
            fail_msg("%s gives him away", COMMAND_NAMES[kind]);
    }
    scene_close(scene);
}

static void smoke_stops_sight_and_never_a_blast(void **state)
{
    (void)state;
    Rng rng = {4};
    int hidden_yet_caught = 0;
    for (int round = 0; round < 200; round++) {
        Terrain *clear = random_terrain(&rng, round % 20), *smoky = memory_alloc(1, sizeof *smoky);
        *smoky = *clear;
        cloud_fill_smoke(smoky, random_point(&rng), 3);
        Point centre = random_point(&rng);
        for (Point at = {1, 1}; at.y <= SIDE; at.y++)
            for (at.x = 1; at.x <= SIDE; at.x++) {
                bool caught = burst_catches(smoky, centre, 8, at);
                assert_int_equal(caught, burst_catches(clear, centre, 8, at));
                hidden_yet_caught += caught && !sight_sees(smoky, eye_all_round(centre), at);
            }
        free(clear);
        free(smoky);
    }
    assert_true(hidden_yet_caught > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_symmetric_and_a_field_of_view_is_exactly_what_its_eye_sees),
        cmocka_unit_test(a_diagonal_wall_lets_no_sight_through),
        cmocka_unit_test(asking_about_one_listener_agrees_with_the_whole_spread),
        cmocka_unit_test(noise_loses_4_m_at_a_door_and_10_m_at_a_wall_and_goes_round_corners),
        cmocka_unit_test(stairs_join_two_floors_for_walking_and_noise_but_not_for_sight),
        cmocka_unit_test(officers_see_through_glass_and_over_cover_but_not_through_doors),
        cmocka_unit_test(what_is_only_heard_shows_as_a_fading_mark_near_its_source),
        cmocka_unit_test(the_team_remembers_what_it_saw_and_learns_nothing_unseen),
        cmocka_unit_test(a_lock_that_is_not_on_the_blueprint_is_learnt_beside_it),
        cmocka_unit_test(naming_someone_unseen_tells_no_more_than_naming_nobody_real),
        cmocka_unit_test(smoke_stops_sight_and_never_a_blast),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
