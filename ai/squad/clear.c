/* Clearing a room: go in, see every corner of it, and deal with whoever is there. The dealing is
 * left to each officer's judgement; this only brings him to where it is needed. */
#include <string.h>

#include "ai/squad/legs.h"
#include "ai/squad/picture.h"
#include "ai/squad/posts.h"
#include "ai/squad/tasks.h"

enum {
    WIDEST_DM = 1200, /* of open ground that counts as one room */
    SHARE_M = 3,      /* corners this close together need only one man */
};

static bool mark(const void *context, Point at)
{
    tile_set_put(*(TileSet *const *)context, at, true);
    return false;
}

void clear_mark_room(const Bot *bot, Point at, TileSet *room)
{
    memset(room, 0, sizeof *room);
    const MapDef *map = &bot->world->content->map;
    int named = map_room(map, at);
    NavRules rules = legs_room_rules();
    if (named == NO_INDEX)
        nav_nearest(bot->nav, bot->terrain, &rules, at, WIDEST_DM, mark, &room, NULL);
    for (int i = 0; named != NO_INDEX && i < map->rooms[named].tile_count; i++)
        tile_set_put(room, map->rooms[named].tiles[i], true);
}

static void lay_out(Bot *bot)
{
    Crew *crew = bot->crew;
    clear_mark_room(bot, bot->task->at, &crew->room);
    memset(&crew->seen, 0, sizeof crew->seen);
    picture_add_views(&crew->seen, &bot->squad->picture);
    if (point_is_somewhere(bot->task->door))
        posts_lay(bot, FORMATION_INSIDE, bot->task->at);
    bot->task->laid_out = true;
}

static bool is_unseen(const Bot *bot, Point at)
{
    return tile_set_has(&bot->crew->room, at) && !tile_set_has(&bot->crew->seen, at) &&
           !terrain_has(bot->terrain, at, BLOCKS_WALK);
}

static bool is_his_to_look_at(const void *context, Point at)
{
    const Bot *bot = context;
    if (!is_unseen(bot, at))
        return false;
    for (int i = 0; i < bot->crew->member_count; i++) {
        Point other = officer_of(bot->squad, bot->crew->members[i])->looking_for;
        if (point_is_somewhere(other) && within_m(other, at, SHARE_M))
            return false;
    }
    return true;
}

static bool is_in_room(const void *context, Point at)
{
    const Bot *bot = context;
    return tile_set_has(&bot->crew->room, at) && !legs_in_doorway(bot->terrain, at);
}

/* The nearest suspect known to be in the room and not yet secured, or NOBODY. */
static PersonId suspect_in_room(const Bot *bot)
{
    const SquadPicture *picture = &bot->squad->picture;
    PersonId nearest = NOBODY;
    for (int pass = 0; pass < 2 && nearest == NOBODY; pass++) {
        FOR_EACH_IN_SET (id, pass == 0 ? &picture->at_large : &picture->to_cuff) {
            Point at = known_position(bot->world, id);
            if (tile_set_has(&bot->crew->room, at) &&
                (nearest == NOBODY ||
                 distance_squared(at, bot->self->at) <
                     distance_squared(known_position(bot->world, nearest), bot->self->at)))
                nearest = id;
        }
    }
    return nearest;
}

static bool has_corner_left(const Bot *bot)
{
    return tile_set_exceeds(&bot->crew->room, &bot->crew->seen, bot->terrain);
}

/* True while he has a corner to go and see. */
static bool look_into_corners(Bot *bot)
{
    Officer *officer = bot->officer;
    if (!point_is_somewhere(officer->looking_for) || !is_unseen(bot, officer->looking_for)) {
        officer->looking_for = NOWHERE;
        if (bot->world->tick < officer->balked_until || !has_corner_left(bot))
            return false;
        NavRules rules = legs_rules(bot);
        int limit_dm = 2 * distance_walk_dm(bot->self->at, bot->task->at) + WIDEST_DM;
        officer->looking_for = nav_nearest(bot->nav, bot->terrain, &rules, bot->self->at, limit_dm,
                                           is_his_to_look_at, bot, NULL);
    }
    if (!point_is_somewhere(officer->looking_for)) {
        officer->balked_until = bot->world->tick + TICKS_PER_SECOND / 2;
        return false;
    }
    if (legs_go(bot, officer->looking_for, false) != PROGRESS_RUNNING)
        tile_set_put(&bot->crew->seen, officer->looking_for, true);
    return true;
}

static bool anyone_is_looking(const Bot *bot)
{
    for (int i = 0; i < bot->crew->member_count; i++) {
        Point at = officer_of(bot->squad, bot->crew->members[i])->looking_for;
        if (point_is_somewhere(at) && is_unseen(bot, at))
            return true;
    }
    return false;
}

/* DONE once he is in the room, and at his post there if he has one. */
static Progress enter(Bot *bot)
{
    Officer *officer = bot->officer;
    bool inside = tile_set_has(&bot->crew->room, bot->self->at);
    if (!inside && !point_is_somewhere(officer->post) && !point_is_somewhere(bot->task->door)) {
        NavRules rules = legs_rules(bot);
        officer->post = nav_nearest(bot->nav, bot->terrain, &rules, bot->self->at,
                                    NAV_ANY_LENGTH_DM, is_in_room, bot, NULL);
        if (!point_is_somewhere(officer->post))
            officer->post = bot->task->at;
    }
    if (!point_is_somewhere(officer->post))
        return PROGRESS_DONE;
    Progress progress = inside && !legs_in_doorway(bot->terrain, bot->self->at) &&
                                within_m(bot->self->at, officer->post, 1) &&
                                known_occupant(bot->world, officer->post) != NOBODY
                            ? PROGRESS_DONE
                            : legs_go(bot, officer->post, false);
    if (progress != PROGRESS_RUNNING)
        officer->post = NOWHERE;
    return progress == PROGRESS_FAILED && inside ? PROGRESS_DONE : progress;
}

Progress clear_run(Bot *bot)
{
    if (!bot->task->laid_out)
        lay_out(bot);
    Progress entering = enter(bot);
    if (entering == PROGRESS_FAILED && !bot->task->entered && bot->id == bot->crew->leader &&
        !point_is_somewhere(bot->task->door))
        return bot_fail(bot, legs_why_stuck(bot, bot->task->at));
    if (entering == PROGRESS_RUNNING)
        return PROGRESS_RUNNING;
    bot->task->entered = true;

    PersonId suspect = suspect_in_room(bot);
    if (suspect != NOBODY && !bot_sees(bot, suspect) &&
        legs_go(bot, known_position(bot->world, suspect), true) == PROGRESS_RUNNING)
        return PROGRESS_RUNNING;
    if (look_into_corners(bot))
        return PROGRESS_RUNNING;
    legs_stand(bot);
    return suspect != NOBODY || anyone_is_looking(bot) ? PROGRESS_RUNNING : PROGRESS_DONE;
}
