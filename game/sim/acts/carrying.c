/* Keys and evidence that a suspect has on him. */
#include "game/sim/rules.h"

void issue_objects(World *world, PersonId who)
{
    uint64_t his = world_person_def(world, who)->carries;
    for (int i = 0; i < world->content->map.object_count; i++) {
        Object *object = &world->objects[i];
        if (!(his >> i & 1) || object->owner != NOBODY)
            continue;
        object->owner = who;
        object->on_him = true;
        world->people[who].carries |= UINT64_C(1) << i;
    }
    carry_along(world, who);
}

void carry_along(World *world, PersonId who)
{
    const Person *person = &world->people[who];
    for (uint64_t rest = person->carries; rest != 0; rest &= rest - 1) {
        Object *object = &world->objects[__builtin_ctzll(rest)];
        object->at = object->anchor = person->at;
    }
}

void part_with_objects(World *world, PersonId who)
{
    Person *person = &world->people[who];
    for (uint64_t rest = person->carries; rest != 0; rest &= rest - 1) {
        int i = __builtin_ctzll(rest);
        Object *object = &world->objects[i];
        object->on_him = person->status == STATUS_ESCAPED || object->state != OBJECT_LIVE;
        if (person->status == STATUS_ESCAPED && object->state == OBJECT_LIVE)
            settle_object_state(world, i, OBJECT_USED, who);
    }
    person->carries = 0;
}

void confiscate_objects(const Act *act, PersonId from)
{
    World *world = act->world;
    world->people[from].carries = 0;
    for (int i = 0; i < world->content->map.object_count; i++)
        if (world->objects[i].owner == from && world->objects[i].state == OBJECT_LIVE)
            secure_object(act, i);
}

bool world_team_has(const World *world, int object)
{
    return world->objects[object].state == OBJECT_SECURED;
}

bool world_lacks_key(const World *world, Point door, Tile tile)
{
    int key = door_allows(tile, DOOR_UNLOCK) ? map_key_for(&world->content->map, door) : NO_INDEX;
    return key != NO_INDEX && !world_team_has(world, key);
}
