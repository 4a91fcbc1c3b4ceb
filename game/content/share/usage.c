#include "game/content/share/usage.h"

#include <string.h>

/* The keys whose values name a section that config may hold. */
static const struct {
    const char *key;
    SectionKind names;
} REFERENCES[] = {
    {"archetype", SECTION_ARCHETYPE}, {"extends", SECTION_ARCHETYPE},
    {"actions", SECTION_ACTION},      {"add_actions", SECTION_ACTION},
    {"drop_actions", SECTION_ACTION}, {"interrupted_by", SECTION_ACTION},
    {"say", SECTION_SPEECH},          {"consider", SECTION_CURVE},
    {"weapon", SECTION_ITEM},         {"kit", SECTION_ITEM},
    {"armoury", SECTION_ITEM},        {"step", SECTION_ITEM},
    {"floor", SECTION_MATERIAL},      {"surroundings", SECTION_MATERIAL},
    {"kind", SECTION_KIND},
};

static void use_name(SectionUsage *usage, SectionKind kind, const char *name)
{
    int index = loader_find(usage->loader, kind, name);
    if (index != NO_INDEX)
        usage_add(usage, kind, index);
}

static void use_names_in(SectionUsage *usage, SectionKind kind, const Entry *entry)
{
    Value list = value_of_entry(&usage->loader->reading, entry, false), item, word;
    while (value_next_item(&list, &item))
        while (value_next_word(&item, &word))
            use_name(usage, kind, word.text);
}

void usage_add(SectionUsage *usage, SectionKind kind, int index)
{
    const Section *section = usage->loader->of[kind].sections[index];
    if (usage->used[kind][index])
        return;
    usage->used[kind][index] = true;
    for (const Entry *entry = section->first; entry; entry = entry->next)
        for (int i = 0; entry->row && i < COUNT_OF(REFERENCES); i++)
            if (strcmp(entry->row->key, REFERENCES[i].key) == 0)
                use_names_in(usage, REFERENCES[i].names, entry);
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
