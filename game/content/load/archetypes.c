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
     .help = "The whole list, in place of the one that it extends. A tie goes to the one listed "
             "first."},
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

static bool is_tactic(const char *archetype)
{
    return word_find(TACTIC_ARCHETYPES, TACTIC_COUNT, archetype) != NO_INDEX;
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
        int role = is_tactic(section->name) ? ROLE_OFFICER
                                            : word_find(ROLE_NAMES, ROLE_COUNT, section->name);
        draft->def.role = role == NO_INDEX ? ROLE_SUSPECT : (Role)role;
        loader->role_is_set[index] = role != NO_INDEX;
        keys_read_fallbacks(&loader->reading, &TRAIT_KEYS, &draft->def.traits);
    }
    loader->role_is_set[index] |= section_entry(section, "role") != NULL;
    draft->def.name = section_name(loader, section);
    draft->def.origin = section_origin(loader, section);
    draft->def.description = "";
}

/* Each kind of mind has activities and inputs of its own, and their lists come in this order. */
static const char *const MIND_OWNERS[] = {
    [MIND_OF_OFFICER] = "officers", [MIND_OF_TACTIC] = "a tactic's choice at a door"};

MindKind mind_of_activity(ActivityId activity)
{
    return activity >= ACTIVITY_DOOR_MIRROR    ? MIND_OF_TACTIC
           : activity >= ACTIVITY_OFFICER_DUTY ? MIND_OF_OFFICER
                                               : MIND_OF_OTHERS;
}

static MindKind mind_of_input(InputId input, MindKind reader)
{
    bool of_any_body = input == INPUT_ARMED || input == INPUT_HEALTH || input == INPUT_AMMO;
    return of_any_body && reader == MIND_OF_OFFICER ? MIND_OF_OFFICER
           : input >= INPUT_INSIDE_SUSPECTS         ? MIND_OF_TACTIC
           : input >= INPUT_OFFICER_SEES_SUSPECT    ? MIND_OF_OFFICER
                                                    : MIND_OF_OTHERS;
}

/* One that is there only to be extended shows what it is for by its first action. */
static MindKind mind_of_archetype(const Content *content, const ArchetypeDef *archetype)
{
    if (is_tactic(archetype->name))
        return MIND_OF_TACTIC;
    if (archetype->role != ROLE_OFFICER)
        return MIND_OF_OTHERS;
    bool for_doors =
        archetype->action_count > 0 && strcmp(archetype->name, ROLE_NAMES[ROLE_OFFICER]) != 0 &&
        mind_of_activity(content->actions[archetype->actions[0]].activity) == MIND_OF_TACTIC;
    return for_doors ? MIND_OF_TACTIC : MIND_OF_OFFICER;
}

typedef struct {
    const char *name; /* NULL for none */
    MindKind owner;
} Part;

/* An activity or input in it that is for another kind of mind. A team cannot just `wait` at a door.
 */
static Part foreign_part(const ActionDef *action, MindKind mind)
{
    if (mind_of_activity(action->activity) != mind &&
        (action->activity != ACTIVITY_WAIT || mind == MIND_OF_TACTIC))
        return (Part){ACTIVITY_NAMES[action->activity], mind_of_activity(action->activity)};
    for (int i = 0; i < action->gate_count + action->consideration_count; i++) {
        bool is_gate = i < action->gate_count;
        InputId input =
            is_gate ? action->gates[i].input : action->considerations[i - action->gate_count].input;
        if (!(is_gate && action->gates[i].kind == GATE_COOLDOWN) &&
            mind_of_input(input, mind) != mind)
            return (Part){INPUT_NAMES[input], mind_of_input(input, mind)};
    }
    return (Part){.name = NULL};
}

/* What is set in an action for a door, and would do nothing there; or NULL. */
static const char *idle_setting(const ActionDef *action)
{
    bool waits = action->activity < ACTIVITY_DOOR_PUT_OFF;
    return action->interrupter_count > 0  ? "interrupted_by"
           : action->pace == PACE_SNEAK   ? "pace = sneak"
           : action->commit > 0 && !waits ? "commit"
                                          : NULL;
}

static void check_actions_suit(Loader *loader, const ArchetypeDef *archetype)
{
    MindKind mind = mind_of_archetype(loader->content, archetype);
    for (int i = 0; i < archetype->action_count; i++) {
        const ActionDef *action = &loader->content->actions[archetype->actions[i]];
        Part part = foreign_part(action, mind);
        if (!part.name && mind == MIND_OF_TACTIC && idle_setting(action))
            diagnostics_error(loader->reading.problems, action->origin,
                              "'%s' would do nothing with the activity '%s'", idle_setting(action),
                              ACTIVITY_NAMES[action->activity]);
        bool belongs_to_others = part.owner == MIND_OF_OTHERS;
        if (part.name)
            diagnostics_error(loader->reading.problems, archetype->origin,
                              "its action '%s' uses '%s', which is %s for %s", action->name,
                              part.name, belongs_to_others ? "not" : "only",
                              MIND_OWNERS[belongs_to_others ? mind : part.owner]);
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
