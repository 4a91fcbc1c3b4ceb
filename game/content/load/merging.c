/* Whether a section changes an earlier one of its name key by key, or takes its place. */
#include "game/content/load/loader.h"

bool section_is_from_map(const Loader *loader, const Section *section)
{
    return (section->last ? section->last->layer : section->layer) >= loader->first_map_layer;
}

/* The first `patch` of a section, taken out of it; or NULL. */
static const Entry *take_patch(Section *section)
{
    Entry *before = NULL, *entry = section->first;
    for (; entry && !text_same_name(entry->key, "patch"); entry = entry->next)
        before = entry;
    if (entry)
        *(before ? &before->next : &section->first) = entry->next;
    if (entry == section->last)
        section->last = before;
    return entry;
}

static void fail_nothing_to_patch(const Loader *loader, const Section *section, Value patch)
{
    Suggestion suggestion = {.word = section->name};
    const Document *document = &loader->document;
    for (int i = 0; i < document->count && reading_wants_suggestions(patch.reading); i++)
        if (text_same_name(document->sections[i]->kind, section->kind))
            suggestion_offer(&suggestion, document->sections[i]->name);
    const char *kind = SECTION_SPECS[section_kind_of(section)].word;
    if (suggestion.best)
        value_fail(&patch, "there is no %s '%s' to patch; did you mean '%s'?", kind, section->name,
                   suggestion.best);
    else
        value_fail(&patch, "there is no %s '%s' to patch; for a new one, leave 'patch' out", kind,
                   section->name);
}

/* False when the section does not say. */
static bool read_patch(Loader *loader, Section *section, const Section *earlier, bool *patches)
{
    int kind = section_kind_of(section);
    const Entry *entry =
        kind == SECTION_ACTION || kind == SECTION_ARCHETYPE ? take_patch(section) : NULL;
    if (!entry)
        return false;
    for (const Entry *again; (again = take_patch(section)) != NULL;)
        diagnostics_error(loader->reading.problems, again->origin,
                          "the key 'patch' is repeated; it is already set on line %d",
                          entry->origin.line);
    Value value = value_of_entry(&loader->reading, entry, false);
    *patches = true;
    if (value_bool(&value, patches) && *patches && !earlier)
        fail_nothing_to_patch(loader, section, value);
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
    if (!earlier || section_kind_of(earlier) == SECTION_LAYOUT)
        return true;
    if (home != IN_MAPS || section_is_from_map(loader, earlier))
        return false;
    Section *replaced = LOADER_SCRATCH(loader, 1, Section);
    *replaced = *earlier;
    section->replaced = replaced;
    return true;
}

static bool is_scenery(Loader *loader, const Section *section)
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
