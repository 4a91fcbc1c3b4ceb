/* [archetype]. Each is read after the one that it extends, on top of a copy of it. */
#include <string.h>

#include "game/content/load/loader.h"

typedef struct {
    ArchetypeDef def;
    int depth; /* how many it extends, one through another */
    LoadState state;
    bool from_map; /* the list of actions that is being read */
    int actions[MAX_ARCHETYPE_ACTIONS];
} Draft;

static const Key TRAIT_ROWS[] = {
#define TRAIT(name, kind, low, high, initial, text)       \
    {#name,  KEY_AT(Traits, name),  VALUE_##kind,  (low), \
     (high), .fallback = (initial), .help = (text)},
#include "game/content/list_traits.h"
#undef TRAIT
};

const KeyTable TRAIT_KEYS = KEY_TABLE(TRAIT_ROWS);

static int position_of(const Draft *draft, int action)
{
    for (int i = 0; i < draft->def.action_count; i++)
        if (draft->actions[i] == action)
            return i;
    return NO_INDEX;
}

static bool add_action(Draft *draft, const Value *name, int action)
{
    loader_of(name)->listed_by_map[action] |= draft->from_map;
    if (position_of(draft, action) != NO_INDEX)
        return true;
    if (draft->def.action_count == MAX_ARCHETYPE_ACTIONS)
        return value_fail(name, "an archetype has a limit of %d actions", MAX_ARCHETYPE_ACTIONS);
    draft->actions[draft->def.action_count++] = action;
    return true;
}

/* No error when it is absent: a map may have replaced the parent of a shipped archetype. */
static bool drop_action(Draft *draft, const Value *name, int action)
{
    int at = position_of(draft, action);
    if (at != NO_INDEX)
        memmove(&draft->actions[at], &draft->actions[at + 1],
                (size_t)(--draft->def.action_count - at) * sizeof(int));
    else if (draft->from_map && loader_of(name)->request->warn)
        diagnostics_warn(name->reading->problems, name->origin,
                         "'%s' does not have the action '%s', so there is nothing to drop",
                         draft->def.name, name->text);
    return true;
}

static bool for_each_action(const Value *list, bool (*change)(Draft *, const Value *, int))
{
    if (value_is(list, "none") && loader_find(loader_of(list), SECTION_ACTION, "none") == NO_INDEX)
        return true;
    if (value_list_room(list) == 0)
        return false;
    bool ok = true;
    int action;
    for (Value rest = *list, name; value_next_item(&rest, &name);)
        ok = loader_resolve(&name, SECTION_ACTION, &action) &&
             change(list->record, &name, action) && ok;
    return ok;
}

static const Key ARCHETYPE_ROWS[] = {
    {"extends", .type = VALUE_APART, .form = "an archetype",
     .help = "The one whose role, traits and actions it starts from."},
    {"description", KEY_AT(Draft, def.description), VALUE_TEXT, .free_text = true,
     .help = "How to recognise and handle this person. It is not inherited."},
    {"role", KEY_AT(Draft, def.role), KEY_WORDS(ROLE_NAMES),
     .help = "The kind of section that may use it. With none, any may."},
    {"actions", .type = VALUE_APART, .form = "actions",
     .help = "The whole list. A tie goes to the one listed first."},
    {"drop_actions", .type = VALUE_APART, .form = "actions", .help = "Taken out of the list."},
    {"add_actions", .type = VALUE_APART, .form = "actions", .help = "Put at the end of the list."},
    PATCH_ROW,
};

const KeyTable ARCHETYPE_KEYS = {ARCHETYPE_ROWS, COUNT_OF(ARCHETYPE_ROWS), &TRAIT_KEYS};

static void read_in_turn(Loader *loader, const Section *section, const char *key, Draft *draft,
                         bool (*change)(Draft *, const Value *, int))
{
    const Entry *entry = section_entry(section, key);
    if (!entry)
        return;
    Value list = value_of_entry(&loader->reading, entry, false);
    list.record = draft;
    draft->from_map = entry->layer >= loader->first_map_layer;
    for_each_action(&list, change);
}

static void load_archetype(Loader *loader, Draft *drafts, int index, int depth);

/* The archetype that this one extends, fully read; or NO_INDEX. */
static int load_parent(Loader *loader, Draft *drafts, const Section *section, int depth)
{
    const Entry *entry = section_entry(section, "extends");
    if (!entry)
        return NO_INDEX;
    Value name = value_of_entry(&loader->reading, entry, false);
    int parent;
    if (!loader_resolve(&name, SECTION_ARCHETYPE, &parent))
        return NO_INDEX;
    if (drafts[parent].state == LOAD_BUSY) {
        value_fail(&name, "extending '%s' makes a cycle: it leads back here%s", name.text,
                   section->replaced && value_is(&name, section->name)
                       ? "; to change the game's own, write 'patch = yes' instead"
                       : "");
        return NO_INDEX;
    }
    if (depth < MAX_NESTING)
        load_archetype(loader, drafts, parent, depth + 1);
    if (depth < MAX_NESTING && drafts[parent].depth < MAX_NESTING)
        return parent;
    value_fail(&name, "'extends' is nested deeper than the limit of %d", MAX_NESTING);
    return NO_INDEX;
}

static void inherit(Loader *loader, Draft *drafts, int index, int parent)
{
    Draft *draft = &drafts[index];
    const Section *section = loader->of[SECTION_ARCHETYPE].sections[index];
    if (parent != NO_INDEX) {
        *draft = drafts[parent];
        draft->depth++;
        loader->role_is_set[index] = loader->role_is_set[parent];
    } else {
        int role = word_find(ROLE_NAMES, ROLE_COUNT, section->name);
        draft->def.role = role == NO_INDEX ? ROLE_SUSPECT : (Role)role;
        loader->role_is_set[index] = role != NO_INDEX;
        keys_read_fallbacks(&loader->reading, &TRAIT_KEYS, &draft->def.traits);
    }
    loader->role_is_set[index] |= section_entry(section, "role") != NULL;
    draft->def.name = section_name(loader, section);
    draft->def.origin = section_origin(loader, section);
    draft->def.description = "";
}

/* Officers have minds of another kind, and share only these few with everyone else. */
static const bool SHARED_INPUTS[INPUT_COUNT] = {
    [INPUT_ARMED] = true, [INPUT_HEALTH] = true, [INPUT_AMMO] = true};

static const bool OFFICER_INPUTS[INPUT_COUNT] = {
#define FACT(id, name, help) [INPUT_##id] = true,
#define INPUT FACT
#define FRACTION FACT
#include "game/content/list_inputs_squad.h"
#undef FACT
#undef INPUT
#undef FRACTION
};

static const bool OFFICER_ACTIVITIES[ACTIVITY_COUNT] = {
#define ACTIVITY(id, name, help) [ACTIVITY_##id] = true,
#include "game/content/list_activities_squad.h"
#undef ACTIVITY
};

static bool can_read(bool officer, InputId input)
{
    return SHARED_INPUTS[input] || OFFICER_INPUTS[input] == officer;
}

/* The name of an activity or input in it that is for the other kind of mind, or NULL. */
static const char *foreign_part(const ActionDef *action, bool officer)
{
    if (action->activity != ACTIVITY_WAIT && OFFICER_ACTIVITIES[action->activity] != officer)
        return ACTIVITY_NAMES[action->activity];
    for (const Gate *gate = action->gates; gate < action->gates + action->gate_count; gate++)
        if (gate->kind != GATE_COOLDOWN && !can_read(officer, gate->input))
            return INPUT_NAMES[gate->input];
    for (int i = 0; i < action->consideration_count; i++)
        if (!can_read(officer, action->considerations[i].input))
            return INPUT_NAMES[action->considerations[i].input];
    return NULL;
}

static void check_actions_suit(Loader *loader, const ArchetypeDef *archetype)
{
    bool officer = archetype->role == ROLE_OFFICER;
    for (int i = 0; i < archetype->action_count; i++) {
        const ActionDef *action = &loader->content->actions[archetype->actions[i]];
        const char *part = foreign_part(action, officer);
        if (part)
            diagnostics_error(loader->reading.problems, archetype->origin,
                              "its action '%s' uses '%s', which is %s for officers", action->name,
                              part, officer ? "not" : "only");
    }
}

static void load_archetype(Loader *loader, Draft *drafts, int index, int depth)
{
    Draft *draft = &drafts[index];
    Section *section = loader->of[SECTION_ARCHETYPE].sections[index];
    if (draft->state == LOAD_DONE)
        return;
    draft->state = LOAD_BUSY;
    inherit(loader, drafts, index, load_parent(loader, drafts, section, depth));
    keys_read(&loader->reading, &ARCHETYPE_KEYS, section, draft);
    keys_read_entries(&loader->reading, &TRAIT_KEYS, section, &draft->def.traits);
    if (section_entry(section, "actions"))
        draft->def.action_count = 0;
    read_in_turn(loader, section, "actions", draft, add_action);
    read_in_turn(loader, section, "drop_actions", draft, drop_action);
    read_in_turn(loader, section, "add_actions", draft, add_action);
    draft->state = LOAD_DONE;
}

void load_archetypes(Loader *loader)
{
    int count = loader->of[SECTION_ARCHETYPE].count;
    Draft *drafts = LOADER_SCRATCH(loader, count, Draft);
    ArchetypeDef *archetypes = LOADER_KEEP(loader, count, ArchetypeDef);
    loader->role_is_set = LOADER_SCRATCH(loader, count, bool);
    loader->listed_by_map = LOADER_SCRATCH(loader, loader->content->action_count, bool);
    for (int i = 0; i < count; i++) {
        load_archetype(loader, drafts, i, 0);
        archetypes[i] = drafts[i].def;
        int *actions = LOADER_KEEP(loader, archetypes[i].action_count, int);
        archetypes[i].actions =
            memcpy(actions, drafts[i].actions, (size_t)archetypes[i].action_count * sizeof(int));
        if (loader->reading.problems->errors == 0)
            check_actions_suit(loader, &archetypes[i]);
    }
    loader->content->archetypes = archetypes;
    loader->content->archetype_count = count;
}

bool archetype_has_activity(const Content *content, int archetype, ActivityId activity)
{
    const ArchetypeDef *def = &content->archetypes[archetype];
    for (int i = 0; i < def->action_count; i++)
        if (content->actions[def->actions[i]].activity == activity)
            return true;
    return false;
}
