#include "game/match/coach/rooms.h"

enum { GRENADE_REACH_M = 8 }; /* from the door to a man who can be stunned and cuffed in time */

bool guards_hostages(const World *world, const PersonDef *suspect)
{
    return suspect->hostages.count > 0 || world->mode == MODE_RESCUE;
}

static RoomKind kind_of_guard(const World *world, const SpaceDef *room, Point post)
{
    if (room->way_count == 0)
        return ROOM_GUARD_FAR;
    Point inside = way_nearest(room->ways, room->way_count, post)->inside;
    if (!sight_line(&world->terrain, inside, post))
        return ROOM_GUARD_HIDDEN;
    return within_m(inside, post, GRENADE_REACH_M) ? ROOM_GUARD_NEAR : ROOM_GUARD_FAR;
}

RoomKind room_kind_of(const World *world, PersonId suspect)
{
    const MapDef *map = &world->content->map;
    int room = map_space(map, world->people[suspect].post);
    if (world->people[suspect].role != ROLE_SUSPECT || room == NO_INDEX)
        return ROOM_KIND_NONE;
    RoomKind kind = ROOM_GUNMEN;
    FOR_EACH_IN_SET (who, &world->members[SIDE_SUSPECTS]) {
        const PersonDef *def = world_person_def(world, who);
        Point post = world->people[who].post;
        if (map_space(map, post) != room)
            continue;
        if (def->object != NO_INDEX)
            return ROOM_RUNNER;
        if (guards_hostages(world, def))
            kind = kind_of_guard(world, &map->spaces[room], post);
    }
    return kind;
}
