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
    if (mind->intent != INTENT_HOSTAGE || may_be_victim(victim))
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

static bool is_bystander(const World *world, PersonId who)
{
    return who > NOBODY && who < MAX_PERSON_IDS && set_has(&world->members[SIDE_NONE], who);
}

/* A bullet may pass a door, and flies on past the tile that it was aimed at. */
static bool is_in_line_with_bystander(const World *world, Point from, Point to)
{
    for (int step = 1; !point_equal(from, to); step++) {
        Point at = line_point(from, to, step);
        if (terrain_has(&world->terrain, at, BLOCKS_SHOTS) &&
            !terrain_has(&world->terrain, at, IS_DOOR))
            break;
        if (is_bystander(world, world_occupant(world, at)))
            return true;
    }
    return false;
}

bool victim_would_be_made(const Agent *agent, const Command *command)
{
    const World *world = agent->world;
    if (command->kind != COMMAND_AIM && command->kind != COMMAND_FIRE)
        return false;
    if (command->target != NOBODY)
        return is_bystander(world, command->target);
    return command->kind == COMMAND_FIRE && terrain_contains(&world->terrain, command->at) &&
           is_in_line_with_bystander(world, agent->self->at, command->at);
}
