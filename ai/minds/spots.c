#include "ai/minds/spots.h"

#include "ai/minds/ground.h"
#include "ai/minds/senses/senses.h"

enum { MAX_SURVEYED = 256, KEEP_OFF_M = 3, SWEEP_DM = 50, ESCAPE_DM = 120 };

/* A new line of fire is at least 25 degrees round from the old. */
static const double LEAST_FLANK = 0.047;

typedef struct {
    const Terrain *terrain;
    Point from, threat;
} Survey;

bool spots_is_sheltered(const Terrain *terrain, Point at, Point threat)
{
    return terrain_contains(terrain, threat) && terrain_contains(terrain, at) &&
           (terrain_gives_cover(terrain, at, threat) || !sight_line(terrain, at, threat));
}

double spots_angle(Point threat, Point a, Point b)
{
    double lengths = distance_m(threat, a) * distance_m(threat, b);
    int along = (a.x - threat.x) * (b.x - threat.x) + (a.y - threat.y) * (b.y - threat.y);
    return lengths > 0 ? (1 - along / lengths) / 2 : 0;
}

static bool is_standing_room(const Terrain *terrain, Point at)
{
    Tile tile = terrain_tile(terrain, at);
    return tile == TILE_FLOOR || tile == TILE_RUBBLE;
}

/* Nobody runs toward a gun to get away from it. */
static bool keeps_off(const Survey *survey, Point at)
{
    return is_standing_room(survey->terrain, at) &&
           distance_walk_dm(at, survey->threat) + KEEP_OFF_M * STRAIGHT_DM >=
               distance_walk_dm(survey->from, survey->threat) &&
           (point_equal(at, survey->from) || !within_m(at, survey->threat, KEEP_OFF_M - 1));
}

static bool is_cover(const Survey *survey, Point at)
{
    return keeps_off(survey, at) && spots_is_sheltered(survey->terrain, at, survey->threat);
}

static bool is_hidden(const Survey *survey, Point at)
{
    return keeps_off(survey, at) && !sight_line(survey->terrain, at, survey->threat);
}

static bool is_vantage(const Survey *survey, Point at)
{
    return is_standing_room(survey->terrain, at) && !within_m(at, survey->threat, KEEP_OFF_M - 1) &&
           spots_angle(survey->threat, survey->from, at) >= LEAST_FLANK &&
           sight_line(survey->terrain, at, survey->threat);
}

static bool is_away(const Survey *survey, Point at)
{
    int ahead = (at.x - survey->from.x) * (survey->threat.x - survey->from.x) +
                (at.y - survey->from.y) * (survey->threat.y - survey->from.y);
    return ahead <= 0 && is_standing_room(survey->terrain, at) &&
           distance_walk_dm(at, survey->threat) >=
               distance_walk_dm(survey->from, survey->threat) + KEEP_OFF_M * STRAIGHT_DM;
}

static bool is_door(const Survey *survey, Point at)
{
    return terrain_has(survey->terrain, at, IS_DOOR);
}

/* Where a tile lies from a way in, which is `threat`, with `from` just inside it. Stairs have no
 * front, so every tile is to one side of them. */
static Point depth_and_offset(const Survey *survey, Point at)
{
    Point door = survey->threat, axis = {survey->from.x - door.x, survey->from.y - door.y};
    if (point_equal(door, survey->from))
        return (Point){1, distance_steps(door, at)};
    return (Point){(at.x - door.x) * axis.x + (at.y - door.y) * axis.y,
                   abs((at.x - door.x) * axis.y - (at.y - door.y) * axis.x)};
}

static bool is_overwatch(const Survey *survey, Point at)
{
    Point lie = depth_and_offset(survey, at);
    return is_standing_room(survey->terrain, at) && lie.x > 0 && 4 * lie.y > lie.x &&
           !within_m(at, survey->threat, KEEP_OFF_M) &&
           sight_line(survey->terrain, at, survey->from);
}

static bool is_beside_door(const Survey *survey, Point at)
{
    Point lie = depth_and_offset(survey, at);
    return is_standing_room(survey->terrain, at) && lie.x > 0 && lie.y > lie.x &&
           sight_line(survey->terrain, at, survey->from);
}

static const struct {
    bool (*fits)(const Survey *survey, Point at);
    int limit_dm, tiles;
    int apart_m; /* between answers, so that they offer a choice */
    bool furthest_first;
    bool from_way_in; /* and within his room; otherwise from where he stands */
} KINDS[SPOT_KIND_COUNT] = {
    [SPOT_COVER] = {is_cover, .limit_dm = 70, .tiles = 96, .apart_m = 1},
    [SPOT_HIDDEN] = {is_hidden, .limit_dm = 140, .tiles = 192, .apart_m = 2},
    [SPOT_VANTAGE] = {is_vantage, .limit_dm = 200, .tiles = MAX_SURVEYED, .apart_m = 3},
    [SPOT_AWAY] = {is_away, .limit_dm = 180, .tiles = 192, .apart_m = 2, .furthest_first = true},
    [SPOT_DOOR] = {is_door, .limit_dm = 130, .tiles = 192},
    [SPOT_OVERWATCH] = {is_overwatch, .limit_dm = 100, .tiles = 192, .apart_m = 2,
                        .from_way_in = true},
    [SPOT_BESIDE_DOOR] = {is_beside_door, .limit_dm = 50, .tiles = 96, .from_way_in = true},
};

static bool stands_apart(const Spots *spots, Point at, int metres)
{
    for (int i = 0; i < spots->count; i++)
        if (within_m(spots->tiles[i], at, metres))
            return false;
    return true;
}

const Spots *spots_find(Agent *agent, SpotKind kind, Point threat)
{
    Spots *spots = &agent->mind->spots[kind];
    Point from = KINDS[kind].from_way_in ? agent->known->room.way.inside : agent->self->at;
    int version = agent->known->floor.version;
    int bounds = KINDS[kind].from_way_in ? agent->known->room.space
                 : kind == SPOT_DOOR     ? NO_INDEX
                                         : ground_bounds(agent);
    if (point_equal(spots->from, from) && point_equal(spots->threat, threat) &&
        spots->floor_version == version && spots->bounds == bounds)
        return spots;

    Survey survey = {senses_floor_plan(agent), from, threat};
    *spots = (Spots){.from = from, .threat = threat, .floor_version = version, .bounds = bounds};
    if (kind != SPOT_DOOR && !terrain_contains(senses_floor_plan(agent), threat))
        return spots;
    NavRules rules = nav_walking_rules();
    NavTile tiles[MAX_SURVEYED];
    int count = nav_reachable(agent->nav, senses_floor_plan(agent), &rules, survey.from,
                              KINDS[kind].limit_dm, tiles, KINDS[kind].tiles);
    for (int i = 0; i < count && spots->count < MAX_SPOTS; i++) {
        Point at = tiles[KINDS[kind].furthest_first ? count - 1 - i : i].at;
        if ((bounds == NO_INDEX || map_space(&agent->content->map, at) == bounds) &&
            stands_apart(spots, at, KINDS[kind].apart_m) && KINDS[kind].fits(&survey, at))
            spots->tiles[spots->count++] = at;
    }
    return spots;
}

Point spots_clear_of_burst(Agent *agent, Point centre, int radius_m)
{
    NavRules rules = nav_walking_rules();
    NavTile tiles[MAX_SURVEYED];
    int count = nav_reachable(agent->nav, senses_floor_plan(agent), &rules, agent->self->at,
                              ESCAPE_DM, tiles, MAX_SURVEYED);
    Point furthest = agent->self->at;
    for (int i = 0; i < count; i++) {
        Point at = tiles[i].at;
        if (senses_tile_is_taken(agent, at) || terrain_has(senses_floor_plan(agent), at, IS_DOOR) ||
            !ground_allows(agent, at))
            continue;
        if (!burst_catches(senses_floor_plan(agent), centre, radius_m, at))
            return at;
        if (distance_squared(at, centre) > distance_squared(furthest, centre))
            furthest = at;
    }
    return ground_bounds(agent) == NO_INDEX ? NOWHERE : furthest;
}

Point spots_around(Agent *agent, Point centre)
{
    NavRules rules = nav_walking_rules();
    rules.toll_dm[TILE_DOOR] = NAV_BARRED;
    NavTile tiles[MAX_SURVEYED / 4];
    int count = nav_reachable(agent->nav, senses_floor_plan(agent), &rules, centre, SWEEP_DM, tiles,
                              COUNT_OF(tiles));
    return count > 0 ? tiles[agent_random(agent, 0, count - 1)].at : centre;
}
