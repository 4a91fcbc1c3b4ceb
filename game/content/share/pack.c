#include "game/content/share/pack.h"

#include <string.h>

#include "game/content/dressing.h"
#include "game/content/load/layers/merging.h"
#include "game/content/page.h"
#include "game/content/share/format.h"
#include "game/content/share/section_text.h"
#include "game/content/share/usage.h"

/* Whether a section plays a part though nothing names it. So do all the rules of the game that its
 * author has changed, and the goggles that bots pick up by their kind. */
static bool is_used_unnamed(const Loader *loader, SectionKind kind, int index)
{
    const Section *section = loader->of[kind].sections[index];
    ItemId item = index + 1;
    return section_is_from_map(loader, section) || kind == SECTION_TUNING ||
           (kind_merges_by_key(kind) && section->shipped) ||
           (kind == SECTION_ITEM && loader->content->items[item].kind == ITEM_NIGHT_VISION &&
            loader->map->sky == SKY_NIGHT && loader->map->allowed[item] > 0);
}

/* `surface` is an index + 1 into Content.surfaces, or 0. */
static void use_surface(SectionUsage *usage, int surface)
{
    int materials = usage->loader->content->material_count;
    if (surface > materials)
        usage_add(usage, SECTION_KIND, surface - 1 - materials);
    else if (surface > 0)
        usage_add(usage, SECTION_MATERIAL, surface - 1);
}

/* The floors and furniture that rooms get for their names. */
static void use_dressing(SectionUsage *usage)
{
    Loader *loader = usage->loader;
    int tiles = loader->map->width * loader->map->height;
    uint8_t *surfaces = LOADER_SCRATCH(loader, 2 * tiles, uint8_t);
    use_surface(usage, dressing_choose(loader->content, surfaces, surfaces + tiles));
    for (int i = 0; i < 2 * tiles; i++)
        use_surface(usage, surfaces[i]);
}

static SectionUsage find_what_is_used(Loader *loader)
{
    SectionUsage usage = usage_begin(loader);
    for (SectionKind kind = 0; kind < SECTION_KIND_COUNT; kind++)
        for (int i = 0; i < loader->of[kind].count; i++)
            if (is_used_unnamed(loader, kind, i))
                usage_add(&usage, kind, i);
    use_dressing(&usage);
    return usage;
}

/* Whether any of it that counts comes of the layers from `least` up to, but not with, `end`. */
static bool owes_to_layers(const Section *section, int least, int end)
{
    for (const Entry *entry = section->first; entry; entry = entry->next)
        if (entry->layer >= least && entry->layer < end && entry_is_in_force(entry))
            return true;
    /* Though all its keys are overridden, it is what a `patch` builds on. */
    bool counts_bare = !section->first || kind_takes_patch((SectionKind)section_kind_of(section));
    return counts_bare && section->layer >= least && section->layer < end;
}

static bool has_anything_to_merge(const SectionUsage *usage)
{
    const Loader *loader = usage->loader;
    const Content *content = loader->content;
    if (content->sources[content->source_count - 1].kind == SOURCE_INCLUDE)
        return true;
    for (SectionKind kind = 0; kind < SECTION_KIND_COUNT; kind++)
        for (int i = 0; i < loader->of[kind].count; i++)
            if (usage->used[kind][i] &&
                owes_to_layers(loader->of[kind].sections[i], loader->document.shipped_layers,
                               loader->first_map_layer))
                return true;
    return false;
}

/* Where a map can change the game's section key by key, the game's own keys are left out. */
static void write_section(Writer *out, const Loader *loader, const Section *section)
{
    SectionKind kind = (SectionKind)section_kind_of(section);
    int own_layer = loader->document.shipped_layers;
    if (!owes_to_layers(section, own_layer, INT32_MAX))
        return;
    write_u8(out, '\n');
    section_write_header(out, section);
    if (kind_takes_patch(kind) && section->shipped && !section->replaced)
        page_print(out, "patch = %s\n", section->layer < own_layer ? "yes" : "no");
    bool by_key = kind_takes_patch(kind) || kind_merges_by_key(kind);
    section_write_entries(out, section, by_key ? own_layer : 0);
}

/* People get their ids from their order, whatever their kinds, so sites are not sorted by kind. */
static void write_sites(Writer *out, const Loader *loader)
{
    for (int i = 0; i < loader->site_count; i++)
        write_section(out, loader, loader->sites[i].section);
}

static void write_merged(Writer *out, const SectionUsage *usage)
{
    const Loader *loader = usage->loader;
    const Section *map = document_find(&loader->document, "map", "");
    page_print(out, "[map]\n%s", section_entry(map, "format") ? "" : "format = 1\n");
    if (map)
        section_write_entries(out, map, 0);
    write_section(out, loader, loader->of[SECTION_LAYOUT].sections[0]);
    write_sites(out, loader);
    unsigned written = KIND_BIT(SECTION_MAP) | KIND_BIT(SECTION_LAYOUT) | ANY_SITE;
    for (SectionKind kind = 0; kind < SECTION_KIND_COUNT; kind++)
        for (int i = 0; !(KIND_BIT(kind) & written) && i < loader->of[kind].count; i++)
            if (usage->used[kind][i])
                write_section(out, loader, loader->of[kind].sections[i]);
}

/* As the loader does with each text, but lines and tabs stay. */
static void write_safely(Writer *out, const char *text)
{
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t codepoint;
        size_t length = (size_t)utf8_decode(text, (size_t)(end - text), &codepoint);
        if (codepoint_is_safe(codepoint) || *text == '\n' || *text == '\t')
            write_bytes(out, text, length);
        else
            write_u8(out, is_blank(*text) ? ' ' : '?');
        text += length;
    }
}

void pack_write(Loader *loader, Writer *out)
{
    const Content *content = loader->content;
    SectionUsage usage = find_what_is_used(loader);
    Writer whole = {0}, safe = {0};
    if (has_anything_to_merge(&usage))
        write_merged(&whole, &usage);
    else
        page_print(&whole, "%s", content->sources[content->source_count - 1].text);
    write_safely(&safe, page_text(&whole));
    format_write_map(out, page_text(&safe), OLDEST_MAP_FORMAT);
    writer_free(&whole);
    writer_free(&safe);
}
