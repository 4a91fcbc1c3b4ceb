#include "game/match/hints.h"

_Static_assert(MAX_HINTS <= 64, "Match.hints_shown has a bit for each hint");

static bool is_at(const World *world, const Place *place, Point at)
{
    const MapDef *map = &world->content->map;
    if (place->kind == PLACE_ROOM)
        return map_room(map, at) == place->index;
    if (place->kind == PLACE_OBJECT)
        return within_reach(&world->terrain, at, world->objects[place->index].at);
    if (place->kind == PLACE_PERSON)
        FOR_EACH_IN_SET (who, &world->from_map)
            if (world_place_names(world, place, who) &&
                within_reach(&world->terrain, at, world->people[who].at))
                return true;

    /* A door, or anything else that is come to rather than stood on, counts from beside it. */
    for (int i = 0; place->kind != PLACE_PERSON && i < place->tile_count; i++) {
        Point tile = place->tiles[i];
        bool from_beside =
            place->kind == PLACE_FIXTURE || tile_has(map_tile(map, tile), BLOCKS_WALK | IS_DOOR);
        if (distance_steps(at, tile) <= (from_beside ? 1 : 0))
            return true;
    }
    return false;
}

static bool is_due(const Match *match, const HintDef *hint)
{
    const World *world = &match->world;
    if (hint->at.kind != PLACE_NONE) {
        FOR_EACH_IN_SET (who, &world->members[SIDE_POLICE])
            if (world->people[who].status == STATUS_ACTIVE &&
                world->people[who].control != CONTROL_BOT &&
                is_at(world, &hint->at, world->people[who].at))
                return true;
        return false;
    }
    for (const Event *event = match->log.events; event < match->log.events + match->log.count;
         event++)
        if (event->kind == hint->on &&
            (hint->who.kind == PLACE_NONE || world_place_names(world, &hint->who, event->who)))
            return true;
    return false;
}

void hints_give(Match *match)
{
    const MapDef *map = &match->world.content->map;
    for (int i = 0; i < map->hint_count; i++)
        if (!(match->hints_shown >> i & 1) && is_due(match, &map->hints[i])) {
            match->hints_shown |= UINT64_C(1) << i;
            events_add(&match->log,
                       (Event){EVENT_HINT,
                               .hint = {map->hints[i].name, map->hints[i].text, map->hints[i].on}});
        }
}
