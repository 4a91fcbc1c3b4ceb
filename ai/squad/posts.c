#include "ai/squad/posts.h"

#include <limits.h>

#include "ai/squad/movement.h"

enum { MOST_TILES = 64, REACH_DM = 60, SHUNNED = 100 };

static bool beside_glass(const Terrain *terrain, Point at)
{
    for (int dir = 0; dir < DIR_COUNT; dir++)
        if (terrain_tile(terrain, point_step(at, (Dir)dir)) == TILE_WINDOW)
            return true;
    return false;
}

static bool is_in_blast(const Bot *bot, Point at)
{
    return within_m(at, bot->task->way.at, bot->tuning->harm_charge_wound_radius);
}

/* Lower is better. `depth` runs from the door along its axis, and `aside` across it. */
static int drawback(const Bot *bot, Formation formation, Point centre, NavTile tile)
{
    Point door = bot->task->way.at, axis = {centre.x - door.x, centre.y - door.y};
    int depth = (tile.at.x - door.x) * axis.x + (tile.at.y - door.y) * axis.y;
    int aside = abs((tile.at.x - door.x) * axis.y - (tile.at.y - door.y) * axis.x);
    int in_funnel = aside == 0 ? 30 : 0;
    int cost = movement_in_doorway(bot->terrain, tile.at) ? SHUNNED : 0;
    if (formation != FORMATION_INSIDE &&
        knowledge_is_watched(&bot->squad->knowledge, bot->senses, tile.at))
        cost += SHUNNED;
    if (formation == FORMATION_AROUND)
        return cost + tile.length_dm;
    if (formation == FORMATION_INSIDE)
        return cost + abs(tile.length_dm - 15) + in_funnel;
    if (formation == FORMATION_STAND_OFF && is_in_blast(bot, tile.at))
        cost += 10 * SHUNNED;
    return cost + tile.length_dm + 15 * abs(depth - 1) + in_funnel +
           (beside_glass(bot->terrain, tile.at) ? 25 : 0);
}

static bool is_spoken_for(const Bot *bot, Point at)
{
    FOR_EACH_OFFICER (id, bot->senses) {
        const Officer *other = officer_of(bot->squad, id);
        if (person_is_up(officer_body(bot->senses, id)) &&
            point_equal(officer_body(bot->senses, id)->control == CONTROL_PLAYER
                            ? officer_body(bot->senses, id)->at
                            : other->post,
                        at))
            return true;
    }
    PersonId occupant = senses_occupant(bot->senses, at);
    return occupant != NOBODY && !senses_is_officer(bot->senses, occupant);
}

static Officer *nearest_without_post(const Bot *bot, Point at)
{
    Officer *best = NULL;
    int least = INT_MAX;
    for (int i = 0; i < bot->fireteam->members.count; i++) {
        PersonId id = bot->fireteam->members.ids[i];
        int distance = distance_squared(officer_body(bot->senses, id)->at, at);
        if (!point_is_somewhere(officer_of(bot->squad, id)->post) && distance < least) {
            least = distance;
            best = officer_of(bot->squad, id);
        }
    }
    return best;
}

void posts_clear(Squad *squad, FireteamId fireteam)
{
    for (Officer *officer = squad->officers; officer < squad->officers + MAX_OFFICERS; officer++) {
        if (officer->fireteam == fireteam) {
            officer->post = officer->looking_for = NOWHERE;
            officer->balked_until = 0;
        }
    }
}

/* Posts are in the room, unless it is too small for all to stand clear of their own charge. */
static int find_ground(const Bot *bot, Formation formation, Point centre, NavTile tiles[MOST_TILES])
{
    NavRules rules = movement_room_rules();
    int count = nav_reachable(bot->nav, bot->terrain, &rules, centre, REACH_DM, tiles, MOST_TILES);
    if (formation != FORMATION_STAND_OFF)
        return count;
    int clear = 0;
    for (int i = 0; i < count; i++)
        clear += !is_in_blast(bot, tiles[i].at);
    if (clear >= bot->fireteam->members.count)
        return count;
    rules.toll_dm[TILE_OPEN_DOOR] = rules.toll_dm[TILE_BROKEN_DOOR] = rules.toll_dm[TILE_RUBBLE] =
        0;
    return nav_reachable(bot->nav, bot->terrain, &rules, centre, 2 * REACH_DM, tiles, MOST_TILES);
}

void posts_lay(Bot *bot, Formation formation, Point centre)
{
    posts_clear(bot->squad, bot->officer->fireteam);
    NavTile tiles[MOST_TILES];
    int drawbacks[MOST_TILES];
    int count = find_ground(bot, formation, centre, tiles);
    for (int i = 0; i < count; i++) {
        bool usable = !terrain_has(bot->terrain, tiles[i].at, BLOCKS_WALK) &&
                      !is_spoken_for(bot, tiles[i].at);
        drawbacks[i] = usable ? drawback(bot, formation, centre, tiles[i]) : INT_MAX;
    }
    for (int laid = 0; laid < bot->fireteam->members.count && laid < count; laid++) {
        int best = 0;
        for (int i = 1; i < count; i++)
            best = drawbacks[i] < drawbacks[best] ? i : best;
        Officer *officer = nearest_without_post(bot, tiles[best].at);
        if (drawbacks[best] == INT_MAX || !officer)
            return;
        officer->post = tiles[best].at;
        drawbacks[best] = INT_MAX;
    }
}

void posts_take_frame(Bot *bot)
{
    Point door = bot->task->way.at;
    Officer *own = bot->officer;
    if (within_reach(bot->terrain, own->post, door))
        return;
    for (int i = 0; i < bot->fireteam->members.count; i++) {
        Officer *other = officer_of(bot->squad, bot->fireteam->members.ids[i]);
        Point frame = other->post;
        if (within_reach(bot->terrain, frame, door)) {
            other->post = own->post;
            own->post = frame;
            return;
        }
    }
    own->post = bot->task->way.front;
}

bool posts_are_manned(const Bot *bot)
{
    for (int i = 0; i < bot->fireteam->members.count; i++) {
        PersonId id = bot->fireteam->members.ids[i];
        const Officer *officer = officer_of(bot->squad, id);
        if (point_is_somewhere(officer->post) && bot->senses->now >= officer->balked_until &&
            !point_equal(officer_body(bot->senses, id)->at, officer->post) &&
            !movement_post_is_taken(bot, id))
            return false;
    }
    return true;
}
