/* Draws where the map's people and objects start, from the world's seed. */
#include "game/sim/rules.h"

static bool is_vacant(const World *world, const Clues *clues, Point at)
{
    return world_occupant(world, at) == NOBODY && !(clues && clues_hold(clues, at, CLUE_SEARCHED));
}

static Point random_tile(const World *world, const Clues *clues, const Place *place, Rng *dice)
{
    int free_tiles = 0;
    Point chosen = place->tiles[0];
    for (int i = 0; i < place->tile_count; i++)
        if (is_vacant(world, clues, place->tiles[i]) &&
            !terrain_has(&world->terrain, place->tiles[i], BLOCKS_WALK) &&
            rng_below(dice, ++free_tiles) == 0)
            chosen = place->tiles[i];
    return chosen;
}

/* A free tile in the same room, and as close as there is one. */
static Point random_tile_near(const World *world, const Clues *clues, Point centre, Rng *dice)
{
    Point chosen = centre;
    for (int reach = 1, found = 0; reach <= PLACE_NEAR_M && found == 0; reach++)
        for (Point at = {0, centre.y - reach}; at.y <= centre.y + reach; at.y++)
            for (at.x = centre.x - reach; at.x <= centre.x + reach; at.x++)
                if (terrain_tile(&world->terrain, at) == TILE_FLOOR && !point_equal(at, centre) &&
                    is_vacant(world, clues, at) &&
                    cloud_covers(&world->terrain, centre, 2 * PLACE_NEAR_M, at) &&
                    rng_below(dice, ++found) == 0)
                    chosen = at;
    return chosen;
}

/* Placing one thing first places whatever it follows. */
static Point locate(World *world, const Clues *clues, const Place *place, Rng *dice)
{
    Point at = place->kind == PLACE_OBJECT ? settle_object(world, clues, place->index) : NOWHERE;
    int named = 0;
    FOR_EACH_IN_SET (who, &world->from_map)
        if (world_place_names(world, place, who) && rng_below(dice, ++named) == 0)
            at = settle_person(world, clues, who);
    if (!point_is_somewhere(at))
        at = random_tile(world, clues, place, dice);
    return place->near ? random_tile_near(world, clues, at, dice) : at;
}

void post_person(World *world, PersonId who, Point at)
{
    world->people[who].post = at;
    world->people[who].room = map_room(&world->content->map, at);
    place_person(world, who, at);
}

Point settle_person(World *world, const Clues *clues, PersonId who)
{
    Person *person = &world->people[who];
    if (!point_is_somewhere(person->at)) {
        Rng dice = rng_stream(world->seed, MAX_PERSON_IDS + who, STREAM_SPAWN);
        Point at = locate(world, clues, &world_person_def(world, who)->at, &dice);
        bool usable =
            world_occupant(world, at) == NOBODY && !terrain_has(&world->terrain, at, BLOCKS_WALK);
        post_person(world, who, usable ? at : free_tile_near(world, at));
    }
    return person->at;
}

Point settle_object(World *world, const Clues *clues, int index)
{
    const ObjectDef *def = &world->content->map.objects[index];
    const Tuning *tuning = &world->content->tuning;
    Object *object = &world->objects[index];
    if (!point_is_somewhere(object->at)) {
        Rng dice = rng_stream(world->seed, 2 * MAX_PERSON_IDS + index, STREAM_SPAWN);
        object->at = locate(world, clues, &def->at, &dice);
        object->anchor =
            def->anchor.kind == PLACE_NONE ? object->at : locate(world, clues, &def->anchor, &dice);
        object->disarm_time =
            rng_between(&dice, tuning->work_disarm_least, tuning->work_disarm_most);
    }
    return object->at;
}
