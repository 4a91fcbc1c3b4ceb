#include <math.h>

#include "game/app/commands/sim_report.h"

enum { NAME_SIZE = 512 };

static json_t *decimal(double value)
{
    return json_real(isfinite(value) ? round(value * 1e6) / 1e6 : 0);
}

static json_t *interval_json(Interval interval)
{
    return json_pack("[oo]", decimal(interval.low), decimal(interval.high));
}

static json_t *rolls_json(RollCount count)
{
    return json_pack("{sIsI}", "rolls", (json_int_t)count.rolls, "passed",
                     (json_int_t)count.passed);
}

static json_t *guard_json(const GuardCount *guard, const PersonDef *def)
{
    json_t *triggers = json_object();
    RollCount total = {0};
    for (Trigger trigger = TRIGGER_FLASH; trigger < TRIGGER_COUNT; trigger++) {
        total.rolls += guard->triggers[trigger].rolls;
        total.passed += guard->triggers[trigger].passed;
        if (guard->triggers[trigger].rolls > 0)
            json_object_set_new(triggers, TRIGGER_NAMES[trigger],
                                rolls_json(guard->triggers[trigger]));
    }
    return json_pack("{sssIsIsIso}", "name", def->name, "rolls", (json_int_t)total.rolls, "passed",
                     (json_int_t)total.passed, "hostages_killed",
                     (json_int_t)guard->hostages_killed, "triggers", triggers);
}

static json_t *failure_json(const FailureCount *failure)
{
    json_t *seeds = json_array();
    for (int i = 0; i < failure->seed_count; i++)
        json_array_append_new(seeds, json_integer((json_int_t)failure->seeds[i]));
    return json_pack("{sssIso}", "reason", failure->reason, "runs", (json_int_t)failure->runs,
                     "seeds", seeds);
}

static void add_breakdowns(json_t *object, const BatchSummary *summary, const MapDef *map)
{
    json_t *triggers = json_object(), *guards = json_array(), *failures = json_array();
    json_t *trouble = json_array();
    for (int trigger = 0; trigger < TRIGGER_COUNT; trigger++)
        if (batch_rolls(summary, trigger).rolls > 0)
            json_object_set_new(triggers, TRIGGER_NAMES[trigger],
                                rolls_json(batch_rolls(summary, trigger)));
    for (int i = 0; i < map->person_count; i++)
        if (map->people[i].role == ROLE_SUSPECT)
            json_array_append_new(guards, guard_json(&summary->guards[i], &map->people[i]));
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
    RollCount rolls = batch_rolls(summary, NO_INDEX);
    const struct {
        const char *key;
        int64_t value;
    } counts[] = {
        {"runs", summary->runs},
        {"ticks", summary->ticks},
        {"wins", summary->results[RESULT_WIN]},
        {"losses", summary->results[RESULT_LOSS]},
        {"timeouts", summary->results[RESULT_TIMEOUT]},
        {"plans_ended", summary->results[RESULT_PLAN_ENDED]},
        {"wins_at_pass_mark", summary->passes},
        {"hostages_killed", summary->hostages_killed},
        {"runs_with_hostage_killed", summary->runs_with_hostage_killed},
        {"hostages_rescued", summary->hostages_rescued},
        {"officers_down", summary->officers_down},
        {"rolls", rolls.rolls},
        {"rolls_passed", rolls.passed},
    };
    json_t *object = json_object();
    for (int i = 0; i < COUNT_OF(counts); i++)
        json_object_set_new(object, counts[i].key, json_integer(counts[i].value));
    json_object_set_new(object, "mean_score", decimal(batch_mean(summary, summary->score_sum)));
    json_object_set_new(object, "mean_risk",
                        decimal(batch_mean(summary, summary->risk_sum_ppm) / 1e6));
    json_object_set_new(
        object, "intervals",
        json_pack("{sososo}", "wins",
                  interval_json(share_interval(summary->results[RESULT_WIN], summary->runs)),
                  "runs_with_hostage_killed",
                  interval_json(share_interval(summary->runs_with_hostage_killed, summary->runs)),
                  "mean_score", interval_json(score_interval(summary))));
    add_breakdowns(object, summary, &content->map);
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

static void add_point(json_t *object, const char *key, Point at)
{
    if (point_is_somewhere(at))
        json_object_set_new(object, key, json_pack("[ii]", at.x, at.y));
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
        json_object_set_new(object, key, decimal(event_decimal(event, field)));
    else if (event_text(event, field, world->content))
        json_object_set_new(object, key, json_string(event_text(event, field, world->content)));
}

json_t *sim_event_json(int64_t run, const World *world, const Event *event)
{

    json_t *object = json_pack("{sIsoss}", "run", (json_int_t)run, "t",
                               json_real(round(ticks_to_seconds(event->tick) * 1000) / 1000),
                               "event", EVENT_NAMES[event->kind]);
    add_person(object, "who", world, event->who);
    for (const EventField *field = EVENT_INFO[event->kind].fields; field->name; field++)
        add_field(object, world, event, field);
    add_point(object, "at", event->at);
    add_point(object, "to", event->to);
    return object;
}
