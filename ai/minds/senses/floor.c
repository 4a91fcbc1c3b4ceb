/* The floor plan as a mind knows it. */
#include "ai/minds/senses/impressions.h"

void senses_start_shared(SharedKnowledge *shared, const World *world)
{
    (void)shared, (void)world;
}

void senses_notice_floor(Agent *agent)
{
    agent->known->floor.version = agent->world->terrain_version;
}

const Terrain *senses_floor_plan(const Agent *agent)
{
    return &agent->world->terrain;
}
