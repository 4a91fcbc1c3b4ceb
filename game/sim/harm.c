/* Wounds, stuns and death. */
#include "game/sim/rules.h"

Harm harm_of(const World *world, ItemId id, PersonId by)
{
    const ItemDef *item = world_item(world, id);
    return (Harm){.by = by,
                  .item = id,
                  .cause = item->name,
                  .damage = item->damage,
                  .stun = item->stun,
                  .shock = item->shock,
                  .lethal = item->lethal};
}

static Event harm_event(EventKind kind, const World *world, PersonId victim, const Harm *harm)
{
    const Person *person = &world->people[victim];
    return (Event){kind, .who = victim, .at = person->at,
                   .harm = {harm->by, harm->cause, harm->item, .role = person->role}};
}

static void stun(World *world, EventLog *log, PersonId victim, const Harm *harm)
{
    Person *person = &world->people[victim];
    interrupt(world, log, victim);
    person->stunned_until = max_int(person->stunned_until, world->tick + harm->stun);
    person->stunned_by = harm->by;
    set_put(&world->busy, victim, true);
    feel(world, victim, harm->by)->stunned = true;
    Event event = harm_event(EVENT_STUNNED, world, victim, harm);
    event.harm.seconds = ticks_to_seconds(harm->stun);
    events_add(log, event);
}

static bool survives(World *world, Person *person, const Harm *harm)
{
    if (!harm->lethal)
        return true;
    if (person->health <= -world->content->tuning.harm_overkill)
        return false;
    if (person->role == ROLE_SUSPECT)
        return rng_chance(&person->dice, world->content->tuning.harm_incapacitate);
    return person->role == ROLE_OFFICER;
}

static void fall(World *world, EventLog *log, PersonId victim, const Harm *harm)
{
    Person *person = &world->people[victim];
    unmask(world, log, victim);
    bool alive = survives(world, person, harm);
    Event event = harm_event(alive ? EVENT_DOWNED : EVENT_KILLED, world, victim, harm);
    event.harm.in_the_act = person->intent != INTENT_NONE || harm->saves_hostage;
    events_add(log, event);

    person->health = 0;
    person->stunned_until = 0;
    set_status(world, log, victim, alive ? STATUS_DOWN : STATUS_DEAD);
    drop_weapon(world, log, victim);
    make_noise(world, (Noise){NOISE_BODY, victim, person->at, world->content->tuning.noise_body,
                              .cause = "falling"});
}

static void wound(World *world, EventLog *log, PersonId victim, const Harm *harm)
{
    Person *person = &world->people[victim];
    int damage =
        aptitude_lessens(percent_of(harm->damage, 100 - person->armour), person->aptitude.armour);
    person->health -= damage;
    /* Lesser force can put down a suspect or an officer, but leaves others able to walk out. */
    if (!harm->lethal && person->role != ROLE_SUSPECT && person->role != ROLE_OFFICER)
        person->health = max_int(1, person->health);

    Felt *felt = feel(world, victim, harm->by);
    felt->wounded = true;
    felt->by_grenade = harm->blast;
    Event event = harm_event(EVENT_WOUNDED, world, victim, harm);
    event.harm.damage = damage;
    event.harm.health = max_int(0, person->health);
    events_add(log, event);
    if (person->health <= 0)
        fall(world, log, victim, harm);
}

/* Those who are already down lie below the bullets and the blast. */
void harm_person(World *world, EventLog *log, PersonId victim, Harm harm)
{
    Person *person = &world->people[victim];
    if (!person_is_up(person))
        return;
    if (person->staff != STAFF_NO) {
        staff_protest(world, log, victim);
        return;
    }
    harm.excused = person->role == ROLE_SUSPECT &&
                   (is_threat(world, victim) || (harm.excused && person->status == STATUS_ACTIVE));
    if (harm.damage > 0)
        wound(world, log, victim, &harm);
    if (person_is_up(person)) {
        feel(world, victim, harm.by)->shock += harm.shock;
        if (harm.stun > 0)
            stun(world, log, victim, &harm);
    }
    judge_harm(world, log, victim, &harm);
}

void harm_around(World *world, EventLog *log, Point centre, int radius_m, Harm harm,
                 const PersonSet *excused)
{
    int full_damage = harm.damage, edge_dm = (radius_m + 1) * STRAIGHT_DM;
    harm.blast = true;
    FOR_EACH_PERSON (who, world) {
        Point at = world->people[who].at;
        if (!burst_catches(&world->terrain, centre, radius_m, at))
            continue;
        harm.damage = full_damage * max_int(0, edge_dm - distance_walk_dm(centre, at)) / edge_dm;
        harm.excused = excused && set_has(excused, who);
        harm_person(world, log, who, harm);
    }
    if (harm.lethal)
        break_lamps_around(world, log, harm.by, centre, radius_m);
}
