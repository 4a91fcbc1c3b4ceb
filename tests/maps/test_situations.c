/* The small maps of situations/, each played by two of its plans, of which one must clearly win. */
#include <stdlib.h>
#include <string.h>

#include "game/base/text.h"
#include "game/match/batch.h"
#include "tests/support/scene.h"

enum { FIRST_SEED = 5000, SEEDS = 100, CLEAR_GAP = 15, LONGEST_RUN = SECONDS(20 * 60) };

/* `override` may be NULL. */
static Content *load(const char *name, const char *override)
{
    static const Paths PATHS = {.shipped = "."};
    char path[100];
    text_format(path, sizeof path, "tests/maps/situations/%s.ini", name);
    Diagnostics *problems = calloc(1, sizeof *problems);
    assert_non_null(problems);
    Content *content = content_load(&(ContentRequest){.paths = &PATHS,
                                                      .map = path,
                                                      .overrides = &override,
                                                      .override_count = override != NULL},
                                    problems);
    diagnostics_print(problems, stderr);
    diagnostics_free(problems);
    free(problems);
    assert_non_null(content);
    return content;
}

typedef struct {
    int mean_score, hostages_killed;
} Outcome;

static Outcome play(const Content *content, MatchSetup setup, int runs)
{
    Batch batch = {.content = content, .setup = setup, .runs = runs, .jobs = 1};
    batch.setup.give_up_at = LONGEST_RUN;
    BatchSummary *summary = calloc(1, sizeof *summary);
    assert_non_null(summary);
    batch_run(&batch, summary);
    Outcome outcome = {summary->score_sum / runs, summary->hostages_killed};
    free(summary);
    return outcome;
}

static MatchSetup by_plan(const Content *content, const char *plan)
{
    MatchSetup setup = match_setup(content, FIRST_SEED);
    assert_int_not_equal(content_find_plan(content, plan), NO_INDEX);
    match_setup_use_plan(&setup, content, content_find_plan(content, plan));
    return setup;
}

static int score_of(const char *map, const char *plan, const char *override)
{
    Content *content = load(map, override);
    int score = play(content, by_plan(content, plan), SEEDS).mean_score;
    content_free(content);
    return score;
}

/* The scene's events are those of one whole run of that plan. */
static Scene *watch(const char *map, const char *plan, const char *override)
{
    Scene *scene = scene_open("[layout]\n@\n");
    Content *unused = scene->content;
    scene->content = load(map, override);
    scene->setup = by_plan(scene->content, plan);
    scene_start(scene, FIRST_SEED);
    content_free(unused);
    scene_run(scene, LONGEST_RUN);
    return scene;
}

static const struct {
    const char *name; /* of the map, of its better plan, and of that entry's method */
    const char *kit;
} WAYS_IN[] = {
    {"call_out", NULL}, {"lure", NULL}, {"gas", NULL},    {"shield", "map.kit=pistol, shield"},
    {"window", NULL},   {"wall", NULL}, {"pincer", NULL}, {"marksman", NULL}};

static void each_way_in_clearly_beats_crack_and_bang_somewhere(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(WAYS_IN); i++) {
        const char *name = WAYS_IN[i].name;
        int better = score_of(name, name, WAYS_IN[i].kit), bang = score_of(name, "bang", NULL);
        if (better < bang + CLEAR_GAP)
            fail_msg("%s scores %d, and crack and bang %d", name, better, bang);
    }
}

static void each_is_logged_once_as_an_entry_by_its_own_method(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(WAYS_IN); i++) {
        Scene *scene = watch(WAYS_IN[i].name, WAYS_IN[i].name, WAYS_IN[i].kit);
        int occupied = 0;
        for (int nth = 0; nth < scene_count(scene, EVENT_ENTRY); nth++) {
            const Event *entry = scene_event(scene, EVENT_ENTRY, NOBODY, nth);
            if (entry->entry.occupied)
                assert_string_equal(entry->entry.method, WAYS_IN[i].name);
            occupied += entry->entry.occupied;
        }
        assert_int_equal(occupied, 1);
        scene_close(scene);
    }
}

static void no_trick_with_noise_or_grenades_comes_near_the_drill(void **state)
{
    (void)state;
    static const char *const TRICKS[] = {"bangs_outside", "stun_lock", "noisy"};
    int drill = score_of("cell", "drill", NULL);
    assert_int_equal(drill, 100);
    for (int i = 0; i < COUNT_OF(TRICKS); i++)
        assert_in_range(score_of("cell", TRICKS[i], NULL), 0, drill - CLEAR_GAP);
}

static void a_guard_misses_a_hostage_who_is_stolen_under_smoke(void **state)
{
    (void)state;
    Scene *scene = watch("cell", "smoke", NULL);
    const Event *missed = scene_event(scene, EVENT_MISSED, scene_id(scene, "guard"), 0);
    assert_non_null(missed);
    assert_true(missed->tick > scene_event(scene, EVENT_FREED, NOBODY, 0)->tick);
    scene_close(scene);
}

static void a_crew_does_not_file_through_a_covered_door(void **state)
{
    (void)state;
    int room_by_room = score_of("row", "room_by_room", NULL);
    assert_in_range(score_of("row", "shout_and_cover", NULL), 0, room_by_room - CLEAR_GAP);
    assert_true(score_of("row", "shout_cover_then_clear", NULL) < room_by_room);
    Scene *scene = watch("row", "shout_and_cover", NULL);
    assert_in_range(scene_count(scene, EVENT_CUFFED), 0, 2);
    scene_close(scene);
}

static void with_default_keys_care_loses_under_half_the_hostages_that_rushing_does(void **state)
{
    (void)state;
    enum { RUNS = 30, SQUAD = 4 };
    Content *content = load("offices", NULL);
    int killed[TACTIC_COUNT];
    for (Tactic tactic = TACTIC_DYNAMIC; tactic <= TACTIC_RUSH; tactic += 2) {
        MatchSetup setup = match_setup(content, FIRST_SEED);
        setup.tactic = tactic;
        match_setup_add_bots(&setup, content, SQUAD);
        killed[tactic] = play(content, setup, RUNS).hostages_killed;
    }
    assert_true(killed[TACTIC_RUSH] > RUNS / 2);
    assert_true(2 * killed[TACTIC_DYNAMIC] <= killed[TACTIC_RUSH]);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_in_clearly_beats_crack_and_bang_somewhere),
        cmocka_unit_test(each_is_logged_once_as_an_entry_by_its_own_method),
        cmocka_unit_test(no_trick_with_noise_or_grenades_comes_near_the_drill),
        cmocka_unit_test(a_guard_misses_a_hostage_who_is_stolen_under_smoke),
        cmocka_unit_test(a_crew_does_not_file_through_a_covered_door),
        cmocka_unit_test(with_default_keys_care_loses_under_half_the_hostages_that_rushing_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
