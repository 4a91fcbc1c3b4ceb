#include <string.h>

#include "ai/nav.h"
#include "game/base/rng.h"
#include "tests/support/scene.h"

enum { SIDE = 18, FAR = 1 << 28 };

static Nav nav;
static Terrain terrain;

static Point random_point(Rng *rng)
{
    int x = rng_between(rng, 1, SIDE);
    return (Point){x, rng_between(rng, 1, SIDE)};
}

static void build_at_random(Rng *rng)
{
    static const Tile MIX[] = {TILE_FLOOR, TILE_FLOOR, TILE_FLOOR,       TILE_FLOOR,
                               TILE_FLOOR, TILE_FLOOR, TILE_WALL,        TILE_WALL,
                               TILE_COVER, TILE_DOOR,  TILE_LOCKED_DOOR, TILE_BROKEN_WINDOW};
    uint8_t tiles[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        tiles[i] = MIX[rng_below(rng, COUNT_OF(MIX))];
    terrain_init(&terrain, SIDE, SIDE, tiles);
    for (int i = rng_below(rng, 4); i > 0; i--) {
        Point a = random_point(rng), b = random_point(rng);
        if (point_equal(a, b) || terrain_tile(&terrain, a) == TILE_STAIRS ||
            terrain_tile(&terrain, b) == TILE_STAIRS)
            continue;
        terrain_set(&terrain, a, TILE_STAIRS);
        terrain_set(&terrain, b, TILE_STAIRS);
        terrain.stairs[terrain.stairs_count++] = (StairLink){a, b};
    }
}

/* By the rules of movement themselves, or FAR. */
static int cost_of(const NavRules *rules, Point from, int step)
{
    Point to = nav_step(&terrain, from, step);
    int toll = rules->toll_dm[terrain_tile(&terrain, to)];
    if (toll == NAV_BARRED)
        return FAR;
    if (step == ROUTE_CLIMB)
        return NAV_CLIMB_DM + toll;
    if (dir_is_diagonal(step))
        return step_check(&terrain, from, step) == REFUSAL_NONE ? DIAGONAL_DM + toll : FAR;
    return STRAIGHT_DM + toll;
}

static void relax_until_settled(const NavRules *rules, Point from, int lengths[][SIDE + 2])
{
    for (int i = 0; i < (SIDE + 2) * (SIDE + 2); i++)
        lengths[i / (SIDE + 2)][i % (SIDE + 2)] = FAR;
    lengths[from.y][from.x] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < SIDE * SIDE * (ROUTE_CLIMB + 1); i++) {
            Point at = {i % SIDE + 1, i / SIDE % SIDE + 1};
            int step = i / (SIDE * SIDE);
            Point to = nav_step(&terrain, at, step);
            int length = lengths[at.y][at.x] + cost_of(rules, at, step);
            if (length < lengths[to.y][to.x]) {
                lengths[to.y][to.x] = length;
                changed = true;
            }
        }
    }
}

static void every_route_is_legal_and_the_cheapest(void **state)
{
    (void)state;
    Rng rng = rng_stream(7, 0, 0);
    NavRules rules = nav_walking_rules();
    int found = 0, lengths[SIDE + 2][SIDE + 2];
    for (int round = 0; round < 80; round++) {
        build_at_random(&rng);
        rules.toll_dm[TILE_LOCKED_DOOR] = round % 2 ? 254 : NAV_BARRED;
        Point from = random_point(&rng);
        relax_until_settled(&rules, from, lengths);
        /* Enough searches in all for the working memory's counter to wrap. */
        for (int i = 0; i < 40; i++) {
            Point to = random_point(&rng), at = from;
            Route route;
            if (point_equal(to, from))
                continue;
            bool reached = nav_route(&nav, &terrain, &rules, from, to, false, &route);
            assert_int_equal(reached ? route.length_dm : FAR, lengths[to.y][to.x]);
            int length = 0;
            for (int n = 0; n < route.count; at = nav_step(&terrain, at, route.steps[n++]))
                length += cost_of(&rules, at, route.steps[n]);
            assert_true(!reached || (point_equal(at, to) && length == route.length_dm));
            found += reached;
        }
    }
    assert_true(found > 1000);
}

static void reachable_tiles_come_nearest_first_and_within_the_limit(void **state)
{
    (void)state;
    Rng rng = rng_stream(8, 0, 0);
    NavRules rules = nav_walking_rules();
    int lengths[SIDE + 2][SIDE + 2];
    NavTile tiles[SIDE * SIDE];
    for (int round = 0; round < 20; round++) {
        build_at_random(&rng);
        Point from = random_point(&rng);
        relax_until_settled(&rules, from, lengths);
        int count = nav_reachable(&nav, &terrain, &rules, from, 90, tiles, COUNT_OF(tiles));
        int expected = 0;
        for (int i = 0; i < SIDE * SIDE; i++)
            expected += lengths[i / SIDE + 1][i % SIDE + 1] <= 90;
        assert_int_equal(count, expected);
        for (int i = 0; i < count; i++) {
            assert_int_equal(tiles[i].length_dm, lengths[tiles[i].at.y][tiles[i].at.x]);
            assert_true(i == 0 || tiles[i].length_dm >= tiles[i - 1].length_dm);
        }
    }
}

static void open_floor(int width, int height)
{
    static uint8_t tiles[MAX_MAP_SIDE * MAX_MAP_SIDE];
    memset(tiles, TILE_FLOOR, sizeof tiles);
    terrain_init(&terrain, width, height, tiles);
}

static void a_tile_to_avoid_is_passed_only_when_there_is_no_way_round(void **state)
{
    (void)state;
    NavRules rules = nav_walking_rules();
    rules.avoid = &(Point){3, 1};
    rules.avoid_count = 1;
    Route route;
    open_floor(5, 2);
    assert_true(nav_route(&nav, &terrain, &rules, (Point){1, 1}, (Point){5, 1}, false, &route));
    assert_int_equal(route.length_dm, 2 * STRAIGHT_DM + 2 * DIAGONAL_DM);
    open_floor(5, 1);
    assert_true(nav_route(&nav, &terrain, &rules, (Point){1, 1}, (Point){5, 1}, false, &route));
    assert_int_equal(route.length_dm, 4 * STRAIGHT_DM + NAV_AVOID_DM);
}

static void a_long_way_is_cut_short_and_beside_stops_within_reach(void **state)
{
    (void)state;
    NavRules rules = nav_walking_rules();
    Route route;
    open_floor(MAX_MAP_SIDE, 1);
    terrain_set(&terrain, (Point){MAX_MAP_SIDE, 1}, TILE_WALL);
    Point from = {1, 1}, wall = {MAX_MAP_SIDE, 1};
    assert_false(nav_route(&nav, &terrain, &rules, from, wall, false, &route));
    assert_true(nav_route(&nav, &terrain, &rules, from, wall, true, &route));
    assert_int_equal(route.count, MAX_ROUTE_STEPS);
    assert_int_equal(route.length_dm, (MAX_MAP_SIDE - 2) * STRAIGHT_DM);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_route_is_legal_and_the_cheapest),
        cmocka_unit_test(reachable_tiles_come_nearest_first_and_within_the_limit),
        cmocka_unit_test(a_tile_to_avoid_is_passed_only_when_there_is_no_way_round),
        cmocka_unit_test(a_long_way_is_cut_short_and_beside_stops_within_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
