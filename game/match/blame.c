#include "game/match/blame.h"

#include <string.h>

#include "game/base/text.h"
#include "game/sim/event_pattern.h"

void last_tells_note(LastTells *tells, const Match *match)
{
    const World *world = &match->world;
    for (int i = 0; i < match->log.count; i++) {
        PersonId who = match->log.events[i].who;
        if (set_has(&world->from_map, who) && person_is_up(&world->people[who]))
            tells->of[who] = minds_tell(&match->minds, world, who);
    }
}

static bool concerns_object(const World *world, const Objective *goal, const char *name)
{
    const MapDef *map = &world->content->map;
    for (int i = 0; i < map->object_count; i++)
        if (goal->objects >> i & 1 && strcmp(map->objects[i].name, name) == 0)
            return true;
    return false;
}

static bool carries_its_object(const World *world, const Objective *goal, PersonId who)
{
    for (int i = 0; i < world->content->map.object_count; i++)
        if (goal->objects >> i & 1 && world->objects[i].owner == who)
            return true;
    return false;
}

static bool could_fail(const World *world, const Objective *goal, const Event *event)
{
    switch (event->kind) {
    case EVENT_KILLED:
    case EVENT_SELF_HARM:
        return set_has(&goal->people, event->who);
    case EVENT_LEFT:
        return set_has(&goal->people, event->who) || carries_its_object(world, goal, event->who);
    case EVENT_OBJECT_USED:
        return concerns_object(world, goal, event->object.name);
    case EVENT_SPOTTED:
        return goal->kind == OBJECTIVE_STEALTH;
    default:
        return false;
    }
}

static bool has_failed(const Objective *goal)
{
    return goal->state == GOAL_FAILED;
}

static bool is_unfinished(const Objective *goal)
{
    return objective_is_pursued(goal) && !goal->standing;
}

/* Of those that are not optional; or NULL. */
static const Objective *first_objective(const World *world, bool (*is_wanted)(const Objective *))
{
    for (int i = 0; i < world->objective_count; i++)
        if (!world->objectives[i].optional && is_wanted(&world->objectives[i]))
            return &world->objectives[i];
    return NULL;
}

/* The two falls that lose a mission whatever its objectives: the last officer's, and a killing by
 * one. */
static bool is_fatal_fall(const World *world, const Event *event)
{
    if (event->kind == EVENT_KILLED && world_is_officer(world, event->harm.by))
        return true;
    return (event->kind == EVENT_KILLED || event->kind == EVENT_DOWNED) &&
           world_is_officer(world, event->who);
}

/* A loss comes in the tick of its cause, so that is still in the log. NULL if there is none. */
static const Event *fatal_event(const Match *match)
{
    const World *world = &match->world;
    const Event *first = match->log.events, *end = first + match->log.count;
    const Objective *failed = first_objective(world, has_failed);
    for (const Event *event = first; failed && event < end; event++)
        if (could_fail(world, failed, event))
            return event;
    for (const Event *event = first; event < end; event++)
        if (is_fatal_fall(world, event))
            return event;
    return NULL;
}

/* The parts of a FailureCause, before they are put in words. */
typedef struct {
    const char *event, *what;
    PersonId who, by;
    Point at;
} Culprit;

static Culprit culprit_of_event(const World *world, const Event *event)
{
    Culprit culprit = {.event = EVENT_NAMES[event->kind],
                       .who = event->who,
                       .at = point_is_somewhere(event->at) ? event->at
                                                           : world->people[event->who].at};
    if (event->kind == EVENT_KILLED || event->kind == EVENT_DOWNED) {
        culprit.by = event->harm.by;
        culprit.what = event->harm.cause;
    } else if (event->kind == EVENT_SPOTTED) {
        culprit.by = event->spotted.by;
    } else if (event->kind == EVENT_OBJECT_USED) {
        culprit.what = event->object.name;
    }
    return culprit;
}

static Culprit culprit_of_open_objective(const World *world, const Objective *goal)
{
    const MapDef *map = &world->content->map;
    FOR_EACH_IN_SET (who, &goal->people)
        if (world_goal_for_person(world, goal->kind, who) == GOAL_OPEN)
            return (Culprit){.event = BLAME_UNFINISHED, .who = who, .at = world->people[who].at};
    for (int i = 0; i < map->object_count; i++)
        if (goal->objects >> i & 1 && world->objects[i].state == OBJECT_LIVE)
            return (Culprit){.event = BLAME_UNFINISHED,
                             .what = map->objects[i].name,
                             .at = world->objects[i].at};
    return (Culprit){0};
}

static bool loses_the_mission(const World *world, const PlotStep *step)
{
    if (step->verb == VERB_FAIL)
        return &world->objectives[step->with.index] == first_objective(world, has_failed);
    return step->verb == VERB_LOSE && step->with.text == world->result_reason;
}

/* The [when] that has just fired and lost it, or NULL. */
static const WhenDef *fatal_when(const Match *match)
{
    const Event *end = match->log.events + match->log.count;
    FOR_EACH_PLOT_STEP (when, step, &match->world.content->map.plot)
        for (const Event *event = match->log.events; event < end; event++)
            if (event->kind == EVENT_WHEN && event->when.name == when->name &&
                loses_the_mission(&match->world, step))
                return when;
    return NULL;
}

/* What it answered at once, or NULL. */
static const Event *event_that_fired(const Match *match, const WhenDef *when)
{
    const Event *end = match->log.events + match->log.count;
    for (const Event *event = match->log.events; when->after == 0 && event < end; event++)
        for (int i = 0; i < when->on_count; i++)
            if (event_matches(&match->world, &when->on[i], event))
                return event;
    return NULL;
}

/* A fall or an escape says more than the name of the [when] that answers it. */
static Culprit culprit_of_when(const Match *match, const WhenDef *when)
{
    const Event *event = event_that_fired(match, when);
    Culprit culprit = event ? culprit_of_event(&match->world, event) : (Culprit){0};
    if (event &&
        (event->kind == EVENT_KILLED || event->kind == EVENT_DOWNED || event->kind == EVENT_LEFT))
        return culprit;
    return (Culprit){
        .event = EVENT_NAMES[EVENT_WHEN], .what = when->name, .who = culprit.who, .at = culprit.at};
}

static Culprit find_culprit(const Match *match)
{
    const World *world = &match->world;
    const WhenDef *when = world->result == RESULT_LOSS ? fatal_when(match) : NULL;
    if (when)
        return culprit_of_when(match, when);
    const Event *event = world->result == RESULT_LOSS ? fatal_event(match) : NULL;
    if (event)
        return culprit_of_event(world, event);
    const Objective *open = first_objective(world, is_unfinished);
    return open ? culprit_of_open_objective(world, open) : (Culprit){0};
}

static const char *shared_name(const World *world, PersonId who)
{
    if (world_is_officer(world, who))
        return BLAME_OFFICER;
    return who == NOBODY ? "" : world_person_def(world, who)->name;
}

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

/* Whether a suspect's victim cowered or froze would only split one cause into several. */
static const char *tell_that_matters(const World *world, const LastTells *tells, Culprit culprit)
{
    return world->people[culprit.by].side == SIDE_SUSPECTS ? "" : or_empty(tells->of[culprit.who]);
}

BlamedRun blame_for_failure(const Match *match, const LastTells *tells)
{
    const World *world = &match->world;
    const MapDef *map = &world->content->map;
    Culprit culprit = find_culprit(match);
    int room = map_room(map, culprit.at);
    BlamedRun run = {.blame = {.event = or_empty(culprit.event),
                               .who = shared_name(world, culprit.who),
                               .doing = tell_that_matters(world, tells, culprit),
                               .by = shared_name(world, culprit.by),
                               .what = or_empty(culprit.what),
                               .room = room == NO_INDEX ? "" : map->rooms[room].name},
                     .seed = world->seed,
                     .tick = world->tick,
                     .at = culprit.at};
    PersonId officer = world_is_officer(world, culprit.by) ? culprit.by : culprit.who;
    if (world_is_officer(world, officer))
        text_copy(run.officer, sizeof run.officer, world->people[officer].title);
    return run;
}

int blame_compare(const FailureCause *a, const FailureCause *b)
{
    const char *pairs[][2] = {{a->event, b->event}, {a->who, b->who},   {a->doing, b->doing},
                              {a->by, b->by},       {a->what, b->what}, {a->room, b->room}};
    int order = 0;
    for (int i = 0; order == 0 && i < COUNT_OF(pairs); i++)
        order = strcmp(pairs[i][0], pairs[i][1]);
    return order;
}
