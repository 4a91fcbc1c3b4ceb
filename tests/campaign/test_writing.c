/* What an author is told of a campaign.ini, by `breach check` and in an editor. */
#include <stdlib.h>
#include <string.h>

#include "game/content/campaign/campaign.h"
#include "tests/campaign/heist.h"
#include "tests/support/editor.h"

#define RAID "[chapter raid]\nmap = raid\n"
#define COURT(name) "[chapter " name "]\nmap = court\n"

static const char *check(const char *campaign, int status)
{
    heist_write(campaign);
    return breach_output("check ~/heist/campaign.ini", status);
}

static void a_folder_is_checked_as_a_campaign_and_as_its_maps(void **state)
{
    (void)state;
    heist_write(HEIST_CAMPAIGN);
    const char *said = breach_output("check ~/heist", 0);
    assert_contains(said, "campaign.ini: ok (The Café Job, 3 chapters)");
    assert_contains(said, "raid.ini: ");
    assert_contains(breach_output("check --json ~/heist/campaign.ini", 0), "\"kind\":\"campaign\"");
}

static void the_shipped_campaign_is_clean_and_is_found_by_name(void **state)
{
    (void)state;
    assert_contains(breach_output("check --strict tutorial", 0), "campaign.ini: ok");
}

static void a_campaign_of_format_1_loads_as_it_was_written(void **state)
{
    (void)state;
    assert_contains(breach_output("check tests/campaign/fixtures/format-1", 0),
                    "campaign.ini: ok (Two Ways, 4 chapters)");
}

static void each_mistake_is_an_error_at_its_place(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"", "a campaign needs at least one [chapter NAME]"},
        {"[chapter a]\n", "1:1: error: [chapter a] needs the key 'map'"},
        {"[chapter]\nmap = raid\n", "1:1: error: this section needs a name"},
        {RAID "[suspect sam]\n", "3:1: error: a campaign has no section 'suspect'"},
        {"[chapter a]\nmap = riad.ini\n", "2:7: error: there is no map 'riad.ini'; did you mean"},
        {"[chapter a]\nmap = ../heist/raid.ini\n", "must lie in the campaign's folder"},
        {"[chapter a]\nmap = /etc/passwd\n", "must lie in the campaign's folder"},
        {"[chapter a]\nmap = campaign.ini\n", "2:7: error: this map does not load"},
        {"[chapter a]\nmap = station\n", "2:7: error: the station cannot be won"},
        {RAID COURT("b") "after = riad\n", "there is no chapter 'riad'; did you mean 'raid'?"},
        {RAID "after =\n", "expected a chapter"},
        {RAID "after = raid\n", "3:9: error: this makes a cycle"},
        {RAID "after = c\n" COURT("b") "after = raid\n" COURT("c") "after = b\n",
         "raid after c after b after raid"},
        {RAID "if = free guard\n", "expected 'remembered FLAG' or 'not remembered FLAG'"},
        {RAID "if = remembered a > 1\n", "expected 'remembered FLAG'"},
        {RAID "if = remembered a or remembered b\n", "on a line of its own"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(check(CASES[i][0], 1), CASES[i][1]);
}

static void a_newer_format_is_the_only_complaint(void **state)
{
    (void)state;
    const char *said = check("[campaign]\nformat = 2\nroster = yes\n[officer ash]\n", 1);
    assert_contains(said, "needs a newer Breach");
    assert_contains(said, ": 1 error\n");
}

static void a_broken_map_is_named_with_its_error_and_is_not_played(void **state)
{
    (void)state;
    heist_write(HEIST_CAMPAIGN);
    authoring_write("heist/court.ini", HEIST_CELL "wepon = rifle\n");
    assert_contains(breach_output("check ~/heist/campaign.ini", 1), "court.ini:7:1: error:");
    assert_contains(breach_output("play ~/heist", 1), "this map does not load");
}

static void a_map_of_the_users_own_is_not_part_of_any_campaign(void **state)
{
    (void)state;
    authoring_write(".local/share/breach/maps/mine.ini", HEIST_RAID);
    assert_contains(check("[chapter a]\nmap = mine\n", 1), "there is no map 'mine'");
    assert_contains(check("[chapter a]\nmap = bank\n", 0), "ok (heist, 1 chapter)");
}

static void what_can_never_happen_is_warned_of(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {RAID COURT("b") "if = remembered flde\n",
         "remembers 'flde', so this chapter can never open; did you mean 'fled'?"},
        {RAID "if = not remembered fled\n", "remembers 'fled', so this always holds"},
        {COURT("b") RAID "after = b\n", "2:7: warning: no earlier chapter's map remembers 'fled'"},
        {RAID COURT("b") "if = remembered fled\n" COURT(
             "c") "after = b\nif = not remembered fled\n",
         "6:1: warning: this chapter can never open"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(check(CASES[i][0], 0), CASES[i][1]);
}

static void past_a_limit_it_is_refused_with_that_limit(void **state)
{
    (void)state;
    Writer text = {0};
    for (int i = 0; i < MAX_CHAPTERS; i++)
        page_print(&text, "[chapter c%d]\nmap = raid\n", i);
    assert_contains(check(page_text(&text), 0), "64 chapters");
    page_print(&text, RAID);
    assert_contains(check(page_text(&text), 1), "more chapters than the limit of 64");
    text.length = 0;
    page_print(&text, RAID);
    for (int i = 0; i <= MAX_CHAPTER_TERMS; i++)
        page_print(&text, "if = not remembered f%d\n", i);
    assert_contains(check(page_text(&text), 1), "the limit of 16 times");
    writer_free(&text);
}

/* Latin-1 is all that the sample needs. */
static void write_as_utf16(Writer *out, const char *text)
{
    write_bytes(out, "\377\376", 2);
    for (uint32_t character; *text; write_bytes(out, (uint8_t[]){character, 0}, 2))
        text += utf8_decode(text, strlen(text), &character);
}

static void it_reads_the_same_however_it_is_saved(void **state)
{
    (void)state;
    Writer crlf = {0}, saved[2] = {{0}};
    Failure why;
    for (const char *at = HEIST_CAMPAIGN; *at; at++)
        page_print(&crlf, "%s%c", *at == '\n' ? "\r" : "", *at);
    page_print(&saved[0], "\357\273\277%s", page_text(&crlf));
    write_as_utf16(&saved[1], page_text(&crlf));
    for (int i = 0; i < COUNT_OF(saved); i++) {
        assert_true(file_replace(heist_write(""), saved[i].data, saved[i].length, &why));
        assert_contains(breach_output("check ~/heist", 0), "ok (The Café Job, 3 chapters)");
        writer_free(&saved[i]);
    }
    writer_free(&crlf);
}

static void a_map_that_is_called_campaign_ini_is_still_a_map(void **state)
{
    (void)state;
    assert_contains(check(HEIST_RAID, 0), "(The Raid, 7 x 3");
    breach_output("sim ~/heist/campaign.ini", 0);
}

static void commands_that_take_one_map_say_what_to_give_instead(void **state)
{
    (void)state;
    heist_write(HEIST_CAMPAIGN);
    assert_contains(breach_output("sim ~/heist", 1), "give one of its maps");
    assert_contains(breach_output("odds tutorial", 1), "give one of its maps");
    assert_contains(breach_output("pack ~/heist/campaign.ini", 1), "copy that folder");
}

static void test_runs_the_expectations_of_its_maps(void **state)
{
    (void)state;
    heist_write(HEIST_CAMPAIGN);
    authoring_write("heist/raid.ini", HEIST_RAID "[expect e]\nruns = 2\nwins = 100%\n");
    assert_contains(breach_output("test ~/heist", 0), "1 passed, 0 failed;");
    assert_contains(breach_output("test ~/heist/campaign.ini", 0), "1 passed, 0 failed;");
}

static bool is_offered(Editor *editor, int line, int character, const char *label)
{
    const json_t *items = editor_ask(editor, "completion", line, character);
    for (size_t i = 0; i < json_array_size(items); i++)
        if (strcmp(json_text_at(json_array_get(items, i), "label"), label) == 0)
            return true;
    return false;
}

static void an_editor_gets_its_problems_keys_and_names(void **state)
{
    (void)state;
    heist_write("");
    Editor editor = editor_start();
    assert_int_equal(json_array_size(editor_open(&editor, "heist/campaign.ini", HEIST_CAMPAIGN)),
                     0);
    const json_t *problems = editor_change(&editor, RAID COURT("b") "after = riad\n");
    assert_contains(json_text_at(json_array_get(problems, 0), "message"), "no chapter 'riad'");
    assert_true(is_offered(&editor, 3, 6, "raid.ini"));
    assert_true(is_offered(&editor, 4, 8, "raid"));
    assert_false(is_offered(&editor, 4, 8, "b"));
    assert_true(is_offered(&editor, 5, 0, "title"));
    assert_false(is_offered(&editor, 5, 0, "author"));
    editor_change(&editor, RAID "[passage p]\nafter = \n");
    assert_true(is_offered(&editor, 3, 8, "raid"));
    editor_change(&editor, "[");
    assert_true(is_offered(&editor, 0, 1, "chapter"));
    assert_false(is_offered(&editor, 0, 1, "suspect"));
    editor_leave(&editor);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_folder_is_checked_as_a_campaign_and_as_its_maps, move_to_new_home),
        cmocka_unit_test_setup(the_shipped_campaign_is_clean_and_is_found_by_name,
                               move_to_new_home),
        cmocka_unit_test_setup(a_campaign_of_format_1_loads_as_it_was_written, move_to_new_home),
        cmocka_unit_test_setup(each_mistake_is_an_error_at_its_place, move_to_new_home),
        cmocka_unit_test_setup(a_newer_format_is_the_only_complaint, move_to_new_home),
        cmocka_unit_test_setup(a_broken_map_is_named_with_its_error_and_is_not_played,
                               move_to_new_home),
        cmocka_unit_test_setup(a_map_of_the_users_own_is_not_part_of_any_campaign,
                               move_to_new_home),
        cmocka_unit_test_setup(what_can_never_happen_is_warned_of, move_to_new_home),
        cmocka_unit_test_setup(past_a_limit_it_is_refused_with_that_limit, move_to_new_home),
        cmocka_unit_test_setup(it_reads_the_same_however_it_is_saved, move_to_new_home),
        cmocka_unit_test_setup(a_map_that_is_called_campaign_ini_is_still_a_map, move_to_new_home),
        cmocka_unit_test_setup(commands_that_take_one_map_say_what_to_give_instead,
                               move_to_new_home),
        cmocka_unit_test_setup(test_runs_the_expectations_of_its_maps, move_to_new_home),
        cmocka_unit_test_setup(an_editor_gets_its_problems_keys_and_names, move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
