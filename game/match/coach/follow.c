#include "game/match/coach/follow.h"

#include <stdlib.h>

static bool is_player(const World *world, PersonId who)
{
    return world->people[who].control == CONTROL_PLAYER &&
           world->people[who].status == STATUS_ACTIVE;
}

static bool has_a_player(const World *world)
{
    FOR_EACH_IN_SET (who, &world->members[SIDE_POLICE])
        if (is_player(world, who))
            return true;
    return false;
}

static Glimpse glimpse_of(const World *world)
{
    const SideKnowledge *known = &world->knowledge[SIDE_POLICE];
    Glimpse glimpse = {.count = 0};
    FOR_EACH_IN_SET (who, &world->members[SIDE_POLICE])
        if (is_player(world, who))
            glimpse.officers[officer_place(who)] = world->people[who].at;
    FOR_EACH_IN_SET (who, &known->in_sight) {
        const Contact *contact = &known->contacts[who];
        if (contact->role != ROLE_SUSPECT || contact->status >= STATUS_CUFFED ||
            glimpse.count == MOST_GLIMPSED)
            continue;
        glimpse.suspects[glimpse.count].who = who;
        glimpse.suspects[glimpse.count].at = contact->at;
        glimpse.suspects[glimpse.count].status = contact->status;
        glimpse.suspects[glimpse.count].stunned = world->tick < contact->stunned_until;
        glimpse.suspects[glimpse.count++].threatens = world->tick <= contact->threat_until;
    }
    return glimpse;
}

static Glimpse without(Glimpse glimpse, PersonId who)
{
    int kept = 0;
    for (int i = 0; i < glimpse.count; i++)
        if (glimpse.suspects[i].who != who)
            glimpse.suspects[kept++] = glimpse.suspects[i];
    glimpse.count = kept;
    return glimpse;
}

static bool look_alike(const Glimpse *a, const Glimpse *b)
{
    enum { NEAR_ENOUGH_M = 2 };
    bool alike = a->count == b->count;
    for (int i = 0; alike && i < MAX_OFFICERS; i++)
        alike = distance_steps(a->officers[i], b->officers[i]) <= 1;
    for (int i = 0; alike && i < a->count; i++)
        alike = a->suspects[i].who == b->suspects[i].who &&
                a->suspects[i].status == b->suspects[i].status &&
                a->suspects[i].stunned == b->suspects[i].stunned &&
                a->suspects[i].threatens == b->suspects[i].threatens &&
                within_m(a->suspects[i].at, b->suspects[i].at, NEAR_ENOUGH_M);
    return alike;
}

void trace_extend(Trace *trace, Position *position, Ticks until, Workspace *work)
{
    while (position_tick(position) < until && !match_is_over(&position->match)) {
        position_step(position, work);
        trace->glimpses =
            memory_grow(trace->glimpses, &trace->capacity, trace->count + 1, sizeof(Glimpse));
        trace->glimpses[trace->count++] = glimpse_of(&position->match.world);
    }
}

void trace_free(Trace *trace)
{
    free(trace->glimpses);
    *trace = (Trace){0};
}

/* False if it came to one that he would not have given. Nobody fires at what is not there. */
static bool give_inputs(Match *match, Workspace *work, Reader *rest, bool sees_the_same,
                        PersonId but_for)
{
    MatchInput input;
    for (Ticks given; script_next_input(rest, match->world.tick, &given, &input);) {
        bool fires = input.kind == FROM_COMMAND && input.command.kind == COMMAND_FIRE &&
                     world_is_officer(&match->world, input.who);
        if (input.kind == FROM_ABANDONING ||
            (fires && (!sees_the_same || (but_for != NOBODY && input.command.target == but_for))))
            return false;
        if (input.kind != FROM_RESEEDING)
            match_take_input(match, work, &input);
    }
    return true;
}

void follow_trace(Match *match, const Position *from, const Trace *trace, Ticks until,
                  PersonId but_for, Workspace *work)
{
    const World *world = &match->world;
    Reader rest = from->rest;
    Ticks differed = 0; /* he takes as long as a bot to see that something is up */
    while (world->tick < until && !match_is_over(match) &&
           differed < max_int(1, world->content->tuning.squad_reaction)) {
        int index = world->tick - position_tick(from);
        bool played = has_a_player(world);
        if ((played ? index >= trace->count : squad_plan_ended(&match->squad)) ||
            !give_inputs(match, work, &rest, differed == 0, but_for))
            return;
        match_tick(match, work);
        if (played) {
            Glimpse now = without(glimpse_of(world), but_for),
                    then = without(trace->glimpses[index], but_for);
            differed = look_alike(&now, &then) ? 0 : differed + 1;
        }
    }
}
