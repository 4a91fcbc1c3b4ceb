/* The shipped lessons and the station, loaded from their files and played by their own plans. */
#include <stdlib.h>
#include <string.h>

#include "game/content/catalogue.h"
#include "game/content/skills.h"
#include "game/match/batch.h"
#include "game/ui/canvas.h"
#include "game/ui/keys.h"
#include "tests/support/scene.h"

enum {
    SEEDS = 100,
    LEAST_PASSES = 95,
    LONGEST_LESSON = SECONDS(120),
    /* What an 80 x 24 screen shows without scrolling, and in the two rows of the hint. */
    SCREEN_TILES_ACROSS = 26,
    SCREEN_TILES_DOWN = 17,
    HINT_COLUMNS = 76,
    HINT_ROWS = 2,
    /* Of 100. Four standard errors of a rate measured over SEEDS runs, at their widest. */
    CLEAR_GAP = 20
};

typedef struct {
    Content *lessons[SKILL_COUNT], *station;
    int lesson_count;
} Shipped;

/* Each but `mean_time` is out of 100. */
typedef struct {
    int passes, mean_score, mean_risk;
    Ticks mean_time;
} Outcome;

/* As `breach check --strict` would have it: with no error and no warning. */
static Content *load_strictly(const Paths *paths, const char *path)
{
    Diagnostics *problems = calloc(1, sizeof *problems);
    assert_non_null(problems);
    Content *content =
        content_load(&(ContentRequest){.paths = paths, .map = path, .warn = true}, problems);
    diagnostics_print(problems, stderr);
    assert_int_equal(problems->errors + problems->warnings, 0);
    diagnostics_free(problems);
    free(problems);
    return content;
}

static int load_shipped(void **state)
{
    static const Paths PATHS = {.shipped = "."};
    Shipped *shipped = *state = calloc(1, sizeof *shipped);
    assert_non_null(shipped);
    Catalogue catalogue = {0};
    catalogue_scan(&catalogue, &PATHS, NULL);
    for (int i = 0; i < catalogue.count; i++) {
        const CatalogueEntry *entry = &catalogue.entries[i];
        if (entry->shelf == SHELF_STATION)
            shipped->station = load_strictly(&PATHS, entry->path);
        if (entry->shelf != SHELF_LESSONS)
            continue;
        assert_true(shipped->lesson_count < SKILL_COUNT);
        shipped->lessons[shipped->lesson_count++] = load_strictly(&PATHS, entry->path);
    }
    catalogue_free(&catalogue);
    assert_int_equal(shipped->lesson_count, SKILL_COUNT);
    assert_non_null(shipped->station);
    return 0;
}

static int free_shipped(void **state)
{
    Shipped *shipped = *state;
    for (int i = 0; i < shipped->lesson_count; i++)
        content_free(shipped->lessons[i]);
    content_free(shipped->station);
    free(shipped);
    return 0;
}

static Outcome play_plan(const Content *content, const char *name)
{
    enum { PPM_PER_PERCENT = 10000 };
    int plan = content_find_plan(content, name);
    if (plan == NO_INDEX)
        fail_msg("%s has no plan '%s'", content->map.id, name);
    Batch batch = {.content = content, .setup = match_setup(content, 1), .runs = SEEDS, .jobs = 1};
    batch.setup.give_up_at = LONGEST_LESSON;
    match_setup_use_plan(&batch.setup, content, plan);
    BatchSummary *summary = calloc(1, sizeof *summary);
    assert_non_null(summary);
    batch_run(&batch, summary);
    Outcome outcome = {.passes = summary->passes,
                       .mean_score = summary->score_sum / SEEDS,
                       .mean_risk = summary->risk_sum_ppm / SEEDS / PPM_PER_PERCENT,
                       .mean_time = summary->ticks / SEEDS};
    free(summary);
    return outcome;
}

static void every_skill_has_its_lesson_and_the_basic_ones_come_first(void **state)
{
    static const Skill ORDER[SKILL_COUNT] = {
        SKILL_DOORS,      SKILL_ARRESTS,  SKILL_FLASHBANG, SKILL_NOISE,  SKILL_MIRROR,
        SKILL_BREACHING,  SKILL_TRIGGERS, SKILL_RUNNERS,   SKILL_SQUAD,  SKILL_GO_CODES,
        SKILL_CREW_ALERT, SKILL_LIGHT,    SKILL_CALL_OUT,  SKILL_WINDOWS};
    const Shipped *shipped = *state;
    for (int i = 0; i < SKILL_COUNT; i++)
        assert_string_equal(shipped->lessons[i]->map.teaches, SKILL_NAMES[ORDER[i]]);
}

static void a_lesson_fits_the_smallest_screen_and_opens_with_a_hint(void **state)
{
    const Shipped *shipped = *state;
    for (int i = 0; i < SKILL_COUNT; i++) {
        const MapDef *map = &shipped->lessons[i]->map;
        assert_in_range(map->width, 1, SCREEN_TILES_ACROSS);
        assert_in_range(map->height, 1, SCREEN_TILES_DOWN);
        assert_true(map->hint_count > 0);
        assert_int_equal(map->hints[0].at.kind, PLACE_NONE);
        assert_int_equal(map->hints[0].on.kind, EVENT_START);
    }
}

static void a_demonstration_passes_within_par_and_risks_nothing(void **state)
{
    const Shipped *shipped = *state;
    for (int i = 0; i < SKILL_COUNT; i++) {
        const MapDef *map = &shipped->lessons[i]->map;
        Outcome demo = play_plan(shipped->lessons[i], "demo");
        assert_in_range(map->par, 1, LONGEST_LESSON - 1);
        if (demo.passes < LEAST_PASSES || demo.mean_time > map->par || demo.mean_risk > 0)
            fail_msg("%s: %d passes, risk %d%%, %.1f s", map->id, demo.passes, demo.mean_risk,
                     ticks_to_seconds(demo.mean_time));
    }
}

static void a_mistake_does_measurably_worse(void **state)
{
    const Shipped *shipped = *state;
    for (int i = 0; i < SKILL_COUNT; i++) {
        Outcome demo = play_plan(shipped->lessons[i], "demo");
        Outcome mistake = play_plan(shipped->lessons[i], "mistake");
        if (demo.passes - mistake.passes < CLEAR_GAP &&
            demo.mean_score - mistake.mean_score < CLEAR_GAP &&
            mistake.mean_risk - demo.mean_risk < CLEAR_GAP)
            fail_msg("%s: the mistake has %d passes, score %d and risk %d%%",
                     shipped->lessons[i]->map.id, mistake.passes, mistake.mean_score,
                     mistake.mean_risk);
    }
}

/* Stands still at the start for as long as a lesson may last. The caller frees it. */
static Match *stand_idle(const Content *content, int bots)
{
    MatchSetup setup = match_setup(content, 1);
    match_setup_add_player(&setup, "Reader", TEAM_LEAD, &content->map.kit);
    match_setup_add_bots(&setup, content, bots);
    Match *match = calloc(1, sizeof *match);
    Workspace *work = calloc(1, sizeof *work);
    assert_true(match && work);
    match_start(match, content, &setup, work);
    while (!match_is_over(match) && match->world.tick < LONGEST_LESSON)
        match_tick(match, work);
    free(work);
    return match;
}

static void nothing_happens_while_the_first_hint_is_read(void **state)
{
    const Shipped *shipped = *state;
    for (int i = 0; i < SKILL_COUNT; i++) {
        const MapDef *map = &shipped->lessons[i]->map;
        Match *match = stand_idle(shipped->lessons[i], map->bots);
        if (match_is_over(match) || match->world.spotted || match->hints_shown != 1)
            fail_msg("%s does not wait for the player", map->id);
        free(match);
    }
}

static void assert_shown_whole(const char *text)
{
    for (KeyPreset preset = 0; preset < PRESET_COUNT; preset++) {
        Keymap keymap = keymap_preset(preset);
        char filled[4 * HINT_ROWS * HINT_COLUMNS];
        keymap_fill(&keymap, text, filled, sizeof filled);
        if (strpbrk(filled, "{}") || strstr(filled, "no key for"))
            fail_msg("no such control: %s", filled);
        if (wrapped_rows(filled, HINT_COLUMNS) > HINT_ROWS)
            fail_msg("too long: %s", filled);
    }
}

static void every_hint_names_real_controls_and_fits_two_rows(void **state)
{
    const Shipped *shipped = *state;
    for (int i = 0; i <= SKILL_COUNT; i++) {
        const MapDef *map = i < SKILL_COUNT ? &shipped->lessons[i]->map : &shipped->station->map;
        for (int hint = 0; hint < map->hint_count; hint++)
            assert_shown_whole(map->hints[hint].text);
        for (int fixture = 0; fixture < map->fixture_count; fixture++)
            assert_shown_whole(map->fixtures[fixture].text);
    }
}

static void the_station_holds_a_full_team_and_never_ends(void **state)
{
    const Content *station = ((const Shipped *)*state)->station;
    assert_true(station->map.entrances[0].tile_count >= MAX_OFFICERS);
    Match *match = stand_idle(station, MAX_OFFICERS - 1);
    assert_int_equal(match->world.objective_count, 0);
    assert_false(match_is_over(match));
    free(match);
}

static void the_station_has_every_kind_of_fixture_and_dispatch_is_near(void **state)
{
    enum { A_FEW_STEPS = 4 };
    const MapDef *map = &((const Shipped *)*state)->station->map;
    int counts[FIXTURE_KIND_COUNT] = {0};
    for (const FixtureDef *def = map->fixtures; def < map->fixtures + map->fixture_count; def++) {
        counts[def->kind]++;
        if (def->kind == FIXTURE_DISPATCH)
            assert_true(distance_steps(map->entrances[0].tiles[0], def->at.tiles[0]) <=
                        A_FEW_STEPS);
    }
    for (int kind = 0; kind < FIXTURE_KIND_COUNT; kind++)
        if (counts[kind] == 0)
            fail_msg("the station has no %s", FIXTURE_KIND_NAMES[kind]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_skill_has_its_lesson_and_the_basic_ones_come_first),
        cmocka_unit_test(a_lesson_fits_the_smallest_screen_and_opens_with_a_hint),
        cmocka_unit_test(a_demonstration_passes_within_par_and_risks_nothing),
        cmocka_unit_test(a_mistake_does_measurably_worse),
        cmocka_unit_test(nothing_happens_while_the_first_hint_is_read),
        cmocka_unit_test(every_hint_names_real_controls_and_fits_two_rows),
        cmocka_unit_test(the_station_holds_a_full_team_and_never_ends),
        cmocka_unit_test(the_station_has_every_kind_of_fixture_and_dispatch_is_near),
    };
    return cmocka_run_group_tests(tests, load_shipped, free_shipped);
}
