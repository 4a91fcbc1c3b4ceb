/* breach lsp: completion, hover, go to definition and the outline. In the texts here, `|` marks the
 * cursor. */
#include <stdlib.h>
#include <string.h>

#include "game/base/text.h"
#include "game/content/glossary.h"
#include "game/content/load/loader.h"
#include "tests/support/editor.h"

/* Lines 0 to 12, as the protocol counts them. */
#define CAST                                                                              \
    "[suspect boss]\nat = S\nhostages = owner\nhostage_shoot_chance = 35\ngroup = crew\n" \
    "[hostage owner]\nat = H\n[room office]\nat = S\n[door back]\nat = 6,3\n[lamp desk]\nat = A\n"
#define SHOP CAST TWO_ROOMS

static Editor editor;

static const json_t *ask_in(const char *name, const char *method, const char *marked)
{
    const char *mark = strchr(marked, '|'), *line_start = marked;
    int line = 0;
    for (const char *at = marked; at < mark; at++)
        if (*at == '\n') {
            line++;
            line_start = at + 1;
        }
    Writer text = {0};
    page_print(&text, "%.*s%s", (int)(mark - marked), marked, mark + 1);
    editor_open(&editor, name, page_text(&text));
    writer_free(&text);
    return editor_ask(&editor, method, line, (int)(mark - line_start));
}

static const json_t *item_called(const json_t *items, const char *label)
{
    for (size_t i = 0; i < json_array_size(items); i++)
        if (strcmp(json_text_at(json_array_get(items, i), "label"), label) == 0)
            return json_array_get(items, i);
    return NULL;
}

static const json_t *complete(const char *marked)
{
    return ask_in("m.ini", "completion", marked);
}

static void expect_offer(const char *marked, const char *wanted, const char *unwanted)
{
    const json_t *items = complete(marked);
    if (!item_called(items, wanted) || item_called(items, unwanted))
        fail_msg("wanted '%s' and not '%s' in:\n%s", wanted, unwanted, marked);
}

static const char *hover(const char *marked)
{
    return json_text_at(ask_in("m.ini", "hover", marked), "contents.value");
}

/* "m.ini 2:0-2:5, m.ini 7:0-7:4" */
static const char *definitions(const char *marked)
{
    static char list[1000];
    const json_t *places = ask_in("m.ini", "definition", marked);
    list[0] = '\0';
    for (size_t i = 0; i < json_array_size(places); i++) {
        const json_t *place = json_array_get(places, i);
        text_append_item(list, sizeof list, strrchr(json_text_at(place, "uri"), '/') + 1);
        text_append(list, sizeof list, " ");
        text_append(list, sizeof list, range_text(json_at(place, "range")));
    }
    return list;
}

static void every_section_and_key_of_the_tables_is_offered_and_explained(void **state)
{
    (void)state;
    for (const SectionSpec *spec = SECTION_SPECS; spec < SECTION_SPECS + SECTION_TUNING; spec++) {
        const char *name = spec->homes & IN_MAPS ? "m.ini" : ".config/breach/mine.ini";
        const json_t *item = item_called(ask_in(name, "completion", "[|"), spec->word);
        assert_contains(json_text_at(item, "documentation.value"), spec->help);
        Writer text = {0};
        page_print(&text, "[%s%s]\n|", spec->word, spec->unnamed ? "" : " one");
        const json_t *items = ask_in(name, "completion", page_text(&text));
        writer_free(&text);
        for (const KeyTable *keys = spec->keys; keys; keys = keys->more)
            for (const Key *row = keys->rows; row < keys->rows + keys->count; row++)
                assert_contains(json_text_at(item_called(items, row->key), "documentation.value"),
                                row->help ? row->help : row->key);
    }
}

static void every_glossary_is_offered_for_each_key_that_it_serves(void **state)
{
    (void)state;
    Content *content = authoring_load(TWO_ROOMS);
    for (const Glossary *it = GLOSSARIES; it < GLOSSARIES + GLOSSARY_COUNT; it++)
        for (int i = 0; i < MAX_KEYS_SERVED && it->serves[i]; i++) {
            const char *dot = strchr(it->serves[i], '.');
            Writer text = {0};
            GlossaryTerm first;
            assert_true(glossary_term(it, content, 0, &first));
            page_print(&text, "[%.*s one]\n%s = %s |", (int)(dot - it->serves[i]), it->serves[i],
                       dot + 1, it->after ? it->after : "");
            expect_offer(page_text(&text), first.name, "");
            writer_free(&text);
        }
    content_free(content);
}

static void a_completion_replaces_the_word_and_adds_what_must_follow(void **state)
{
    (void)state;
    const json_t *item = item_called(complete("[suspect a]\n  wea|p\n"), "weapon");
    assert_string_equal(json_text_at(item, "textEdit.newText"), "weapon = ");
    assert_string_equal(range_text(json_at(item, "textEdit.range")), "1:2-1:6");
    item = item_called(complete("[suspect a]\nwea| = smg\n"), "weapon");
    assert_string_equal(json_text_at(item, "textEdit.newText"), "weapon");
    assert_string_equal(json_text_at(item_called(complete("[la|"), "layout"), "textEdit.newText"),
                        "layout]");
    assert_string_equal(json_text_at(item_called(complete("[la|]"), "lamp"), "textEdit.newText"),
                        "lamp ");
}

static void a_key_that_is_set_is_offered_again_only_if_it_repeats(void **state)
{
    (void)state;
    expect_offer("[map]\nname = a\nbriefing = b\n|", "briefing", "name");
}

static void a_value_is_offered_the_names_that_its_key_takes(void **state)
{
    (void)state;
    expect_offer(SHOP "[suspect a]\nhostages = |", "owner", "boss");
    expect_offer(SHOP "[suspect a]\nat = |", "office", "desk");
    expect_offer(SHOP "[suspect a]\npatrol = A, |", "B", "Z");
    expect_offer(SHOP "[suspect a]\nweapon = |", "shotgun", "flashbang");
    expect_offer(SHOP "[suspect a]\nweapon = |", "none", "");
    expect_offer(SHOP "[suspect a]\narchetype = |", "hardened", "fire");
    expect_offer(SHOP "[suspect a]\nFacing: no|", "north", "yes");
    expect_offer(SHOP "[suspect a]\nmay-leave = |", "yes", "north");
    expect_offer(SHOP "[suspect a]\ngroup = cr|", "crew", "cr");
    expect_offer(SHOP "[object a]\ncontrols = |", "desk", "boss");
    expect_offer(SHOP "[map]\ntriggers = |", "classic", "");
    expect_offer("[map]\ninclude = |", "bank", "m.ini");
}

static void a_term_is_followed_by_its_own_arguments(void **state)
{
    (void)state;
    expect_offer(SHOP "[plan a]\nstep = |", "bang", "boss");
    expect_offer(SHOP "[plan a]\nstep = red: cuff |", "boss", "office");
    expect_offer(SHOP "[plan a]\nstep = bang |", "back", "bang");
    expect_offer(SHOP "[plan a]\nstep = bang 6,3 |", "office", "stinger");
    expect_offer(SHOP "[plan a]\nstep = bang 6,3 office |", "stinger", "pistol");
    expect_offer(SHOP "[plan a]\nstep = pace |", "sneak", "pace");
    expect_offer("[curve pain]\n[action a]\nconsider = health curve |", "pain", "health");
    expect_offer("[curve pain]\n[action a]\nconsider = |", "health", "linear");
    assert_int_equal(json_array_size(complete(SHOP "[plan a]\nstep = cuff boss |")), 0);
}

static void a_plot_is_offered_events_facts_and_verbs_with_their_names(void **state)
{
    (void)state;
    expect_offer(SHOP "[when a]\non = cuffed |", "boss", "cuffed");
    expect_offer(SHOP "[when a]\nif = not |", "free", "spawn");
    expect_offer(SHOP "[when a]\nif = not inside boss |", "office", "free");
    expect_offer(SHOP "[when a]\ndo = lights |", "off", "desk");
    expect_offer(SHOP "[when a]\ndo = lights off |", "desk", "boss");
    expect_offer(SHOP "[when van]\n[when a]\ndo = cancel |", "van", "boss");
}

static void remove_is_offered_only_in_a_map_with_an_include(void **state)
{
    (void)state;
    expect_offer("[map]\ninclude = bank\n[suspect boss]\n|", "remove", "");
    expect_offer("[map]\ninclude = bank\n|", "name", "remove");
    expect_offer("[suspect boss]\n|", "at", "remove");
}

static void nothing_is_offered_in_a_comment_in_prose_or_in_the_drawing(void **state)
{
    (void)state;
    static const char *const TEXTS[] = {"[map]\n; |",    "[map]\nmode = rescue ; |",
                                        "[map] ; |",     "[map]\nname = The |",
                                        "[layout]\n#.|", "|\n[map]"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++)
        assert_int_equal(json_array_size(complete(TEXTS[i])), 0);
}

static void names_are_known_through_includes_and_past_a_broken_one(void **state)
{
    (void)state;
    authoring_write("shop.ini", SHOP);
    expect_offer("[map]\ninclude = shop.ini\n[suspect |", "boss", "owner");
    expect_offer("[map]\ninclude = shop.ini\n[suspect a]\nat = |", "H", "");
    expect_offer("[map]\ninclude = lost.ini\n" SHOP "[suspect a]\nat = |", "H", "");
    expect_offer(SHOP "[suspect boss]\nhostages = |", "owner", "");
}

static void tuning_and_settings_have_their_own_sections_and_keys(void **state)
{
    (void)state;
    assert_non_null(item_called(ask_in(".config/breach/a.ini", "completion", "[|"), "senses"));
    expect_offer(TWO_ROOMS "[|", "senses", "server");
    assert_contains(
        json_text_at(ask_in(".config/breach/a.ini", "hover", "[sen|ses]"), "contents.value"),
        "It takes `");
    const json_t *items = ask_in("server.ini", "completion", "[rooms]\n|");
    assert_true(item_called(items, "mode") && !item_called(items, "port"));
    items = ask_in("settings.ini", "completion", "[|");
    assert_true(item_called(items, "keys") && !item_called(items, "suspect"));
}

static void hover_gives_the_reference_on_a_key_a_term_and_a_tile(void **state)
{
    (void)state;
    assert_contains(hover("[suspect a]\nal|ert = 9"), "`alert`: whole number, 1 to 5; default `");
    assert_contains(hover("[suspect a]\nalert = |9"), "`alert`: ");
    assert_contains(hover("[plan a]\nstep = cu|ff"), "`cuff PERSON`\n\nCuffs them.");
    assert_contains(hover("[action a]\ngate = hea|lth<1"), "Health, from 0 to 1.");
    assert_string_equal(hover("[layout]\n  ####\n; a note\n  #@|%#\n"), "`%`: weak wall, at `3,2`");
}

static void hover_on_a_name_quotes_its_section_as_safe_text(void **state)
{
    (void)state;
    assert_contains(hover("[suspect a]\nweapon = sh|otgun"), "    ; kit.ini\n    [item shotgun]\n");
    assert_string_equal(hover("[room hall]\ntitle = \033[2J\n[suspect a]\nat = ha|ll"),
                        "    [room hall]\n    title = ?[2J");
}

static void a_guards_odds_show_on_his_header_his_name_and_his_marker(void **state)
{
    (void)state;
    static const char ODDS[] =
        "He may shoot `owner`: 15% on recruit, 35% on veteran, 55% on elite.";
    assert_contains(hover("|" SHOP), ODDS);
    assert_contains(hover(SHOP "[plan a]\nstep = cuff bo|ss"), ODDS);
    assert_contains(hover(CAST "[layout]\n###########\n#@.A.#.|S.H#\n#_...+....#\n###########\n"),
                    ODDS);
    assert_contains(hover(SHOP "[suspect lo|ner]\nat = A\n"), "no hostage roll: no victim");
    assert_contains(hover(SHOP "[suspect lo|ner]\nat = A\nhostages = owner\nweapon = none\n"),
                    "no weapon");
    assert_contains(hover(SHOP "[suspect lo|ner]\nat = A\nhostages = owner\ntriggers = none\n"
                               "[when late]\ndo = trigger loner\n"),
                    "He rolls on script.\n\n`[when late]` does `trigger loner`.");
    assert_contains(
        hover("[map]\nmode = rescue\nrescue_shoot_chance = 90\n" SHOP "[suspect lo|ner]\nat = A\n"),
        "70% on recruit, 90% on veteran, 100% on elite");
}

static void odds_outlast_a_mistake_and_say_that_they_are_old(void **state)
{
    (void)state;
    assert_null(strstr(hover("|" SHOP), "last had no errors"));
    assert_contains(hover("|" SHOP "[nonsense"), "35% on veteran");
    assert_contains(hover("|" SHOP "[nonsense"), "last had no errors");
    assert_contains(
        json_text_at(ask_in("new.ini", "hover", "|" SHOP "[nonsense"), "contents.value"),
        "once the map has no errors");
}

static void a_marker_leads_to_the_sections_on_it_and_back(void **state)
{
    (void)state;
    assert_string_equal(definitions(CAST "[plan a]\nstep = go S\n[layout]\n#@|S#\n"),
                        "m.ini 0:0-0:14, m.ini 7:0-7:13");
    assert_string_equal(definitions("[suspect a]\ntitle = B\npatrol = A, B\n[layout]\n#@A|B#\n"),
                        "m.ini 2:12-2:13");
    assert_string_equal(definitions("[suspect a]\nat = |B\n" TWO_ROOMS),
                        "m.ini 5:7-5:8, m.ini 5:8-5:9");
    assert_string_equal(definitions("[sus|pect a]\nat = S\n" TWO_ROOMS), "m.ini 4:7-4:8");
    assert_string_equal(definitions("[door a]\nat = 6,|3\n" TWO_ROOMS), "m.ini 5:5-5:6");
    assert_string_equal(definitions("[suspect a]\nalert = |1\n[layout]\n#@1#\n"), "");
}

static void a_name_leads_to_its_section_in_any_file(void **state)
{
    (void)state;
    authoring_write("shop.ini", SHOP);
    assert_string_equal(definitions(SHOP "[plan a]\nstep = cuff BO|SS.2"), "m.ini 0:0-0:14");
    assert_string_equal(definitions("[suspect kerr.boss]\n[plan a]\nstep = cuff ke|rr.boss.2"),
                        "m.ini 0:0-0:19");
    assert_string_equal(definitions("[map]\ninclude = shop.ini\n[suspect a]\nhostages = ow|ner"),
                        "shop.ini 5:0-5:15");
    assert_string_equal(definitions("[map]\ninclude = shop.ini\n[hostage ow|ner]"),
                        "shop.ini 5:0-5:15");
    assert_string_equal(definitions("[map]\ninclude = shop.ini\n[suspect a]\nat = |H"),
                        "shop.ini 15:9-15:10");
    assert_contains(definitions("[suspect a]\narchetype = hard|ened"), "archetypes.ini ");
    assert_contains(definitions("[map]\ninclude = ba|nk"), "bank.ini 0:0-0:0");
}

static void the_outline_spans_each_section_to_its_last_entry(void **state)
{
    (void)state;
    const json_t *symbols =
        ask_in("m.ini", "documentSymbol", "|[suspect Boss]\nat = S\n\n; next\n[]\n" TWO_ROOMS);
    assert_int_equal(json_array_size(symbols), 2);
    assert_string_equal(json_text_at(symbols, "0.name"), "suspect Boss");
    assert_string_equal(range_text(json_at(symbols, "0.location.range")), "0:0-1:6");
    assert_string_equal(range_text(json_at(symbols, "1.location.range")), "5:0-9:11");
}

static int start_editor(void **state)
{
    (void)state;
    editor = editor_start();
    return 0;
}

static int stop_editor(void **state)
{
    (void)state;
    editor_request(&editor, "shutdown", NULL);
    return editor_leave(&editor);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_section_and_key_of_the_tables_is_offered_and_explained),
        cmocka_unit_test(every_glossary_is_offered_for_each_key_that_it_serves),
        cmocka_unit_test(a_completion_replaces_the_word_and_adds_what_must_follow),
        cmocka_unit_test(a_key_that_is_set_is_offered_again_only_if_it_repeats),
        cmocka_unit_test(a_value_is_offered_the_names_that_its_key_takes),
        cmocka_unit_test(a_term_is_followed_by_its_own_arguments),
        cmocka_unit_test(a_plot_is_offered_events_facts_and_verbs_with_their_names),
        cmocka_unit_test(remove_is_offered_only_in_a_map_with_an_include),
        cmocka_unit_test(nothing_is_offered_in_a_comment_in_prose_or_in_the_drawing),
        cmocka_unit_test(names_are_known_through_includes_and_past_a_broken_one),
        cmocka_unit_test(tuning_and_settings_have_their_own_sections_and_keys),
        cmocka_unit_test(hover_gives_the_reference_on_a_key_a_term_and_a_tile),
        cmocka_unit_test(hover_on_a_name_quotes_its_section_as_safe_text),
        cmocka_unit_test(a_guards_odds_show_on_his_header_his_name_and_his_marker),
        cmocka_unit_test(odds_outlast_a_mistake_and_say_that_they_are_old),
        cmocka_unit_test(a_marker_leads_to_the_sections_on_it_and_back),
        cmocka_unit_test(a_name_leads_to_its_section_in_any_file),
        cmocka_unit_test(the_outline_spans_each_section_to_its_last_entry),
    };
    return cmocka_run_group_tests(tests, start_editor, stop_editor);
}
