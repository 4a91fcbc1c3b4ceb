/* breach lsp: which problems it shows, and where. */
#include <stdlib.h>
#include <string.h>

#include "game/base/text.h"
#include "tests/support/editor.h"
#include "tests/support/homes.h"

#define ONE_ROOM "[layout]\n#####\n#@.S#\n#####\n"
#define SOUND_MAP ONE_ROOM "[suspect sam]\nat = S\nfacing = east\n"

static Editor editor;

static int start_editor(void **state)
{
    int failed = move_to_new_home(state);
    editor = editor_start();
    return failed;
}

static int stop_editor(void **state)
{
    (void)state;
    editor_request(&editor, "shutdown", NULL);
    return editor_leave(&editor);
}

static const json_t *problem_about(const json_t *problems, const char *words)
{
    for (size_t i = 0; i < json_array_size(problems); i++)
        if (strstr(json_text_at(json_array_get(problems, i), "message"), words))
            return json_array_get(problems, i);
    fail_msg("nothing about '%s' in %s", words, json_dumps(problems, 0));
    return NULL;
}

static const char *range_about(const json_t *problems, const char *words)
{
    return range_text(json_at(problem_about(problems, words), "range"));
}

static void expect_what_check_says(const char *name, const char *text)
{
    char arguments[2 * PATH_SIZE];
    const json_t *shown = editor_open(&editor, name, text);
    text_format(arguments, sizeof arguments, "check --strict --json %s",
                authoring_write(name, text));
    json_t *report = json_loads(breach_output(arguments, 1), 0, NULL);
    const json_t *said = json_at(report, "maps.0.problems");
    assert_true(json_array_size(said) > 0);
    assert_int_equal(json_array_size(shown), json_array_size(said));
    for (size_t i = 0; i < json_array_size(said); i++) {
        const json_t *ours = json_array_get(shown, i), *theirs = json_array_get(said, i);
        assert_string_equal(json_text_at(ours, "message"), json_text_at(theirs, "message"));
        assert_int_equal(json_int_at(ours, "severity"),
                         strcmp(json_text_at(theirs, "severity"), "error") == 0 ? 1 : 2);
        assert_int_equal(json_int_at(ours, "range.start.line"),
                         max_int(0, json_int_at(theirs, "line") - 1));
    }
    json_decref(report);
}

static void an_unsaved_file_of_any_kind_has_the_problems_that_check_finds(void **state)
{
    (void)state;
    expect_what_check_says("errors.ini", TWO_ROOMS "[suspect sam]\nat = S\nwepon = smg\n[hint]\n");
    expect_what_check_says("warnings.ini", TWO_ROOMS "[hint a]\nat = S\ntext = Press {thorw}\n");
    expect_what_check_says("brains.ini", "[action duck]\nactivity = dive\n");
    expect_what_check_says("settings.ini", "[settings]\nspeed = 900\n[keys]\nmenu = nokey\n");
    expect_what_check_says("host.ini", "[server]\nport = many\n");
    expect_what_check_says("empty.ini", "");
    expect_what_check_says(".config/breach/mine.ini", "[item pistol]\ndamage = lots\n");
}

static void mending_a_mistake_clears_it(void **state)
{
    (void)state;
    assert_int_equal(json_array_size(editor_open(&editor, "m.ini", SOUND_MAP "alert = 9\n")), 1);
    assert_int_equal(json_array_size(editor_change(&editor, SOUND_MAP "alert = 4\n")), 0);
}

static void unsaved_config_stands_in_place_of_the_saved(void **state)
{
    (void)state;
    authoring_write(".config/breach/mine.ini", "[item pistol]\ndamage = lots\n");
    assert_int_equal(json_array_size(editor_open(&editor, ".config/breach/mine.ini",
                                                 "[item pistol]\ndamage = 41\n")),
                     0);
}

static void a_problem_underlines_its_word_its_tile_or_its_header(void **state)
{
    (void)state;
    const json_t *problems = editor_open(&editor, "m.ini",
                                         "[layout]\n#####\n#@?S#\n#####\n"
                                         "[suspect sam]\nat = S\n"
                                         "  wepon = smg\n"
                                         "patrol = S, 9,9, S ; a note\n"
                                         "alert =\n"
                                         "[room hall] ; a note\n");
    assert_string_equal(range_about(problems, "means nothing"), "2:2-2:3");
    assert_string_equal(range_about(problems, "wepon"), "6:2-6:7");
    assert_string_equal(range_about(problems, "outside the drawing"), "7:12-7:15");
    assert_string_equal(range_about(problems, "number"), "8:0-8:7");
    assert_string_equal(range_about(problems, "'at'"), "9:0-9:11");
}

static void columns_count_utf16_units_whatever_ends_the_lines(void **state)
{
    (void)state;
    const json_t *problems = editor_open(&editor, "m.ini",
                                         "\uFEFF[mapp]\r\n[layout]\r#####\r\n#@.S#\n#####\r\n"
                                         "[room \u00E9\U0001F600]\r\nat = S\r\n"
                                         "[suspect sam]\r\nat = S\r\n"
                                         "patrol = \u00E9\U0001F600, nowhere\r\n");
    assert_string_equal(range_about(problems, "mapp"), "0:1-0:7");
    assert_string_equal(range_about(problems, "nowhere"), "9:14-9:21");
    assert_string_equal(range_text(json_at(editor_ask(&editor, "hover", 9, 10), "range")),
                        "9:9-9:12");
    assert_string_equal(range_text(json_at(editor_ask(&editor, "hover", 9, 14), "range")),
                        "9:14-9:21");
}

static void a_problem_in_an_include_shows_on_the_line_that_leads_to_it(void **state)
{
    (void)state;
    authoring_write("caf\u00E9 maps/base.ini", SOUND_MAP);
    authoring_write("caf\u00E9 maps/more.ini", "[map]\ninclude = deep.ini\n");
    authoring_write("caf\u00E9 maps/deep.ini", "[suspect sam]\nalert = 9\n");
    const json_t *problems = editor_open(&editor, "caf%C3%a9%20maps/m.ini",
                                         "[map]\ninclude = base.ini\ninclude = more.ini\n");
    const json_t *problem = problem_about(problems, "deep.ini:2: ");
    assert_string_equal(range_text(json_at(problem, "range")), "2:10-2:18");
    assert_contains(json_text_at(problem, "relatedInformation.0.location.uri"),
                    "/caf%C3%A9%20maps/deep.ini");
    assert_string_equal(range_text(json_at(problem, "relatedInformation.0.location.range")),
                        "1:8-1:8");
}

static void saving_an_include_checks_the_map_again(void **state)
{
    (void)state;
    authoring_write("base.ini", SOUND_MAP "alert = 9\n");
    assert_int_equal(json_array_size(editor_open(&editor, "m.ini", "[map]\ninclude = base.ini\n")),
                     1);
    editor_open(&editor, "base.ini", SOUND_MAP);
    authoring_write("base.ini", SOUND_MAP);
    editor_notify(&editor, "textDocument/didSave", editor_file(&editor));
    assert_contains(json_text_at(editor_receive(&editor), "params.uri"), "/m.ini");
    assert_int_equal(json_array_size(json_at(editor.received, "params.diagnostics")), 0);
    editor_receive(&editor);
}

static void a_problem_in_config_shows_on_a_maps_first_line(void **state)
{
    (void)state;
    authoring_write(".config/breach/mine.ini", "\n[item pistol]\ndamage = lots\n");
    assert_string_equal(range_about(editor_open(&editor, "m.ini", SOUND_MAP), "mine.ini:3: "),
                        "0:0-0:8");
}

static void problems_past_the_limit_are_counted(void **state)
{
    (void)state;
    Writer text = {0};
    page_print(&text, SOUND_MAP);
    for (int i = 0; i < MAX_PROBLEMS + 3; i++)
        page_print(&text, "key%d = 1\n", i);
    const json_t *problems = editor_open(&editor, "m.ini", page_text(&text));
    assert_int_equal(json_int_at(problem_about(problems, "3 more are not shown"), "severity"), 3);
    writer_free(&text);
}

#define WITH_EDITOR(test) cmocka_unit_test_setup_teardown(test, start_editor, stop_editor)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_EDITOR(an_unsaved_file_of_any_kind_has_the_problems_that_check_finds),
        WITH_EDITOR(mending_a_mistake_clears_it),
        WITH_EDITOR(unsaved_config_stands_in_place_of_the_saved),
        WITH_EDITOR(a_problem_underlines_its_word_its_tile_or_its_header),
        WITH_EDITOR(columns_count_utf16_units_whatever_ends_the_lines),
        WITH_EDITOR(a_problem_in_an_include_shows_on_the_line_that_leads_to_it),
        WITH_EDITOR(saving_an_include_checks_the_map_again),
        WITH_EDITOR(a_problem_in_config_shows_on_a_maps_first_line),
        WITH_EDITOR(problems_past_the_limit_are_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
