#include "ai/minds/ground.h"

#include "ai/minds/senses/senses.h"

enum { REFUGE_DM = 250, REFUGE_TILES = 512, LEAST_REFUGE_TILES = 9 };

/* What counts for and against a room, in decimetres of the walk there. */
enum { PER_WAY_IN = 80, PER_WINDOW = 40, PER_HOSTAGE = 100, NEAR_TROUBLE_DM = 120 };

static const MapDef *map_of(const Agent *agent)
{
    return &agent->content->map;
}

const SpaceDef *ground_room(const Agent *agent)
{
    int space = agent->known->room.space;
    return space == NO_INDEX || map_of(agent)->spaces[space].outdoors
               ? NULL
               : &map_of(agent)->spaces[space];
}

bool ground_has(const Agent *agent, Point at)
{
    const SpaceDef *room = ground_room(agent);
    return room && (map_space(map_of(agent), at) == agent->known->room.space ||
                    way_find(room->ways, room->way_count, at));
}

int ground_bounds(const Agent *agent)
{
    if (!agent_may_leave(agent))
        return map_space(map_of(agent), agent->self->post);
    const Recollection *hostages = &agent->known->hostages;
    for (int i = 0; agent->def->guards && i < hostages->count; i++)
        if (senses_is_listed_hostage(agent, hostages->entries[i].person)) {
            int space = map_space(map_of(agent), hostages->entries[i].at);
            return space != NO_INDEX ? space : agent->known->room.space;
        }
    return NO_INDEX;
}

bool ground_allows(const Agent *agent, Point at)
{
    int bounds = ground_bounds(agent);
    return bounds == NO_INDEX || map_space(map_of(agent), at) == bounds;
}

Point ground_nearest_to(const Agent *agent, Point at)
{
    const SpaceDef *room = ground_room(agent);
    const WayIn *way = room ? way_find(room->ways, room->way_count, at) : NULL;
    return way && !ground_allows(agent, at) ? way->inside : at;
}

/* Whoever is coming will not be stopped by a lock. */
static NavRules through_any_door(void)
{
    NavRules rules = nav_walking_rules();
    for (int tile = 0; tile < TILE_COUNT; tile++)
        if (tile_has((Tile)tile, IS_SHUT))
            rules.toll_dm[tile] = rules.toll_dm[TILE_DOOR];
    return rules;
}

/* The one that he would leave by to get there. Of trouble far off he knows only the direction. */
static WayIn way_toward(Agent *agent, const SpaceDef *room, Point trouble)
{
    enum { FAR_OFF_M = 30 };
    const Terrain *terrain = senses_floor_plan(agent);
    NavRules rules = through_any_door();
    Route route = {.count = 0};
    Point at = agent->self->at;
    if (room->way_count > 1 && !ground_has(agent, trouble) && within_m(at, trouble, FAR_OFF_M) &&
        nav_route(agent->nav, terrain, &rules, at, trouble, true, &route))
        for (int i = 0; i < route.count; i++) {
            Point next = nav_step(terrain, at, route.steps[i]);
            if (map_space(map_of(agent), next) != agent->known->room.space)
                return *way_nearest(room->ways, room->way_count, at);
            at = next;
        }
    return *way_nearest(room->ways, room->way_count, trouble);
}

void ground_update(Agent *agent)
{
    RoomBeliefs *beliefs = &agent->known->room;
    int space = map_space(map_of(agent), agent->self->at);
    if (space != NO_INDEX && space != beliefs->space)
        *beliefs = (RoomBeliefs){.space = space};
    Point trouble = agent->known->crew.trouble;
    if (point_equal(trouble, beliefs->worked_out_for) || !ground_room(agent) ||
        ground_room(agent)->way_count == 0)
        return;
    agent_stay_awake(agent);
    if (!nav_has_time(agent->nav, agent->id))
        return;
    beliefs->way = way_toward(agent, ground_room(agent), trouble);
    beliefs->worked_out_for = trouble;
    agent_reconsider(agent);
}

static int worth_of_room(const Agent *agent, NavTile first, Point hostage)
{
    int index = map_space(map_of(agent), first.at);
    const SpaceDef *room = &map_of(agent)->spaces[index];
    int from_trouble_dm =
        distance_walk_dm(room->tiles[room->tile_count / 2], agent->known->crew.trouble);
    int worth = min_int(from_trouble_dm, NEAR_TROUBLE_DM) - first.length_dm / 2 -
                PER_WAY_IN * room->way_count - PER_WINDOW * min_int(room->window_count, 2);
    const Recollection *others = &agent->known->hostages;
    for (const Target *other = others->entries; other < others->entries + others->count; other++)
        if (!point_equal(other->at, hostage) && map_space(map_of(agent), other->at) == index)
            worth += PER_HOSTAGE;
    return worth;
}

static int best_room(const Agent *agent, const NavTile *tiles, int count)
{
    int best = map_space(map_of(agent), tiles[0].at), most = INT32_MIN;
    for (int i = 0; i < count && agent_may_leave(agent); i++) {
        int space = map_space(map_of(agent), tiles[i].at);
        if (space == NO_INDEX || map_of(agent)->spaces[space].outdoors ||
            map_of(agent)->spaces[space].tile_count < LEAST_REFUGE_TILES)
            continue;
        int worth = worth_of_room(agent, tiles[i], tiles[0].at);
        if (worth > most) {
            most = worth;
            best = space;
        }
    }
    return best;
}

/* Far from every door, and best of all out of its line. */
static int safety_of(const Agent *agent, const SpaceDef *room, Point at)
{
    enum { OUT_OF_LINE_DM = 30, OFF_ITS_AXIS_DM = 10 };
    int least = INT16_MAX;
    for (const WayIn *way = room->ways; way < room->ways + room->way_count; way++)
        least = min_int(
            least, distance_walk_dm(way->at, at) +
                       OUT_OF_LINE_DM * !sight_line(senses_floor_plan(agent), way->inside, at) +
                       OFF_ITS_AXIS_DM * min_int(abs(at.x - way->at.x), abs(at.y - way->at.y)));
    return least;
}

Point ground_refuge(Agent *agent, Point from)
{
    NavRules rules = nav_walking_rules();
    rules.one_floor = true;
    nav_toll_doors(&rules, DOOR_UNLOCK, rules.toll_dm[TILE_DOOR]);
    NavTile tiles[REFUGE_TILES];
    int count = nav_reachable(agent->nav, senses_floor_plan(agent), &rules, from, REFUGE_DM, tiles,
                              REFUGE_TILES);
    int space = count > 0 ? best_room(agent, tiles, count) : NO_INDEX, most = 0;
    Point best = NOWHERE;
    for (int i = 0; i < count && space != NO_INDEX; i++) {
        if (map_space(map_of(agent), tiles[i].at) != space ||
            senses_tile_is_taken(agent, tiles[i].at))
            continue;
        int safety = safety_of(agent, &map_of(agent)->spaces[space], tiles[i].at);
        if (safety > most) {
            most = safety;
            best = tiles[i].at;
        }
    }
    return best;
}
