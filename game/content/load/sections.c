/* The kinds of section, and finding one by its name. */
#include <string.h>

#include "game/content/load/loader.h"
#include "game/content/names.h"

const SectionSpec SECTION_SPECS[SECTION_KIND_COUNT] = {
    {"map", &MAP_KEYS, "The mission as a whole.", IN_MAPS, 1, .unnamed = true},
    {"layout", NULL, "The drawing.", IN_MAPS, 1, .unnamed = true},
    {"suspect", &SUSPECT_KEYS, "Someone to be secured.", IN_MAPS, .most = MAX_MAP_PEOPLE},
    {"hostage", &BYSTANDER_KEYS, "Someone to be rescued.", IN_MAPS, .most = MAX_MAP_PEOPLE},
    {"civilian", &CIVILIAN_KEYS, "Someone to be kept safe.", IN_MAPS, .most = MAX_MAP_PEOPLE},
    {"object", &OBJECT_KEYS, "A bomb, evidence, an alarm, a switch or a key.", IN_MAPS,
     .most = MAX_OBJECTS},
    {"door", &DOOR_KEYS, "A door with a name, a lock or a trap.", IN_MAPS, .most = MAX_SECTIONS},
    {"room", &ROOM_KEYS, "All the floor that can be reached from a place without passing a door.",
     IN_MAPS, .most = MAX_ROOMS},
    {"stairs", &STAIRS_KEYS, "Joins two tiles for walking and noise, but not for sight.", IN_MAPS,
     .most = MAX_STAIRS},
    {"objective", &OBJECTIVE_KEYS,
     "Something to do. With none, the objectives follow from what the map holds.", IN_MAPS,
     .most = MAX_OBJECTIVES},
    {"hint", &HINT_KEYS, "Text that is shown once, at a place or on an event.", IN_MAPS,
     .most = MAX_HINTS},
    {"when", &WHEN_KEYS, "A part of the plot: on an event, after a wait, it does things.", IN_MAPS,
     .most = MAX_WHENS},
    {"fixture", &FIXTURE_KEYS, "Furniture that an officer can use.", IN_MAPS, .most = MAX_FIXTURES},
    {"furniture", &FURNITURE_KEYS, "Furniture of one kind, on any number of tiles.", IN_MAPS,
     .most = MAX_SECTIONS},
    {"lamp", &LAMP_KEYS,
     "Lights what it has a clear line to, until it is switched off or shot out.", IN_MAPS,
     .most = MAX_LAMPS},
    {"storey", &STOREY_KEYS, "A part of the drawing that is one floor of a building.", IN_MAPS,
     .most = MAX_STOREYS},
    {"plan", &PLAN_KEYS, "Steps that drive officers with no player.", IN_MAPS,
     .most = MAX_SECTIONS},
    {"expect", &EXPECT_KEYS, "What many runs must come to, for `breach test`.", IN_MAPS,
     .most = MAX_EXPECTATIONS},
    {"archetype", &ARCHETYPE_KEYS, "A personality: traits, and a list of actions.", IN_ANY,
     .most = MAX_SECTIONS},
    {"action", &ACTION_KEYS, "Something that an agent may choose to do, and how much he wants to.",
     IN_ANY, .most = MAX_SECTIONS},
    {"curve", &CURVE_KEYS, "Shapes an input. Its result is held within 0 to 1.", IN_ANY,
     .most = MAX_SECTIONS},
    {"speech", &SPEECH_KEYS, "Things to say on one occasion, of which one is picked.", IN_ANY,
     .most = MAX_SECTIONS},
    {"material", &MATERIAL_KEYS, "What a floor is made of.", IN_ANY, .most = MAX_MATERIALS},
    {"kind", &KIND_KEYS, "A kind of furniture.", IN_ANY, .most = MAX_KINDS},
    {"item", &ITEM_KEYS, "A weapon, grenade or tool.", IN_ANY, .most = MAX_ITEMS - 1},
    {"loadout", &LOADOUT_KEYS, "A kit that players can pick ready made, and that bots choose from.",
     IN_ANY, .most = MAX_LOADOUTS},
    {"", &TUNING_KEYS, "", IN_ANY, MAX_SECTIONS, .unnamed = true},
};

int section_kind_of(const Section *section)
{
    for (int kind = 0; kind < SECTION_TUNING; kind++)
        if (text_is_keyword(SECTION_SPECS[kind].word, section->kind))
            return kind;
    return keys_have_section(&TUNING_KEYS, section->kind) ? SECTION_TUNING : NO_INDEX;
}

static bool fail_unknown_header(const Value *header, SectionHome home)
{
    int object = word_find(OBJECT_KIND_NAMES, OBJECT_KIND_COUNT, header->text);
    if (object != NO_INDEX && home == IN_MAPS)
        return value_fail(header,
                          "there is no kind of section '%s'; write [object NAME], with 'kind = %s'",
                          header->text, OBJECT_KIND_NAMES[object]);
    Suggestion suggestion = {.word = header->text};
    if (reading_wants_suggestions(header->reading)) {
        for (int kind = 0; kind < SECTION_TUNING; kind++)
            if (SECTION_SPECS[kind].homes & (int)home)
                suggestion_offer(&suggestion, SECTION_SPECS[kind].word);
        for (int i = 0; i < TUNING_KEYS.count; i++)
            suggestion_offer(&suggestion, TUNING_KEYS.rows[i].section);
    }
    if (suggestion.best || home != IN_MAPS || header->text[0] == '\0')
        return value_fail_unknown(header, "kind of section", &suggestion);
    const char *kinds[SECTION_TUNING];
    int count = 0;
    for (int kind = 0; kind < SECTION_TUNING; kind++)
        if (SECTION_SPECS[kind].homes & IN_MAPS)
            kinds[count++] = SECTION_SPECS[kind].word;
    char choices[300];
    words_join(choices, sizeof choices, kinds, count);
    return value_fail(header, "there is no kind of section '%.60s'; choose from %s", header->text,
                      choices);
}

bool section_check_header(Loader *loader, const Section *section, SectionHome home)
{
    Value header = {.text = section->kind, .origin = section->origin, .reading = &loader->reading};
    int kind = section_kind_of(section);
    if (kind == NO_INDEX)
        return fail_unknown_header(&header, home);
    const SectionSpec *spec = &SECTION_SPECS[kind];
    if (!(spec->homes & (int)home))
        return value_fail(&header, "[%s] belongs in a map, not in config/", section->kind);
    if (spec->unnamed && section->name[0])
        return value_fail(&header, "[%s] takes no name", section->kind);
    if (!spec->unnamed && !section->name[0])
        return value_fail(&header, "this section needs a name, as in [%s one]", spec->word);
    return true;
}

bool loader_sort_sections(Loader *loader)
{
    const Document *document = &loader->document;
    memset(loader->of, 0, sizeof loader->of);
    for (int i = 0; i < document->count; i++) {
        Section *section = document->sections[i];
        int kind = section_kind_of(section);
        const SectionSpec *spec = &SECTION_SPECS[kind];
        Sections *list = &loader->of[kind];
        if (list->count == spec->most) {
            diagnostics_error(loader->reading.problems, section->origin,
                              "there are more [%s] sections than the limit of %d", spec->word,
                              spec->most);
            return false;
        }
        if (!list->sections)
            list->sections = LOADER_SCRATCH(loader, document->count - i, Section *);
        list->sections[list->count++] = section;
    }
    return true;
}

int loader_find(const Loader *loader, SectionKind kind, const char *name)
{
    const Sections *list = &loader->of[kind];
    uint32_t hash = text_name_hash(name);
    for (int i = 0; i < list->count; i++)
        if (list->sections[i]->name_hash == hash && text_same_name(list->sections[i]->name, name))
            return i;
    return NO_INDEX;
}

/* Whether `breach reference` gives the names that config has for it. */
static bool is_listed_in_reference(SectionKind kind)
{
    return kind == SECTION_ARCHETYPE || kind == SECTION_MATERIAL || kind == SECTION_KIND ||
           kind == SECTION_ITEM;
}

bool loader_resolve(const Value *name, SectionKind kind, int *index)
{
    const Loader *loader = loader_of(name);
    int found = loader_find(loader, kind, name->text);
    if (found != NO_INDEX) {
        *index = found;
        return true;
    }
    Suggestion suggestion = {.word = name->text};
    for (int i = 0; i < loader->of[kind].count && reading_wants_suggestions(name->reading); i++)
        suggestion_offer(&suggestion, loader->of[kind].sections[i]->name);
    const char *word = SECTION_SPECS[kind].word;
    return value_fail_unlisted(name, word, &suggestion, is_listed_in_reference(kind) ? word : NULL);
}

const char *section_name(Loader *loader, const Section *section)
{
    return reading_keep(&loader->reading, section->name);
}

const char *section_title(Loader *loader, const Section *section)
{
    const char *name = name_last_part(section->name);
    char *title = arena_text(&loader->scratch, name, strlen(name));
    name_space_out(title);
    text_capitalise(title);
    return reading_keep(&loader->reading, title);
}

const char *name_keep_lower(const Value *name)
{
    char *lower = arena_text(name->reading->scratch, name->text, strlen(name->text));
    text_lower(lower);
    return reading_keep(name->reading, lower);
}

char *words_tidy(Value words)
{
    size_t size = strlen(words.text) + 1;
    char *text = LOADER_SCRATCH(loader_of(&words), size, char), *end = text;
    for (Value word; value_next_word(&words, &word); end += strlen(end)) {
        if (end > text)
            *end++ = ' ';
        text_copy(end, size - (size_t)(end - text), word.text);
        if (strlen(end) > 1)
            text_lower(end);
    }
    return text;
}

Origin section_origin(Loader *loader, const Section *section)
{
    return reading_keep_origin(&loader->reading, section->origin);
}

Origin key_origin(const Section *section, const char *key)
{
    const Entry *entry = section_entry(section, key);
    return entry ? origin_at(entry->origin, skip_blanks(entry->raw)) : section->origin;
}

void section_refuse_key(Loader *loader, const Section *section, const char *key, const char *reason)
{
    const Entry *entry = section_entry(section, key);
    if (entry)
        diagnostics_error(loader->reading.problems, entry->origin, "'%s' does nothing here: %s",
                          key, reason);
}
