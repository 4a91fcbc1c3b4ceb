#include "game/content/content.h"

#include <stdlib.h>
#include <string.h>

#include "game/content/load/layers/gains.h"
#include "game/content/load/layers/merging.h"
#include "game/content/share/pack.h"

/* So large that it goes back to the system when freed. Small blocks would stay, as holes between
 * those that the Content keeps. */
enum { SCRATCH_BLOCK_BYTES = 256 * 1024 };

static void load_map(Loader *loader)
{
    load_map_section(loader);
    if (!loader->map_path)
        return;
    /* Without a drawing no place can be read, but every other key still is. */
    load_layout(loader);
    load_sites(loader);
    load_people(loader);
    load_things(loader);
    load_objectives(loader);
    load_spaces(loader);
    load_storeys(loader);
    load_lighting(loader);
    load_plot(loader);
    load_plans(loader);
    load_expectations(loader);
}

/* Reads the map into a Content that is thrown away. True when something had to give way. */
static bool try_map(Loader *loader)
{
    Diagnostics errors = {0};
    Content content = *loader->content;
    Loader trial = *loader;
    content.arena = (Arena){0};
    trial.scratch = (Arena){.block_bytes = SCRATCH_BLOCK_BYTES};
    trial.content = &content;
    trial.map = &content.map;
    trial.reading = (Reading){&errors, &trial.scratch, &content.arena, &trial};
    load_map(&trial);
    bool changed = drop_gains_at_fault(loader, &trial);
    arena_free(&trial.scratch);
    arena_free(&content.arena);
    diagnostics_free(&errors);
    return changed;
}

/* The readers themselves say what no longer fits, so nothing need know what each key may name. */
static void fit_shipped_map_to_variant(Loader *loader)
{
    while (is_variant_of_shipped(loader) && try_map(loader)) {
        tell_entries_of_removals(loader);
        loader_sort_sections(loader);
    }
}

Content *content_load(const ContentRequest *request, Diagnostics *problems)
{
    int errors_before = problems->errors;
    Content *content = memory_alloc(1, sizeof *content);
    Loader loader = {.request = request, .content = content, .map = &content->map};
    loader.scratch.block_bytes = SCRATCH_BLOCK_BYTES;
    loader.reading = (Reading){problems, &loader.scratch, &content->arena, &loader};
    loader.document = (Document){.arena = &loader.scratch, .problems = problems};

    if (load_sources(&loader) && loader_sort_sections(&loader)) {
        load_tuning(&loader);
        load_items(&loader);
        load_surfaces(&loader);
        load_curves(&loader);
        load_actions(&loader);
        load_archetypes(&loader);
        fit_shipped_map_to_variant(&loader);
        load_map(&loader);
        if (request->warn) {
            warn_of_content(&loader);
            excuse_shipped_lines(&loader);
        }
    }
    bool ok = problems->errors == errors_before;
    if (ok && loader.map_path)
        load_digest(&loader);
    if (ok && loader.map_path && request->packed)
        pack_write(&loader, request->packed);
    arena_free(&loader.scratch);
    if (!ok)
        content_free(content);
    return ok ? content : NULL;
}

Content *content_load_plain(const Paths *paths, const char *map, Failure *why)
{
    Diagnostics problems = {0};
    Content *content = content_load(&(ContentRequest){.paths = paths, .map = map}, &problems);
    if (!content)
        fail_with_first_error(why, &problems);
    diagnostics_free(&problems);
    return content;
}

void content_free(Content *content)
{
    if (content)
        arena_free(&content->arena);
    free(content);
}

bool document_looks_like_config(const char *path, const Document *document)
{
    bool config = strstr(path, "config/") != NULL, map = false;
    for (int i = 0; i < document->count; i++) {
        int kind = section_kind_of(document->sections[i]);
        int homes = kind == NO_INDEX ? 0 : SECTION_SPECS[kind].homes;
        config = config || homes & IN_CONFIG;
        map = map || kind == SECTION_LAYOUT || homes == IN_MAPS;
    }
    return config && !map;
}

bool content_looks_like_config(const char *path)
{
    Arena arena = {0};
    Document document = document_peek(path, &arena);
    bool config = file_exists(path) && document_looks_like_config(path, &document);
    arena_free(&arena);
    return config;
}

/* In a list of structs that each begin with their name. */
static int find_named(const void *list, int count, size_t size, const char *name)
{
    for (int i = 0; i < count; i++)
        if (text_same_name(*(const char *const *)((const char *)list + (size_t)i * size), name))
            return i;
    return NO_INDEX;
}

ItemId content_find_item(const Content *content, const char *name)
{
    return max_int(NO_ITEM, find_named(content->items, content->item_count, sizeof(ItemDef), name));
}

int content_find_archetype(const Content *content, const char *name)
{
    return find_named(content->archetypes, content->archetype_count, sizeof(ArchetypeDef), name);
}

int content_find_action(const Content *content, const char *name)
{
    return find_named(content->actions, content->action_count, sizeof(ActionDef), name);
}

int content_find_curve(const Content *content, const char *name)
{
    for (int i = 0; i < content->curve_count; i++)
        if (text_same_name(curve_name(content->curves[i]), name))
            return i;
    return NO_INDEX;
}

int content_find_speech(const Content *content, const char *name)
{
    return find_named(content->speeches, content->speech_count, sizeof(SpeechDef), name);
}

int content_find_loadout(const Content *content, const char *name)
{
    return find_named(content->loadouts, content->loadout_count, sizeof(LoadoutDef), name);
}

int content_find_plan(const Content *content, const char *name)
{
    return find_named(content->map.plans, content->map.plan_count, sizeof(PlanDef), name);
}
