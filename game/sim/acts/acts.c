/* Takes a command through its Rule: may he, can he, how long, and then what. */
#include "game/sim/rules.h"

#define RULE_FOR_ANYONE(id) [COMMAND_##id] = &id##_RULE,
static const Rule *const RULES[COMMAND_KIND_COUNT] = {
#define COMMAND(id, name, who) RULE_FOR_##who(id)
#include "game/sim/list_commands.h"
#undef COMMAND
};

static Attempt attempt_of(const World *world, PersonId who, const Command *command)
{
    return (Attempt){world, &world->content->tuning, who, &world->people[who], command};
}

/* An id that is not in use passes, as someone absent, so that refusals give no head count. */
static bool is_well_formed(const World *world, PersonId who, const Command *command)
{
    if (command->kind >= COMMAND_KIND_COUNT || !RULES[command->kind] || command->option < 0 ||
        command->target < NOBODY || command->target >= MAX_PERSON_IDS || command->item < NO_ITEM ||
        command->item >= world->content->item_count)
        return false;
    CommandUser user = COMMAND_USERS[command->kind];
    return user == BY_ANYONE || world_is_officer(world, who) == (user != BY_OTHERS);
}

static Refusal check_able(const World *world, PersonId who, const Rule *rule)
{
    const Person *self = &world->people[who];
    bool excepted = (rule->after_surrender && person_is_up(self)) ||
                    (rule->with_hands_up && self->status == STATUS_SURRENDERED);
    if (self->status != STATUS_ACTIVE && !excepted)
        return REFUSAL_OUT_OF_ACTION;
    if (world_is_stunned(world, who) && !rule->while_stunned)
        return REFUSAL_STUNNED;
    bool committed =
        person_is_working(self) && RULES[self->work.command.kind]->manner == MANNER_COMMITTED;
    if (committed && rule->manner != MANNER_LIGHT && !rule->while_stunned)
        return REFUSAL_NOT_YET;
    return REFUSAL_NONE;
}

static bool is_already_doing(const Person *self, const Command *command)
{
    return person_is_working(self) && fields_equal(&COMMAND_SHAPE, &self->work.command, command);
}

Refusal world_check(const World *world, PersonId who, const Command *command)
{
    if (who <= NOBODY || who >= world->people_end || !is_well_formed(world, who, command))
        return REFUSAL_INVALID;
    if (is_already_doing(&world->people[who], command))
        return REFUSAL_NONE;

    const Rule *rule = RULES[command->kind];
    Refusal refusal = check_able(world, who, rule);
    Attempt attempt = attempt_of(world, who, command);
    return refusal == REFUSAL_NONE && rule->check ? rule->check(&attempt) : refusal;
}

static void perform(World *world, EventLog *log, PersonId who, const Command *command)
{
    Act act = {world, log, &world->content->tuning, who, &world->people[who], command};
    RULES[command->kind]->perform(&act);
    stir(world, command->target);
}

static void end_other_work(World *world, PersonId who, CommandKind next)
{
    Person *self = &world->people[who];
    bool walking = next == COMMAND_STEP || next == COMMAND_CLIMB;
    if (!walking || RULES[self->work.command.kind]->manner != MANNER_MOBILE)
        self->work = (Work){0};
    if (point_is_somewhere(self->peeking)) {
        self->peeking = NOWHERE;
        set_put(&world->moved, who, true);
    }
}

static void begin_work(World *world, PersonId who, const Command *command, Ticks time)
{
    Person *self = &world->people[who];
    if (RULES[command->kind]->manner != MANNER_COMMITTED)
        time = max_int(1, aptitude_lessens(time, self->aptitude.hands));
    self->work = (Work){*command, world->tick, world->tick + time};
    set_put(&world->busy, who, true);
    if (RULES[command->kind]->manner == MANNER_COMMITTED)
        self->step_ready = max_int(self->step_ready, self->work.ends);

    /* Turning to someone who is not at hand would give away where he is. */
    Attempt attempt = attempt_of(world, who, command);
    bool at_hand = check_target_in_reach(&attempt) == REFUSAL_NONE;
    Point toward = at_hand ? world->people[command->target].at : command->at;
    if (point_is_somewhere(toward) && !point_equal(toward, self->at))
        self->facing = dir_toward(self->at, toward);
}

Refusal world_apply(World *world, EventLog *log, PersonId who, const Command *command)
{
    Refusal refusal = world_check(world, who, command);
    if (who <= NOBODY || who >= world->people_end)
        return refusal;
    world->people[who].refusal = refusal;
    if (refusal != REFUSAL_NONE || is_already_doing(&world->people[who], command))
        return refusal;

    /* Whatever he does may turn him, and so change what his side sees. */
    if (!world_eye(world, who).all_round)
        world->upkeep[world->people[who].side].stale = true;

    stir(world, who);

    const Rule *rule = RULES[command->kind];
    Attempt attempt = attempt_of(world, who, command);
    Ticks time = rule->time ? rule->time(&attempt) : 0;
    if (rule->manner != MANNER_LIGHT)
        end_other_work(world, who, command->kind);
    if (time > 0)
        begin_work(world, who, command, time);
    else
        perform(world, log, who, command);
    return REFUSAL_NONE;
}

static void finish_work(World *world, EventLog *log, PersonId who)
{
    Person *self = &world->people[who];
    Command command = self->work.command;
    const Rule *rule = RULES[command.kind];
    Attempt attempt = attempt_of(world, who, &command);
    self->refusal = rule->check ? rule->check(&attempt) : REFUSAL_NONE;
    self->work = (Work){0};
    stir(world, who);
    if (self->refusal == REFUSAL_NONE)
        perform(world, log, who, &command);
    else if (person_is_officer(self) || self->control == CONTROL_PLAYER)
        events_add(log, refusal_event(world, who, &command, self->refusal));
}

void advance_work(World *world, EventLog *log, PersonId who)
{
    Person *self = &world->people[who];
    const Rule *rule = RULES[self->work.command.kind];
    if (self->work.ends <= world->tick)
        finish_work(world, log, who);
    else if (rule->meanwhile && (world->tick - self->work.began) % TICKS_PER_SECOND == 1)
        rule->meanwhile(
            &(Act){world, log, &world->content->tuning, who, self, &self->work.command});
}

Event refusal_event(const World *world, PersonId who, const Command *command, Refusal refusal)
{
    return (Event){EVENT_REFUSED, .who = who, .at = world->people[who].at,
                   .refused = {command->kind, REFUSAL_TEXTS[refusal], NOBODY}};
}

void act_log(const Act *act, Event event)
{
    event.who = act->who;
    if (!point_is_somewhere(event.at))
        event.at = act->self->at;
    events_add(act->log, event);
}

Refusal check_target_in_reach(const Attempt *attempt)
{
    const Person *target = &attempt->world->people[attempt->command->target];
    /* The same answer for nobody and for someone far off, so that asking reveals no one. */
    bool near = person_on_map(target) && target != attempt->self &&
                within_reach(&attempt->world->terrain, attempt->self->at, target->at);
    return near ? REFUSAL_NONE : REFUSAL_TOO_FAR;
}

void act_noise(const Act *act, NoiseKind kind, int range_m, const char *cause)
{
    make_noise(act->world, (Noise){kind, act->who, act->self->at, range_m, .cause = cause});
}
