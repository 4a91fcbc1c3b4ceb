/* However many search for a way, and in vain, a tick does only so much of it. */
#include <stdlib.h>

#include "game/base/rng.h"
#include "game/content/page.h"
#include "tests/support/scene.h"

enum { SIDE = 160, CROWD = 200 };

/* A hall with a crowd that patrols to a cell in its far corner. With `maze`, the way there winds
 * over all the floor. The officer is walled in. */
static Scene *open_hall(char cell_door, bool maze)
{
    Writer map = {0};
    page_print(&map, "[layout]\n#@#\n###\n");
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            bool wall = maze && y > 4 && y % 2 == 1 && x != (y % 4 == 1 ? 0 : SIDE - 1);
            write_u8(&map, y < 4 ? 'S' : wall ? '#' : '.');
        }
        write_u8(&map, '\n');
    }
    page_print(&map, "%*s%c\n%*sP\n[suspect s]\nat = S\ncount = %d\npatrol = P\n", SIDE - 1, "",
               cell_door, SIDE - 1, "", CROWD);
    Scene *scene = scene_open("%s", page_text(&map));
    writer_free(&map);
    return scene;
}

static int tiles_searched_in_a_tick(Scene *scene)
{
    scene_run(scene, 1);
    return NAV_TILES_A_TICK - scene->match->routes.tiles_left;
}

static void a_crowd_that_cannot_get_there_searches_the_floor_only_once(void **state)
{
    (void)state;
    Scene *scene = open_hall('=', false);
    int tiles = 0;
    for (Ticks tick = 0; tick < SECONDS(20); tick++)
        tiles += tiles_searched_in_a_tick(scene);
    assert_in_range(tiles, SIDE * SIDE, 2 * SIDE * SIDE - 1);
    scene_close(scene);
}

static void a_crowd_with_a_long_way_to_find_takes_turns_and_all_set_off(void **state)
{
    (void)state;
    Scene *scene = open_hall('.', true);
    int busy_ticks = 0;
    PersonSet moved = {0};
    for (Ticks tick = 0; tick < SECONDS(20); tick++) {
        int tiles = tiles_searched_in_a_tick(scene);
        assert_in_range(tiles, 0, NAV_TILES_A_TICK + SIDE * SIDE);
        busy_ticks += tiles >= NAV_TILES_A_TICK;
        FOR_EACH_IN_SET (who, &scene->world->from_map)
            if (!point_equal(scene->world->people[who].at, scene->world->people[who].post))
                set_put(&moved, who, true);
    }
    assert_true(busy_ticks > 1);
    FOR_EACH_IN_SET (who, &scene->world->from_map)
        assert_true(set_has(&moved, who));
    scene_close(scene);
}

static void in_ticks_that_never_have_time_for_all_everyone_gets_a_turn(void **state)
{
    (void)state;
    static NavLedger ledger;
    static Nav nav = {.ledger = &ledger};
    int turns[10] = {0};
    for (Ticks tick = 0; tick < 6; tick++) {
        nav_ledger_ration(&ledger);
        for (int who = 1; who < COUNT_OF(turns); who++)
            if (nav_has_time(&nav, who)) {
                ledger.tiles_left -= NAV_TILES_A_TICK / 3 + 1;
                turns[who]++;
            }
    }
    for (int who = 1; who < COUNT_OF(turns); who++)
        assert_int_equal(turns[who], 2);
}

static void what_is_known_of_dead_ends_never_changes_an_answer(void **state)
{
    (void)state;
    enum { WIDTH = 120, HEIGHT = 60, MIDDLE = WIDTH / 2 };
    static const Tile GATES[] = {TILE_WINDOW,    TILE_LOCKED_DOOR,  TILE_WEDGED_DOOR,
                                 TILE_WEAK_WALL, TILE_WINDOW,       TILE_LOCKED_DOOR,
                                 TILE_OPEN_DOOR, TILE_BROKEN_WINDOW};
    static uint8_t tiles[WIDTH * HEIGHT];
    static Terrain terrain;
    static NavLedger ledger;
    static Nav knowing = {.ledger = &ledger}, fresh;
    Rng rng = rng_stream(3, 0, 0);
    for (int i = 0; i < COUNT_OF(tiles); i++)
        tiles[i] = i % WIDTH + 1 == MIDDLE ? TILE_WALL
                   : rng_chance(&rng, 12)  ? TILE_COVER
                                           : TILE_FLOOR;
    terrain_init(&terrain, WIDTH, HEIGHT, tiles);
    int spared = 0, found = 0;
    for (int round = 0; round < 3000; round++) {
        if (round % 15 == 0)
            terrain_set(&terrain, (Point){MIDDLE, 10 * rng_between(&rng, 1, 2)},
                        GATES[rng_below(&rng, COUNT_OF(GATES))]);
        NavRules rules = nav_walking_rules();
        if (round % 4 == 0)
            nav_toll_doors(&rules, DOOR_UNLOCK, 40);
        Point from = {rng_between(&rng, 1, WIDTH), 0}, to = {MIDDLE + rng_between(&rng, -3, 3), 0};
        from.y = rng_between(&rng, 1, HEIGHT);
        to.y = rng_between(&rng, 8, 22);
        bool beside = rng_chance(&rng, 50);
        Route route;
        ledger.tiles_left = 0;
        bool reached = nav_route(&knowing, &terrain, &rules, from, to, beside, &route);
        assert_int_equal(reached, nav_route(&fresh, &terrain, &rules, from, to, beside, &route));
        spared += !reached && ledger.tiles_left == 0 && terrain_tile(&terrain, to) == TILE_FLOOR;
        found += reached;
    }
    assert_true(spared > 100 && found > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crowd_that_cannot_get_there_searches_the_floor_only_once),
        cmocka_unit_test(a_crowd_with_a_long_way_to_find_takes_turns_and_all_set_off),
        cmocka_unit_test(in_ticks_that_never_have_time_for_all_everyone_gets_a_turn),
        cmocka_unit_test(what_is_known_of_dead_ends_never_changes_an_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
