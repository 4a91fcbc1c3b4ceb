/* The `format` of a map: which is written, and which are read. */
#include <stdlib.h>
#include <string.h>

#include "game/content/share/format.h"
#include "game/ui/screens/briefing/saved_plans.h"
#include "tests/support/authoring.h"
#include "tests/support/homes.h"

#define GUARD TWO_ROOMS "[suspect guard]\nat = S\n"

static int format_said_in(const char *text)
{
    const char *line = strstr(text, "\nformat = ");
    assert_non_null(line);
    return (int)strtol(line + strlen("\nformat = "), NULL, 10);
}

static int format_of_file(const char *path)
{
    Writer text = {0};
    Failure why;
    assert_true(file_read(path, MAX_FILE_BYTES, &text, &why));
    int format = format_said_in(page_text(&text));
    writer_free(&text);
    return format;
}

static void assert_needs(const char *map, int format)
{
    Writer text = {0};
    content_free(authoring_load(map));
    format_write_map(&text, map, OLDEST_MAP_FORMAT);
    if (format_said_in(page_text(&text)) != format)
        fail_msg("this should say format %d:\n%s", format, page_text(&text));
    content_free(authoring_load(page_text(&text)));
    writer_free(&text);
}

static void what_the_first_release_could_read_says_format_1(void **state)
{
    (void)state;
    static const char *const MAPS[] = {
        TWO_ROOMS,
        "[map]\nformat = 2 ; too high\nname = night_vision 1,1-2,2\npar = 1,5 min\n" TWO_ROOMS,
        "[MAP]\nKit: \"Suppressed-SMG\", frag 2\ntriggers = classic, flash\n" TWO_ROOMS,
        GUARD "count = 1-3\nfacing = north-east\npatrol = 3,2, 8,3, B\nmorale = .5\n"
              "[hostage h]\nat = near guard.2\nspawn_chance = 50 %\n",
        GUARD "[object switch]\nat = A\n[plan p]\nstep = red: throw gas switch\n"
              "step = await siege\nstep = pace run\n",
        GUARD "archetype = mine 2, thug\n[archetype mine]\nextends = suspect\n"
              "add_actions = barricade\n[action barricade]\ngate = health<=0.5\n"
              "gate = cooldown 4s\nconsider = add ammo range -1 1 curve c\nsay = s\n"
              "[curve c]\nformula = max(0, 1-x^2)/2\n[speech s]\nline = Hm\n"};
    for (int i = 0; i < COUNT_OF(MAPS); i++)
        assert_needs(MAPS[i], 1);
}

static void any_newer_section_key_word_or_name_says_format_2_but_loads_without(void **state)
{
    (void)state;
    static const char *const MAPS[] = {
        TWO_ROOMS "[lamp l]\nat = A\n",
        TWO_ROOMS "[senses]\n",
        TWO_ROOMS "[item smg]\ndamage = 1\n",
        TWO_ROOMS "[map]\nformat = 1\nlight = day\n",
        TWO_ROOMS "[map]\nkit = smg, night_vision\n",
        TWO_ROOMS "[map]\ntriggers = standard, siege\n",
        TWO_ROOMS "[object switch]\nat = A\nkind = switch\n",
        TWO_ROOMS "[object a.b]\nat = A\n",
        TWO_ROOMS "[civilian c]\nat = 7,2-8,3\n",
        TWO_ROOMS "[room entry]\nat = A\n[hint h]\ntext = Go\non = entry\n",
        TWO_ROOMS "[plan p]\nstep = blue: gas 6,3\n",
        TWO_ROOMS "[action a]\nactivity = barricade\n",
        TWO_ROOMS "[action a]\ngate = not disguised\n",
        TWO_ROOMS "[action a]\nconsider = health curve crew.wears_off\n",
        TWO_ROOMS "[action fire]\npatch = yes\n",
        TWO_ROOMS "[archetype a]\nadd_actions = crew.barricade\n",
        TWO_ROOMS "[when w]\ndo = win \"Yes\"\n",
        TWO_ROOMS "[object o]\nat = A\n[objective o]\nkind = use\ntarget = o\n",
        GUARD "torch = yes\n",
        GUARD "remove = no\n"};
    for (int i = 0; i < COUNT_OF(MAPS); i++)
        assert_needs(MAPS[i], 2);
}

static void new_and_generate_write_the_format_that_is_needed(void **state)
{
    (void)state;
    breach_output("new starter --menu", 0);
    assert_int_equal(format_of_file(home_data_path("maps/starter.ini")), 1);
    breach_output("new old --menu --from tests/match/fixtures/shop.ini", 0);
    assert_int_equal(format_of_file(home_data_path("maps/old.ini")), 1);
    breach_output("new dressed --menu --from flat", 0);
    assert_int_equal(format_of_file(home_data_path("maps/dressed.ini")), 2);
    assert_int_equal(format_said_in(breach_output("generate --seed 1 --size small", 0)), 2);
}

static int format_of_plan_on(const char *map, StepKind step)
{
    static Blueprint blueprint;
    Paths paths = home_paths();
    Diagnostics problems = {0};
    Content *content = content_load(&(ContentRequest){.paths = &paths, .map = map}, &problems);
    assert_non_null(content);
    blueprint_make(&blueprint, content, MODE_MISSION, DIFFICULTY_VETERAN);
    content_free(content);

    Sketch sketch = {0};
    sketch.steps[sketch.count++] =
        (Command){.kind = COMMAND_PLAN_STEP, .option = (int)step, .at = {6, 3}};
    char path[PATH_SIZE];
    Failure why;
    assert_true(
        sketch_save(&sketch, &(SavedPlan){0}, &blueprint, &paths, STEP_NAMES[step], path, &why));
    return format_of_file(path);
}

static void a_saved_plan_needs_what_its_steps_and_its_own_map_need(void **state)
{
    (void)state;
    authoring_write(".local/share/breach/maps/old.ini", "[map]\ninclude = flat\npar = 1m\n");
    authoring_write(".local/share/breach/maps/dark.ini", "[map]\ninclude = old\nlight = dusk\n");
    assert_int_equal(format_of_plan_on("flat", STEP_GO), 1);
    assert_int_equal(format_of_plan_on("flat", STEP_KNOCK), 2);
    assert_int_equal(format_of_plan_on("old", STEP_GO), 1);
    assert_int_equal(format_of_plan_on("dark", STEP_GO), 2);
}

static void a_stored_map_of_format_2_opens_and_plays(void **state)
{
    (void)state;
    assert_contains(
        breach_output("sim tests/content/fixtures/format-2.ini --plan careful --seed 1 --events",
                      0),
        "\"event\":\"stunned\",\"who\":\"guard\"");
}

static void of_a_newer_format_only_that_is_said_though_it_is_included(void **state)
{
    (void)state;
    Paths paths = home_paths();
    authoring_write("later.ini", "[weather]\n[map]\nrain = 1\nformat = 3\n");
    const char *problems = authoring_problems_of((ContentRequest){
        .paths = &paths,
        .map = authoring_write("top.ini", "[map]\nformat = 1\ninclude = later.ini\n")});
    assert_contains(problems, "later.ini:4:10: error: this file is in format 3, and needs a newer");
    assert_null(strstr(problems, "weather"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_the_first_release_could_read_says_format_1),
        cmocka_unit_test(any_newer_section_key_word_or_name_says_format_2_but_loads_without),
        cmocka_unit_test_setup(new_and_generate_write_the_format_that_is_needed, move_to_new_home),
        cmocka_unit_test_setup(a_saved_plan_needs_what_its_steps_and_its_own_map_need,
                               move_to_new_home),
        cmocka_unit_test(a_stored_map_of_format_2_opens_and_plays),
        cmocka_unit_test_setup(of_a_newer_format_only_that_is_said_though_it_is_included,
                               move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
