#include "ai/senses_touch.h"

#include "game/sim/world.h"

/* Two followers who swapped places on the same way would only push each other back for ever. */
static bool is_queueing(const World *world, const Person *self, const Person *other)
{
    bool same_way =
        other->escort == self->escort ||
        (world->tick < other->step_ready && !within_cone(other->at, other->facing, self->at, 90));
    return self->escort != NOBODY && other->escort != NOBODY && same_way;
}

Way touch_way(const World *world, PersonId who, Point beside)
{
    PersonId occupant = world_occupant(world, beside);
    if (occupant == NOBODY)
        return WAY_EMPTY;
    const Person *self = &world->people[who], *other = &world->people[occupant];
    if (is_queueing(world, self, other) || !world_can_swap(world, who, occupant))
        return WAY_TAKEN;
    return person_is_officer(other) && !person_is_officer(self) ? WAY_BY_JOSTLING : WAY_BY_SWAPPING;
}

bool touch_stairs_are_full(const World *world, PersonId who)
{
    return world_check(world, who, &(Command){.kind = COMMAND_CLIMB}) == REFUSAL_OCCUPIED;
}
