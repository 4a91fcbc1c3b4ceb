/* Stacking: which door the player means, and where he stands at it. It is always one on his own
 * floor, with no other door to open on the way. */
#include "game/ui/mission/play.h"

enum {
    STACK_RANGE_DM = 300,
    AHEAD_DEGREES = 90,
    AHEAD_UNSEEN_DEGREES = 60,
    AT_HIS_BACK_DEGREES = 30,
    /* How much further off a door counts as being. */
    BEHIND_DM = 200,
    OUT_OF_VIEW_DM = 50,
};

/* A closed door; or a weak wall, for one who has a charge. */
static bool is_way_in(const Play *play, Point at)
{
    const Blueprint *blueprint = play->scene.blueprint;
    bool charge = false;
    for (int i = 0;
         terrain_tile(play->scene.terrain, at) == TILE_WEAK_WALL && i < blueprint->method_count;
         i++)
        charge |= blueprint->methods[i].command == COMMAND_CHARGE &&
                  play_carried(play, blueprint->methods[i].needs) > 0;
    return charge || terrain_has(play->scene.terrain, at, IS_SHUT);
}

/* He may well be a step past the door that he means, but he does not turn his back on it. */
static bool is_at_his_back(const MapScene *scene, Point door)
{
    return within_cone(scene->you_at, dir_turn(scene->you_facing, DIR_COUNT / 2), door,
                       AT_HIS_BACK_DEGREES);
}

static int door_distance_dm(const MapScene *scene, Point door, NavTile front)
{
    bool in_view = scene_in_view(scene, door) || scene_in_view(scene, front.at);
    bool ahead = within_cone(scene->you_at, scene->you_facing, door,
                             in_view ? AHEAD_DEGREES : AHEAD_UNSEEN_DEGREES);
    return front.length_dm + (ahead ? 0 : BEHIND_DM) + (in_view ? 0 : OUT_OF_VIEW_DM);
}

static Point likeliest_door(Play *play)
{
    enum { MOST_TILES = 4096 };
    NavTile tiles[MOST_TILES];
    NavRules rules = walking_floor_rules();
    int count = nav_reachable(&play->nav, play->scene.terrain, &rules, play->scene.you_at,
                              STACK_RANGE_DM, tiles, MOST_TILES);
    Point best = NOWHERE;
    int best_dm = NAV_ANY_LENGTH_DM;
    for (int i = 0; i < count; i++)
        for (Dir dir = DIR_NORTH; dir < DIR_COUNT; dir += 2) {
            Point door = point_step(tiles[i].at, dir);
            int distance_dm = is_way_in(play, door) ? door_distance_dm(&play->scene, door, tiles[i])
                                                    : NAV_ANY_LENGTH_DM;
            if (distance_dm < best_dm) {
                best = door;
                best_dm = distance_dm;
            }
        }
    return best;
}

Point stack_door(Play *play)
{
    Point at_hand = offers_door(play);
    return is_way_in(play, at_hand) && !is_at_his_back(&play->scene, at_hand)
               ? at_hand
               : likeliest_door(play);
}

/* The nearest free tile at its frame; failing that, in front of it. */
static Point stacking_place(Play *play, Point door)
{
    enum { IN_FRONT_DM = 1000 };
    Point best = NOWHERE;
    int best_dm = NAV_ANY_LENGTH_DM;
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        Point at = point_step(door, dir);
        const ViewPerson *there = scene_person_at(&play->scene, at);
        Route route = {0};
        if ((there && there->id != play->scene.you && person_is_standing(there)) ||
            terrain_has(play->scene.terrain, at, BLOCKS_WALK) ||
            !within_reach(play->scene.terrain, at, door) ||
            !walking_route(play, walking_floor_rules(), at, false, &route))
            continue;
        int length_dm = route.length_dm + (dir_is_diagonal(dir) ? 0 : IN_FRONT_DM);
        if (length_dm < best_dm) {
            best = at;
            best_dm = length_dm;
        }
    }
    return best;
}

void stack_up(Play *play)
{
    Point door = stack_door(play);
    Point place = point_is_somewhere(door) ? stacking_place(play, door) : NOWHERE;
    if (point_is_somewhere(place))
        walking_to_frame(play, place, door);
    else if (point_is_somewhere(door))
        play_say(play, "There is no room for you at the door.");
    else
        play_say(play, "There is no closed door near by%s to stack on.",
                 play->scene.terrain->stairs_count > 0 ? " on this floor" : "");
}
