/* Fields of view and paths, between the same random tiles for the game and for libtcod. */
#include "ai/nav.h"
#include "game/base/rng.h"
#include "game/terrain/sight.h"
#include "tests/bench/maps.h"
#include "tests/bench/meters.h"
#include "tests/bench/parts.h"
#include "tests/bench/report.h"
#include "tests/bench/tcod.h"
#include "tests/support/authoring.h"

enum { MOST_TRIALS = 2000, BATCHES = 7, TIMES_AS_FAST = 3 };

typedef struct {
    Terrain terrain;
    Tcod *tcod;
    Point spots[MOST_TRIALS + 1];
    Nav nav;
    NavRules rules;
} Ground;

typedef void Trial(Ground *ground, const Point *spots);

static void look(Ground *ground, const Point *spots)
{
    Fov fov;
    fov_compute(&fov, &ground->terrain, eye_all_round(spots[0]));
}

static void look_by_tcod(Ground *ground, const Point *spots)
{
    tcod_look(ground->tcod, spots[0], SIGHT_RANGE_M);
}

static void find_path(Ground *ground, const Point *spots)
{
    Route route;
    assert_true(nav_route(&ground->nav, &ground->terrain, &ground->rules, spots[0], spots[1], false,
                          &route));
}

static void find_path_by_tcod(Ground *ground, const Point *spots)
{
    assert_true(tcod_find_path(ground->tcod, spots[0], spots[1]));
}

static const struct {
    const char *what;
    Building building;
    Trial *ours, *theirs;
    int trials;
} CASES[] = {
    {"field of view, 78x40, doors shut", {78, 40, '+', .suspects = 0}, look, look_by_tcod, 2000},
    {"field of view, 78x40, doors open", {78, 40, '/', .suspects = 0}, look, look_by_tcod, 2000},
    {"field of view, 78x40, one hall", {78, 40, 0, .suspects = 0}, look, look_by_tcod, 2000},
    {"field of view, 256x256, doors open",
     {256, 256, '/', .suspects = 0},
     look,
     look_by_tcod,
     2000},
    {"path, 78x40", {78, 40, '/', .suspects = 0}, find_path, find_path_by_tcod, 1000},
    {"path, 256x256", {256, 256, '/', .suspects = 0}, find_path, find_path_by_tcod, 200},
};

enum { SMALL_MAP_CASE = 1, LARGE_MAP_CASE = 3 };

static Ground *ground_make(Building building)
{
    Ground *ground = memory_alloc(1, sizeof *ground);
    Content *content = building_load(building);
    terrain_from_map(&ground->terrain, &content->map);
    content_free(content);
    ground->tcod = tcod_open(&ground->terrain);
    ground->rules = nav_walking_rules();

    Rng dice = rng_stream(1, 0, 0);
    for (Point *spot = ground->spots; spot <= ground->spots + MOST_TRIALS; spot++)
        while (terrain_has(&ground->terrain, *spot, BLOCKS_WALK)) {
            spot->x = rng_between(&dice, 1, building.width);
            spot->y = rng_between(&dice, 1, building.height);
        }
    return ground;
}

static double mean_us(Ground *ground, Trial *trial, int trials)
{
    double start_us = meter_own_cpu_us();
    for (int i = 0; i < trials; i++)
        trial(ground, &ground->spots[i]);
    return (meter_own_cpu_us() - start_us) / trials;
}

/* The two take turns, so that whatever else the machine does falls on both. */
static Row run_case(int index)
{
    Ground *ground = ground_make(CASES[index].building);
    double ours[BATCHES], theirs[BATCHES] = {0};
    for (int batch = 0; batch < BATCHES; batch++) {
        ours[batch] = mean_us(ground, CASES[index].ours, CASES[index].trials);
        if (ground->tcod)
            theirs[batch] = mean_us(ground, CASES[index].theirs, CASES[index].trials);
    }
    Row row = {CASES[index].what,
               "us",
               percentile(ours, BATCHES, 50),
               ground->tcod ? "libtcod" : NULL,
               percentile(theirs, BATCHES, 50),
               {RATIO_AT_MOST, 1.0 / TIMES_AS_FAST}};
    if (ground->tcod)
        tcod_close(ground->tcod);
    free(ground);
    return row;
}

void measure_grid(void)
{
    Row rows[COUNT_OF(CASES)];
    for (int i = 0; i < COUNT_OF(CASES); i++)
        report_row(rows[i] = run_case(i));
    report_row((Row){"field of view, large map against small",
                     "us",
                     rows[LARGE_MAP_CASE].value,
                     "78x40",
                     rows[SMALL_MAP_CASE].value,
                     {RATIO_AT_MOST, 1}});
    if (!rows[0].beside)
        report_note("libtcod is not installed: Debian's package is libtcod-dev");
}
