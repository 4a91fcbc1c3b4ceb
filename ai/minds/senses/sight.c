/* Seeing: officers, hostages, allies, bodies and dropped weapons. */
#include <string.h>

#include "ai/minds/crew.h"
#include "ai/minds/morale.h"
#include "ai/minds/senses/impressions.h"

enum { WEAPON_AT_FEET_M = 2 };

static void see_officer(Agent *agent, PersonId id, Attention attention, Percepts *percepts)
{
    const Person *officer = &agent->world->people[id];
    if (officer->status != STATUS_ACTIVE)
        return;
    if (attention >= HEEDS_GRENADES) {
        percepts->ignored |= 1U << TRIGGER_SIGHT;
        return;
    }
    Sighting *sighting = agent->known->officers;
    while (sighting->who != id && sighting->who != NOBODY)
        sighting++;
    set_put(&agent->known->officers_seen, id, true);
    agent->known->officers_in_sight++;
    Sighting seen = {
        .who = id,
        .at = officer->at,
        .facing = officer->facing,
        .health = officer->health,
        .aims_at_me = officer->aiming_at == agent->id,
        .busy = person_is_working(officer) || world_is_stunned(agent->world, id),
    };
    if (!point_equal(seen.at, sighting->at) || seen.facing != sighting->facing ||
        seen.health != sighting->health || seen.aims_at_me != sighting->aims_at_me ||
        seen.busy != sighting->busy)
        agent_reconsider(agent);
    *sighting = seen;
}

static void attend_to_officers(Agent *agent, Percepts *percepts)
{
    Knowledge *known = agent->known;
    PersonId nearest = agent_nearest_officer(agent);
    Point at = agent_sighting(agent, nearest)->at;
    bool is_news = !point_equal(at, known->threat.at) || believes(&known->lead) ||
                   believes(&known->gunfire) || !known->alarmed ||
                   agent->mind->alert != ALERT_FIGHTING || agent->mind->idling ||
                   known->officer != nearest;
    known->threat = (Belief){at, agent->now};
    known->saw_officer_at = known->contact_at = agent->now;
    agent_stay_awake(agent);
    known->lead.at = known->gunfire.at = NOWHERE;
    senses_note(percepts, TRIGGER_SIGHT, nearest, "in view");
    if (is_news)
        senses_meet_officer(agent, percepts, nearest, ALERT_FIGHTING, "in view");
    crew_note(agent, SIGN_POLICE, known->threat.at);

    if (!agent->mind->felt_outnumbered && known->officers_in_sight > known->suspects_in_sight + 1) {
        agent->mind->felt_outnumbered = true;
        morale_lose(agent, agent->tuning->morale_outnumbered, "outnumbered");
    }
}

static void find_body(Agent *agent, PersonId id, Percepts *percepts)
{
    Knowledge *known = agent->known;
    set_put(&known->bodies, id, true);
    senses_note(percepts, TRIGGER_BODY, agent->shared->felled_by[id], "a body");
    senses_rouse(agent, ALERT_WARY, "a body");
    if (set_has(&agent->shared->bodies_found, id) || agent_has_given_up(agent))
        return;
    set_put(&agent->shared->bodies_found, id, true);
    known->lead = (Belief){agent->world->people[id].at, agent->now};
    known->lead_is_body = true;
    agent_call_out(agent, SAYING_BODY);
}

static void see_lost_ally(Agent *agent, PersonId id, Percepts *percepts)
{
    Knowledge *known = agent->known;
    const Person *ally = &agent->world->people[id];
    if (!set_has(&known->losses, id)) {
        set_put(&known->losses, id, true);
        known->allies_lost++;
        morale_lose(agent, agent->tuning->morale_ally_lost, "ally lost");
        senses_rouse(agent, ALERT_WARY, "ally lost");
        /* The first to find a body searches there, if nothing has troubled him before. */
        (person_is_up(ally) ? crew_note : crew_hear)(agent, SIGN_LOST_FRIEND, ally->at);
        if (ally->status == STATUS_CUFFED)
            recollection_put(&known->cuffed, (Target){id, ally->at});
    }
    if (!person_is_up(ally) && !set_has(&known->bodies, id))
        find_body(agent, id, percepts);
}

static void see_ally_freed(Agent *agent, PersonId id)
{
    set_put(&agent->known->losses, id, false);
    agent->known->allies_lost--;
    recollection_drop(&agent->known->cuffed, (Target){.person = id});
    agent_reconsider(agent);
}

static void see_suspect(Agent *agent, PersonId id, Attention attention, Percepts *percepts)
{
    Knowledge *known = agent->known;
    const Person *suspect = &agent->world->people[id];
    if (suspect->status == STATUS_ACTIVE) {
        if (set_has(&known->losses, id))
            see_ally_freed(agent, id);
        if (known->suspects_in_sight++ == 0 && !point_equal(known->suspect_at, suspect->at)) {
            known->suspect_at = suspect->at;
            agent_reconsider(agent);
        }
        bool menacing = suspect->aiming_at != NOBODY || suspect->intent != INTENT_NONE;
        if (menacing && agent->self->role != ROLE_SUSPECT) {
            known->frightened_at = agent->now;
            senses_rouse(agent, ALERT_WARY, "a raised gun");
        }
    } else if (agent->self->role == ROLE_SUSPECT && person_is_secured(suspect) &&
               attention != HEEDS_NOTHING) {
        see_lost_ally(agent, id, percepts);
    }
}

/* True when she is one who could be a victim. */
static bool see_hostage(Agent *agent, PersonId id)
{
    const Person *hostage = &agent->world->people[id];
    Recollection *memory = &agent->known->hostages;

    if (senses_is_listed_hostage(agent, id)) {
        if (agent->now - agent->known->saw_own_hostage_at > 1)
            agent_reconsider(agent);
        agent->known->saw_own_hostage_at = agent->now;
    }
    Target seen = {id, hostage->at};
    if (!person_is_up(hostage)) {
        int count = memory->count;
        recollection_drop(memory, seen);
        if (memory->count != count)
            agent_reconsider(agent);
    } else if (!recollection_has(memory, seen)) {
        recollection_put(memory, seen);
        agent_reconsider(agent);
    }
    return hostage->status != STATUS_DEAD;
}

static void look_for_weapons(Agent *agent)
{
    Point at = agent->self->at;
    for (int i = 0; i < MAX_DROPPED; i++) {
        const Dropped *dropped = &agent->world->dropped[i];
        if (dropped->weapon.item == NO_ITEM)
            continue;
        bool at_his_feet = within_m(at, dropped->at, WEAPON_AT_FEET_M);
        Eye eye = at_his_feet ? eye_all_round(at) : world_eye(agent->world, agent->id);
        if (world_eye_sees(agent->world, eye, dropped->at)) {
            recollection_put(&agent->known->weapons, (Target){.at = dropped->at});
            agent_reconsider(agent);
        }
    }
}

static void see_people(Agent *agent, Attention attention, Percepts *percepts)
{
    bool minds_hostages = agent->self->role == ROLE_SUSPECT && attention == HEEDS_EVERYTHING;
    PersonId first_hostage = NOBODY;
    Eye eye = world_eye(agent->world, agent->id);
    FOR_EACH_IN_SET (id, &agent->world->lines[agent->id]) {
        const Person *other = &agent->world->people[id];
        if (!person_on_map(other) || !world_sees_along_line(agent->world, eye, id))
            continue;
        set_put(&agent->known->in_sight, id, true);
        if (other->role == ROLE_OFFICER)
            see_officer(agent, id, attention, percepts);
        else if (other->role == ROLE_SUSPECT)
            see_suspect(agent, id, attention, percepts);
        else if (other->role == ROLE_HOSTAGE && minds_hostages && see_hostage(agent, id) &&
                 first_hostage == NOBODY)
            first_hostage = id;
    }
    if (first_hostage != NOBODY)
        agent->known->hostage_seen_last = first_hostage;
}

void senses_look(Agent *agent, Attention attention, Percepts *percepts)
{
    Knowledge *known = agent->known;
    PersonSet saw_officers = known->officers_seen;
    int saw_suspects = known->suspects_in_sight;
    known->in_sight = (PersonSet){0};
    known->officers_seen = (PersonSet){0};
    known->officers_in_sight = known->suspects_in_sight = 0;
    see_people(agent, attention, percepts);

    if (known->officers_in_sight != 0)
        attend_to_officers(agent, percepts);
    if (!set_equal(&saw_officers, &known->officers_seen) ||
        saw_suspects != known->suspects_in_sight)
        agent_reconsider(agent);
    if (agent->self->role == ROLE_SUSPECT &&
        (known->alarmed || known->crew.level >= CREW_ALARMED) && !agent_has_rounds(agent) &&
        senses_glances(agent))
        look_for_weapons(agent);
}
