/* Archetypes that do not suit the people who have them. */
#include "game/content/check/check.h"

/* A hostage or civilian starts with no weapon, looks for none, and has no triggers. */
static const bool ARMED_ACTIVITIES[ACTIVITY_COUNT] = {
    [ACTIVITY_FIRE] = true,           [ACTIVITY_PEEK_AND_FIRE] = true,
    [ACTIVITY_SUPPRESS] = true,       [ACTIVITY_RELOAD] = true,
    [ACTIVITY_PICK_UP_WEAPON] = true, [ACTIVITY_ATTACK_HOSTAGE] = true,
    [ACTIVITY_FAKE_SURRENDER] = true, [ACTIVITY_SELF_HARM] = true};

/* These read 0 for her. */
static const bool ARMED_INPUTS[INPUT_COUNT] = {
    [INPUT_ARMED] = true,        [INPUT_AMMO] = true,          [INPUT_HAS_SPARE_AMMO] = true,
    [INPUT_KNOWS_WEAPON] = true, [INPUT_HIDING_WEAPON] = true, [INPUT_TARGET_IN_RANGE] = true,
    [INPUT_HAS_VICTIM] = true};
static const bool SUSPECT_INPUTS[INPUT_COUNT] = {
    [INPUT_WANTS_OBJECT] = true, [INPUT_HAS_PATROL] = true,        [INPUT_HAS_IDLE] = true,
    [INPUT_HAS_GROUP] = true,    [INPUT_CREW_ALERT] = true,        [INPUT_WARINESS] = true,
    [INPUT_HAS_NEWS] = true,     [INPUT_HAS_RADIO] = true,         [INPUT_HAS_CONCERN] = true,
    [INPUT_HOSTAGE_AGE] = true,  [INPUT_AWAY_FROM_HOSTAGE] = true, [INPUT_DISGUISED] = true};

static bool is_shut_without(const ActionDef *action, const bool inputs[INPUT_COUNT])
{
    for (const Gate *gate = action->gates; gate < action->gates + action->gate_count; gate++)
        if (gate->kind != GATE_COOLDOWN && inputs[gate->input] && !gate_admits(gate, 0))
            return true;
    return false;
}

static bool needs_weapon(const ActionDef *action)
{
    return ARMED_ACTIVITIES[action->activity] || is_shut_without(action, ARMED_INPUTS);
}

static bool needs_suspect(const ActionDef *action)
{
    return action->activity == ACTIVITY_WORK_OBJECT || action->activity == ACTIVITY_PATROL ||
           is_shut_without(action, SUSPECT_INPUTS);
}

static bool a_civilian_patrols_as(const Loader *loader, const ArchetypeDef *archetype)
{
    const MapDef *map = loader->map;
    for (int i = 0; map && i < map->person_count; i++) {
        const PersonDef *person = &map->people[i];
        for (int k = 0; k < person->archetype_count; k++)
            if (person->role == ROLE_CIVILIAN && person->patrol.count > 0 &&
                &loader->content->archetypes[person->archetypes[k].archetype] == archetype)
                return true;
    }
    return false;
}

static void warn_of_bystander(Loader *loader, const ArchetypeDef *archetype, Role role,
                              Origin origin)
{
    char names[300] = "";
    bool weapon = false;
    for (int i = 0; i < archetype->action_count; i++) {
        const ActionDef *action = &loader->content->actions[archetype->actions[i]];
        if (action->activity == ACTIVITY_PATROL && a_civilian_patrols_as(loader, archetype))
            continue;
        weapon |= needs_weapon(action);
        if (needs_weapon(action) || needs_suspect(action))
            text_append_item(names, sizeof names, action->name);
    }
    if (names[0])
        WARN(loader, origin,
             "a %s never has %s, so with the archetype '%s' she can never choose %s; take that "
             "out of its actions, or make her a [suspect]",
             ROLE_NAMES[role], weapon ? "a weapon" : "an object, patrol, idle action or group",
             archetype->name, names);
}

static bool is_bystander(Role role)
{
    return role == ROLE_HOSTAGE || role == ROLE_CIVILIAN;
}

static void warn_of_person(Loader *loader, const Site *site, bool *told)
{
    const PersonDef *person = &loader->map->people[site->index];
    Origin origin = key_origin(site->section, "archetype");
    for (int i = 0; i < person->archetype_count; i++) {
        int index = person->archetypes[i].archetype;
        const ArchetypeDef *archetype = &loader->content->archetypes[index];
        if (archetype->action_count == 0 && !archetype_lacks_patch(loader, index))
            WARN(loader, origin,
                 "'%s' will only stand still: the archetype '%s' has no actions; does it lack "
                 "'extends = %s'?",
                 person->name, archetype->name, SECTION_SPECS[site->kind].word);
        if (is_bystander(person->role) && !told[index])
            warn_of_bystander(loader, archetype, person->role, origin);
        told[index] |= is_bystander(person->role);
    }
}

void warn_of_roles(Loader *loader)
{
    const Content *content = loader->content;
    if (!kinds_are_sound(loader, ANY_BRAIN))
        return;
    bool *told = LOADER_SCRATCH(loader, content->archetype_count, bool);
    for (int i = 0; i < content->archetype_count; i++) {
        const ArchetypeDef *archetype = &content->archetypes[i];
        told[i] = is_bystander(archetype->role) &&
                  section_is_judged(loader, loader->of[SECTION_ARCHETYPE].sections[i]);
        if (told[i])
            warn_of_bystander(loader, archetype, archetype->role, archetype->origin);
    }
    for (int i = 0; i < loader->site_count; i++)
        if (KIND_BIT(loader->sites[i].kind) & ANY_PERSON && !loader->sites[i].section->faulty)
            warn_of_person(loader, &loader->sites[i], told);
}
