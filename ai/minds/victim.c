#include "ai/minds/victim.h"

#include "ai/minds/senses/senses.h"
#include "game/sim/world.h"
#include "game/terrain/storeys.h"

static bool may_be_victim(const Person *person)
{
    return person_on_map(person) && person->status != STATUS_DEAD;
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
        if (distance < least && may_be_victim(&world->people[id]) &&
            senses_is_own_hostage(agent, id)) {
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
