/* breach odds: who may shoot whom, on which triggers, at what chance. */
#include <string.h>

#include "game/app/json_output.h"
#include "game/app/subcommands.h"
#include "game/base/text.h"
#include "game/content/check/trigger_survey.h"

static json_t *list_victims(const MapDef *map, const PersonDef *suspect, Mode mode)
{
    json_t *names = json_array();
    char name[VICTIM_NAME_SIZE];
    for (int i = 0; victim_name(map, suspect, mode, i, name); i++)
        json_array_append_new(names, json_string(name));
    return names;
}

static json_t *list_triggers(TriggerSet triggers)
{
    json_t *names = json_array();
    for (int i = 0; i < TRIGGER_COUNT; i++)
        if (triggers >> i & 1)
            json_array_append_new(names, json_string(TRIGGER_NAMES[i]));
    return names;
}

static json_t *list_dead_triggers(const TriggerSurvey *survey, const PersonDef *suspect)
{
    json_t *dead = json_array();
    for (int i = 0; i < TRIGGER_COUNT; i++) {
        const char *reason = trigger_obstacle(survey, suspect, (Trigger)i).reason;
        if (reason && suspect->triggers >> i & 1)
            json_array_append_new(
                dead, json_pack("{s:s, s:s}", "trigger", TRIGGER_NAMES[i], "reason", reason));
    }
    return dead;
}

static json_t *list_chances(const MapDef *map, const PersonDef *suspect, Mode mode)
{
    json_t *chance = json_object();
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        json_object_set_new(chance, DIFFICULTY_NAMES[i],
                            json_integer(map_shoot_chance(map, suspect, mode, (Difficulty)i)));
    return chance;
}

static json_t *describe_step(const WhenDef *when, const PlotStep *step)
{
    char occasion[400];
    when_summarise(when, occasion, sizeof occasion);
    return json_pack("{s:s, s:s, s:s, s:f, s:i, s:b}", "when", when->name, "do", step->text,
                     "occasion", occasion, "after", ticks_to_seconds(when->after), "when_chance",
                     when->chance, "repeat", when->repeats);
}

/* The steps of the plot that have that verb for him. One that changes his chance has the new one.
 */
static json_t *list_steps(const MapDef *map, const PersonDef *suspect, Mode mode, Verb verb)
{
    json_t *steps = json_array();
    FOR_EACH_PLOT_STEP (when, step, &map->plot) {
        if (!step_concerns(map, step, verb, suspect))
            continue;
        json_t *row = describe_step(when, step);
        json_array_append_new(steps, row);
        if (verb != VERB_SET ||
            step->with.setting.offset != offsetof(Revision, def.hostage_shoot_chance))
            continue;
        PersonDef changed = *suspect;
        changed.hostage_shoot_chance = *(const int *)step->with.setting.value;
        json_object_set_new(row, "chance", list_chances(map, &changed, mode));
    }
    return steps;
}

static json_t *describe_suspect(const TriggerSurvey *survey, const PersonDef *suspect, Mode mode)
{
    const MapDef *map = &survey->content->map;
    TriggerSet scripted = plot_may(suspect, VERB_TRIGGER) ? 1U << TRIGGER_SCRIPT : 0;
    json_t *row = json_pack(
        "{s:s, s:o, s:o, s:o, s:i, s:f, s:s?}", "name", suspect->name, "hostages",
        list_victims(map, suspect, mode), "triggers", list_triggers(suspect->triggers | scripted),
        "chance", list_chances(map, suspect, mode), "count", suspect->count_most, "retrigger",
        ticks_to_seconds(suspect->retrigger), "no_roll", roll_obstacle(survey, suspect, mode));
    json_object_set_new(row, "can_trigger", json_boolean(triggers_that_can_fire(survey, suspect)));
    json_object_set_new(row, "dead_triggers", list_dead_triggers(survey, suspect));
    json_object_set_new(row, "scripted", list_steps(map, suspect, mode, VERB_TRIGGER));
    json_object_set_new(row, "changes", list_steps(map, suspect, mode, VERB_SET));
    if (suspect->object != NO_INDEX) {
        json_object_set_new(row, "object", json_string(map->objects[suspect->object].name));
        json_object_set_new(row, "object_chance", json_integer(suspect->object_chance));
    }
    return row;
}

static const char *text_of(const json_t *row, const char *key)
{
    return json_string_value(json_object_get(row, key));
}

static int int_of(const json_t *row, const char *key)
{
    return (int)json_integer_value(json_object_get(row, key));
}

static void print_names(const json_t *names)
{
    for (size_t i = 0; i < json_array_size(names); i++)
        printf("%s%s", i ? ", " : "", json_string_value(json_array_get(names, i)));
}

static void print_name(const char *name, int count, int width)
{
    char copies[16] = "";
    if (count > 1)
        text_format(copies, sizeof copies, " x%d", count);
    printf("%s%s%*s", name, copies, width - text_columns(name) - (int)strlen(copies), "");
}

/* Most suspects have no idle action, and that is worth a line only where it leaves him nothing. */
static void print_triggers(const json_t *row, bool can_trigger)
{
    const json_t *dead = json_object_get(row, "dead_triggers");
    if (can_trigger) {
        printf("  on ");
        print_names(json_object_get(row, "triggers"));
        putchar('\n');
    }
    for (size_t i = 0; i < json_array_size(dead); i++) {
        const char *trigger = text_of(json_array_get(dead, i), "trigger");
        if (!can_trigger || strcmp(trigger, TRIGGER_NAMES[TRIGGER_INTERRUPTED]) != 0)
            printf("  never on %s: %s\n", trigger, text_of(json_array_get(dead, i), "reason"));
    }
}

static void print_steps(const json_t *steps)
{
    for (size_t i = 0; i < json_array_size(steps); i++) {
        const json_t *step = json_array_get(steps, i), *chance = json_object_get(step, "chance");
        printf("  [when %s] %s: %s", text_of(step, "when"), text_of(step, "occasion"),
               text_of(step, "do"));
        for (int nth = 0; chance && nth < DIFFICULTY_COUNT; nth++)
            printf("%s%d%%", nth ? " / " : ", which makes ", int_of(chance, DIFFICULTY_NAMES[nth]));
        putchar('\n');
    }
}

static void print_suspect(const json_t *row, int width)
{
    const char *no_roll = text_of(row, "no_roll"), *object = text_of(row, "object");
    bool can_trigger = json_is_true(json_object_get(row, "can_trigger"));
    print_name(text_of(row, "name"), int_of(row, "count"), width);
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        if (no_roll)
            printf("%8s ", "-");
        else
            printf("%7d%% ", int_of(json_object_get(row, "chance"), DIFFICULTY_NAMES[i]));
    printf("  %s", no_roll ? no_roll : "");
    if (!no_roll)
        print_names(json_object_get(row, "hostages"));
    putchar('\n');
    if (object && can_trigger)
        printf("  runs to %s instead (%d%%), while it can be used\n", object,
               int_of(row, "object_chance"));
    else if (object)
        printf("  never runs to %s: no trigger can fire\n", object);
    if (!no_roll || object || !can_trigger)
        print_triggers(row, can_trigger);
    print_steps(json_object_get(row, "scripted"));
    print_steps(json_object_get(row, "changes"));
}

static void print_table(const MapDef *map, Mode mode, const json_t *rows)
{
    enum { ROOM_FOR_COUNT = 5 };
    int width = text_columns("suspect");
    for (size_t i = 0; i < json_array_size(rows); i++)
        width = max_int(width, text_columns(text_of(json_array_get(rows, i), "name")));
    width += ROOM_FOR_COUNT;
    printf("%s, in %s mode\n\n", map->name, MODE_NAMES[mode]);
    if (json_array_size(rows) == 0) {
        puts("The map has no suspects.");
        return;
    }
    printf("%-*s%8s %8s %8s   may shoot\n", width, "suspect", DIFFICULTY_NAMES[0],
           DIFFICULTY_NAMES[1], DIFFICULTY_NAMES[2]);
    bool any_rolls = false;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        print_suspect(json_array_get(rows, i), width);
        any_rolls |= !text_of(json_array_get(rows, i), "no_roll");
    }
    if (any_rolls)
        puts("\nEach new contact is one roll: three rolls at 40% are a risk of 78%.");
}

static ExitStatus run(const Cli *cli)
{
    const char *overrides[MAX_FLAGS_GIVEN];
    int override_count = cli_texts(cli, "set", overrides);
    Content *content = cli_load(cli, cli->operands[0], overrides, override_count);
    if (!content)
        return EXIT_FAILED;
    const MapDef *map = &content->map;
    Mode mode = (Mode)cli_number(cli, "mode", map->mode);
    TriggerSurvey survey = trigger_survey(content);
    json_t *rows = json_array();
    for (int i = 0; i < map->person_count; i++)
        if (map->people[i].role == ROLE_SUSPECT)
            json_array_append_new(rows, describe_suspect(&survey, &map->people[i], mode));

    json_t *result = json_pack("{s:s, s:o}", "mode", MODE_NAMES[mode], "suspects", rows);
    if (cli_has(cli, "json"))
        json_print(json_incref(result));
    else
        print_table(map, mode, rows);
    json_decref(result);
    content_free(content);
    return EXIT_FINE;
}

static const Flag FLAGS[] = {
    MODE_FLAG,
    {"set", "KEY=VALUE", "Override a key, as in suspect.boss.weapon=none.", FLAG_TEXT,
     .repeats = true},
    JSON_FLAG,
};

const Subcommand ODDS_COMMAND = {
    .name = "odds",
    .operands = "MAP",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Show who may shoot whom, on which triggers, at what chance.",
    .example = "breach odds bank",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
