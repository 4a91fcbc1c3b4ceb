/* Triggers that can never fire. */
#include "game/content/check/check.h"
#include "game/content/check/trigger_survey.h"

/* The preset that a list spells out, all but one at the most; or none. */
static TriggerSet preset_within(TriggerSet list)
{
    if (__builtin_popcount(TRIGGERS_STANDARD & ~list) <= 1)
        return TRIGGERS_STANDARD;
    return __builtin_popcount(TRIGGERS_CLASSIC & ~list) <= 1 ? TRIGGERS_CLASSIC : 0;
}

/* Those that its `triggers` picks out by name. A preset is not expected to suit everyone. */
static TriggerSet named_in(const Loader *loader, const Section *section)
{
    const Entry *entry = section_entry(section, "triggers");
    TriggerSet named = 0;
    if (!entry)
        return 0;
    for (Value rest = value_of_entry(&loader->reading, entry, false), item;
         value_next_item(&rest, &item);) {
        int trigger = word_find(TRIGGER_NAMES, TRIGGER_COUNT, item.text);
        named |= trigger == NO_INDEX ? 0 : 1U << trigger;
    }
    return named & ~preset_within(named);
}

/* What he would do on a trigger, or NULL. */
static const char *stake_of(const Loader *loader, const PersonDef *suspect)
{
    bool has_victim = loader->map->mode == MODE_RESCUE ? loader->of[SECTION_HOSTAGE].count > 0
                                                       : suspect->hostages.count > 0;
    if (suspect->object != NO_INDEX)
        return "go for his object";
    return has_victim && suspect->weapon != NO_ITEM ? "roll" : NULL;
}

static void warn_of_inert(Loader *loader, const TriggerSurvey *survey, const PersonDef *suspect,
                          Origin origin)
{
    char reasons[400] = "";
    for (int trigger = 0; trigger < TRIGGER_COUNT; trigger++)
        if (suspect->triggers >> trigger & 1) {
            char one[100];
            text_format(one, sizeof one, "%s%s, as %s", reasons[0] ? "; " : "",
                        TRIGGER_NAMES[trigger],
                        trigger_obstacle(survey, suspect, (Trigger)trigger).reason);
            text_append(reasons, sizeof reasons, one);
        }
    Trigger last = TRIGGER_COUNT - 1;
    while (!(suspect->triggers >> last & 1))
        last--;
    WARN(loader, origin,
         "'%s' can never %s: none of his triggers can fire (%s); %s, or add 'sight' to his "
         "'triggers'",
         suspect->name, stake_of(loader, suspect), reasons,
         trigger_obstacle(survey, suspect, last).remedy);
}

/* True when he can never act on any. */
static bool warn_of_suspect(Loader *loader, const TriggerSurvey *survey, const Site *site)
{
    const PersonDef *suspect = &loader->map->people[site->index];
    Origin origin = key_origin(site->section, "triggers");
    TriggerSet live = triggers_that_can_fire(survey, suspect);
    if (suspect->triggers != 0 && live == 0 && stake_of(loader, suspect)) {
        warn_of_inert(loader, survey, suspect, origin);
        return true;
    }
    TriggerSet dead = named_in(loader, site->section) & ~live;
    for (int trigger = 0; trigger < TRIGGER_COUNT; trigger++) {
        TriggerObstacle obstacle = trigger_obstacle(survey, suspect, (Trigger)trigger);
        if (dead >> trigger & 1)
            WARN(loader, origin,
                 "the trigger '%s' can never fire for '%s', as %s; %s, or take it off the list",
                 TRIGGER_NAMES[trigger], suspect->name, obstacle.reason, obstacle.remedy);
    }
    return false;
}

/* One of the map's own need only fire for somebody. `example` is one of those who have them. */
static void warn_of_shared(Loader *loader, const TriggerSurvey *survey, const PersonDef *example,
                           TriggerSet accounted_for)
{
    const Section *section = loader->of[SECTION_MAP].sections[0];
    TriggerSet dead = named_in(loader, section) & ~accounted_for;
    for (int trigger = 0; trigger < TRIGGER_COUNT; trigger++) {
        TriggerObstacle obstacle = trigger_obstacle(survey, example, (Trigger)trigger);
        if (dead >> trigger & 1)
            WARN(loader, key_origin(section, "triggers"),
                 "the trigger '%s' can never fire for anyone: not for '%s', as %s; %s, or take it "
                 "off the list",
                 TRIGGER_NAMES[trigger], example->name, obstacle.reason, obstacle.remedy);
    }
}

void warn_of_triggers(Loader *loader)
{
    if (!kinds_are_sound(loader, ANY_PERSON | ANY_BRAIN | KIND_BIT(SECTION_OBJECT) |
                                     KIND_BIT(SECTION_MAP) | KIND_BIT(SECTION_ITEM) |
                                     KIND_BIT(SECTION_WHEN)))
        return;
    TriggerSurvey survey = trigger_survey(loader->content);
    const PersonDef *example = NULL;
    TriggerSet accounted_for = 0;
    for (int i = 0; i < loader->site_count; i++) {
        const Site *site = &loader->sites[i];
        if (site->kind != SECTION_SUSPECT)
            continue;
        const PersonDef *suspect = &loader->map->people[site->index];
        bool told = warn_of_suspect(loader, &survey, site);
        if (section_entry(site->section, "triggers"))
            continue;
        example = example ? example : suspect;
        accounted_for |= told ? suspect->triggers : triggers_that_can_fire(&survey, suspect);
    }
    if (example && loader->of[SECTION_MAP].count > 0)
        warn_of_shared(loader, &survey, example, accounted_for);
}
