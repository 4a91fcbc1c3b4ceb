/* `--set section.name.key=value`: each is one more layer, over all the files. */
#include <string.h>

#include "game/content/load/layers/merging.h"

/* For `boss.weapon=rifle` and `kerr.driver.weapon=rifle`, which leave out the kind. */
static const Section *find_by_name_alone(const Loader *loader, const char *head, const char *tail)
{
    char dotted[MAX_NAME_LENGTH * UTF8_MAX_BYTES + 1];
    text_format(dotted, sizeof dotted, "%s.%s", head, tail);
    const char *name = tail[0] ? dotted : head;
    for (int i = loader->document.count - 1; name[0] && i >= 0; i--)
        if (text_same_name(loader->document.sections[i]->name, name))
            return loader->document.sections[i];
    return NULL;
}

/* The section that an override names. Only one with no name can come of an override alone. */
static Section *find_overridden(Loader *loader, const Value *kind, const char *name)
{
    Section *section = document_find(&loader->document, kind->text, name);
    if (section)
        return section;
    section = LOADER_SCRATCH(loader, 1, Section);
    *section = (Section){.kind = kind->text, .name = name, .written = name, .origin = kind->origin};
    int index = section_kind_of(section);
    const Section *meant = index == NO_INDEX ? find_by_name_alone(loader, kind->text, name) : NULL;
    if (meant) {
        value_fail(kind, "the kind of section comes first; did you mean '%s.%s'?", meant->kind,
                   kind->origin.file);
        return NULL;
    }
    if (!section_check_header(loader, section, IN_ANY))
        return NULL;
    if (SECTION_SPECS[index].unnamed)
        return document_add(&loader->document, section) ? section : NULL;

    Suggestion suggestion = {.word = name};
    for (int i = 0; i < loader->document.count; i++)
        if (text_same_name(loader->document.sections[i]->kind, kind->text))
            suggestion_offer(&suggestion, loader->document.sections[i]->name);
    Value missing = *kind;
    missing.text = name;
    missing.removals = loader->document.removals;
    value_fail_unknown(&missing, SECTION_SPECS[index].word, &suggestion);
    return NULL;
}

static void merge_override(Loader *loader, Section *section, Entry *entry, int layer)
{
    Section change = {.kind = section->kind, .name = section->name, .first = entry, .last = entry};
    if (!section_removes(loader, &change, IN_MAPS))
        section_take_entries(section, &change, layer);
}

static void apply_override(Loader *loader, const char *text, int layer)
{
    Value whole = {.text = text, .origin.file = text, .reading = &loader->reading};
    const char *equals = strchr(text, '='), *first = strchr(text, '.'), *last = equals;
    if (!equals || !first || first > equals) {
        value_fail(&whole, "expected SECTION.KEY=VALUE or SECTION.NAME.KEY=VALUE");
        return;
    }
    while (*last != '.')
        last--;
    Value kind = value_part(&whole, text, first);
    if (value_is(&kind, "layout")) {
        value_fail(&whole, "[layout] is a drawing, and has no keys");
        return;
    }
    const char *name = first == last ? "" : value_part(&whole, first + 1, last).text;
    Section *section = find_overridden(loader, &kind, name);
    Entry *entry = LOADER_SCRATCH(loader, 1, Entry);
    *entry = (Entry){.key = value_part(&whole, last + 1, equals).text,
                     .raw = equals + 1,
                     .origin = whole.origin};
    if (text_same_name(entry->key, "include"))
        value_fail(&whole, "only a file can include another");
    else if (text_same_name(entry->key, "patch"))
        value_fail(&whole, "'patch' is for files; an override always changes one key");
    else if (section)
        merge_override(loader, section, entry, layer);
}

void load_overrides(Loader *loader, int first_layer)
{
    const ContentRequest *request = loader->request;
    for (int i = 0; i < request->override_count; i++)
        apply_override(loader, reading_keep(&loader->reading, request->overrides[i]),
                       first_layer + i);
}
