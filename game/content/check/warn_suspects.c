/* What a map gives a suspect that he will never act on. One whom a plot changes may yet. */
#include "game/content/check/check.h"

/* The first of his archetypes that has actions, but none with that activity; or NULL. */
static const char *archetype_without(const Loader *loader, const PersonDef *suspect,
                                     ActivityId activity)
{
    const Content *content = loader->content;
    if (!kinds_are_sound(loader, ANY_BRAIN))
        return NULL;
    for (int i = 0; i < suspect->archetype_count; i++) {
        int index = suspect->archetypes[i].archetype;
        if (content->archetypes[index].action_count > 0 && !archetype_lacks_patch(loader, index) &&
            !archetype_has_activity(content, index, activity))
            return content->archetypes[index].name;
    }
    return NULL;
}

static void warn_of_harmless_guard(Loader *loader, const PersonDef *suspect, Origin origin)
{
    if (suspect->weapon == NO_ITEM)
        WARN(loader, origin, "'%s' has a shoot chance but no weapon, so he makes no roll",
             suspect->name);
    if (has_no_triggers(suspect))
        WARN(loader, origin, "'%s' has a shoot chance but no triggers, so he makes no roll",
             suspect->name);
    const char *archetype = archetype_without(loader, suspect, ACTIVITY_ATTACK_HOSTAGE);
    if (archetype)
        WARN(loader, origin,
             "'%s' has a shoot chance, but the archetype '%s' cannot attack a hostage: none of "
             "its actions has the activity attack_hostage; give it one, with 'add_actions'",
             suspect->name, archetype);
}

static void warn_of_chance(Loader *loader, const PersonDef *suspect, const Section *section)
{
    Origin origin = key_origin(section, "hostage_shoot_chance");
    int chance = suspect->hostage_shoot_chance;
    if (chance > 0 && suspect->hostages.count == 0)
        WARN(loader, origin, "'%s' has a shoot chance but no 'hostages', so it is never rolled",
             suspect->name);
    else if (chance > 0)
        warn_of_harmless_guard(loader, suspect, origin);
    else if (loader->map->mode == MODE_MISSION && suspect->hostages.count > 0 &&
             suspect->triggers != 0 && suspect->weapon != NO_ITEM)
        WARN(loader, origin,
             "'%s' has a shoot chance of 0, which becomes 20 on elite; to make him harmless, give "
             "him no 'hostages'",
             suspect->name);
}

static void warn_of_errand(Loader *loader, const PersonDef *suspect, const Section *section,
                           const char *key, ActivityId activity)
{
    const char *archetype = archetype_without(loader, suspect, activity);
    if (archetype)
        WARN(loader, key_origin(section, key),
             "'%s' ignores his '%s': no action of the archetype '%s' has the activity %s; give it "
             "'add_actions = %s'",
             suspect->name, key, archetype, ACTIVITY_NAMES[activity], ACTIVITY_NAMES[activity]);
}

static void warn_of_suspect(Loader *loader, const PersonDef *suspect, const Section *section)
{
    warn_of_chance(loader, suspect, section);
    if (suspect->patrol.count > 0)
        warn_of_errand(loader, suspect, section, "patrol", ACTIVITY_PATROL);
    if (suspect->object != NO_INDEX)
        warn_of_errand(loader, suspect, section, "object", ACTIVITY_WORK_OBJECT);
    if (suspect->object != NO_INDEX && has_no_triggers(suspect))
        WARN(loader, key_origin(section, "object"),
             "'%s' has an object but no triggers, so he never goes for it; give him 'triggers'",
             suspect->name);
    if (suspect->object == NO_INDEX && section_entry(section, "object_chance"))
        WARN(loader, key_origin(section, "object_chance"),
             "'%s' has an object_chance but no 'object'", suspect->name);
}

/* Only a suspect works an object from its anchor, or sounds an alarm. */
static void warn_of_unworked(Loader *loader, int object)
{
    const MapDef *map = loader->map;
    const Section *section = loader->of[SECTION_OBJECT].sections[object];
    for (int i = 0; i < map->person_count; i++)
        if (map->people[i].object == object || plot_may(&map->people[i], VERB_SET))
            return;
    const char *key = section_entry(section, "anchor") ? "anchor" : "group";
    if (!section->faulty && section_entry(section, key))
        WARN(loader, key_origin(section, key),
             "no suspect goes for '%s', so its '%s' does nothing; give one 'object = %s'",
             section->name, key, section->name);
}

static void warn_of_rescue_mode(Loader *loader)
{
    const Section *section = loader->of[SECTION_MAP].sections[0];
    if (loader->of[SECTION_HOSTAGE].count == 0)
        WARN(loader, key_origin(section, "mode"), "the mode is rescue, but there is no hostage");
    else if (loader->map->rescue_shoot_chance == 0)
        WARN(loader, key_origin(section, "rescue_shoot_chance"),
             "a shoot chance of 0 becomes 20 on elite; for no rolls, set 'triggers = none'");
}

void warn_of_suspects(Loader *loader)
{
    const MapDef *map = loader->map;
    if (!kinds_are_sound(loader, KIND_BIT(SECTION_MAP) | KIND_BIT(SECTION_WHEN)))
        return;
    if (map->mode == MODE_RESCUE)
        warn_of_rescue_mode(loader);
    for (const Site *site = loader->sites; site < loader->sites + loader->site_count; site++)
        if (site->kind == SECTION_SUSPECT && !site->section->faulty &&
            !plot_may(&map->people[site->index], VERB_SET))
            warn_of_suspect(loader, &map->people[site->index], site->section);
        else if (site->kind == SECTION_CIVILIAN && !site->section->faulty &&
                 map->people[site->index].patrol.count > 0)
            warn_of_errand(loader, &map->people[site->index], site->section, "patrol",
                           ACTIVITY_PATROL);
    for (int i = 0; kinds_are_sound(loader, KIND_BIT(SECTION_SUSPECT)) && i < map->object_count;
         i++)
        warn_of_unworked(loader, i);
}
