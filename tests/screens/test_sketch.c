#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "game/base/text.h"
#include "game/ui/screens/briefing/saved_plans.h"
#include "tests/support/authoring.h"
#include "tests/support/homes.h"

#define SHED                                        \
    "[map]\nname = \"Shed\" ; of tools\n[layout]\n" \
    "  #######\n"                                   \
    "###.#..1#\n"                                   \
    "#@..+.S2#\n"                                   \
    "#########\n"                                   \
    "[stairs up]\nat = 1, 2\n[suspect guard]\nat = S\nhears = nothing\nfacing = east\n"

static Blueprint blueprint;
static SavedPlan file;

static void put(const char *name, const char *text)
{
    Failure why;
    assert_true(file_replace(home_data_path(name), text, strlen(text), &why));
}

static Sketch sketch_on_shed(void)
{
    Content *content = authoring_load(SHED);
    blueprint_make(&blueprint, content, MODE_MISSION, DIFFICULTY_VETERAN);
    content_free(content);
    text_copy(blueprint.id, sizeof blueprint.id, "shed");
    const Command steps[] = {
        {COMMAND_PLAN_STEP, STEP_PACE, .team = TEAM_RED, .code = PACE_SNEAK},
        {COMMAND_PLAN_STEP, STEP_AWAIT, .team = TEAM_RED, .code = 1},
        {COMMAND_PLAN_STEP, STEP_BANG, .team = TEAM_RED, .at = {5, 3}, .to = {7, 3}},
        {COMMAND_PLAN_STEP, STEP_GO, .team = TEAM_BLUE, .at = {4, 2}},
        {COMMAND_PLAN_STEP, STEP_SIGNAL, .team = TEAM_BLUE, .code = 1},
        {COMMAND_PLAN_STEP, STEP_LISTEN, .team = TEAM_BLUE, .at = {5, 3}},
        {COMMAND_PLAN_STEP, STEP_KNOCK, .team = TEAM_BLUE, .at = {5, 3}},
        {COMMAND_PLAN_STEP, STEP_CALL_OUT, .team = TEAM_BLUE, .at = {5, 3}},
        {COMMAND_PLAN_STEP, STEP_GAS, .team = TEAM_BLUE, .at = {5, 3}},
    };
    Sketch sketch = {0};
    file = (SavedPlan){0};
    sketch.count = COUNT_OF(steps);
    memcpy(sketch.steps, steps, sizeof steps);
    return sketch;
}

static bool save(Sketch *sketch, const char *name, Failure *why)
{
    Paths paths = home_paths();
    char path[PATH_SIZE];
    return sketch_save(sketch, &file, &blueprint, &paths, name, path, why);
}

static bool load(Sketch *sketch, const char *id, Failure *why)
{
    Paths paths = home_paths();
    Catalogue catalogue = {0};
    catalogue_scan(&catalogue, &paths, NULL);
    assert_non_null(catalogue_find(&catalogue, id));
    bool loaded =
        sketch_load(sketch, &file, &blueprint, &paths, catalogue_find(&catalogue, id), why);
    catalogue_free(&catalogue);
    return loaded;
}

static void assert_comes_back(void)
{
    Sketch laid = sketch_on_shed(), loaded = {0};
    Failure why;
    assert_true(save(&laid, "pincer", &why));
    if (!load(&loaded, "shed-plan-pincer", &why))
        fail_msg("%s", why.text);
    assert_int_equal(loaded.count, laid.count);
    for (int i = 0; i < laid.count; i++)
        assert_true(fields_equal(&COMMAND_SHAPE, &laid.steps[i], &loaded.steps[i]));
}

static void a_saved_plan_loads_again_and_runs_in_sim_against_the_maps_guards(void **state)
{
    (void)state;
    put("maps/shed.ini", SHED);
    assert_comes_back();
    Writer saved = {0};
    Failure why;
    assert_true(file_read(home_data_path("maps/shed-plan-pincer.ini"), 4096, &saved, &why));
    write_u8(&saved, '\0');
    assert_contains((const char *)saved.data, "include = \"shed\"\n");
    writer_free(&saved);
    assert_contains(breach_output("sim shed-plan-pincer --plan pincer --events --seed 1", 0),
                    "\"event\":\"stunned\",\"who\":\"guard\"");
}

static void a_plan_for_a_map_that_only_the_host_has_carries_the_floor_plan(void **state)
{
    (void)state;
    assert_comes_back();
}

static void saving_replaces_only_the_plan_that_was_opened(void **state)
{
    (void)state;
    Sketch first = sketch_on_shed(), second = first;
    Failure why;
    assert_true(save(&first, "a", &why));
    assert_true(save(&first, "a", &why));
    file = (SavedPlan){0};
    assert_false(save(&second, "a", &why));
    assert_contains(why.text, "already exists");
}

static void neither_a_name_nor_a_hosts_map_id_chooses_the_folder(void **state)
{
    (void)state;
    Sketch sketch = sketch_on_shed();
    Failure why;
    assert_false(save(&sketch, "../a", &why));
    assert_false(save(&sketch, "", &why));
    text_copy(blueprint.id, sizeof blueprint.id, "../../x");
    assert_true(save(&sketch, "a", &why));
    assert_true(file_exists(home_data_path("maps/______x-plan-a.ini")));
}

static void a_file_that_cannot_be_laid_says_why_and_changes_nothing(void **state)
{
    (void)state;
    Sketch sketch = sketch_on_shed();
    Failure why;
    put("maps/shed-plan-a.ini", SHED "[plan a]\nstep = red: cuff guard\n");
    put("maps/shed-plan-b.ini", SHED);
    put("maps/shed-plan-c.ini", "[layout]\n#@#\n[plan c]\nstep = shout\n");
    assert_false(load(&sketch, "shed-plan-a", &why));
    assert_contains(why.text, "'cuff guard' cannot be laid");
    assert_false(load(&sketch, "shed-plan-b", &why));
    assert_contains(why.text, "no [plan b]");
    assert_false(load(&sketch, "shed-plan-c", &why));
    assert_contains(why.text, "another floor plan");
    assert_int_equal(sketch.count, sketch_on_shed().count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_saved_plan_loads_again_and_runs_in_sim_against_the_maps_guards,
                               move_to_new_home),
        cmocka_unit_test_setup(a_plan_for_a_map_that_only_the_host_has_carries_the_floor_plan,
                               move_to_new_home),
        cmocka_unit_test_setup(saving_replaces_only_the_plan_that_was_opened, move_to_new_home),
        cmocka_unit_test_setup(neither_a_name_nor_a_hosts_map_id_chooses_the_folder,
                               move_to_new_home),
        cmocka_unit_test_setup(a_file_that_cannot_be_laid_says_why_and_changes_nothing,
                               move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
