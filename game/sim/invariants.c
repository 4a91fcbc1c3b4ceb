/* What must be true of any world, whatever has been done in it. */
#include "game/sim/world.h"

static const char *broken_for_person(const World *world, PersonId who)
{
    const Person *person = &world->people[who];
    if (terrain_has(&world->terrain, person->at, BLOCKS_WALK))
        return "someone is inside something solid";
    if (person_is_up(person) && world_occupant(world, person->at) == NOBODY)
        return "someone who is up does not occupy his tile";
    if (!person_is_up(person) && world_occupant(world, person->at) == who)
        return "someone who is down still occupies his tile";
    if (person->health > FULL_HEALTH || (person_is_up(person) && person->health <= 0))
        return "someone's health does not match his state";
    if (person->status != STATUS_ACTIVE &&
        (person->aiming_at != NOBODY || person->holding != NOBODY))
        return "someone out of action is still aiming or holding";
    if (person->holding != NOBODY && world->people[person->holding].held_by != who)
        return "a hold is known to only one of the two";
    for (int i = 0; i < person->kit_count; i++)
        if (person->kit[i].count < 0 || person->kit[i].loaded < 0 || person->kit[i].spare < 0)
            return "someone has used what he did not have";
    return NULL;
}

static const char *broken_for_lines(const World *world, PersonId who)
{
    const Person *person = &world->people[who];
    for (PersonId other = who + 1; other < world->people_end; other++) {
        const Person *them = &world->people[other];
        bool clear = person_on_map(them) && within_m(person->at, them->at, SIGHT_RANGE_M) &&
                     sight_line(&world->terrain, person->at, them->at);
        if (set_has(&world->lines[who], other) != clear ||
            set_has(&world->lines[other], who) != clear)
            return "a line of sight is out of date";
    }
    return NULL;
}

static const char *broken_for_light(const World *world, PersonId who)
{
    const Person *person = &world->people[who];
    Light on_tile = world_light(world, person->at);
    if (set_has(&world->torches, who) != (person->aid == AID_TORCH))
        return "a torch shines that is not on, or the reverse";
    if (person->glare != on_tile ||
        person->light != light_brighter(on_tile, person_muzzle_light(person, world->tick)))
        return "the light on someone is out of date";
    return NULL;
}

const char *world_broken_invariant(const World *world)
{
    bool between_ticks = set_next(&world->moved, NOBODY) == NOBODY;
    const char *broken = NULL;
    FOR_EACH_PERSON (who, world) {
        if (broken || !person_on_map(&world->people[who]))
            continue;
        broken = broken_for_person(world, who);
        if (!broken && between_ticks)
            broken = broken_for_lines(world, who);
        if (!broken && between_ticks)
            broken = broken_for_light(world, who);
    }
    return broken;
}
