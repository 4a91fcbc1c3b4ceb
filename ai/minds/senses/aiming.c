/* Where a player who drives a suspect may aim and fire, by what the crew knows. */
#include "ai/minds/senses/impressions.h"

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

Refusal senses_check_shot(const Agent *agent, const Command *command)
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
