#include "game/content/share/usage.h"

#include <string.h>

#define NAMED_IN_EVENTS \
    (KIND_BIT(SECTION_ACTION) | KIND_BIT(SECTION_SPEECH) | KIND_BIT(SECTION_ITEM))

/* The keys whose values name a section that config may hold, and a bit for each kind of it. */
static const struct {
    const char *key;
    unsigned kinds;
} REFERENCES[] = {
    {"archetype", KIND_BIT(SECTION_ARCHETYPE)},
    {"extends", KIND_BIT(SECTION_ARCHETYPE)},
    {"actions", KIND_BIT(SECTION_ACTION)},
    {"add_actions", KIND_BIT(SECTION_ACTION)},
    {"drop_actions", KIND_BIT(SECTION_ACTION)},
    {"interrupted_by", KIND_BIT(SECTION_ACTION)},
    {"say", KIND_BIT(SECTION_SPEECH)},
    {"consider", KIND_BIT(SECTION_CURVE)},
    {"weapon", KIND_BIT(SECTION_ITEM)},
    {"kit", KIND_BIT(SECTION_ITEM)},
    {"armoury", KIND_BIT(SECTION_ITEM)},
    {"step", KIND_BIT(SECTION_ITEM)},
    {"floor", KIND_BIT(SECTION_MATERIAL)},
    {"surroundings", KIND_BIT(SECTION_MATERIAL)},
    {"kind", KIND_BIT(SECTION_KIND)},
    {"on", NAMED_IN_EVENTS},
    {"runs_with", NAMED_IN_EVENTS},
};

static void use_name(SectionUsage *usage, SectionKind kind, const char *name)
{
    int index = loader_find(usage->loader, kind, name);
    if (index != NO_INDEX)
        usage_add(usage, kind, index);
}

/* An event's field may stand before the name, as in `item=frag`. */
static void use_word(SectionUsage *usage, unsigned kinds, const char *word)
{
    const char *sign = strchr(word, '=');
    for (; kinds != 0; kinds &= kinds - 1)
        use_name(usage, (SectionKind)__builtin_ctz(kinds), sign ? sign + 1 : word);
}

static void use_names_in(SectionUsage *usage, unsigned kinds, const Entry *entry)
{
    Value list = value_of_entry(&usage->loader->reading, entry, false), item, word;
    while (value_next_item(&list, &item))
        while (value_next_word(&item, &word))
            use_word(usage, kinds, word.text);
}

void usage_add(SectionUsage *usage, SectionKind kind, int index)
{
    const Section *section = usage->loader->of[kind].sections[index];
    if (usage->used[kind][index])
        return;
    usage->used[kind][index] = true;
    for (const Entry *entry = section->first; entry; entry = entry->next)
        for (int i = 0; entry->row && i < COUNT_OF(REFERENCES); i++)
            if (entry->row->key[0] == REFERENCES[i].key[0] &&
                strcmp(entry->row->key, REFERENCES[i].key) == 0)
                use_names_in(usage, REFERENCES[i].kinds, entry);
    if (KIND_BIT(kind) & ANY_PERSON && !section_entry(section, "archetype"))
        use_name(usage, SECTION_ARCHETYPE, SECTION_SPECS[kind].word);
}

SectionUsage usage_begin(Loader *loader)
{
    SectionUsage usage = {.loader = loader};
    for (SectionKind kind = 0; kind < SECTION_KIND_COUNT; kind++)
        usage.used[kind] = LOADER_SCRATCH(loader, loader->of[kind].count, bool);
    use_name(&usage, SECTION_ARCHETYPE, ROLE_NAMES[ROLE_OFFICER]);
    for (Tactic tactic = 0; tactic < TACTIC_COUNT; tactic++)
        use_name(&usage, SECTION_ARCHETYPE, TACTIC_ARCHETYPES[tactic]);
    use_name(&usage, SECTION_CURVE, curve_name(loader->content->curves[0]));
    for (Saying saying = 0; saying < SAYING_COUNT; saying++)
        use_name(&usage, SECTION_SPEECH, SAYING_NAMES[saying]);
    return usage;
}
