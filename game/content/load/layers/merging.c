/* Whether a section changes an earlier one of its name key by key, takes its place, or removes it.
 */
#include "game/content/load/layers/merging.h"

bool section_is_from_map(const Loader *loader, const Section *section)
{
    return (section->last ? section->last->layer : section->layer) >= loader->first_map_layer;
}

void note_shipped_sections(Loader *loader, int layers)
{
    loader->document.shipped_layers = layers;
    for (int i = 0; i < loader->document.count; i++)
        loader->document.sections[i]->shipped = true;
}

void note_config_sections(Loader *loader)
{
    Section *copies = LOADER_SCRATCH(loader, loader->document.count, Section);
    for (int i = 0; i < loader->document.count; i++) {
        loader->document.sections[i]->in_config = &copies[i];
        copies[i] = *loader->document.sections[i];
    }
}

/* The first entry with that key, taken out of the section; or NULL. */
static const Entry *take_entry(Section *section, const char *key)
{
    Entry *before = NULL, *entry = section->first;
    for (; entry && !(entry->key && text_same_name(entry->key, key)); entry = entry->next)
        before = entry;
    if (entry)
        *(before ? &before->next : &section->first) = entry->next;
    if (entry == section->last)
        section->last = before;
    return entry;
}

/* For a key that says how its section is merged, and so is no part of the result. False when the
 * section does not have it. */
static bool take_directive(Loader *loader, Section *section, const char *key, Value *value)
{
    const Entry *entry = take_entry(section, key);
    if (!entry)
        return false;
    for (const Entry *again; (again = take_entry(section, key)) != NULL;)
        diagnostics_error(loader->reading.problems, again->origin,
                          "the key '%s' is repeated; it is already set on line %d", key,
                          entry->origin.line);
    *value = value_of_entry(&loader->reading, entry, false);
    return true;
}

static void fail_nothing_to(const char *verb, const Section *section, const Value *directive,
                            const char *advice)
{
    Suggestion suggestion = {.word = section->name};
    const Document *document = &loader_of(directive)->document;
    for (int i = 0; i < document->count && reading_wants_suggestions(directive->reading); i++)
        if (text_same_name(document->sections[i]->kind, section->kind))
            suggestion_offer(&suggestion, document->sections[i]->name);
    const char *kind = SECTION_SPECS[section_kind_of(section)].word;
    if (suggestion.best)
        value_fail(directive, "there is no %s '%s' to %s; did you mean '%s'?", kind, section->name,
                   verb, suggestion.best);
    else
        value_fail(directive, "there is no %s '%s' to %s; %s", kind, section->name, verb, advice);
}

/* False when the section does not say. */
static bool read_patch(Loader *loader, Section *section, const Section *earlier, bool *patches)
{
    Value value;
    if (!kind_takes_patch((SectionKind)section_kind_of(section)) ||
        !take_directive(loader, section, "patch", &value))
        return false;
    *patches = true;
    if (value_bool(&value, patches) && *patches && !earlier)
        fail_nothing_to("patch", section, &value, "for a new one, leave 'patch' out");
    return true;
}

/* Unless it says otherwise, a map's brain owes nothing to a shipped one of its name. A drawing is
 * never a mix of two. */
bool section_stands_alone(Loader *loader, Section *section, Section *earlier, SectionHome home)
{
    bool patches;
    if (read_patch(loader, section, earlier, &patches)) {
        if (earlier && patches)
            earlier->origin = section->origin;
        return !earlier || !patches;
    }
    SectionKind kind = (SectionKind)section_kind_of(section);
    if (!earlier || kind == SECTION_LAYOUT)
        return true;
    if (home != IN_MAPS || kind_merges_by_key(kind) || section_is_from_map(loader, earlier))
        return false;
    section->replaced = earlier->in_config;
    return true;
}

static bool was_removed(const Loader *loader, const Section *section)
{
    for (const Removal *removal = loader->document.removals; removal; removal = removal->next)
        if (text_same_name(removal->name, section->name) &&
            text_same_name(removal->kind, section->kind))
            return true;
    return false;
}

void excuse_markers_in(Loader *loader, const Entry *entry)
{
    for (Value list = value_of_entry(&loader->reading, entry, false), item, word;
         value_next_place(&list, &item);)
        while (value_next_word(&item, &word))
            if (is_marker(word.text[0]) && !word.text[1])
                loader->markers[(int)word.text[0]].used = true;
}

void remove_section(Loader *loader, Section *section, Origin origin)
{
    Removal *removal = LOADER_SCRATCH(loader, 1, Removal);
    *removal = (Removal){.kind = section->kind,
                         .name = section->name,
                         .section = section,
                         .origin = origin,
                         .next = loader->document.removals};
    loader->document.removals = removal;
    if (section->in_config) {
        *section = *section->in_config;
        if (section->last)
            section->last->next = NULL;
    } else {
        for (const Entry *entry = section->first; entry; entry = entry->next)
            excuse_markers_in(loader, entry);
        document_remove(&loader->document, section);
    }
}

/* Two includes may each remove one section of a map that both build on. */
static void remove_earlier(Loader *loader, const Section *section, const Value *directive)
{
    Section *earlier = document_find(&loader->document, section->kind, section->name);
    if (earlier && section_is_from_map(loader, earlier))
        remove_section(loader, earlier, directive->origin);
    else if (was_removed(loader, section))
        return;
    else if (earlier || !section->name[0])
        value_fail(
            directive,
            "no include has [%s%s%s], so there is nothing to remove; what is in config stays",
            section->kind, section->name[0] ? " " : "", section->name);
    else
        fail_nothing_to("remove", section, directive, "it must come from an include");
}

bool section_removes(Loader *loader, Section *section, SectionHome home)
{
    Value value;
    bool removes = true;
    if (!take_directive(loader, section, "remove", &value))
        return false;
    if (!value_bool(&value, &removes) || !removes)
        return removes;
    if (section_kind_of(section) == SECTION_MAP || home == IN_CONFIG) {
        value_fail(&value, home == IN_CONFIG
                               ? "'remove' is for a map, to drop a section of one that it includes"
                               : "[map] cannot be removed; set its keys anew");
        return false;
    }
    if (section->first)
        diagnostics_error(loader->reading.problems, section->first->origin,
                          "'%s' does nothing beside 'remove = yes'; delete one or the other",
                          section->first->key);
    remove_earlier(loader, section, &value);
    return true;
}

void tell_entries_of_removals(Loader *loader)
{
    const Document *document = &loader->document;
    for (int i = 0; document->removals && i < document->count; i++)
        for (Entry *entry = document->sections[i]->first; entry; entry = entry->next)
            entry->removals = document->removals;
}

bool is_scenery(Loader *loader, const Section *section)
{
    int kind = section_kind_of(section);
    const Entry *entry = kind == SECTION_OBJECT ? section_entry(section, "kind") : NULL;
    if (!entry)
        return kind == SECTION_FURNITURE || kind == SECTION_LAMP || kind == SECTION_STOREY;
    Value value = value_of_entry(&loader->reading, entry, false);
    return value_is(&value, OBJECT_KIND_NAMES[OBJECT_SWITCH]);
}

void drop_scenery_of(Loader *loader, const Section *layout)
{
    Document *document = &loader->document;
    int kept = 0;
    for (int i = 0; i < document->count; i++) {
        Section *section = document->sections[i];
        if (section->layer != layout->layer || !is_scenery(loader, section))
            document->sections[kept++] = section;
    }
    document->count = kept;
}
