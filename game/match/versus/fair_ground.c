#include "game/match/versus/fair_ground.h"

#include "game/match/versus/versus.h"

static bool is_way_out(const void *map, Point at)
{
    return versus_is_way_out(map, at);
}

Point fair_ground_way_out(const MapDef *map, const Terrain *terrain, Nav *nav, Point from)
{
    NavRules rules = nav_walking_rules();
    nav_toll_doors(&rules, DOOR_UNLOCK, rules.toll_dm[TILE_DOOR]);
    return nav_nearest(nav, terrain, &rules, from, NAV_ANY_LENGTH_DM, is_way_out, map, NULL);
}

/* Whether it can be seen from where officers could start, who spill over from a small entrance. */
static bool is_seen_from(const Terrain *terrain, Nav *nav, Point start, Point at)
{
    enum { SPILL_TILES = 3 * MAX_OFFICERS, SPILL_DM = MAX_OFFICERS * STRAIGHT_DM };
    NavRules rules = nav_walking_rules();
    NavTile spill[SPILL_TILES];
    rules.one_floor = true;
    nav_toll_doors(&rules, DOOR_OPEN, NAV_BARRED);
    int count = nav_reachable(nav, terrain, &rules, start, SPILL_DM, spill, SPILL_TILES);
    for (int i = 0; i < count; i++)
        if (sight_sees(terrain, eye_all_round(spill[i].at), at))
            return true;
    return false;
}

static bool is_seen_from_an_entrance(const World *world, Nav *nav, Point at)
{
    const MapDef *map = &world->content->map;
    for (const EntranceDef *it = map->entrances; it < map->entrances + map->entrance_count; it++)
        for (int i = 0; i < it->tile_count; i++)
            if (i == 0 ? is_seen_from(&world->terrain, nav, it->tiles[i], at)
                       : sight_sees(&world->terrain, eye_all_round(it->tiles[i]), at))
                return true;
    return false;
}

static bool is_near_an_entrance(const World *world, Point at)
{
    const MapDef *map = &world->content->map;
    for (const EntranceDef *it = map->entrances; it < map->entrances + map->entrance_count; it++)
        for (int i = 0; i < it->tile_count; i++)
            if (within_m(it->tiles[i], at, world->content->tuning.versus_clearance))
                return true;
    return false;
}

static int walk_dm(const World *world, Nav *nav, Point from, Point to)
{
    NavRules rules = nav_walking_rules();
    nav_toll_doors(&rules, DOOR_UNLOCK, rules.toll_dm[TILE_DOOR]);
    Route route;
    return nav_route(nav, &world->terrain, &rules, from, to, true, &route) ? route.length_dm : 0;
}

/* The map gave the police the time that his run takes. */
static bool shortens_his_run(const Match *match, Nav *nav, PersonId who, Point to)
{
    const World *world = &match->world;
    int index = world_person_def(world, who)->object;
    if (index == NO_INDEX || world->objects[index].on_him ||
        !point_is_somewhere(match->versus.drawn_at[who]))
        return false;
    Point anchor = world->objects[index].anchor;
    return walk_dm(world, nav, to, anchor) <
           walk_dm(world, nav, match->versus.drawn_at[who], anchor);
}

const char *fair_ground_forbids_man(const Match *match, Nav *nav, PersonId who, Point to)
{
    const World *world = &match->world;
    const MapDef *map = &world->content->map;
    if (is_seen_from_an_entrance(world, nav, world->people[who].at))
        return "He can be seen from an entrance, so he starts where he is.";
    if (point_equal(to, world->people[who].at))
        return NULL;
    if (map->spaces[map_space(map, to)].outdoors)
        return "The crew starts indoors.";
    if (is_near_an_entrance(world, to))
        return "That is too near an entrance.";
    if (is_seen_from_an_entrance(world, nav, to))
        return "That can be seen from an entrance.";
    if (!point_is_somewhere(fair_ground_way_out(map, &world->terrain, nav, to)))
        return "There is no way to walk there.";
    return shortens_his_run(match, nav, who, to)
               ? "He may start no nearer to what he would run for."
               : NULL;
}

const char *fair_ground_forbids_trap(const World *world, Point door)
{
    int radius_m = world->content->tuning.harm_trap_radius;
    FOR_EACH_IN_SET (who, &world->members[SIDE_NONE])
        if (within_m(door, world->people[who].at, radius_m))
            return "Its blast could reach an innocent.";
    return NULL;
}
