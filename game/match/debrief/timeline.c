/* The debrief's timeline: what each guard perceived, who caused it and what he rolled, among the
 * other turning points. */

#include <string.h>

#include "game/base/text.h"
#include "game/content/names.h"
#include "game/match/debrief/history.h"

void describe_perception(const World *world, PersonId who, Cause cause, char *out, size_t size)
{
    const char *officer =
        world_is_officer(world, cause.by) ? world->people[cause.by].title : "an officer";
    Trigger trigger = cause.trigger;
    if (trigger == TRIGGER_FLASH)
        text_copy(out, size,
                  world->people[who].gassed_until > 0 ? "was gassed or stunned, and left free"
                                                      : "came out of the stun");
    else if (trigger == TRIGGER_SIGHT)
        text_format(out, size, "saw %s", officer);
    else if (trigger == TRIGGER_GUNFIRE || trigger == TRIGGER_MOVEMENT)
        text_format(out, size, "heard %s%s%s", officer, cause.doing ? " " : "",
                    cause.doing ? cause.doing : "");
    else if (trigger == TRIGGER_LOCATED)
        text_format(out, size, "worked out where %s was firing from", officer);
    else if (trigger == TRIGGER_INTERRUPTED)
        text_format(out, size, "was disturbed by %s", officer);
    else if (trigger == TRIGGER_SIEGE)
        text_copy(out, size, "learnt that his crew was under siege");
    else if (trigger == TRIGGER_SCRIPT)
        text_copy(out, size, "was pushed to it by the turn of events");
    else
        text_copy(out, size, trigger == TRIGGER_BODY ? "found a body" : "was called for backup");
}

static void mark_as_roll(Moment *moment, DieRoll die)
{
    moment->roll = true;
    moment->tone = die.passed ? TONE_BAD : die.chance > 0 ? TONE_WARNING : TONE_PLAIN;
}

static void describe_roll(const World *world, const Event *event, Moment *moment)
{
    char perceived[120];
    const char *guard = world->people[event->who].title;
    const char *victim = world->people[event->roll.target].title;
    DieRoll die = event->roll.die;
    describe_perception(world, event->who, event->roll.cause, perceived, sizeof perceived);
    mark_as_roll(moment, die);
    if (die.chance == 0)
        text_format(moment->text, sizeof moment->text, "%s %s. He was never going to shoot %s.",
                    guard, perceived, victim);
    else if (die.chance == 100)
        text_format(moment->text, sizeof moment->text, "%s %s. He was sure to go for %s.", guard,
                    perceived, victim);
    else
        text_format(moment->text, sizeof moment->text,
                    "%s %s. He needed under %d and rolled %d, so %s %s%s.", guard, perceived,
                    die.chance, die.roll, die.passed ? "he went for" : "he let", victim,
                    die.passed ? "" : " be");
}

ObjectPhrase object_phrase(const World *world, const char *name)
{
    const MapDef *map = &world->content->map;
    ObjectPhrase phrase;
    text_format(phrase.text, sizeof phrase.text, "the %s", name_last_part(name));
    name_space_out(phrase.text);
    for (const ObjectDef *it = map->objects; it < map->objects + map->object_count; it++)
        if (strcmp(it->name, name) == 0 && !text_same_name(it->title, phrase.text + strlen("the ")))
            text_copy(phrase.text, sizeof phrase.text, it->title);
    return phrase;
}

static void describe_object_roll(const World *world, const Event *event, Moment *moment)
{
    char perceived[120];
    DieRoll die = event->object_roll.die;
    describe_perception(world, event->who, event->object_roll.cause, perceived, sizeof perceived);
    mark_as_roll(moment, die);
    text_format(moment->text, sizeof moment->text, "%s %s, and %s %s.",
                world->people[event->who].title, perceived,
                die.passed ? "ran for" : "by luck did not run for",
                object_phrase(world, event->object_roll.object).text);
}

static void describe_alarm(const World *world, const Event *event, Moment *moment)
{
    char perceived[120];
    if (event->kind == EVENT_TRIGGER)
        describe_perception(world, event->who, event->trigger, perceived, sizeof perceived);
    else
        text_format(perceived, sizeof perceived, "spotted %s, and stealth was lost",
                    world->people[event->spotted.by].title);
    moment->tone = event->kind == EVENT_SPOTTED ? TONE_BAD : TONE_PLAIN;
    text_format(moment->text, sizeof moment->text, "%s %s.", world->people[event->who].title,
                perceived);
}

static void describe_fall(const World *world, const Event *event, Moment *moment)
{
    const char *fate = event->kind == EVENT_KILLED ? "killed" : "downed";
    const char *victim = world->people[event->who].title;
    if (event->harm.by == NOBODY)
        text_format(moment->text, sizeof moment->text, "%s was %s by a %s.", victim, fate,
                    event->harm.cause);
    else
        text_format(moment->text, sizeof moment->text, "%s was %s by %s.", victim, fate,
                    world->people[event->harm.by].title);
}

static void describe_burst(const World *world, const Event *event, Moment *moment)
{
    if (event->burst.source != BURST_OF_ITEM)
        text_format(moment->text, sizeof moment->text, "A %s went off.", event->burst.name);
    else
        text_format(moment->text, sizeof moment->text, "%s set off a %s.",
                    world->people[event->who].title, event->burst.name);
}

const Event *history_stealth_lost(const History *history)
{
    const World *world = history->world;
    for (int i = 0; i < world->objective_count; i++)
        for (const Event *event = history->first;
             world->objectives[i].kind == OBJECTIVE_STEALTH && event < history->end; event++)
            if (event->kind == EVENT_SPOTTED)
                return event;
    return NULL;
}

/* A man's first trigger is a turning point, unless the roll that it led to tells of it. */
static bool is_first_alarm(const History *history, const Event *trigger)
{
    const Event *next = trigger + 1;
    if (next < history->end && (next->kind == EVENT_ROLL || next->kind == EVENT_OBJECT_ROLL))
        return false;
    for (const Event *event = history->first; event < trigger; event++)
        if (event->kind == EVENT_TRIGGER && event->who == trigger->who)
            return false;
    return true;
}

/* 2 for what must be told, 1 for what is told if there is room, 0 for the rest. */
static int importance(const History *history, const Event *event)
{
    const World *world = history->world;
    switch (event->kind) {
    case EVENT_TRIGGER:
        return is_first_alarm(history, event);
    case EVENT_SPOTTED:
        return event == history_stealth_lost(history) ? 2 : 0;
    case EVENT_ROLL:
        return event->roll.die.chance > 0 ? 2 : 1;
    case EVENT_OBJECT_ROLL:
    case EVENT_KILLED:
    case EVENT_PENALTY:
    case EVENT_OBJECT_USED:
    case EVENT_LEFT:
    case EVENT_END:
        return 2;
    case EVENT_STUNNED:
        return world->people[event->who].role != ROLE_HOSTAGE;
    case EVENT_BURST:
        /* A bomb's use has just been told. */
        return event->burst.source != BURST_OF_BOMB;
    case EVENT_DOWNED:
    case EVENT_SURRENDERED:
    case EVENT_RESUMED:
    case EVENT_CUFFED:
    case EVENT_GRABBED:
    case EVENT_BARRICADED:
    case EVENT_HOSTAGE_MOVED:
    case EVENT_UNCUFFED:
    case EVENT_UNMASKED:
    case EVENT_FREED:
    case EVENT_EXTRACTED:
    case EVENT_REVIVED:
    case EVENT_SELF_HARM:
    case EVENT_TRAP_FOUND:
    case EVENT_CLATTERED:
    case EVENT_SPAWNED:
    case EVENT_ANNOUNCED:
    case EVENT_REVEALED:
        return 1;
    case EVENT_TAKEN:
        return strcmp(event->object.name, "radio") != 0;
    case EVENT_OBJECT_SECURED:
        return event->object.outcome[0] != '\0';
    default:
        return 0;
    }
}

static void describe(const World *world, const Event *event, Moment *moment)
{
    if (event->kind == EVENT_ROLL)
        describe_roll(world, event, moment);
    else if (event->kind == EVENT_OBJECT_ROLL)
        describe_object_roll(world, event, moment);
    else if (event->kind == EVENT_KILLED || event->kind == EVENT_DOWNED)
        describe_fall(world, event, moment);
    else if (event->kind == EVENT_TRIGGER || event->kind == EVENT_SPOTTED)
        describe_alarm(world, event, moment);
    else if (event->kind == EVENT_BURST)
        describe_burst(world, event, moment);
    else if (event->kind == EVENT_END && world->result == RESULT_LOSS)
        text_format(moment->text, sizeof moment->text, "Mission failed. %s", event->end.reason);
    else
        event_describe(world, event, NOBODY, moment->text, sizeof moment->text);
}

Moment timeline_moment(const World *world, const Event *event)
{
    Moment moment = {event->tick, event_tone(world, event), .who = event->who, .at = event->at,
                     .by = deeds_doer(world, event)};
    describe(world, event, &moment);
    text_capitalise(moment.text);
    return moment;
}

void timeline_write(Debrief *debrief, const History *history)
{
    int spare = MAX_MOMENTS;
    for (const Event *event = history->first; event < history->end; event++)
        spare -= importance(history, event) == 2;
    for (const Event *event = history->first; event < history->end; event++) {
        int weight = importance(history, event);
        bool last_place = debrief->moment_count >= MAX_MOMENTS - 1 && event->kind != EVENT_END;
        if (!last_place && (weight == 2 || (weight == 1 && spare-- > 0)))
            debrief->moments[debrief->moment_count++] = timeline_moment(history->world, event);
    }
}
