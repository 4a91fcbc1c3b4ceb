#include "ai/minds/senses/senses.h"

#include <string.h>

#include "ai/minds/crew.h"
#include "ai/minds/morale.h"
#include "ai/minds/senses/impressions.h"

enum { GUESSED_RANGE_M = 6 }; /* how far off he supposes a shooter to be whom he cannot place */

const PersonSet *senses_minded(const World *world)
{
    return &world->from_map;
}

const PersonSet *senses_stirred(const World *world)
{
    return &world->stirred;
}

Ticks senses_clock(const World *world)
{
    return world->tick;
}

bool senses_is_able(const World *world, PersonId who)
{
    Status status = world->people[who].status;
    return status == STATUS_ACTIVE || status == STATUS_SURRENDERED;
}

void senses_embody(Agent *agent, const World *world, PersonId who)
{
    const PersonDef *def = world_person_def(world, who);
    const ArchetypeChoice *drawn = &def->archetypes[world->people[who].choice];
    agent->world = world;
    agent->content = world->content;
    agent->difficulty = world->difficulty;
    agent->tuning = &world->content->tuning;
    agent->def = def;
    agent->archetype = &world->content->archetypes[drawn->archetype];
    agent->traits = world_person_traits(world, who);
    agent->self = &world->people[who];
    agent->id = who;
    agent->now = world->tick;
}

void senses_update_shared(SharedKnowledge *shared, const World *world)
{
    senses_extend_sketch(&shared->floor, world);
    FOR_EACH_IN_SET (who, &world->felt_something)
        if (world_is_officer(world, world->people[who].felt.by))
            shared->felled_by[who] = world->people[who].felt.by;
    if (world->tick % TICKS_PER_SECOND == 0)
        senses_survey_posts(shared, world);
}

void senses_note(Percepts *percepts, Trigger trigger, PersonId by, const char *cause)
{
    if (percepts->heeded >> trigger & 1)
        return;
    percepts->heeded |= 1U << trigger;
    percepts->causes[trigger] = (Cause){trigger, by, cause};
}

void senses_rouse(Agent *agent, int alert, const char *cause)
{
    agent->known->alarmed = true;
    agent->known->contact_at = agent->now;
    agent_set_alert(agent, min_int(agent->mind->alert, alert), cause);
    agent_reconsider(agent);
}

void senses_meet_officer(Agent *agent, Percepts *percepts, PersonId officer, int alert,
                         const char *cause)
{
    if (agent->mind->idling)
        senses_note(percepts, TRIGGER_INTERRUPTED, officer, cause);
    agent->mind->idling = false;
    agent->known->officer = officer;
    senses_rouse(agent, alert, cause);
}

void senses_face_gunfire(Agent *agent, Point from)
{
    Point at = agent->self->at, way = DIR_OFFSETS[dir_toward(at, from)];
    Point guess = at;
    for (int step = 0; step < GUESSED_RANGE_M; step++) {
        Point next = {guess.x + way.x, guess.y + way.y};
        if (map_contains(&agent->content->map, next))
            guess = next;
    }
    agent->known->gunfire = (Belief){guess, agent->now};
}

void senses_forget_everything(Agent *agent)
{
    Knowledge *known = agent->known;
    known->contact_at = known->saw_officer_at = known->shot_at = known->hit_at = LONG_AGO;
    known->recovered_at = known->shouted_at = known->frightened_at = LONG_AGO;
    known->room.space = NO_INDEX;
}

void senses_recall_hostages(Agent *agent, const PersonSet *among)
{
    Recollection *hostages = &agent->known->hostages;
    FOR_EACH_IN_SET (id, among)
        if (hostages->count < MAX_REMEMBERED && senses_is_listed_hostage(agent, id))
            recollection_put(hostages, (Target){id, agent->world->people[id].at});
}

/* A suspect knows where his own hostages and those around him are kept, and they know where the
 * nearest suspect is. */
void senses_start(Agent *agent)
{
    const World *world = agent->world;
    Knowledge *known = agent->known;

    agent->mind->issued_radio = agent->self->radio;
    known->room.space = map_space(&agent->content->map, agent->self->at);
    known->saw_own_hostage_at = agent->now;
    senses_recall_hostages(agent, &world->from_map);

    int nearest = INT32_MAX;
    FOR_EACH_IN_SET (id, &world->from_map) {
        const Person *other = &world->people[id];
        int distance = distance_squared(agent->self->at, other->at);
        if (id == agent->id || !person_on_map(other))
            continue;
        known->crew.has_mates |= world_same_crew(world, agent->id, id);
        if (other->role == ROLE_SUSPECT && distance < nearest) {
            nearest = distance;
            known->suspect_at = other->at;
        }
        if (other->role == ROLE_HOSTAGE && known->hostages.count < MAX_REMEMBERED &&
            sight_sees(&world->terrain, eye_all_round(agent->self->at), other->at))
            recollection_put(&known->hostages, (Target){id, other->at});
    }
}

/* Member by member, since memcmp would have to wait for a fresh one to reach memory. */
static inline bool is_as_it_was(const BodyState *a, const BodyState *b)
{
    return point_equal(a->at, b->at) && a->status == b->status && a->health == b->health &&
           a->in_hand == b->in_hand && a->loaded == b->loaded && a->escort == b->escort &&
           a->held_by == b->held_by && a->holding == b->holding && a->freed == b->freed &&
           a->gassed == b->gassed && a->disguised == b->disguised;
}

static void feel_own_body(Agent *agent)
{
    const Person *self = agent->self;
    const Carried *weapon = person_weapon(self);
    BodyState body = {
        .at = self->at,
        .status = (int)self->status,
        .health = self->health,
        .in_hand = self->in_hand,
        .loaded = weapon ? weapon->loaded : 0,
        .escort = self->escort,
        .held_by = self->held_by,
        .holding = self->holding,
        .freed = self->freed,
        .gassed = !agent_has_reached(agent, self->gassed_until),
        .disguised = person_is_disguised(self),
    };
    if (!is_as_it_was(&body, &agent->mind->body)) {
        agent->mind->body = body;
        agent_reconsider(agent);
    }
}

static void feel_harm(Agent *agent)
{
    const Felt *felt = &agent->self->felt;
    if (felt->shock > 0)
        morale_lose(agent, felt->shock, felt->stunned ? "stunned" : "shock");
    if (felt->wounded) {
        morale_lose(agent, agent->tuning->morale_wound, "wounded");
        agent->known->hit_at = agent->now;
    } else if (felt->shot_at) {
        morale_lose(agent, agent->tuning->morale_near_miss, "near miss");
    }
    if (felt->wounded || felt->shot_at || felt->stunned || felt->first_gas) {
        agent->known->frightened_at = agent->now;
        senses_rouse(agent, ALERT_FIGHTING, "attacked");
        crew_note(agent, SIGN_POLICE, agent->self->at);
    }
}

/* Even a deaf man knows which side a bullet came from. Fragments tell him nothing. */
static void feel_bullets(Agent *agent, Percepts *percepts)
{
    const Felt *felt = &agent->self->felt;
    if (!(felt->shot_at || (felt->wounded && !felt->by_grenade)) ||
        !world_is_officer(agent->world, felt->by))
        return;
    agent->known->shot_at = agent->now;
    senses_meet_officer(agent, percepts, felt->by, ALERT_FIGHTING, "shooting");
    if (!believes(&agent->known->threat) || agent->known->threat.since < agent->now)
        senses_face_gunfire(agent, agent->world->people[felt->by].at);
}

static void come_round(Agent *agent, Percepts *percepts)
{
    const Felt *felt = &agent->self->felt;
    if (felt->recovered)
        agent->known->recovered_at = agent->now;
    if (felt->recovered || felt->first_gas) {
        senses_note(percepts, TRIGGER_FLASH, felt->by, felt->recovered ? "stunned" : "gassed");
        senses_rouse(agent, ALERT_FIGHTING, "stunned");
    }
}

static void take_concern(Agent *agent, const Call *call)
{
    agent->known->concern = (Belief){call->threat_at, agent->now};
    agent->known->is_partner = call->kind == CALL_PARTNER;
    agent_reconsider(agent);
}

static void take_call_to_arms(Agent *agent, const Call *call, Percepts *percepts)
{
    if (call->kind != CALL_TIP)
        senses_note(percepts, TRIGGER_BACKUP, call->officer,
                    call->kind == CALL_ALARM ? "an alarm" : "a call for backup");
    if (agent->known->officers_in_sight == 0)
        agent->known->threat = (Belief){call->threat_at, agent->now};
    agent->known->was_called = true;
    senses_rouse(agent, ALERT_WARY, "called");
    if (agent->known->crew.level < CREW_ALARMED)
        crew_note(agent, SIGN_POLICE, call->threat_at);
}

static void take_call(Agent *agent, Percepts *percepts)
{
    const Call *call = &agent->mind->call_heard;
    if (call->kind == CALL_NO_ANSWER || call->kind == CALL_CHECK_ON) {
        crew_note(agent, SIGN_NO_ANSWER, call->threat_at);
        agent->known->crew.passed_on = agent->known->crew.level;
    }
    crew_learn(agent, call);
    if (call->kind == CALL_CHECK_ON || call->kind == CALL_PARTNER)
        take_concern(agent, call);
    else if (call->kind == CALL_RALLY)
        morale_regain(agent, "rallied");
    else if (call->kind == CALL_BACKUP || call->kind == CALL_ALARM || call->kind == CALL_TIP)
        take_call_to_arms(agent, call, percepts);
}

static void take_stock(Agent *agent, Percepts *percepts)
{
    CrewBeliefs *crew = &agent->known->crew;
    crew_pass_time(agent);
    if (crew->siege_is_news)
        senses_note(percepts, TRIGGER_SIEGE, agent->known->officer, "a siege");
    crew->siege_is_news = false;
}

/* A lead lapses once he is calm, an errand once nobody waits for it, and a grenade once it has
 * burst, but whatever is under way runs its course. */
static void let_beliefs_lapse(Agent *agent)
{
    Knowledge *known = agent->known;
    if (believes(&known->lead) && !known->alarmed && !agent_is_at(agent, ACTIVITY_INVESTIGATE)) {
        known->lead.at = NOWHERE;
        agent_reconsider(agent);
    }
    if (believes(&known->light.errand) && !agent_is_at(agent, ACTIVITY_RESTORE_LIGHT) &&
        agent_has_reached(agent, known->light.errand.since + agent->tuning->crew_dark_patience)) {
        known->light.errand.at = NOWHERE;
        agent_reconsider(agent);
    }
    if (believes(&known->grenade) && agent_has_reached(agent, known->grenade_bursts + 1) &&
        !agent_is_at(agent, ACTIVITY_FLEE_GRENADE)) {
        known->grenade.at = NOWHERE;
        agent_reconsider(agent);
    }
}

static void calm_down(Agent *agent)
{
    Knowledge *known = agent->known;
    Mind *mind = agent->mind;
    known->threat.at = known->gunfire.at = known->barred_door = known->summons = NOWHERE;
    known->alarmed = known->was_called = mind->has_called = false;
    known->locate_chance = 0;
    agent_set_alert(agent, max_int(mind->alert, ALERT_WARY), "calmed down");
    morale_regain(agent, "calmed down");
    agent_reconsider(agent);
}

void senses_perceive(Agent *agent, Attention attention, Percepts *percepts)
{
    Knowledge *known = agent->known;
    bool unsuspecting =
        known->crew.off_guard || (!known->alarmed && known->crew.level < CREW_ALARMED);
    feel_own_body(agent);
    if (set_has(&agent->world->felt_something, agent->id)) {
        feel_harm(agent);
        come_round(agent, percepts);
    }
    senses_notice_floor(agent);
    if (agent->content->map.has_shadows && agent->self->role == ROLE_SUSPECT &&
        senses_glances(agent))
        senses_notice_gloom(agent);
    senses_look(agent, attention, percepts);
    if (agent->world->noise_count > 0)
        senses_listen(agent, attention, percepts);
    if (attention < HEEDS_GRENADES)
        feel_bullets(agent, percepts);
    if (agent->mind->call_heard.kind != CALL_NONE && attention < HEEDS_GRENADES)
        take_call(agent, percepts);
    agent->mind->call_heard.kind = CALL_NONE;
    if (agent->self->role == ROLE_SUSPECT)
        senses_count_backing(agent);
    if (agent->self->role == ROLE_SUSPECT && attention == HEEDS_EVERYTHING)
        senses_look_for_signs(agent);
    take_stock(agent, percepts);
    if (agent->mind->scripted)
        senses_note(percepts, TRIGGER_SCRIPT, NOBODY, agent->mind->scripted);

    PersonId upon_him = percepts->shouted_by ? percepts->shouted_by : agent_nearest_officer(agent);
    if (unsuspecting && upon_him != NOBODY && set_has(&agent->world->lines[agent->id], upon_him) &&
        within_m(agent->self->at, agent->world->people[upon_him].at,
                 agent->tuning->morale_surprise_range))
        morale_lose(agent, agent->tuning->morale_surprise, "surprised");
    if (known->alarmed &&
        agent_has_reached(agent, known->contact_at + agent->tuning->senses_calm_after))
        calm_down(agent);
    let_beliefs_lapse(agent);
}

void senses_endure_stun(Agent *agent, Percepts *percepts)
{
    feel_harm(agent);
    agent->known->in_sight = (PersonSet){0};
    agent->known->officers_seen = (PersonSet){0};
    agent->known->officers_in_sight = 0;
    agent->known->grenade.at = NOWHERE;
    agent->known->contact_at = agent->now;
    agent->mind->call_heard.kind = CALL_NONE;
    /* A stun deafens anyone, and a shout from that close gets through, so `hears` has no say. */
    for (int i = 0; i < agent->world->noise_count; i++) {
        const Noise *noise = &agent->world->noises[i];
        if (noise->kind == NOISE_SHOUT && world_is_officer(agent->world, noise->source) &&
            set_has(&noise->heard_by, agent->id) &&
            within_m(agent->self->at, noise->at, agent->tuning->morale_stunned_shout_range))
            percepts->shouted_by = noise->source;
    }
}

bool senses_is_only_a_switch(const Agent *agent, Point at)
{
    const MapDef *map = &agent->content->map;
    for (int i = 0; i < map->object_count; i++) {
        const Object *object = &agent->world->objects[i];
        if (map->objects[i].kind != OBJECT_SWITCH &&
            (point_equal(object->at, at) || point_equal(object->anchor, at)))
            return false;
    }
    return map_switch(map, at) != NULL;
}

bool senses_tile_is_taken(const Agent *agent, Point at)
{
    PersonId there = world_occupant(agent->world, at);
    return there != NOBODY && set_has(&agent->known->in_sight, there);
}

/* He knows where he left a hostage. And to fire at the very tile that one stands on is to shoot her
 * on purpose, which takes a roll. */
static bool has_bystander_in_the_dark(const Agent *agent, PersonId there, Point tile, bool aimed_at)
{
    return agent->content->map.has_shadows && set_has(&agent->world->members[SIDE_NONE], there) &&
           (aimed_at || recollection_has(&agent->known->hostages, (Target){there, tile}));
}

bool senses_line_is_clear(const Agent *agent, Point to)
{
    Point from = agent->self->at;
    for (int step = 1; step <= distance_steps(from, to); step++) {
        Point tile = line_point(from, to, step);
        PersonId there = world_occupant(agent->world, tile);
        bool fires_past =
            world_is_officer(agent->world, there) || there == agent->self->holding ||
            (agent->world->people[there].status == STATUS_CUFFED && !point_equal(tile, to));
        if (!fires_past && (senses_tile_is_taken(agent, tile) ||
                            has_bystander_in_the_dark(agent, there, tile, point_equal(tile, to))))
            return false;
    }
    return true;
}

bool senses_can_grab(const Agent *agent, PersonId who)
{
    Command grab = {.kind = COMMAND_GRAB, .target = who};
    return world_check(agent->world, agent->id, &grab) == REFUSAL_NONE;
}

Point senses_held_at(const Agent *agent)
{
    return agent->world->people[agent->self->holding].at;
}

bool senses_is_own_hostage(const Agent *agent, PersonId who)
{
    return (agent->world->mode == MODE_RESCUE && agent->world->people[who].role == ROLE_HOSTAGE) ||
           senses_is_listed_hostage(agent, who);
}

bool senses_is_listed_hostage(const Agent *agent, PersonId who)
{
    for (int i = 0; i < agent->def->hostages.count; i++)
        if (world_place_names(agent->world, &agent->def->hostages.places[i], who))
            return true;
    return false;
}

const Object *senses_own_object(const Agent *agent)
{
    return agent->def->object == NO_INDEX ? NULL : &agent->world->objects[agent->def->object];
}

const char *senses_title_of(const Agent *agent, PersonId who)
{
    return agent->world->people[who].title;
}

Escort senses_escort(const Agent *agent)
{
    const Person *officer = &agent->world->people[agent->self->escort];
    return (Escort){officer->at, officer->pace, officer->stepped_at};
}
