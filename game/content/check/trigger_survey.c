#include "game/content/check/trigger_survey.h"

#include "game/base/text.h"

static int most_present(const PersonDef *person)
{
    return person->spawn_chance > 0 ? person->count_most : 0;
}

static bool may_do(const Content *content, const PersonDef *person, ActivityId activity)
{
    for (int i = 0; i < person->archetype_count; i++)
        if (archetype_has_activity(content, person->archetypes[i].archetype, activity))
            return true;
    return false;
}

static void note_item(TriggerSurvey *survey, const ItemDef *item, bool for_officers)
{
    survey->can_stun |= item->stun > 0 || item->kind == ITEM_GAS;
    survey->can_shoot |= for_officers && (item->kind == ITEM_GUN || item->kind == ITEM_CHARGE ||
                                          item->kind == ITEM_BREACHER);
}

/* Marks a group, or with NO_INDEX everyone. True when that is news. Nobody hears his own call, but
 * his copies do. */
static bool call(TriggerSurvey *survey, const PersonDef *caller, int group)
{
    const MapDef *map = &survey->content->map;
    bool news = false;
    for (int i = 0; i < map->person_count; i++)
        if (!survey->called[i] && (group == NO_INDEX || map->people[i].group == group) &&
            (&map->people[i] != caller || caller->count_most > 1))
            survey->called[i] = news = true;
    return news;
}

static bool make_calls(TriggerSurvey *survey, const PersonDef *caller)
{
    const Content *content = survey->content;
    bool news = caller->group != NO_INDEX &&
                (may_do(content, caller, ACTIVITY_CALL_FOR_HELP) ||
                 may_do(content, caller, ACTIVITY_GIVE_AWAY)) &&
                call(survey, caller, caller->group);
    const ObjectDef *alarm =
        caller->object == NO_INDEX ? NULL : &content->map.objects[caller->object];
    if (alarm && alarm->kind == OBJECT_ALARM && caller->object_chance > 0 &&
        triggers_that_can_fire(survey, caller) && may_do(content, caller, ACTIVITY_WORK_OBJECT))
        news |= call(survey, caller, alarm->group != NO_INDEX ? alarm->group : caller->group);
    return news;
}

TriggerSurvey trigger_survey(const Content *content)
{
    const MapDef *map = &content->map;
    TriggerSurvey survey = {.content = content};
    for (int item = 1; item < content->item_count; item++)
        if (map->allowed[item] > 0)
            note_item(&survey, &content->items[item], true);
    for (int i = 0; i < map->person_count; i++)
        if (map->people[i].role == ROLE_SUSPECT) {
            survey.suspects += most_present(&map->people[i]);
            note_item(&survey, &content->items[map->people[i].weapon], false);
        }
    /* One alarm can send a man to the next. */
    for (bool news = true; news;) {
        news = false;
        for (int i = 0; i < map->person_count; i++)
            if (map->people[i].role == ROLE_SUSPECT && most_present(&map->people[i]) > 0)
                news |= make_calls(&survey, &map->people[i]);
    }
    return survey;
}

static TriggerObstacle unless(bool possible, const char *reason, const char *remedy)
{
    return possible ? (TriggerObstacle){0} : (TriggerObstacle){reason, remedy};
}

TriggerObstacle trigger_obstacle(const TriggerSurvey *survey, const PersonDef *suspect,
                                 Trigger trigger)
{
    TriggerObstacle deaf = unless(suspect->hears == HEARS_EVERYTHING, "he does not hear officers",
                                  "set 'hears = everything'");
    bool called = survey->called[suspect - survey->content->map.people];
    switch (trigger) {
    case TRIGGER_FLASH:
        return unless(survey->can_stun, "the team has nothing that stuns",
                      "put a flashbang in the 'kit'");
    case TRIGGER_GUNFIRE:
    case TRIGGER_LOCATED:
        return deaf.reason ? deaf
                           : unless(survey->can_shoot, "the team has no gun or charge",
                                    "put one in the 'kit'");
    case TRIGGER_MOVEMENT:
        return deaf;
    case TRIGGER_INTERRUPTED:
        return unless(suspect->idle != IDLE_NONE, "he has no idle action to break off",
                      "set 'idle'");
    case TRIGGER_BODY:
        return unless(survey->suspects - most_present(suspect) > 0 || suspect->count_most > 1,
                      "he is the only suspect", "add another");
    case TRIGGER_BACKUP:
        return unless(called, "no group or alarm calls him",
                      "put him in a 'group' with a suspect who calls for help");
    case TRIGGER_SCRIPT:
        return unless(plot_may(suspect, VERB_TRIGGER), "no [when] triggers him",
                      "write one with 'do = trigger' and his name");
    case TRIGGER_SIGHT:
    case TRIGGER_SIEGE:
    case TRIGGER_COUNT:
        break;
    }
    return (TriggerObstacle){0};
}

TriggerSet triggers_that_can_fire(const TriggerSurvey *survey, const PersonDef *suspect)
{
    TriggerSet live = suspect->triggers | 1U << TRIGGER_SCRIPT;
    for (int trigger = 0; trigger < TRIGGER_COUNT; trigger++)
        if (trigger_obstacle(survey, suspect, (Trigger)trigger).reason)
            live &= ~(1U << trigger);
    return live;
}

bool victim_name(const MapDef *map, const PersonDef *suspect, Mode mode, int nth,
                 char name[VICTIM_NAME_SIZE])
{
    if (mode == MODE_MISSION && nth < suspect->hostages.count) {
        const Place *place = &suspect->hostages.places[nth];
        text_format(name, VICTIM_NAME_SIZE, place->copy ? "%s.%d" : "%s",
                    map->people[place->index].name, place->copy);
        return true;
    }
    for (int i = 0; mode == MODE_RESCUE && i < map->person_count; i++)
        if (map->people[i].role == ROLE_HOSTAGE && nth-- == 0) {
            text_copy(name, VICTIM_NAME_SIZE, map->people[i].name);
            return true;
        }
    return false;
}

const char *roll_obstacle(const TriggerSurvey *survey, const PersonDef *suspect, Mode mode)
{
    char victim[VICTIM_NAME_SIZE];
    if (!victim_name(&survey->content->map, suspect, mode, 0, victim))
        return plot_may(suspect, VERB_SET) ? "no victim at first" : "no victim";
    if (has_no_triggers(suspect))
        return plot_may(suspect, VERB_SET) ? "no triggers at first" : "no triggers";
    if (suspect->weapon == NO_ITEM)
        return "no weapon";
    return triggers_that_can_fire(survey, suspect) ? NULL : "no trigger can fire";
}

bool step_concerns(const MapDef *map, const PlotStep *step, Verb verb, const PersonDef *suspect)
{
    return step->verb == verb &&
           people_include_section(map, step->with.people, (int)(suspect - map->people));
}

void when_summarise(const WhenDef *when, char *out, size_t size)
{
    char part[40];
    text_format(part, sizeof part, "%g s after ", ticks_to_seconds(when->after));
    text_format(out, size, "%s%s", when->repeats ? "each time, " : "", when->after ? part : "on ");
    for (int i = 0; i < when->on_count; i++) {
        text_append(out, size, i ? " or " : "");
        text_append(out, size, when->on[i].text);
    }
    for (int i = 0; i < when->condition_count; i++) {
        text_append(out, size, i ? " and " : ", if ");
        text_append(out, size, when->conditions[i].gate.text);
    }
    text_format(part, sizeof part, ", at a chance of %d%%", when->chance);
    text_append(out, size, when->chance < 100 ? part : "");
}
