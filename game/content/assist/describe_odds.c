/* A guard's chance of going for a hostage, in the map's own mode. */
#include "game/content/assist/describe.h"
#include "game/content/check/trigger_survey.h"

enum { LIST_SIZE = 400 };

static const PersonDef *find_suspect(const MapDef *map, const char *name)
{
    for (int i = 0; i < map->person_count; i++)
        if (map->people[i].role == ROLE_SUSPECT && text_same_name(map->people[i].name, name))
            return &map->people[i];
    return NULL;
}

static void describe_roll(Writer *page, const TriggerSurvey *survey, const PersonDef *suspect)
{
    const MapDef *map = &survey->content->map;
    const char *obstacle = roll_obstacle(survey, suspect, map->mode);
    if (obstacle) {
        page_print(page, "He makes no hostage roll: %s.\n\n", obstacle);
        return;
    }
    char victims[LIST_SIZE] = "", name[VICTIM_NAME_SIZE];
    for (int i = 0; victim_name(map, suspect, map->mode, i, name); i++)
        text_append_item(victims, sizeof victims, name);
    page_print(page, "He may shoot `%s`:", victims);
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        page_print(page, "%s %d%% on %s", i ? "," : "",
                   map_shoot_chance(map, suspect, map->mode, (Difficulty)i), DIFFICULTY_NAMES[i]);
    TriggerSet triggers = triggers_that_can_fire(survey, suspect);
    char names[LIST_SIZE] = "";
    for (int i = 0; i < TRIGGER_COUNT; i++)
        if (triggers >> i & 1)
            text_append_item(names, sizeof names, TRIGGER_NAMES[i]);
    page_print(page, ".\n\nHe rolls on %s.\n\n", names);
}

static void describe_plot(Writer *page, const MapDef *map, const PersonDef *suspect)
{
    FOR_EACH_PLOT_STEP (when, step, &map->plot)
        if (step_concerns(map, step, VERB_TRIGGER, suspect) ||
            step_concerns(map, step, VERB_SET, suspect))
            page_print(page, "`[when %s]` does `%s`.\n\n", when->name, step->text);
}

void describe_odds(Writer *page, const AuthorQuestion *question, const Section *section)
{
    if (section_kind_of(section) != SECTION_SUSPECT)
        return;
    const Content *content = question->content;
    const PersonDef *suspect = content ? find_suspect(&content->map, section->name) : NULL;
    if (!suspect) {
        page_print(page, "His odds will show once the map has no errors.\n\n");
        return;
    }
    TriggerSurvey survey = trigger_survey(content);
    describe_roll(page, &survey, suspect);
    describe_plot(page, &content->map, suspect);
    if (suspect->object != NO_INDEX && triggers_that_can_fire(&survey, suspect))
        page_print(page, "He runs to `%s` instead (%d%%), while it can be used.\n\n",
                   content->map.objects[suspect->object].name, suspect->object_chance);
    if (question->content_is_old)
        page_print(page, "That is from when the map last had no errors.\n\n");
}
