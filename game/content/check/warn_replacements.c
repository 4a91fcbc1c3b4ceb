/* A map's section that undoes more of a shipped one than its author seems to know. */
#include <string.h>

#include "game/content/check/check.h"
#include "game/content/curves.h"

enum { LIST_SIZE = 200 };

static Value value_of_key(const Loader *loader, const Section *section, const char *key)
{
    const Entry *entry = section_entry(section, key);
    return entry ? value_of_entry(&loader->reading, entry, false) : (Value){.text = ""};
}

static bool keeps_value(const Loader *loader, const Section *section, const char *key)
{
    return text_same_name(value_of_key(loader, section, key).text,
                          value_of_key(loader, section->replaced, key).text);
}

static bool loses_key(const Section *section, const char *key)
{
    return section_entry(section->replaced, key) && !section_entry(section, key);
}

bool action_lacks_patch(const Loader *loader, int action)
{
    const Section *section = loader->of[SECTION_ACTION].sections[action];
    return section->replaced &&
           (loses_key(section, "activity") ||
            (keeps_value(loader, section, "activity") && loses_key(section, "gate")));
}

bool archetype_lacks_patch(const Loader *loader, int archetype)
{
    const Section *section = loader->of[SECTION_ARCHETYPE].sections[archetype];
    if (!section->replaced || section_entry(section, "actions"))
        return false;
    bool is_described_afresh = section_entry(section, "description") ||
                               section_entry(section, "add_actions") ||
                               section_entry(section, "drop_actions");
    return !section_entry(section, "extends") ||
           (keeps_value(loader, section, "extends") && !is_described_afresh &&
            loses_key(section, "add_actions"));
}

static void warn_of_lost_keys(Loader *loader, SectionKind kind, const Section *section)
{
    char lost[LIST_SIZE] = "";
    for (const Entry *entry = section->replaced->first; entry; entry = entry->next)
        if (section_entry(section->replaced, entry->key) == entry && loses_key(section, entry->key))
            text_append_item(lost, sizeof lost, entry->key);
    WARN(loader, section->origin,
         "this replaces the game's %s '%s' whole, which loses its %s; add 'patch = yes' to change "
         "only the keys written here, or 'patch = no' to replace it",
         SECTION_SPECS[kind].word, section->name, lost[0] ? lost : "other keys");
}

/* The first archetype from config that someone on the map may have, with that action; or NULL. */
static const ArchetypeDef *find_shipped_user(const Loader *loader, int action)
{
    for (int n = 0; n < loader->map->person_count; n++) {
        const PersonDef *person = &loader->map->people[n];
        for (int i = 0; i < person->archetype_count; i++) {
            int index = person->archetypes[i].archetype;
            const ArchetypeDef *archetype = &loader->content->archetypes[index];
            bool shipped =
                loader->of[SECTION_ARCHETYPE].sections[index]->layer < loader->first_map_layer;
            for (int slot = 0; shipped && slot < archetype->action_count; slot++)
                if (archetype->actions[slot] == action)
                    return archetype;
        }
    }
    return NULL;
}

/* To replace a shipped action is fair. But an author who also gives it to an archetype of his own
 * most likely took the name to be free. */
static void warn_of_action(Loader *loader, const Section *section, int index)
{
    bool seems_new = section->replaced && loader->listed_by_map[index] &&
                     kinds_are_sound(loader, ANY_PERSON | ANY_BRAIN);
    const ArchetypeDef *user = seems_new ? find_shipped_user(loader, index) : NULL;
    if (user)
        WARN(
            loader, section->origin,
            "the game has an action called '%s', so this one changes the archetype '%s' too; "
            "rename it to leave that alone, or add 'patch = yes' to change some keys of the game's",
            section->name, user->name);
    else if (action_lacks_patch(loader, index))
        warn_of_lost_keys(loader, SECTION_ACTION, section);
}

static bool action_uses(const Content *content, const ActionDef *action, SectionKind kind,
                        const char *name)
{
    if (kind == SECTION_SPEECH)
        return action->say != NO_INDEX && strcmp(content->speeches[action->say].name, name) == 0;
    for (int i = 0; i < action->consideration_count; i++)
        if (text_same_name(curve_name(action->considerations[i].curve), name))
            return true;
    return false;
}

/* The same for a curve or a speech that an action of the map's own uses. */
static void warn_of_shared_part(Loader *loader, SectionKind kind, const Section *section)
{
    const Content *content = loader->content;
    const char *users[2] = {NULL, NULL};
    for (int i = content->action_count - 1; i >= 0; i--)
        if (action_uses(content, &content->actions[i], kind, section->name))
            users[loader->of[SECTION_ACTION].sections[i]->layer >= loader->first_map_layer] =
                content->actions[i].name;
    if (users[0] && users[1])
        WARN(loader, section->origin,
             "the game has a %s called '%s', so this one changes the action '%s' as well as your "
             "'%s'; rename it to leave that alone",
             SECTION_SPECS[kind].word, section->name, users[0], users[1]);
}

static bool is_repeated_above(const Loader *loader, const Entry *old, int layer)
{
    const char *text = value_of_entry(&loader->reading, old, false).text;
    for (const Entry *entry = old; entry; entry = entry->next)
        if (entry->layer == layer && text_same_name(entry->key, old->key) &&
            text_same_name(value_of_entry(&loader->reading, entry, false).text, text))
            return true;
    return false;
}

/* The entries of a patched section that came from config. */
static Section shipped_part(Loader *loader, const Section *section)
{
    Section part = {0};
    for (const Entry *entry = section->first; entry && entry->layer < loader->first_map_layer;
         entry = entry->next) {
        Entry *copy = LOADER_SCRATCH(loader, 1, Entry);
        *copy = *entry;
        copy->next = NULL;
        section_take_entries(&part, &(Section){.first = copy, .last = copy}, entry->layer);
    }
    return part;
}

/* A patch that keeps none of several lines most likely meant to add one. */
static void warn_of_patched_lines(Loader *loader, const Section *section, const char *key)
{
    Section shipped = shipped_part(loader, section);
    const Entry *old = section_entry(&shipped, key), *new = section_entry(section, key);
    char lost[LIST_SIZE] = "";
    int count = 0;
    for (const Entry *entry = section->first; old && entry != new; entry = entry->next) {
        if (entry->layer != old->layer || !text_same_name(entry->key, key))
            continue;
        if (is_repeated_above(loader, entry, new->layer))
            return;
        text_append_item(lost, sizeof lost, value_of_entry(&loader->reading, entry, false).text);
        count++;
    }
    if (count > 1)
        WARN(loader, new->origin,
             "a patch's '%s' stands in place of all that the game's '%s' has (%s); repeat those "
             "that you want to keep",
             key, section->name, lost);
}

static bool lists_share_a_name(Value one, Value other)
{
    for (Value first; value_next_item(&one, &first);)
        for (Value rest = other, second; value_next_item(&rest, &second);)
            if (text_same_name(first.text, second.text))
                return true;
    return false;
}

static void warn_of_patched_list(Loader *loader, const Section *section, const char *key)
{
    Section shipped = shipped_part(loader, section);
    Value old = value_of_key(loader, &shipped, key), new = value_of_key(loader, section, key);
    if (old.text[0] && !value_is(&old, "none") && !value_is(&new, "none") &&
        !lists_share_a_name(old, new))
        WARN(loader, new.origin,
             "a patch's '%s' stands in place of the game's; to keep that too, write '%s = %s, %s'",
             key, key, old.text, new.text);
}

static void warn_of_section(Loader *loader, SectionKind kind, int index)
{
    const Section *section = loader->of[kind].sections[index];
    bool patched = section->layer < loader->first_map_layer;
    if (kind == SECTION_ACTION && patched) {
        warn_of_patched_lines(loader, section, "gate");
        warn_of_patched_lines(loader, section, "consider");
    } else if (kind == SECTION_ACTION) {
        warn_of_action(loader, section, index);
    } else if (kind == SECTION_ARCHETYPE && patched) {
        warn_of_patched_list(loader, section, "add_actions");
        warn_of_patched_list(loader, section, "drop_actions");
    } else if (kind == SECTION_ARCHETYPE) {
        if (archetype_lacks_patch(loader, index))
            warn_of_lost_keys(loader, kind, section);
    } else if (!patched && kinds_are_sound(loader, KIND_BIT(SECTION_ACTION))) {
        warn_of_shared_part(loader, kind, section);
    }
}

void warn_of_replacements(Loader *loader)
{
    for (SectionKind kind = SECTION_ARCHETYPE; loader->map_path && is_of_a_brain(kind); kind++)
        for (int i = 0; i < loader->of[kind].count; i++)
            if (section_is_judged(loader, loader->of[kind].sections[i]))
                warn_of_section(loader, kind, i);
}
