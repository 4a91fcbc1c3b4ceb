/* What a user could build on the maps of release 1.0.0, built on those of today. */
#include <stdlib.h>
#include <string.h>

#include "game/base/text.h"
#include "game/content/catalogue.h"
#include "game/content/folder.h"
#include "tests/support/authoring.h"

#define FOLDER "tests/release/1.0.0/maps"

enum { OLD_MAPS = 17 };

/* A map as that release had it, and a variant of today's that is being written. */
typedef struct {
    const char *id;
    Document file;
    const Content *old;
    Writer text;
} Variant;

static void copy_section(Variant *variant, const Section *section)
{
    page_print(&variant->text, "[%s %s]\n", section->kind, section->name);
    for (const Entry *entry = section->first; entry; entry = entry->next)
        page_print(&variant->text, "%s\n", entry->origin.source);
}

static bool is_a(const Section *section, const char *kind)
{
    return strcmp(section->kind, kind) == 0;
}

static void say_of_each(Variant *variant, const char *kind, const char *lines)
{
    for (int i = 0; i < variant->file.count; i++)
        if (is_a(variant->file.sections[i], kind))
            page_print(&variant->text, "[%s %s]\n%s", kind, variant->file.sections[i]->name, lines);
}

static void begin(Variant *variant, const char *map_keys)
{
    variant->text.length = 0;
    page_print(&variant->text, "[map]\ninclude = %s\n%s", variant->id, map_keys);
}

/* It must pass `breach check --strict`. */
static Content *load(Variant *variant)
{
    Paths paths = authoring_paths();
    Diagnostics problems = {0};
    ContentRequest request = {&paths, variant->id, page_text(&variant->text), .warn = true};
    Content *content = content_load(&request, &problems);
    diagnostics_print(&problems, stderr);
    if (problems.count > 0)
        fail_msg("this variant has problems:\n%.600s", request.map_text);
    diagnostics_free(&problems);
    assert_int_equal(content->expectation_count, 0);
    return content;
}

static void on_each_map(void (*check)(Variant *))
{
    Arena arena = {0};
    Paths paths = authoring_paths();
    FileNames files = folder_list_ini(FOLDER, &arena);
    assert_int_equal(files.count, OLD_MAPS);
    for (int i = 0; i < files.count; i++) {
        char path[PATH_SIZE];
        path_join(path, FOLDER, files.names[i]);
        Content *old = authoring_load_request((ContentRequest){.paths = &paths, .map = path});
        Variant variant = {old->map.id, document_peek(path, &arena), .old = old};
        check(&variant);
        writer_free(&variant.text);
        content_free(old);
    }
    arena_free(&arena);
}

static void assert_as_many(const MapDef *old, const char *what, int count, int wanted)
{
    if (count != wanted)
        fail_msg("a variant of %s has %d %s, not %d: each that is new needs a dot in its name",
                 old->id, count, what, wanted);
}

static void assert_has_the_old_cast(const MapDef *map, const MapDef *old)
{
    assert_as_many(old, "people", map->person_count, old->person_count);
    assert_int_equal(map->plot.when_count, 0);
    assert_as_many(old, "plans", map->plan_count, old->plan_count);
    assert_as_many(old, "fixtures", map->fixture_count, old->fixture_count);
    for (int i = 0; i < map->objective_count; i++)
        assert_false(map->objectives[i].hidden);
}

static void redraw(Variant *variant)
{
    begin(variant, "");
    copy_section(variant, document_find(&variant->file, "layout", ""));
    Content *content = load(variant);
    const MapDef *map = &content->map, *old = &variant->old->map;
    assert_has_the_old_cast(map, old);
    assert_as_many(old, "objects", map->object_count, old->object_count);
    assert_as_many(old, "objectives", map->objective_count, old->objective_count);
    assert_as_many(old, "doors", map->door_count, old->door_count);
    assert_as_many(old, "rooms", map->room_count, old->room_count);
    content_free(content);
}

static void with_the_old_drawing_it_has_just_the_old_sections(void **state)
{
    (void)state;
    on_each_map(redraw);
}

static void restate(Variant *variant)
{
    begin(variant, "");
    for (int i = 0; i < variant->file.count; i++) {
        const Section *section = variant->file.sections[i];
        if (!is_a(section, "map") && !is_a(section, "layout"))
            copy_section(variant, section);
    }
    content_free(load(variant));
}

static void every_old_key_may_be_set_as_it_was(void **state)
{
    (void)state;
    on_each_map(restate);
}

static void set_an_objective(Variant *variant)
{
    begin(variant, "[objective my_own]\nkind = reach\ntarget = @\n");
    Content *content = load(variant);
    assert_has_the_old_cast(&content->map, &variant->old->map);
    assert_as_many(&variant->old->map, "other objectives", content->map.objective_count - 1,
                   variant->old->map.objective_count);
    content_free(content);
}

static void an_objective_of_its_own_is_joined_by_no_new_one(void **state)
{
    (void)state;
    on_each_map(set_an_objective);
}

static void change_everyone(Variant *variant)
{
    static const struct {
        const char *map_keys, *kind, *lines;
    } CHANGES[] = {
        {"mode = mission\nkit = pistol\narmoury = none\ntriggers = classic\n", "door",
         "locked = no\n"},
        {"", "suspect", "weapon = none\nhostages = none\nhostage_shoot_chance = 0\n"},
        {"", "suspect", "count = 1\ngroup = mine\n"},
        {"", "suspect", "spawn_chance = 0\n"},
        {"[archetype mine]\nactions = fire\n", "suspect", "archetype = mine\n"},
        {"", "hostage", "count = 0\n"},
        {"", "civilian", "at = @\n"},
        {"", "object", "at = @\n"},
    };
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        begin(variant, CHANGES[i].map_keys);
        say_of_each(variant, CHANGES[i].kind, CHANGES[i].lines);
        content_free(load(variant));
    }
}

static void changes_to_its_people_and_kit_bring_no_blame_for_shipped_lines(void **state)
{
    (void)state;
    on_each_map(change_everyone);
}

/* An error may only be at a line of one of the sections that the map is made of. */
static void assert_no_script_is_at_fault(const char *path, const Diagnostics *problems)
{
    Arena arena = {0};
    Document file = document_peek(path, &arena);
    for (const Problem *it = problems->problems; it < problems->problems + problems->count; it++) {
        const Section *section = NULL;
        for (int i = 0; i < file.count && file.sections[i]->origin.line <= it->origin.line; i++)
            section = file.sections[i];
        if (!section || is_a(section, "when") || is_a(section, "plan") || is_a(section, "expect") ||
            strchr(section->name, '.'))
            fail_msg("%s:%d: %s", it->origin.file, it->origin.line, it->message);
    }
    arena_free(&arena);
}

static void remove_by_turns(const Paths *paths, const char *path)
{
    Arena arena = {0};
    Document file = document_peek(path, &arena);
    for (int i = 0; i < file.count; i++) {
        const Section *section = file.sections[i];
        if (!is_a(section, "suspect") && !is_a(section, "hostage") && !is_a(section, "object"))
            continue;
        char removal[300];
        text_format(removal, sizeof removal, "%s.%s.remove=yes", section->kind, section->name);
        Diagnostics problems = {0};
        content_free(
            content_load(&(ContentRequest){paths, path, .overrides = &(const char *){removal},
                                           .override_count = 1},
                         &problems));
        assert_no_script_is_at_fault(path, &problems);
        diagnostics_free(&problems);
    }
    arena_free(&arena);
}

static void no_shipped_plot_plan_or_expectation_stops_anyone_being_removed(void **state)
{
    (void)state;
    Paths paths = authoring_paths();
    Catalogue catalogue;
    catalogue_scan(&catalogue, &paths, NULL);
    for (int i = 0; i < catalogue.count; i++)
        if (catalogue.entries[i].shelf == SHELF_MISSIONS)
            remove_by_turns(&paths, catalogue.entries[i].path);
    catalogue_free(&catalogue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_the_old_drawing_it_has_just_the_old_sections),
        cmocka_unit_test(every_old_key_may_be_set_as_it_was),
        cmocka_unit_test(an_objective_of_its_own_is_joined_by_no_new_one),
        cmocka_unit_test(changes_to_its_people_and_kit_bring_no_blame_for_shipped_lines),
        cmocka_unit_test(no_shipped_plot_plan_or_expectation_stops_anyone_being_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
