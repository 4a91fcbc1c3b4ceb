/* How files are found and merged: config, the user's, includes, overrides and the catalogue. */
#include <stdio.h>
#include <string.h>

#include "game/content/catalogue.h"
#include "game/content/ini/ini_file.h"
#include "tests/support/authoring.h"

static Content *load(ContentRequest request)
{
    Paths paths = authoring_paths();
    request.paths = request.sources ? NULL : &paths;
    return authoring_load_request(request);
}

static const char *problems_in(const char *path)
{
    return authoring_problems_of((ContentRequest){.map = path});
}

static void the_shipped_config_has_no_error_or_warning(void **state)
{
    (void)state;
    assert_string_equal(authoring_problems_of((ContentRequest){.warn = true}), "");
}

static void a_users_config_overrides_key_by_key(void **state)
{
    (void)state;
    Content *shipped = load((ContentRequest){0});
    const char *path = authoring_write(
        "config/mine.ini", "[speed]\nrun = 9\n[item rifle]\ndamage = 1\n[aim]\nsuspects = 7%\n"
                           "[loadout mine]\nkit = none\n");
    Content *content = load((ContentRequest){0});
    remove(path);
    ItemId rifle = content_find_item(content, "rifle");
    assert_true(content->tuning.speed_run == 9);
    assert_true(content->tuning.speed_walk == shipped->tuning.speed_walk);
    assert_int_equal(content->tuning.aim_suspects[DIFFICULTY_ELITE], 7);
    assert_int_equal(content->items[rifle].damage, 1);
    assert_int_equal(content->items[rifle].range_m, shipped->items[rifle].range_m);
    assert_int_equal(content_find_loadout(content, "mine"), shipped->loadout_count);
    content_free(content);
    content_free(shipped);
}

static void a_mistake_in_config_names_its_file(void **state)
{
    (void)state;
    const char *path = authoring_write(
        "config/bad.ini",
        "[item ram]\nmagazine = 3\n[aim]\nsuspects = 1, 2\nkick_chance = 1\n[room r]\n");
    const char *problems = problems_in(NULL);
    remove(path);
    assert_contains(problems,
                    "bad.ini:2:1: error: 'magazine' does nothing for an item of kind ram");
    assert_contains(problems, "bad.ini:4:12: error: expected three values");
    assert_contains(problems, "did you mean to put it in [work]?");
    assert_contains(problems, "[room] belongs in a map");
}

static void a_map_overrides_its_includes_and_its_digest_gives_it_again(void **state)
{
    (void)state;
    const char *const overrides[] = {"suspect.g.alert=2", "suspect.G.alert = 1", "map.bots=2"};
    const char *base = authoring_write("parts/base.ini", "[map]\nname = Base\nbriefing = a\n"
                                                         "briefing = b\n" TWO_ROOMS
                                                         "[suspect g]\nat = S\nfacing = west\n");
    char base_path[PATH_SIZE];
    text_copy(base_path, sizeof base_path, base);
    const char *path = authoring_write(
        "maps/top.ini", "[map]\ninclude = ../parts/base.ini\n"
                        "include = ./../parts/base.ini\nbriefing = c\n[suspect g]\nat = A\n");
    Content *first =
        load((ContentRequest){.map = path, .overrides = overrides, .override_count = 3});
    remove(base_path);
    Content *again =
        load((ContentRequest){.sources = first->digest, .source_count = first->digest_count});
    content_free(first);
    const PersonDef *guard = &again->map.people[0];
    assert_string_equal(again->map.id, "top");
    assert_string_equal(again->map.name, "Base");
    assert_string_equal(again->map.briefing, "c");
    assert_true(guard->facing == DIR_WEST && guard->at.tiles[0].x == 4 && guard->alert == 1);
    assert_int_equal(again->map.bots, 2);
    content_free(again);
}

static void a_shipped_map_is_included_by_its_name_and_given_again_without_the_disk(void **state)
{
    (void)state;
    Content *bank = load((ContentRequest){.map = "bank"});
    Content *first = load((ContentRequest){.map_text = "[map]\ninclude = bank\nname = Mine\n"});
    Content *again =
        load((ContentRequest){.sources = first->sources, .source_count = first->source_count});
    assert_string_equal(again->map.name, "Mine");
    assert_int_equal(again->map.person_count, bank->map.person_count);
    content_free(again);
    content_free(first);
    content_free(bank);
}

static void an_armoury_may_hold_more_kinds_than_a_kit(void **state)
{
    (void)state;
    Content *content = authoring_load(
        "[map]\narmoury = pistol, smg, rifle, shotgun, beanbag, taser, frag, stinger, gas, smoke, "
        "ram, mirror, wedge, shield\n" TWO_ROOMS);
    assert_int_equal(content->map.allowed[content_find_item(content, "shield")], 1);
    content_free(content);
}

static void given_sources_never_reach_the_disk(void **state)
{
    (void)state;
    Writer text = {0};
    page_print(&text, "[map]\ninclude = %s\n", authoring_write("real.ini", TWO_ROOMS));
    Source map = {SOURCE_MAP, "m", page_text(&text), text.length};
    assert_contains(authoring_problems_of((ContentRequest){.sources = &map, .source_count = 1}),
                    "did not come with the map");
    writer_free(&text);
}

static void includes_go_sixteen_deep_and_never_round(void **state)
{
    (void)state;
    char name[32], text[64], paths[2][PATH_SIZE];
    authoring_write("n17.ini", TWO_ROOMS);
    for (int i = 0; i < 17; i++) {
        text_format(name, sizeof name, "n%d.ini", i);
        snprintf(text, sizeof text, "[map]\ninclude = n%d.ini\n", i + 1);
        const char *path = authoring_write(name, text);
        if (i < 2)
            text_copy(paths[i], PATH_SIZE, path);
    }
    assert_contains(problems_in(paths[0]), "deeper than the limit of 16");
    assert_string_equal(problems_in(paths[1]), "");
    authoring_write("n3.ini", "[map]\ninclude = ./n1.ini\n");
    assert_contains(problems_in(paths[1]),
                    "n3.ini:2:11: error: including './n1.ini' makes a cycle");
    authoring_write("n3.ini", "[map]\ninclude = absent.ini\n");
    assert_contains(problems_in(paths[1]), "cannot include 'absent.ini'");
}

static void a_bad_override_is_refused(void **state)
{
    (void)state;
    static const char *const BAD[][2] = {{"suspect.gard.alert=1", "did you mean 'guard'?"},
                                         {"suspect.guard.alert=9", "outside the limits"},
                                         {"suspect.guard.alart=1", "did you mean 'alert'?"},
                                         {"alert=1", "expected SECTION.KEY=VALUE"},
                                         {"layout.x=1", "is a drawing"},
                                         {"guard.alert=1", "did you mean 'suspect.guard.alert=1'?"},
                                         {"sped.run=1", "did you mean 'speed'?"},
                                         {"map.include=x", "only a file"}};
    for (int i = 0; i < COUNT_OF(BAD); i++)
        assert_contains(authoring_problems_of(
                            (ContentRequest){.map_text = TWO_ROOMS "[suspect guard]\nat = S\n",
                                             .overrides = BAD[i],
                                             .override_count = 1}),
                        BAD[i][1]);
}

static void the_catalogue_lists_maps_by_shelf_and_order(void **state)
{
    (void)state;
    Paths paths = authoring_paths();
    path_join(paths.shipped, paths.user_data, "../game");
    authoring_write("game/maps/lessons/02-apple.ini", "[map]\nteaches = noise ; x\n" TWO_ROOMS);
    authoring_write("game/maps/lessons/01-pear.ini",
                    "[map]\nname = P\nbriefing = 1\nbriefing = 2\n" TWO_ROOMS);
    authoring_write("data/maps/10-downing.ini", TWO_ROOMS);
    authoring_write("data/maps/brains.ini", "[archetype a]\n");
    authoring_write("data/maps/.#lock.ini", TWO_ROOMS);
    Catalogue catalogue;
    catalogue_scan(&catalogue, &paths, NULL);
    assert_int_equal(catalogue.count, 3);
    assert_string_equal(catalogue.entries[0].id, "pear");
    assert_string_equal(catalogue.entries[0].summary, "1");
    assert_string_equal(catalogue_find(&catalogue, "Apple")->teaches, "noise");
    assert_int_equal(catalogue_find(&catalogue, "10-downing")->shelf, SHELF_CUSTOM);
    catalogue_free(&catalogue);
    assert_string_equal(problems_in("10-downing"), "");
    assert_contains(problems_in("10-dawning"), "did you mean '10-downing'?");
}

typedef struct {
    int port;
    char name[8];
} Sample;

static void a_plain_file_changes_only_the_keys_that_it_sets_well(void **state)
{
    (void)state;
    static const Key ROWS[] = {
        {"port", KEY_AT(Sample, port), VALUE_INT, 1, 99, .fallback = "7", .section = "host"},
        {"name", KEY_AT(Sample, name), VALUE_CHARS, .fallback = "none", .section = "host"}};
    const KeyTable table = KEY_TABLE(ROWS);
    Sample sample;
    Diagnostics problems = {0};
    assert_true(ini_set_defaults(&table, &sample));
    assert_true(ini_read_file(authoring_write("s.ini", "[HOST]\r name: caf\xe9\r"), &table, &sample,
                              &problems));
    assert_false(ini_read_text("t", "[host]\nport = 0\nname = far too long\n[hots]\n[host x]\n",
                               &table, &sample, &problems));
    assert_false(ini_read_file("absent.ini", &table, &sample, &problems));
    assert_int_equal(problems.errors, 5);
    assert_int_equal(sample.port, 7);
    assert_string_equal(sample.name, "café");
    diagnostics_free(&problems);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_config_has_no_error_or_warning),
        cmocka_unit_test(a_users_config_overrides_key_by_key),
        cmocka_unit_test(a_mistake_in_config_names_its_file),
        cmocka_unit_test(a_map_overrides_its_includes_and_its_digest_gives_it_again),
        cmocka_unit_test(a_shipped_map_is_included_by_its_name_and_given_again_without_the_disk),
        cmocka_unit_test(an_armoury_may_hold_more_kinds_than_a_kit),
        cmocka_unit_test(given_sources_never_reach_the_disk),
        cmocka_unit_test(includes_go_sixteen_deep_and_never_round),
        cmocka_unit_test(a_bad_override_is_refused),
        cmocka_unit_test(the_catalogue_lists_maps_by_shelf_and_order),
        cmocka_unit_test(a_plain_file_changes_only_the_keys_that_it_sets_well),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
