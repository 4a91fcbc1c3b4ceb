/* The floor that the client lights is the floor on which the server would show it a man. */
#include <stdlib.h>

#include "game/ui/map/map_view.h"
#include "tests/support/props.h"

enum { WIDTH = 80, HEIGHT = 12 };

static Scene *at_a_door(void)
{
    return scene_open("[map]\nkit = pistol, mirror, flashbang 2\n[layout]\n"
                      "####################################\n"
                      "#....#.............................#\n"
                      "#....#.#...........................#\n"
                      "#...@+.............................#\n"
                      "#....#.............................#\n"
                      "####################################\n");
}

/* Fails at the first tile on which they differ. Returns how many are lit. */
static int lit_floor(const Scene *scene)
{
    static Cell cells[WIDTH * HEIGHT];
    Blueprint *blueprint = memory_alloc(1, sizeof *blueprint);
    View *view = memory_alloc(1, sizeof *view);
    MapView *map = memory_alloc(1, sizeof *map);
    blueprint_make(blueprint, scene->content, MODE_MISSION, DIFFICULTY_VETERAN);
    match_view(scene->match, SIDE_POLICE, SCOPE_SIDE, view);
    map_view_draw(map, canvas_over(cells, WIDTH, HEIGHT, (Look){.ascii = true}),
                  &(MapScene){blueprint, view, .now = view->tick});
    int lit = 0;
    for (Point at = {1, 1}; at.y <= blueprint->height; at.y++)
        for (at.x = 1; at.x <= blueprint->width; at.x++) {
            if (terrain_tile(&scene->world->terrain, at) != TILE_FLOOR)
                continue;
            bool shown = map->fog[cell_of(at)] == FOG_SEEN;
            if (shown != world_side_sees(scene->world, SIDE_POLICE, at))
                fail_msg("%d,%d is %s by the client alone", at.x, at.y, shown ? "lit" : "hidden");
            lit += shown;
        }
    free(map);
    free(view);
    free(blueprint);
    return lit;
}

static void a_mirror_lights_what_it_shows_and_no_more(void **state)
{
    (void)state;
    Scene *scene = at_a_door();
    int own_room = lit_floor(scene);
    MUST(scene, AT(MIRROR, 6, 4));
    assert_true(lit_floor(scene) > own_room);
    scene_close(scene);
}

static void a_marksman_lights_what_he_sees_once_he_is_in_place(void **state)
{
    (void)state;
    Scene *scene = scene_open("[layout]\n############\n#@.#.......#\n#..#.......#\n#..#.......#\n"
                              "#..#.......#\n#..####=####\n#..........#\n############\n");
    int outside = lit_floor(scene);
    MUST(scene, ((Command){COMMAND_MARKSMAN, .at = {8, 6}, .code = 1}));
    assert_int_equal(lit_floor(scene), outside);
    scene_run(scene, SECONDS(30));
    assert_true(lit_floor(scene) > outside);
    scene_close(scene);
}

static void a_stunned_officer_lights_nothing(void **state)
{
    (void)state;
    Scene *scene = at_a_door();
    throw_and_wait(scene, "flashbang", (Point){4, 4});
    assert_true(world_is_stunned(scene->world, YOU));
    assert_int_equal(lit_floor(scene), 0);
    scene_run(scene, SECONDS(6));
    assert_int_equal(lit_floor(scene), 16);
    scene_close(scene);
}

static void the_client_takes_nothing_to_be_in_view_beyond_the_range_of_sight(void **state)
{
    (void)state;
    Scene *scene = at_a_door();
    View *view = memory_alloc(1, sizeof *view);
    MUST(scene, AT(OPEN, 6, 4));
    match_view(scene->match, SIDE_POLICE, SCOPE_SIDE, view);
    MapScene shown = {.view = view, .terrain = &scene->world->terrain, .you = YOU};
    for (Point at = {6, 4}; at.x < 36; at.x++)
        assert_int_equal(scene_in_view(&shown, at), world_side_sees(scene->world, SIDE_POLICE, at));
    assert_false(scene_in_view(&shown, (Point){35, 4}));
    free(view);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mirror_lights_what_it_shows_and_no_more),
        cmocka_unit_test(a_marksman_lights_what_he_sees_once_he_is_in_place),
        cmocka_unit_test(a_stunned_officer_lights_nothing),
        cmocka_unit_test(the_client_takes_nothing_to_be_in_view_beyond_the_range_of_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
