/* The definitions that a mission uses, written out again as files that load alone. These go into a
 * recording, and so to every player. They hold no comment, path or overridden value, no [expect],
 * and no brain that nobody on the map has. Items keep their numbers only if all are there, but
 * players are shown all of those anyway. */
#include "game/content/page.h"
#include "game/content/share/section_text.h"
#include "game/content/share/usage.h"

/* A file is ended past this, so that what came of several stays within the limits of one. */
enum { PART_BYTES = MAX_FILE_BYTES / 8, MAX_PARTS = 40 };

typedef struct {
    Loader *loader;
    SectionUsage usage;
    Source *parts;
    int part_count;
    Writer text; /* of the part that is being written */
} Digest;

static SectionUsage find_what_is_used(Loader *loader)
{
    SectionUsage usage = usage_begin(loader);
    for (SectionKind kind = 0; kind < SECTION_KIND_COUNT; kind++)
        for (int i = 0;
             !is_of_a_brain(kind) && kind != SECTION_EXPECT && i < loader->of[kind].count; i++)
            usage_add(&usage, kind, i);
    return usage;
}

static void write_section(Digest *digest, const Section *section)
{
    section_write_header(&digest->text, section);
    section_write_entries(&digest->text, section, 0);
}

static void end_part(Digest *digest, SourceKind kind, const char *name)
{
    Arena *kept = &digest->loader->content->arena;
    size_t length = digest->text.length;
    digest->parts[digest->part_count++] =
        (Source){kind, reading_keep(&digest->loader->reading, name),
                 arena_text(kept, (const char *)digest->text.data, length), length};
    digest->text.length = 0;
}

static void end_numbered_part(Digest *digest, SourceKind kind)
{
    char name[32];
    text_format(name, sizeof name, "part %d.ini", digest->part_count + 1);
    end_part(digest, kind, name);
}

/* In the order in which they were read, by which people get their ids. */
static void write_sections(Digest *digest, SourceKind as, bool of_config)
{
    const Document *document = &digest->loader->document;
    int passed[SECTION_KIND_COUNT] = {0};
    for (int i = 0; i < document->count; i++) {
        int kind = section_kind_of(document->sections[i]);
        if (!digest->usage.used[kind][passed[kind]++] || kind == SECTION_MAP ||
            (SECTION_SPECS[kind].homes != IN_MAPS) != of_config)
            continue;
        write_section(digest, document->sections[i]);
        if (digest->text.length > PART_BYTES && digest->part_count < MAX_PARTS - 2)
            end_numbered_part(digest, as);
    }
}

/* [map] comes last, to include any parts that the map's sections have filled. */
static void write_map(Digest *digest)
{
    const Loader *loader = digest->loader;
    int first = digest->part_count;
    write_sections(digest, SOURCE_INCLUDE, false);
    if (loader->of[SECTION_MAP].count > 0)
        write_section(digest, loader->of[SECTION_MAP].sections[0]);
    else
        page_print(&digest->text, "[map]\n");
    for (int i = first; i < digest->part_count; i++)
        page_print(&digest->text, "include=%s\n", digest->parts[i].path);
    char name[PATH_SIZE];
    text_format(name, sizeof name, "%s.ini", loader->map->id);
    end_part(digest, SOURCE_MAP, name);
}

void load_digest(Loader *loader)
{
    Digest digest = {.loader = loader,
                     .usage = find_what_is_used(loader),
                     .parts = LOADER_KEEP(loader, MAX_PARTS, Source)};
    write_sections(&digest, SOURCE_CONFIG, true);
    end_numbered_part(&digest, SOURCE_CONFIG);
    write_map(&digest);
    writer_free(&digest.text);
    loader->content->digest = digest.parts;
    loader->content->digest_count = digest.part_count;
}
