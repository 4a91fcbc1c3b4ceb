/* Hearing: suspicious noises, threats, grenades and shouts. */
#include "ai/minds/crew.h"
#include "ai/minds/ground.h"
#include "ai/minds/morale.h"
#include "ai/minds/senses/impressions.h"

static bool is_familiar(const Agent *agent, const Noise *noise)
{
    return noise->source != NOBODY && senses_is_own_hostage(agent, noise->source);
}

static bool is_movement(const Agent *agent, const Noise *noise)
{
    return world_is_officer(agent->world, noise->source) &&
           (noise->kind == NOISE_STEP || noise->kind == NOISE_DOOR || noise->kind == NOISE_KNOCK ||
            noise->kind == NOISE_SHOUT);
}

static void follow_up(Agent *agent, const Noise *noise)
{
    Knowledge *known = agent->known;
    bool knows_better = agent->self->role == ROLE_SUSPECT &&
                        !world_is_officer(agent->world, noise->source) &&
                        point_is_somewhere(agent_danger(agent));
    if (known->officers_in_sight != 0 || knows_better || agent_has_given_up(agent))
        return;
    bool at_a_body = believes(&known->lead) && known->lead_is_body;
    if (!at_a_body || world_is_officer(agent->world, noise->source)) {
        known->lead = (Belief){ground_nearest_to(agent, noise->at), agent->now};
        known->lead_is_body = false;
    }
    if (!agent->mind->called_out && !noise->calls_out && agent->self->role == ROLE_SUSPECT) {
        agent->mind->called_out = true;
        agent_call_out(agent, SAYING_NOISE);
    }
}

static Sign sign_of_noise(const Agent *agent, const Noise *noise)
{
    if (noise->kind == NOISE_ALARM ||
        (noise->kind == NOISE_SHOUT && world_is_officer(agent->world, noise->source)))
        return SIGN_POLICE;
    return noise->kind == NOISE_BLAST  ? SIGN_BANG
           : noise->kind == NOISE_SHOT ? SIGN_GUNFIRE
                                       : SIGN_NOISE;
}

static void hear_suspicious(Agent *agent, const Noise *noise, Attention attention,
                            Percepts *percepts)
{
    if (attention >= HEEDS_THREATS) {
        percepts->ignored |= is_movement(agent, noise) ? 1U << TRIGGER_MOVEMENT : 0;
        return;
    }
    if (is_familiar(agent, noise))
        return;
    if (is_movement(agent, noise))
        senses_note(percepts, TRIGGER_MOVEMENT, noise->source, noise->cause);
    if (world_is_officer(agent->world, noise->source) && noise->kind != NOISE_BLAST)
        senses_meet_officer(agent, percepts, noise->source, ALERT_WARY, noise->cause);
    else
        senses_rouse(agent, ALERT_WARY, "a noise");

    CrewBeliefs *crew = &agent->known->crew;
    bool calm = crew->level == CREW_CALM;
    /* Being called out leaves nothing to be curious about. */
    (noise->calls_out ? crew_note : crew_hear)(agent, sign_of_noise(agent, noise), noise->at);
    crew->off_guard |= calm && crew->curious && noise->kind == NOISE_KNOCK;
    follow_up(agent, noise);
}

static void try_to_locate(Agent *agent, const Noise *noise, Percepts *percepts)
{
    Knowledge *known = agent->known;
    const Tuning *tuning = agent->tuning;
    Point shooter = noise->kind == NOISE_SHOT ? noise->at : agent->world->people[noise->source].at;
    known->locate_chance =
        min_int(known->locate_chance + tuning->senses_locate_step, tuning->senses_locate_most);
    int roll = rng_between(&agent->mind->dice[DICE_LOCATE], 1, 100);
    bool located = roll < known->locate_chance;
    DieRoll die = {known->locate_chance, roll, located};
    agent_keep_roll(agent, "locate", die);
    agent_log(agent, (Event){EVENT_LOCATE, .locate = {noise->source, die}});
    if (located)
        senses_note(percepts, TRIGGER_LOCATED, noise->source, noise->cause);
    if (known->officers_in_sight != 0)
        return;
    known->lead.at = NOWHERE;
    if (located) {
        known->threat = (Belief){shooter, agent->now};
        known->gunfire.at = NOWHERE;
        senses_rouse(agent, ALERT_FIGHTING, noise->cause);
    } else {
        senses_face_gunfire(agent, noise->kind == NOISE_CHARGE ? noise->at : shooter);
    }
}

/* `shooters` holds those whom he has tried to locate in this tick, so that a shot and its impact
 * count once. */
static void hear_threat(Agent *agent, const Noise *noise, Attention attention, Percepts *percepts,
                        PersonSet *shooters)
{
    bool weapon = noise->kind != NOISE_IMPACT;
    /* While the string of shots lasts, so does the contact of having located it. */
    percepts->ignored |= 1U << TRIGGER_LOCATED;
    if (attention >= HEEDS_GRENADES) {
        percepts->ignored |= weapon ? 1U << TRIGGER_GUNFIRE : 0;
        return;
    }
    if (weapon)
        senses_note(percepts, TRIGGER_GUNFIRE, noise->source, noise->cause);
    senses_meet_officer(agent, percepts, noise->source, ALERT_WARY, noise->cause);
    crew_hear(agent, SIGN_GUNFIRE, noise->at);
    if (!set_has(shooters, noise->source) && !agent_has_given_up(agent))
        try_to_locate(agent, noise, percepts);
    set_put(shooters, noise->source, true);
}

static void hear_bounce(Agent *agent, const Noise *noise)
{
    const Person *self = agent->self;
    int angle = agent->tuning->senses_grenade_angle;
    for (int i = 0; i < MAX_GRENADES; i++) {
        const Grenade *grenade = &agent->world->grenades[i];
        if (grenade->item == NO_ITEM || !point_equal(grenade->at, noise->at) ||
            !(within_cone(self->at, self->facing, grenade->at, angle) ||
              within_cone(self->at, self->facing, agent->world->people[grenade->thrower].at,
                          angle)))
            continue;
        if (!believes(&agent->known->grenade))
            agent_call_out(agent, SAYING_GRENADE);
        agent->known->grenade = (Belief){grenade->at, agent->now};
        agent->known->hunch = rng_unit(&agent->mind->dice[DICE_HUNCH]);
        agent->known->grenade_item = grenade->item;
        agent->known->grenade_bursts = grenade->bursts;
        agent_set_alert(agent, min_int(agent->mind->alert, ALERT_WARY), "a grenade");
        agent_reconsider(agent);
    }
}

/* A hostage is something to bargain with. */
static void be_called_out(Agent *agent, const Noise *noise)
{
    if (!agent->mind->was_called_out && agent->known->hostages.count == 0)
        morale_lose(agent, agent->tuning->morale_called_out, "called out");
    agent->mind->was_called_out = true;
    agent->known->summons = agent->world->people[noise->source].at;
}

static void hear_order(Agent *agent, const Noise *noise, Percepts *percepts)
{
    bool at_his_door = noise->calls_out && ground_has(agent, noise->at);
    if (at_his_door)
        be_called_out(agent, noise);
    if (percepts->shouted_by != NOBODY ||
        !(at_his_door || set_has(&agent->world->lines[agent->id], noise->source) ||
          within_m(agent->self->at, noise->at, agent->tuning->morale_shout_range)))
        return;
    percepts->shouted_by = noise->source;
    agent->known->shouted_at = agent->now;
    agent->known->shouts++;
    agent_reconsider(agent);
}

/* For a hostage or a civilian. */
static void overhear(Agent *agent, const Noise *noise)
{
    agent->known->frightened_at = agent->now;
    senses_rouse(agent, ALERT_WARY, "a noise");
    Belief *gunfire = &agent->known->gunfire;
    if (noise->kind == NOISE_IMPACT && believes(gunfire) && gunfire->since == agent->now)
        return; /* the shot itself has told her where the danger is */
    if (noise->kind != NOISE_SHOUT && noise->kind != NOISE_ALARM)
        *gunfire = (Belief){noise->at, agent->now};
    follow_up(agent, noise);
}

void senses_listen(Agent *agent, Attention attention, Percepts *percepts)
{
    PersonSet shooters = {0};
    for (int i = 0; i < agent->world->noise_count; i++) {
        const Noise *noise = &agent->world->noises[i];
        if (!world_hears(agent->world, agent->id, noise))
            continue;
        bool by_officer = world_is_officer(agent->world, noise->source);
        bool threat =
            noise->kind == NOISE_SHOT || noise->kind == NOISE_IMPACT || noise->kind == NOISE_CHARGE;
        if (by_officer && noise->kind == NOISE_SHOUT && attention != HEEDS_NOTHING)
            hear_order(agent, noise, percepts);

        if (agent->self->role != ROLE_SUSPECT)
            overhear(agent, noise);
        else if (by_officer && threat)
            hear_threat(agent, noise, attention, percepts, &shooters);
        else if (noise->kind != NOISE_BOUNCE)
            hear_suspicious(agent, noise, attention, percepts);
        else if (attention != HEEDS_NOTHING && !agent_has_given_up(agent))
            hear_bounce(agent, noise);
    }
}
