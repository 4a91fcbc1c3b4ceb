/* The rules of engagement: when force is lawful, and what it costs when it is not. */
#include "game/sim/rules.h"

void note_threat(World *world, PersonId who)
{
    if (world->people[who].role != ROLE_SUSPECT)
        return;
    world->people[who].threat_until = world->tick + world->content->tuning.score_lawful_after;
    set_put(&world->busy, who, true);
}

bool is_threat(const World *world, PersonId who)
{
    return world->tick <= world->people[who].threat_until;
}

Force world_force_allowed(const World *world, PersonId target)
{
    const Person *person = &world->people[target];
    if (is_threat(world, target))
        return FORCE_LETHAL;
    bool defiant = person->appears_as == ROLE_SUSPECT && person->status == STATUS_ACTIVE &&
                   person->warned && person->stance != STANCE_PLAYING_DEAD;
    return defiant ? FORCE_LESSER : FORCE_NONE;
}

bool world_force_is_lawful(const World *world, PersonId target, ItemId item)
{
    Force needed = world_item(world, item)->lethal ? FORCE_LETHAL : FORCE_LESSER;
    return world_force_allowed(world, target) >= needed;
}

Urgency world_urgency(const World *world, PersonId who)
{
    const Person *person = &world->people[who];
    if (person->appears_as != ROLE_SUSPECT || person->status != STATUS_ACTIVE ||
        person->stance == STANCE_PLAYING_DEAD)
        return URGENCY_NONE;
    if (world_is_stunned(world, who))
        return URGENCY_STUNNED;
    if (person->intent != INTENT_NONE)
        return person->aiming_at != NOBODY ? URGENCY_ABOUT_TO_KILL : URGENCY_ON_HIS_WAY;
    if (is_threat(world, who))
        return URGENCY_FIGHTING;
    return person_weapon(person) ? URGENCY_ARMED : URGENCY_UNARMED;
}

void penalise(const World *world, EventLog *log, PersonId officer, PersonId target,
              PenaltyKind kind, const char *reason)
{
    const Tuning *tuning = &world->content->tuning;
    const int points[PENALTY_KIND_COUNT] = {
        [PENALTY_HOSTAGE_WOUNDED] = tuning->penalty_hostage_wounded,
        [PENALTY_UNLAWFUL_SHOT] = tuning->penalty_unlawful_shot,
        [PENALTY_FRIENDLY_FIRE] = tuning->penalty_friendly_fire,
        [PENALTY_TRIPPED_TRAP] = tuning->penalty_tripped_trap,
        [PENALTY_NEEDLESS_FORCE] = tuning->penalty_needless_force,
    };
    events_add(log, (Event){EVENT_PENALTY, .who = officer,
                            .penalty = {kind, target, points[kind], reason}});
}

/* True the first time only, so that a burst at one person is one offence. */
static bool first_offence(PersonSet *offences, PersonId target)
{
    bool first = !set_has(offences, target);
    set_put(offences, target, true);
    return first;
}

static const char *why_unlawful(const Person *target)
{
    if (target->role != ROLE_SUSPECT)
        return "lethal force against someone who is no suspect";
    return target->status == STATUS_ACTIVE
               ? "lethal force against a suspect who was not aiming, firing or on his way to harm"
               : "lethal force against a suspect who was out of the fight";
}

static void penalise_unlawful(World *world, EventLog *log, PersonId officer, PersonId target)
{
    if (!first_offence(&world->unlawfully_shot, target))
        return;
    penalise(world, log, officer, target, PENALTY_UNLAWFUL_SHOT,
             why_unlawful(&world->people[target]));

    int left = world->content->tuning.penalty_unlawful_limit - set_count(&world->unlawfully_shot);
    if (left == 1 && world->objective_count > 0)
        events_add(log,
                   (Event){EVENT_ANNOUNCED,
                           .announced.text = "Control: one more like that, and I pull you out."});
    if (left == 0 && world->objective_count > 0)
        world_finish(world, RESULT_LOSS, "The team was pulled out for shooting without cause.");
}

void judge_shot(World *world, EventLog *log, PersonId shooter, PersonId target, ItemId weapon)
{
    if (!world_is_officer(world, shooter) || !set_has(&world->from_map, target) ||
        world_force_is_lawful(world, target, weapon))
        return;
    if (world_item(world, weapon)->lethal)
        penalise_unlawful(world, log, shooter, target);
    else
        penalise(world, log, shooter, target, PENALTY_NEEDLESS_FORCE,
                 "less-lethal force against someone who had not defied a shout");
}

void judge_harm(World *world, EventLog *log, PersonId victim, const Harm *harm)
{
    const Person *person = &world->people[victim];
    if (harm->damage == 0)
        return;
    if (person->role == ROLE_HOSTAGE && first_offence(&world->wounded_friends, victim))
        penalise(world, log, harm->by, victim, PENALTY_HOSTAGE_WOUNDED, "a hostage was wounded");
    if (!world_is_officer(world, harm->by) || harm->excused)
        return;

    if (world_is_officer(world, victim) && first_offence(&world->wounded_friends, victim))
        penalise(world, log, harm->by, victim, PENALTY_FRIENDLY_FIRE,
                 "an officer was hurt by the team's own fire");
    if (harm->lethal && (person->role == ROLE_SUSPECT || person->role == ROLE_CIVILIAN))
        penalise_unlawful(world, log, harm->by, victim);
    if (person->status == STATUS_DEAD && victim != harm->by && world->objective_count > 0)
        world_finish(world, RESULT_LOSS,
                     person->role == ROLE_SUSPECT
                         ? "An officer killed a suspect who was no threat."
                         : "An officer killed someone who was no suspect.");
}
