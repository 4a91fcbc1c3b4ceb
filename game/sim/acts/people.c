/* What people do to each other, short of violence. */
#include "game/sim/rules.h"

static const Person *target_of(const Attempt *attempt)
{
    return &attempt->world->people[attempt->command->target];
}

static void log_for_target(const Act *act, Event event)
{
    event.who = act->command->target;

    event.at = act->world->people[event.who].at;
    events_add(act->log, event);
}

/* He has defied a shout, yet for some time has neither moved nor threatened. Nothing else could
 * end that: he may not be shot, and shouting again changes nothing. */
static bool is_standing_off(const World *world, const Person *person)
{
    Ticks since = max_int(person->warned_at, max_int(person->stepped_at, person->threat_until));
    return person->warned && world->tick >= since + world->content->tuning.work_standoff;
}

static bool is_to_be_rescued(const World *world, PersonId who)
{
    for (int i = 0; i < world->objective_count; i++)
        if (world->objectives[i].kind == OBJECTIVE_RESCUE &&
            set_has(&world->objectives[i].people, who))
            return true;
    return false;
}

Refusal check_cuffable(const World *world, PersonId who)
{
    const Person *person = &world->people[who];
    if (person->role == ROLE_OFFICER || person->appears_as == ROLE_HOSTAGE ||
        person->status == STATUS_DEAD || person->staff != STAFF_NO ||
        (person->role == ROLE_CIVILIAN && is_to_be_rescued(world, who)))
        return REFUSAL_NOT_THEM;
    if (person->status == STATUS_CUFFED || person->searched)
        return REFUSAL_ALREADY_DONE;
    bool helpless = person->status != STATUS_ACTIVE || world_is_stunned(world, who) ||
                    person->stance == STANCE_PLAYING_DEAD || person->appears_as == ROLE_CIVILIAN;
    return helpless || is_standing_off(world, person) ? REFUSAL_NONE : REFUSAL_RESISTING;
}

static Refusal check_cuff(const Attempt *attempt)
{
    return first_refusal(check_target_in_reach(attempt),
                         check_cuffable(attempt->world, attempt->command->target));
}

static bool takes_force(const Person *target)
{
    return target->role == ROLE_SUSPECT && target->status == STATUS_ACTIVE &&
           target->stance != STANCE_PLAYING_DEAD;
}

static Ticks time_cuff(const Attempt *attempt)
{
    if (!takes_force(target_of(attempt)))
        return attempt->tuning->work_cuff;
    bool stunned = world_is_stunned(attempt->world, attempt->command->target);
    return stunned ? attempt->tuning->work_force_cuff : attempt->tuning->work_wrestle;
}

static void take_radio(const Act *act, Person *target)
{
    if (!target->radio)
        return;
    target->radio = false;
    set_put(&act->world->knowledge[SIDE_POLICE].radios_taken, act->command->target, true);
    act_log(act, (Event){EVENT_TAKEN, .object = {"radio", "his radio"}});
}

/* The arrest includes his weapon, so that nobody has to hunt for it afterwards. */
static void cuff(const Act *act)
{
    World *world = act->world;
    Person *target = &world->people[act->command->target];
    unmask(world, act->log, act->command->target);
    log_for_target(act, (Event){EVENT_CUFFED, .cuffed = {act->who, takes_force(target)}});
    if (target->status == STATUS_DOWN)
        target->searched = true;
    else
        set_status(world, act->log, act->command->target, STATUS_CUFFED);
    target->in_hand = NO_INDEX;
    target->kit_count = 0;
    target->threat_until = LONG_AGO;
    take_radio(act, target);
    confiscate_objects(act, act->command->target);
    remove_dropped_at(world, target->at);
    world->objectives_stale = true;
}

const Rule CUFF_RULE = {.check = check_cuff, .time = time_cuff, .perform = cuff};

void world_suppose_cuffed(World *world, EventLog *log, PersonId officer, PersonId suspect)
{
    Command command = {COMMAND_CUFF, .target = suspect};
    if (check_cuffable(world, suspect) == REFUSAL_NONE)
        cuff(&(Act){world, log, &world->content->tuning, officer, &world->people[officer],
                    &command});
}

static Refusal check_uncuff(const Attempt *attempt)
{
    const Person *target = target_of(attempt);
    bool friend = attempt->self->role == ROLE_SUSPECT && target->role == ROLE_SUSPECT &&
                  target->status == STATUS_CUFFED;
    return first_refusal(check_target_in_reach(attempt), friend ? REFUSAL_NONE : REFUSAL_NOT_THEM);
}

static Ticks time_uncuff(const Attempt *attempt)
{
    return attempt->tuning->work_uncuff;
}

static void saw_at_cuffs(const Act *act)
{
    act_noise(act, NOISE_DOOR, act->tuning->noise_struggle, "sawing at cuffs");
}

static void uncuff(const Act *act)
{
    set_status(act->world, act->log, act->command->target, STATUS_ACTIVE);
    act_log(act, (Event){EVENT_UNCUFFED, .uncuffed.target = act->command->target});
    log_for_target(act, (Event){.kind = EVENT_RESUMED});
}

const Rule UNCUFF_RULE = {
    .check = check_uncuff, .time = time_uncuff, .meanwhile = saw_at_cuffs, .perform = uncuff};

static bool is_bystander(const Person *person)
{
    return (person->appears_as == ROLE_HOSTAGE || person->appears_as == ROLE_CIVILIAN) &&
           person->status == STATUS_ACTIVE && person->staff == STAFF_NO;
}

static Refusal check_bystander(const Attempt *attempt)
{
    Refusal refusal = check_target_in_reach(attempt);
    if (refusal != REFUSAL_NONE)
        return refusal;
    if (!is_bystander(target_of(attempt)))
        return REFUSAL_NOT_THEM;
    PersonId holder = target_of(attempt)->held_by;
    return holder == NOBODY || holder == attempt->who ? REFUSAL_NONE : REFUSAL_HELD;
}

/* Once freed, she can be told from wherever she is seen. */
static Refusal check_escort(const Attempt *attempt)
{
    const Person *target = target_of(attempt);
    bool seen = set_has(&attempt->world->lines[attempt->who], attempt->command->target);
    return target->freed && is_bystander(target) && seen ? REFUSAL_NONE : check_bystander(attempt);
}

/* Whoever lays a hand on a man in disguise finds him out. */
static void escort(const Act *act)
{
    Person *target = &act->world->people[act->command->target];
    if (person_is_disguised(target)) {
        unmask(act->world, act->log, act->command->target);
        return;
    }
    if (!target->freed)
        log_for_target(act, (Event){EVENT_FREED, .freed.by = act->who});
    target->freed = true;
    target->escort = act->command->flag ? NOBODY : act->who;
    log_for_target(
        act, (Event){EVENT_ESCORT, .escort = {act->who, act->command->flag ? "waits" : "follows"}});
    extract_if_home(act->world, act->log, act->command->target);
    act->world->objectives_stale = true;
}

const Rule ESCORT_RULE = {.check = check_escort, .perform = escort};

static Refusal check_revive(const Attempt *attempt)
{
    bool downed =
        person_is_officer(target_of(attempt)) && target_of(attempt)->status == STATUS_DOWN;
    return first_refusal(check_target_in_reach(attempt), downed ? REFUSAL_NONE : REFUSAL_NOT_THEM);
}

static Ticks time_revive(const Attempt *attempt)
{
    return attempt->tuning->work_revive;
}

static void revive(const Act *act)
{
    act->world->people[act->command->target].health = act->tuning->harm_revived_health;
    set_status(act->world, act->log, act->command->target, STATUS_ACTIVE);
    log_for_target(act, (Event){EVENT_REVIVED, .revived.by = act->who});
}

const Rule REVIVE_RULE = {.check = check_revive, .time = time_revive, .perform = revive};

static Refusal check_intend(const Attempt *attempt)
{
    const Command *command = attempt->command;
    bool has_object =
        command->code >= 0 && command->code < attempt->world->content->map.object_count;
    bool valid = command->option < INTENT_COUNT && (command->option != INTENT_OBJECT || has_object);
    return valid ? REFUSAL_NONE : REFUSAL_INVALID;
}

static void intend(const Act *act)
{
    static const char *const GOALS[OBJECT_KIND_COUNT] = {"the bomb", "the evidence", "the alarm",
                                                         "the lights", "the key"};
    Intent intent = (Intent)act->command->option, before = act->self->intent;
    act->self->intent = intent;
    if (intent == INTENT_NONE || intent == before)
        return;
    unmask(act->world, act->log, act->who);
    note_threat(act->world, act->who);
    const ObjectDef *objects = act->world->content->map.objects;
    const char *goal =
        intent == INTENT_HOSTAGE ? "a hostage" : GOALS[objects[act->command->code].kind];
    act_log(act, (Event){EVENT_THREAT, .threat = {intent, goal}});
}

const Rule INTEND_RULE = {
    .check = check_intend, .perform = intend, .manner = MANNER_LIGHT, .while_stunned = true};

static void surrender(const Act *act)
{
    unmask(act->world, act->log, act->who);
    set_status(act->world, act->log, act->who, STATUS_SURRENDERED);
    act_log(act, (Event){.kind = EVENT_SURRENDERED});
    if (!act->command->flag)
        drop_weapon(act->world, act->log, act->who);
}

const Rule SURRENDER_RULE = {.perform = surrender, .while_stunned = true};

static Refusal check_resume(const Attempt *attempt)
{
    return attempt->self->status == STATUS_SURRENDERED ? REFUSAL_NONE : REFUSAL_OUT_OF_ACTION;
}

static void resume(const Act *act)
{
    set_status(act->world, act->log, act->who, STATUS_ACTIVE);
    act_log(act, (Event){.kind = EVENT_RESUMED});
}

const Rule RESUME_RULE = {.check = check_resume, .perform = resume, .after_surrender = true};

static void grab(const Act *act)
{
    Person *target = &act->world->people[act->command->target];
    unmask(act->world, act->log, act->who);
    let_go(act->world, act->log, act->who);
    interrupt(act->world, act->log, act->command->target);
    act->self->holding = act->command->target;
    target->held_by = act->who;
    target->freed = false;
    target->escort = NOBODY;
    act->world->objectives_stale = true;
    if (act->command->flag)
        act->self->leading_from = target->at;
    else
        act_log(act, (Event){EVENT_GRABBED, .grabbed.target = act->command->target});
}

static Refusal check_grab(const Attempt *attempt)
{
    return first_refusal(check_bystander(attempt),
                         person_is_disguised(target_of(attempt)) ? REFUSAL_NOT_THEM : REFUSAL_NONE);
}

const Rule GRAB_RULE = {.check = check_grab, .perform = grab};

static void release(const Act *act)
{
    let_go(act->world, act->log, act->who);
}

const Rule RELEASE_RULE = {.perform = release, .manner = MANNER_LIGHT};

/* No shot, wound or fall is logged or heard: it is told in one line, and never shown. */
static void self_harm(const Act *act)
{
    act->self->health = 0;
    act->self->in_hand = NO_INDEX;
    act->self->kit_count = 0;
    set_status(act->world, act->log, act->who, STATUS_DEAD);
    act_log(act, (Event){.kind = EVENT_SELF_HARM});
}

const Rule SELF_HARM_RULE = {.perform = self_harm};
