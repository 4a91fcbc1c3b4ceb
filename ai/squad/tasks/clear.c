#include "ai/squad/tasks/clear.h"

#include "ai/squad/movement.h"
#include "ai/squad/posts.h"
#include "ai/squad/rooms.h"
#include "ai/squad/sight_aids.h"
#include "ai/squad/tasks/watch.h"

enum {
    SWEEP = 1000,
    FARTHEST_DM = 1200, /* that he goes round to see a corner */
    SHARE_M = 3,        /* corners this close together need only one man */
};

/* From the left of someone who comes in at the way, 0, to his right, SWEEP. */
static int bearing(Doorway way, Point at)
{
    Point axis = {way.inside.x - way.at.x, way.inside.y - way.at.y};
    int depth = (at.x - way.at.x) * axis.x + (at.y - way.at.y) * axis.y;
    int right = (at.y - way.at.y) * axis.x - (at.x - way.at.x) * axis.y;
    return SWEEP / 2 + SWEEP / 2 * right / (abs(right) + abs(depth) + 1);
}

/* Each takes the slice of the room on the side to which he goes in. */
static void deal_sectors(Bot *bot)
{
    const Members *members = &bot->fireteam->members;
    for (int i = 0; i < members->count; i++) {
        Officer *own = officer_of(bot->squad, members->ids[i]);
        own->sector = 0;
        for (int other = 0; other < members->count; other++) {
            int gap = bearing(bot->task->way, officer_of(bot->squad, members->ids[other])->post) -
                      bearing(bot->task->way, own->post);
            own->sector += gap < 0 || (gap == 0 && other < i);
        }
    }
    bot->task->sectors = members->count;
}

bool clear_is_in_his_sector(const Bot *bot, Point at)
{
    const Task *task = bot->task;
    return task->kind == TASK_CLEAR && task->sectors > 0 &&
           tile_set_has(&bot->fireteam->room, at) &&
           bearing(task->way, at) * task->sectors / SWEEP == bot->officer->sector;
}

static void lay_out(Bot *bot)
{
    Fireteam *fireteam = bot->fireteam;
    rooms_mark(bot, bot->task->at, &fireteam->room);
    tile_set_empty(&fireteam->seen, bot->terrain);
    knowledge_add_views(&fireteam->seen, bot->squad, bot->senses);
    if (point_is_somewhere(bot->task->way.at)) {
        posts_lay(bot, FORMATION_INSIDE, bot->task->at);
        deal_sectors(bot);
    }
    bot->task->laid_out = true;
}

static bool is_unseen(const Bot *bot, Point at)
{
    return tile_set_has(&bot->fireteam->room, at) && !tile_set_has(&bot->fireteam->seen, at) &&
           !terrain_has(bot->terrain, at, BLOCKS_WALK);
}

static bool is_his_to_look_at(const void *context, Point at)
{
    const Bot *bot = context;
    if (!is_unseen(bot, at))
        return false;
    for (int i = 0; i < bot->fireteam->members.count; i++) {
        Point other = officer_of(bot->squad, bot->fireteam->members.ids[i])->looking_for;
        if (point_is_somewhere(other) && within_m(other, at, SHARE_M))
            return false;
    }
    return true;
}

static bool is_his_own_corner(const void *context, Point at)
{
    return clear_is_in_his_sector(context, at) && is_his_to_look_at(context, at);
}

static bool is_in_room(const void *context, Point at)
{
    const Bot *bot = context;
    return tile_set_has(&bot->fireteam->room, at) && !movement_in_doorway(bot->terrain, at);
}

/* The nearest suspect known to be in the room and not yet secured, or NOBODY. */
static PersonId suspect_in_room(const Bot *bot)
{
    const SquadKnowledge *knowledge = &bot->squad->knowledge;
    PersonId nearest = NOBODY;
    for (int pass = 0; pass < 2 && nearest == NOBODY; pass++) {
        FOR_EACH_IN_SET (id, pass == 0 ? &knowledge->at_large : &knowledge->to_cuff) {
            Point at = known_position(bot->senses, id);
            if (tile_set_has(&bot->fireteam->room, at) &&
                (nearest == NOBODY ||
                 distance_squared(at, bot->self->at) <
                     distance_squared(known_position(bot->senses, nearest), bot->self->at)))
                nearest = id;
        }
    }
    return nearest;
}

static bool has_corner_left(const Bot *bot)
{
    return tile_set_exceeds(&bot->fireteam->room, &bot->fireteam->seen, bot->terrain);
}

/* True while he has a corner to go and see. */
static bool look_into_corners(Bot *bot)
{
    Officer *officer = bot->officer;
    if (!point_is_somewhere(officer->looking_for) || !is_unseen(bot, officer->looking_for)) {
        officer->looking_for = NOWHERE;
        if (bot->senses->now < officer->balked_until || !has_corner_left(bot))
            return false;
        NavRules rules = movement_rules(bot);
        int limit_dm = 2 * distance_walk_dm(bot->self->at, bot->task->at) + FARTHEST_DM;
        NavRules indoors = movement_room_rules();
        officer->looking_for = nav_nearest(bot->nav, bot->terrain, &indoors, bot->self->at,
                                           limit_dm, is_his_own_corner, bot, NULL);
        if (!point_is_somewhere(officer->looking_for))
            officer->looking_for = nav_nearest(bot->nav, bot->terrain, &rules, bot->self->at,
                                               limit_dm, is_his_to_look_at, bot, NULL);
    }
    if (!point_is_somewhere(officer->looking_for)) {
        officer->balked_until = bot->senses->now + TICKS_PER_SECOND / 2;
        return false;
    }
    if (!sight_aids_shine_at(bot, officer->looking_for) &&
        movement_go(bot, officer->looking_for, false) != PROGRESS_RUNNING)
        tile_set_put(&bot->fireteam->seen, officer->looking_for, true);
    return true;
}

static bool anyone_is_looking(const Bot *bot)
{
    for (int i = 0; i < bot->fireteam->members.count; i++) {
        Point at = officer_of(bot->squad, bot->fireteam->members.ids[i])->looking_for;
        if (point_is_somewhere(at) && is_unseen(bot, at))
            return true;
    }
    return false;
}

static bool is_hard_to_see_into(const Bot *bot)
{
    if (bot->senses->content->map.has_shadows)
        return true;
    for (Point at = {0, 1}; at.y <= bot->terrain->height; at.y++)
        for (at.x = 1; at.x <= bot->terrain->width; at.x++)
            if (is_unseen(bot, at) && rooms_is_by_tall_furniture(bot->terrain, at))
                return true;
    return false;
}

/* Where sight is short, a corner that one man left to another may not have shown with his. */
static bool finds_corner_left_over(Bot *bot)
{
    if (!has_corner_left(bot) || !is_hard_to_see_into(bot))
        return false;
    for (int i = 0; i < bot->fireteam->members.count; i++)
        officer_of(bot->squad, bot->fireteam->members.ids[i])->looking_for = NOWHERE;
    bot->officer->balked_until = 0;
    return look_into_corners(bot);
}

/* DONE once he is in the room, and at his post there if he has one. */
static Progress enter(Bot *bot)
{
    Officer *officer = bot->officer;
    bool inside = tile_set_has(&bot->fireteam->room, bot->self->at);
    if (!inside && !point_is_somewhere(officer->post) && !point_is_somewhere(bot->task->way.at)) {
        NavRules rules = movement_rules(bot);
        officer->post = nav_nearest(bot->nav, bot->terrain, &rules, bot->self->at,
                                    NAV_ANY_LENGTH_DM, is_in_room, bot, NULL);
        if (!point_is_somewhere(officer->post))
            officer->post = bot->task->at;
    }
    if (!point_is_somewhere(officer->post))
        return PROGRESS_DONE;
    Progress progress = inside && !movement_in_doorway(bot->terrain, bot->self->at) &&
                                within_m(bot->self->at, officer->post, 1) &&
                                senses_occupant(bot->senses, officer->post) != NOBODY
                            ? PROGRESS_DONE
                            : movement_go(bot, officer->post, false);
    if (progress != PROGRESS_RUNNING)
        officer->post = NOWHERE;
    return progress == PROGRESS_FAILED && inside ? PROGRESS_DONE : progress;
}

Progress clear_run(Bot *bot)
{
    if (!bot->task->laid_out)
        lay_out(bot);
    Progress entering = enter(bot);
    if (entering == PROGRESS_FAILED && !bot->task->entered && bot->id == bot->fireteam->leader &&
        !point_is_somewhere(bot->task->way.at))
        return bot_fail(bot, movement_why_stuck(bot, bot->task->at));
    if (entering == PROGRESS_RUNNING)
        return PROGRESS_RUNNING;
    bot->task->entered = true;

    PersonId suspect = suspect_in_room(bot);
    if (suspect != NOBODY && !bot_sees(bot, suspect) &&
        movement_go(bot, known_position(bot->senses, suspect), true) == PROGRESS_RUNNING)
        return PROGRESS_RUNNING;
    if (look_into_corners(bot))
        return PROGRESS_RUNNING;
    if (suspect == NOBODY && !anyone_is_looking(bot))
        return finds_corner_left_over(bot) ? PROGRESS_RUNNING : PROGRESS_DONE;
    if (!watch_keep(bot))
        movement_stand(bot);
    return PROGRESS_RUNNING;
}

Progress clear_begin(Bot *bot, Point at)
{
    bool loud = bot->task->thrown || bot->task->opening != OPENING_QUIET;
    Task task = {
        .kind = TASK_CLEAR, .at = at, .way = bot->task->way, .other_way = bot->task->other_way};
    task_begin(bot->squad, bot->senses, bot->officer->fireteam, task);
    if (loud)
        bot->fireteam->loud_until = bot->senses->now + bot->tuning->squad_entry_time;
    return clear_run(bot);
}

void clear_leave_post(Bot *bot)
{
    if (bot->task->kind == TASK_CLEAR && tile_set_has(&bot->fireteam->room, bot->self->at))
        bot->officer->post = NOWHERE;
}
