/* What `breach sim` prints as JSON: the report, and events. */
#include <math.h>

#include "game/app/commands/sim/report.h"
#include "game/base/text.h"

enum { NAME_SIZE = 512 };

json_t *sim_interval_json(Interval interval)
{
    return json_pack("[oo]", json_decimal(interval.low), json_decimal(interval.high));
}

static void add_point(json_t *object, const char *key, Point at)
{
    if (point_is_somewhere(at))
        json_object_set_new(object, key, json_pack("[ii]", at.x, at.y));
}

static void add_text(json_t *object, const char *key, const char *text)
{
    if (text[0])
        json_object_set_new(object, key, json_string(text));
}

static json_t *time_json(Ticks ticks)
{
    return json_real(round(ticks_to_seconds(ticks) * 1000) / 1000);
}

static json_t *rolls_json(RollCount count)
{
    return json_pack("{sIsI}", "rolls", (json_int_t)count.rolls, "passed",
                     (json_int_t)count.passed);
}

/* Adds them to `total`. */
static json_t *triggers_json(const RollCount counts[TRIGGER_COUNT], RollCount *total)
{
    json_t *triggers = json_object();
    for (Trigger trigger = TRIGGER_FLASH; trigger < TRIGGER_COUNT; trigger++) {
        total->rolls += counts[trigger].rolls;
        total->passed += counts[trigger].passed;
        if (counts[trigger].rolls > 0)
            json_object_set_new(triggers, TRIGGER_NAMES[trigger], rolls_json(counts[trigger]));
    }
    return triggers;
}

static json_t *object_rolls_json(const BatchSummary *summary, const GuardCount *guard,
                                 const ObjectDef *def)
{
    RollCount total = {0};
    json_t *culprits = json_array();
    for (int i = 0; i < MAX_OFFICERS; i++)
        if (guard->set_off_by[i] > 0)
            json_array_append_new(culprits, json_pack("{sssI}", "name", summary->officers[i],
                                                      "times", (json_int_t)guard->set_off_by[i]));
    json_t *triggers = triggers_json(guard->triggers[ROLL_FOR_OBJECT], &total);
    return json_pack("{sssIsIsoso}", "name", def->name, "rolls", (json_int_t)total.rolls, "passed",
                     (json_int_t)total.passed, "triggers", triggers, "set_off_by", culprits);
}

static json_t *guard_json(const BatchSummary *summary, const MapDef *map, int section)
{
    const GuardCount *guard = &summary->guards[section];
    const PersonDef *def = &map->people[section];
    RollCount total = {0};
    json_t *triggers = triggers_json(guard->triggers[ROLL_FOR_HOSTAGE], &total);
    json_t *object = json_pack("{sssIsIsIso}", "name", def->name, "rolls", (json_int_t)total.rolls,
                               "passed", (json_int_t)total.passed, "hostages_killed",
                               (json_int_t)guard->hostages_killed, "triggers", triggers);
    if (def->object != NO_INDEX)
        json_object_set_new(object, "object",
                            object_rolls_json(summary, guard, &map->objects[def->object]));
    return object;
}

static json_t *cause_json(const CauseCount *cause)
{
    const BlamedRun *run = &cause->first;
    char text[BLAME_TEXT_SIZE];
    sim_describe_blame(&run->blame, text);
    json_t *object = json_pack("{sIssss}", "runs", (json_int_t)cause->runs, "text", text, "event",
                               run->blame.event);
    add_text(object, "who", run->blame.who);
    add_text(object, "doing", run->blame.doing);
    add_text(object, "by", run->blame.by);
    add_text(object, "what", run->blame.what);
    add_text(object, "room", run->blame.room);

    json_t *first = json_pack("{sIso}", "seed", (json_int_t)run->seed, "t", time_json(run->tick));
    add_point(first, "at", run->at);
    add_text(first, "officer", run->officer);
    json_object_set_new(object, "first", first);
    return object;
}

static json_t *failure_json(const FailureCount *failure)
{
    json_t *seeds = json_array(), *causes = json_array();
    for (int i = 0; i < failure->seed_count; i++)
        json_array_append_new(seeds, json_integer((json_int_t)failure->seeds[i]));
    for (int i = 0; i < failure->cause_count; i++)
        json_array_append_new(causes, cause_json(&failure->causes[i]));
    return json_pack("{sssIsoso}", "reason", failure->reason, "runs", (json_int_t)failure->runs,
                     "seeds", seeds, "causes", causes);
}

static json_t *percentiles_json(const TimePercentiles *times)
{
    json_t *object = json_pack("{sI}", "count", (json_int_t)times->runs);
    for (int i = 0; times->runs > 0 && i < PERCENTILE_COUNT; i++) {
        char key[8];
        text_format(key, sizeof key, "p%d", PERCENTILES[i]);
        json_object_set_new(object, key, json_integer(times->seconds[i]));
    }
    return object;
}

static void add_breakdowns(json_t *object, const BatchSummary *summary, const MapDef *map)
{
    json_t *triggers = json_object(), *guards = json_array(), *failures = json_array();
    json_t *trouble = json_array();
    for (Trigger trigger = TRIGGER_FLASH; trigger < TRIGGER_COUNT; trigger++)
        if (batch_rolls(summary, trigger).rolls > 0)
            json_object_set_new(triggers, TRIGGER_NAMES[trigger],
                                rolls_json(batch_rolls(summary, trigger)));
    for (int i = 0; i < map->person_count; i++)
        if (map->people[i].role == ROLE_SUSPECT)
            json_array_append_new(guards, guard_json(summary, map, i));
    for (int i = 0; i < summary->failure_count; i++)
        json_array_append_new(failures, failure_json(&summary->failures[i]));
    for (int cell = GRID_SIDE; cell < GRID_CELLS; cell++)
        if (summary->trouble[cell] > 0)
            json_array_append_new(trouble,
                                  json_pack("{s[ii]si}", "at", point_of(cell).x, point_of(cell).y,
                                            "count", summary->trouble[cell]));
    json_object_set_new(object, "triggers", triggers);
    json_object_set_new(object, "suspects", guards);
    json_object_set_new(object, "failures", failures);
    json_object_set_new(object, "trouble", trouble);
}

json_t *sim_summary_json(const BatchSummary *summary, const Content *content)
{
    json_t *object = json_pack("{sI}", "runs", (json_int_t)summary->runs);
    for (Metric metric = 0; metric < METRIC_COUNT; metric++)
        json_object_set_new(object, METRICS[metric].name,
                            metric_is_mean(METRICS[metric].kind)
                                ? json_decimal(batch_metric(summary, metric))
                                : json_integer(summary->metrics[metric].sum));
    json_object_set_new(
        object, "intervals",
        json_pack(
            "{sososo}", "wins",
            sim_interval_json(share_interval(summary->results[RESULT_WIN], summary->runs)),
            "runs_with_hostage_killed",
            sim_interval_json(share_interval(summary->runs_with_hostage_killed, summary->runs)),
            "mean_score", sim_interval_json(score_interval(summary))));
    add_breakdowns(object, summary, &content->map);
    json_object_set_new(object, "times",
                        json_pack("{soso}", "win", percentiles_json(&summary->win_times),
                                  "danger_over", percentiles_json(&summary->danger_times)));
    return object;
}

static void add_person(json_t *object, const char *key, const World *world, PersonId who)
{
    char name[NAME_SIZE];
    if (who == NOBODY)
        return;
    world_person_name(world, who, name, sizeof name);
    json_object_set_new(object, key, json_string(name));
}

/* Nobody, and no text, are left out. */
static void add_field(json_t *object, const World *world, const Event *event,
                      const EventField *field)
{
    const char *key = field->name;
    if (field->type == HOLDS_PERSON)
        add_person(object, key, world, event_number(event, field));
    else if (field->type == HOLDS_NUMBER)
        json_object_set_new(object, key, json_integer(event_number(event, field)));
    else if (field->type == HOLDS_FLAG)
        json_object_set_new(object, key, json_boolean(event_number(event, field)));
    else if (field->type == HOLDS_DECIMAL)
        json_object_set_new(object, key, json_decimal(event_decimal(event, field)));
    else if (event_text(event, field, world->content))
        json_object_set_new(object, key, json_string(event_text(event, field, world->content)));
}

json_t *sim_event_json(int64_t run, const World *world, const Event *event)
{
    json_t *object = json_pack("{sIsoss}", "run", (json_int_t)run, "t", time_json(event->tick),
                               "event", EVENT_NAMES[event->kind]);
    add_person(object, "who", world, event->who);
    for (const EventField *field = EVENT_INFO[event->kind].fields; field->name; field++)
        add_field(object, world, event, field);
    add_point(object, "at", event->at);
    add_point(object, "to", event->to);
    return object;
}
