/* The definitions that a mission uses, written out again as files that load alone. These go into a
 * recording, and so to every player. They hold no comment, path or overridden value, and no brain
 * that nobody on the map has. Items keep their numbers only if all are there, but players are shown
 * all of those anyway. */
#include <string.h>

#include "game/content/load/loader.h"
#include "game/content/page.h"

/* A file is ended past this, so that what came of several stays within the limits of one. */
enum { PART_BYTES = MAX_FILE_BYTES / 8, MAX_PARTS = 40 };

/* The keys whose values name a part of a brain. */
static const struct {
    const char *key;
    SectionKind names;
} REFERENCES[] = {
    {"archetype", SECTION_ARCHETYPE}, {"extends", SECTION_ARCHETYPE},
    {"actions", SECTION_ACTION},      {"add_actions", SECTION_ACTION},
    {"drop_actions", SECTION_ACTION}, {"interrupted_by", SECTION_ACTION},
    {"say", SECTION_SPEECH},          {"consider", SECTION_CURVE},
};

typedef struct {
    Loader *loader;
    bool *used[SECTION_KIND_COUNT]; /* for each of `loader->of` */
    Source *parts;
    int part_count;
    Writer text; /* of the part that is being written */
} Digest;

static void use_section(Digest *digest, SectionKind kind, int index);

static void use_name(Digest *digest, SectionKind kind, const char *name)
{
    int index = loader_find(digest->loader, kind, name);
    if (index != NO_INDEX)
        use_section(digest, kind, index);
}

static void use_names_in(Digest *digest, SectionKind kind, const Entry *entry)
{
    Value list = value_of_entry(&digest->loader->reading, entry, false), item, word;
    while (value_next_item(&list, &item))
        while (value_next_word(&item, &word))
            use_name(digest, kind, word.text);
}

static void use_section(Digest *digest, SectionKind kind, int index)
{
    const Section *section = digest->loader->of[kind].sections[index];
    if (digest->used[kind][index])
        return;
    digest->used[kind][index] = true;
    for (const Entry *entry = section->first; entry; entry = entry->next)
        for (int i = 0; entry->row && i < COUNT_OF(REFERENCES); i++)
            if (strcmp(entry->row->key, REFERENCES[i].key) == 0)
                use_names_in(digest, REFERENCES[i].names, entry);
    if (KIND_BIT(kind) & ANY_PERSON && !section_entry(section, "archetype"))
        use_name(digest, SECTION_ARCHETYPE, SECTION_SPECS[kind].word);
}

static void find_what_is_used(Digest *digest)
{
    Loader *loader = digest->loader;
    for (SectionKind kind = 0; kind < SECTION_KIND_COUNT; kind++)
        digest->used[kind] = LOADER_SCRATCH(loader, loader->of[kind].count, bool);
    for (SectionKind kind = 0; kind < SECTION_KIND_COUNT; kind++)
        for (int i = 0; !is_of_a_brain(kind) && i < loader->of[kind].count; i++)
            use_section(digest, kind, i);
    use_name(digest, SECTION_ARCHETYPE, ROLE_NAMES[ROLE_OFFICER]);
    for (Tactic tactic = 0; tactic < TACTIC_COUNT; tactic++)
        use_name(digest, SECTION_ARCHETYPE, TACTIC_ARCHETYPES[tactic]);
    use_name(digest, SECTION_CURVE, curve_name(loader->content->curves[0]));
    for (Saying saying = 0; saying < SAYING_COUNT; saying++)
        use_name(digest, SECTION_SPEECH, SAYING_NAMES[saying]);
}

static void write_entry(Digest *digest, const Entry *entry)
{
    if (entry->row)
        page_print(&digest->text, "%s=", entry->row->key);
    const char *end = entry->row ? entry_value_end(entry, entry->row->free_text)
                                 : entry->raw + strlen(entry->raw);
    /* Only a `--set` can hold a line break, which reads as any other control character. */
    for (const char *at = entry->raw; at < end; at++)
        write_u8(&digest->text, *at == '\n' || *at == '\r' ? '?' : (uint8_t)*at);
    write_u8(&digest->text, '\n');
}

static void write_section(Digest *digest, const Section *section)
{
    page_print(&digest->text, "[%s%s%s]\n", section->kind, section->name[0] ? " " : "",
               section->written);
    for (const Entry *entry = section->first; entry; entry = entry->next)
        if (!entry->key || (entry->row && strcmp(entry->row->key, "include") != 0))
            write_entry(digest, entry);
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
        if (!digest->used[kind][passed[kind]++] || kind == SECTION_MAP ||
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
    Digest digest = {.loader = loader, .parts = LOADER_KEEP(loader, MAX_PARTS, Source)};
    find_what_is_used(&digest);
    write_sections(&digest, SOURCE_CONFIG, true);
    end_numbered_part(&digest, SOURCE_CONFIG);
    write_map(&digest);
    writer_free(&digest.text);
    loader->content->digest = digest.parts;
    loader->content->digest_count = digest.part_count;
}
