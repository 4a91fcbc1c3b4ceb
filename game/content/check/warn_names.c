/* Slips of the pen in names that an author is free to make up, where no error can catch them. */
#include <string.h>

#include "game/content/check/check.h"

/* Stricter than an error's "did you mean": north is not a slip for south. */
static bool is_slip_for(const char *word, const char *meant)
{
    enum { LONG_WORD = 8 };
    Suggestion suggestion = {.word = word};
    suggestion_offer(&suggestion, meant);
    int most_edits = characters_between(word, word + strlen(word)) < LONG_WORD ? 1 : 2;
    return suggestion.best && suggestion.best_edits > 0 && suggestion.best_edits <= most_edits;
}

/* The length of `cell` in cell2 and cell_b. */
static size_t stem_length(const char *name)
{
    size_t length = strlen(name);
    if (length > 2 && strchr("_- ", name[length - 2]))
        return length - 2;
    while (length > 0 && (is_digit(name[length - 1]) || strchr("_- ", name[length - 1])))
        length--;
    return length;
}

static bool are_of_a_series(const char *one, const char *other)
{
    size_t stem = stem_length(one);
    return stem == stem_length(other) && strncmp(one, other, stem) == 0;
}

/* How many sections name it: those of its members, and of the alarms that call it. */
static int count_mentions(const MapDef *map, int group)
{
    int count = 0;
    for (int i = 0; i < map->person_count; i++)
        count += map->people[i].group == group;
    for (int i = 0; i < map->object_count; i++)
        count += map->objects[i].group == group;
    return count;
}

/* Of two that are each written once, the later is taken for the slip. */
static void warn_of_group(Loader *loader, const Site *site)
{
    const MapDef *map = loader->map;
    const PersonDef *suspect = &map->people[site->index];
    if (suspect->group == NO_INDEX || count_mentions(map, suspect->group) > 1)
        return;
    const char *name = map->groups[suspect->group];
    for (int other = 0; other < map->group_count; other++)
        if (is_slip_for(name, map->groups[other]) && !are_of_a_series(name, map->groups[other]) &&
            (other < suspect->group || count_mentions(map, other) > 1)) {
            WARN(loader, key_origin(site->section, "group"),
                 "only '%s' is in the group '%s', so he calls no other and none calls him; did "
                 "you mean '%s'?",
                 suspect->name, name, map->groups[other]);
            return;
        }
}

static bool name_hints_at(const char *name, const char *kind)
{
    while (*name) {
        char word[MAX_NAME_LENGTH * UTF8_MAX_BYTES + 1];
        size_t length = strcspn(name, "_-.");
        text_copy_bytes(word, sizeof word, name, length);
        if (text_same_name(word, kind) || is_slip_for(word, kind))
            return true;
        name += length + (name[length] != '\0');
    }
    return false;
}

/* With no `kind`, a section is of the first one unless its name is exactly another. */
static void warn_of_kinds(Loader *loader, SectionKind of, const char *const *kinds, int count)
{
    for (int i = 0; i < loader->of[of].count; i++) {
        const Section *section = loader->of[of].sections[i];
        if (section->faulty || section_entry(section, "kind") ||
            word_find(kinds, count, section->name) != NO_INDEX)
            continue;
        int meant = 0;
        while (meant < count && !name_hints_at(section->name, kinds[meant]))
            meant++;
        if (meant > 0 && meant < count)
            WARN(loader, section->origin,
                 "the %s '%s' has no 'kind', so it is of kind %s; did you mean 'kind = %s'?",
                 SECTION_SPECS[of].word, section->name, kinds[0], kinds[meant]);
    }
}

const char *shipped_name_near(const Loader *loader, SectionKind kind, const char *name)
{
    for (int i = 0; loader->map_path && i < loader->of[kind].count; i++) {
        const Section *other = loader->of[kind].sections[i];
        if (other->layer < loader->first_map_layer && is_slip_for(name, other->name) &&
            !are_of_a_series(name, other->name))
            return other->name;
    }
    return NULL;
}

/* Whether any line of the map's holds the name, which spares knowing every key that could. */
static bool is_mentioned(const Loader *loader, const char *name)
{
    for (int i = 0; i < loader->document.count; i++)
        for (const Entry *entry = loader->document.sections[i]->first; entry; entry = entry->next)
            for (const char *rest = entry->key ? entry->raw : ""; *rest;) {
                char word[MAX_NAME_LENGTH * UTF8_MAX_BYTES + 1];
                size_t length = strcspn(rest, " \t,;#\"'");
                text_copy_bytes(word, sizeof word, rest, length);
                if (text_same_name(word, name))
                    return true;
                rest += length + (rest[length] != '\0');
            }
    return false;
}

/* One that nothing uses was most likely meant to stand in for the game's. */
static void warn_of_unused(Loader *loader, SectionKind kind)
{
    enum { MOST_LOOKED_UP = 32 }; /* each is a pass over every line */
    for (int i = 0, looked_up = 0; i < loader->of[kind].count && looked_up < MOST_LOOKED_UP; i++) {
        const Section *section = loader->of[kind].sections[i];
        if (section->layer < loader->first_map_layer || section->replaced)
            continue;
        const char *meant = shipped_name_near(loader, kind, section->name);
        looked_up += meant != NULL;
        if (meant && !is_mentioned(loader, section->name))
            WARN(loader, section->origin, "nothing uses the %s '%s'; did you mean the game's '%s'?",
                 SECTION_SPECS[kind].word, section->name, meant);
    }
}

void warn_of_names(Loader *loader)
{
    warn_of_kinds(loader, SECTION_OBJECT, OBJECT_KIND_NAMES, OBJECT_KINDS_BY_NAME);
    warn_of_kinds(loader, SECTION_OBJECTIVE, OBJECTIVE_KIND_NAMES, OBJECTIVE_KINDS_BY_NAME);
    warn_of_kinds(loader, SECTION_FIXTURE, FIXTURE_KIND_NAMES, FIXTURE_KINDS_BY_NAME);
    if (!loader->lost_a_section) {
        warn_of_unused(loader, SECTION_ARCHETYPE);
        warn_of_unused(loader, SECTION_CURVE);
        warn_of_unused(loader, SECTION_SPEECH);
    }
    if (!kinds_are_sound(loader, KIND_BIT(SECTION_SUSPECT) | KIND_BIT(SECTION_OBJECT)))
        return;
    for (int i = 0; i < loader->site_count; i++)
        if (loader->sites[i].kind == SECTION_SUSPECT)
            warn_of_group(loader, &loader->sites[i]);
}
