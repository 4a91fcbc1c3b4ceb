#include "ai/minds/victim.h"

#include "ai/minds/senses/senses.h"
#include "game/sim/world.h"
#include "game/terrain/storeys.h"

static bool may_be_victim(const Person *person)
{
    return person_on_map(person) && person->status != STATUS_DEAD;
}

static bool is_his_to_shoot(const Agent *agent, PersonId who)
{
    if (agent->world->mode == MODE_RESCUE)
        return agent->world->people[who].role == ROLE_HOSTAGE;
    return senses_is_listed_hostage(agent, who);
}

PersonId victim_choose(const Agent *agent)
{
    const World *world = agent->world;
    PersonId seen = agent->known->hostage_seen_last;
    if (world->mode == MODE_RESCUE && seen != NOBODY && may_be_victim(&world->people[seen]))
        return seen;

    PersonId nearest = NOBODY;
    int least = INT32_MAX;
    FOR_EACH_IN_SET (id, &world->from_map) {
        int distance =
            storey_distance_squared(&world->terrain, agent->self->at, world->people[id].at);
        if (distance < least && may_be_victim(&world->people[id]) && is_his_to_shoot(agent, id)) {
            least = distance;
            nearest = id;
        }
    }
    return nearest;
}

void victim_review(Agent *agent)
{
    Mind *mind = agent->mind;
    const Person *victim = &agent->world->people[mind->victim];
    if (mind->intent != INTENT_HOSTAGE)
        return;
    agent_stay_awake(agent); /* she may be out of his sight */
    if (may_be_victim(victim))
        return;
    mind->victim = !person_on_map(victim) ? victim_choose(agent) : NOBODY;
    if (mind->victim == NOBODY)
        mind->intent = INTENT_NONE;
    else
        agent_log(agent, (Event){EVENT_RETARGET, .retarget.target = mind->victim});
    agent_reconsider(agent);
}

int victim_chance(const Agent *agent)
{
    return map_shoot_chance(&agent->content->map, agent->def, agent->world->mode,
                            agent->difficulty);
}

Point victim_position(const Agent *agent)
{
    const Mind *mind = agent->mind;
    return mind->intent == INTENT_HOSTAGE ? agent->world->people[mind->victim].at : NOWHERE;
}

bool victim_is_in_line(const Agent *agent)
{
    return world_could_see(agent->world, agent->id, agent->mind->victim);
}

/* By whom the crew knows, or believes, to be on that tile. */
static Refusal check_tile(const World *world, Point at)
{
    const SideKnowledge *known = &world->knowledge[SIDE_SUSPECTS];
    FOR_EACH_IN_SET (who, &known->known) {
        const Contact *contact = &known->contacts[who];
        if (point_equal(contact->at, at) && !contact->gone && status_is_up(contact->status) &&
            world->people[who].side == SIDE_NONE)
            return REFUSAL_NO_CAUSE;
    }
    PersonId there = world_occupant(world, at);
    return set_has(&world->members[SIDE_SUSPECTS], there) ? REFUSAL_OCCUPIED : REFUSAL_NONE;
}

/* A bullet may pass a door. Fired at a tile, it is meant for whatever is beyond that too. */
static Refusal check_line(const World *world, Point from, Point to, bool beyond)
{
    const Terrain *terrain = &world->knowledge[SIDE_SUSPECTS].terrain;
    Refusal refusal = REFUSAL_NONE;
    for (int step = 1; refusal == REFUSAL_NONE && !point_equal(from, to); step++) {
        Point at = line_point(from, to, step);
        if ((!beyond && point_equal(at, to)) ||
            (terrain_has(terrain, at, BLOCKS_SHOTS) && !terrain_has(terrain, at, IS_DOOR)))
            break;
        refusal = check_tile(world, at);
    }
    return refusal;
}

Refusal victim_check_shot(const Agent *agent, const Command *command)
{
    const World *world = agent->world;
    PersonId target = command->target;
    bool fires = command->kind == COMMAND_FIRE;
    if ((!fires && command->kind != COMMAND_AIM) || target < NOBODY || target >= MAX_PERSON_IDS)
        return REFUSAL_NONE;
    if (target == NOBODY)
        return fires && !command->flag && terrain_contains(&world->terrain, command->at)
                   ? check_line(world, agent->self->at, command->at, true)
                   : REFUSAL_NONE;
    if (!set_has(&world->knowledge[SIDE_SUSPECTS].in_sight, target))
        return REFUSAL_NO_LINE;
    if (!world_is_officer(world, target))
        return REFUSAL_NO_CAUSE;
    return fires ? check_line(world, agent->self->at, world->people[target].at, false)
                 : REFUSAL_NONE;
}
