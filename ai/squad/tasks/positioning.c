#include "ai/squad/tasks/positioning.h"
#include "ai/squad/commanders.h"

#include "ai/squad/go_codes.h"
#include "ai/squad/movement.h"
#include "ai/squad/places.h"
#include "ai/squad/posts.h"
#include "ai/squad/rooms.h"
#include "ai/squad/sight_aids.h"
#include "ai/squad/tasks/watch.h"

static PersonId first_able_player(const Bot *bot)
{
    PersonId found = NOBODY, commander = commander_of(bot->senses, bot->self->team);
    if (commander != NOBODY && officer_is_able(bot->senses, commander))
        return commander;
    FOR_EACH_OFFICER (id, bot->senses) {
        bool able = officer_body(bot->senses, id)->control == CONTROL_PLAYER &&
                    officer_is_able(bot->senses, id);
        if (able && (found == NOBODY || officer_body(bot->senses, id)->team == bot->self->team))
            found = id;
    }
    return found;
}

Progress positioning_follow(Bot *bot)
{
    Task *task = bot->task;
    if (task->person == NOBODY || !officer_is_able(bot->senses, task->person) ||
        officer_body(bot->senses, task->person)->control != CONTROL_PLAYER)
        task->person = first_able_player(bot);
    if (task->person == NOBODY)
        movement_stand(bot);
    else
        movement_follow(bot, task->person);
    return PROGRESS_RUNNING;
}

Progress positioning_hold(Bot *bot)
{
    bool has_cleared = bot->fireteam->source == SOURCE_OF_ORDER && bot->task->clears;
    if (bot->self->control == CONTROL_BOT && !(has_cleared && watch_keep(bot)))
        movement_keep_post(bot);
    return PROGRESS_RUNNING;
}

Progress positioning_await(Bot *bot)
{
    Progress progress = go_code_await(bot);
    return progress == PROGRESS_RUNNING ? positioning_hold(bot) : progress;
}

/* In a plan the leader goes to the very tile, and the rest come behind him. */
static Progress move_in_file(Bot *bot)
{
    if (bot->id != bot->fireteam->leader) {
        movement_follow(bot, bot->fireteam->leader);
        return PROGRESS_RUNNING;
    }
    const Place *place = bot->task->place;
    if (place && place->kind == PLACE_PERSON)
        bot->task->at = place_nearest(bot, place);
    bool beside = (place && (place->near || place->kind == PLACE_PERSON)) ||
                  (terrain_has(bot->terrain, bot->task->at, BLOCKS_WALK) &&
                   !terrain_has(bot->terrain, bot->task->at, IS_DOOR));
    Progress progress = movement_go(bot, bot->task->at, beside);
    return progress == PROGRESS_FAILED ? bot_fail(bot, movement_why_stuck(bot, bot->task->at))
                                       : progress;
}

static bool can_reach(const Bot *bot, Point at)
{
    NavRules rules = movement_rules(bot);
    Route route;
    return nav_route(bot->nav, bot->terrain, &rules, bot->self->at, at, false, &route);
}

Progress positioning_move(Bot *bot)
{
    Task *task = bot->task;
    if (bot->fireteam->source != SOURCE_OF_ORDER)
        return move_in_file(bot);
    if (!task->laid_out) {
        if (!can_reach(bot, task->at))
            return bot_fail(bot, movement_why_stuck(bot, task->at));
        posts_lay(bot, FORMATION_AROUND, task->at);
        task->laid_out = true;
    }
    return movement_keep_post(bot) && posts_are_manned(bot) ? PROGRESS_DONE : PROGRESS_RUNNING;
}

static bool overlooks(const void *context, Point at)
{
    const Bot *bot = context;
    if (!within_m(at, bot->task->at, bot->tuning->squad_cover_range) ||
        within_m(at, bot->task->at, 1) || movement_in_doorway(bot->terrain, at))
        return false;
    FOR_EACH_OFFICER (id, bot->senses)
        if (id != bot->id && point_equal(officer_of(bot->squad, id)->post, at))
            return false;
    return sight_line(bot->terrain, at, bot->task->at);
}

Progress positioning_cover(Bot *bot)
{
    Officer *officer = bot->officer;
    if (!point_is_somewhere(officer->post)) {
        NavRules rules = movement_rules(bot);
        officer->post = nav_nearest(bot->nav, bot->terrain, &rules, bot->self->at,
                                    NAV_ANY_LENGTH_DM, overlooks, bot, NULL);
        if (!point_is_somewhere(officer->post) && bot->id == bot->fireteam->leader)
            return bot_fail(bot, "there is nowhere to see it from");
        if (!point_is_somewhere(officer->post))
            officer->post = bot->self->at;
    }
    if (!movement_keep_post(bot))
        return PROGRESS_RUNNING;
    bot_face(bot, bot->task->at);
    bot->task->stacked = true;
    /* An order stands, but a plan has more steps. */
    return bot->fireteam->source == SOURCE_OF_PLAN && bot->id == bot->fireteam->leader
               ? PROGRESS_DONE
               : PROGRESS_RUNNING;
}

static int bar_strangers(const void *context, Point at)
{
    const Bot *bot = context;
    PersonId occupant = senses_occupant(bot->senses, at);
    return occupant == NOBODY || senses_is_officer(bot->senses, occupant) ? 0 : NAV_BARRED;
}

static bool shows_goal(const void *context, Point at)
{
    const Bot *bot = context;
    return within_m(at, bot->task->at, DARK_SIGHT_M) && sight_line(bot->terrain, at, bot->task->at);
}

/* Someone may stop up an aisle, so he makes for the nearest place that he can get to and see down
 * it from. */
static void find_vantage(Bot *bot)
{
    enum { FARTHEST_DM = 400 };
    Task *task = bot->task;
    NavRules rules = movement_open_rules();
    rules.local_toll = bar_strangers;
    rules.context = bot;
    Point vantage = nav_nearest(bot->nav, bot->terrain, &rules, bot->self->at, FARTHEST_DM,
                                shows_goal, bot, NULL);
    task->to = point_is_somewhere(vantage) ? vantage : task->to;
    task->laid_out = true;
}

Progress positioning_search(Bot *bot)
{
    Task *task = bot->task;
    if (bot->id != bot->fireteam->leader) {
        movement_follow(bot, bot->fireteam->leader);
        return PROGRESS_RUNNING;
    }
    bool found = task->person == NOBODY
                     ? !knowledge_doubts(&bot->squad->knowledge, bot->terrain, task->at)
                     : !set_has(&bot->squad->knowledge.at_large, task->person) ||
                           !within_m(known_position(bot->senses, task->person), task->at, 2);
    if (found)
        return PROGRESS_DONE;
    if (task->person == NOBODY && sight_aids_shine_at(bot, task->at))
        return PROGRESS_RUNNING;
    if (!task->laid_out && rooms_is_by_tall_furniture(bot->terrain, task->at))
        find_vantage(bot);
    bool to_vantage = task->laid_out && !point_equal(task->to, task->at);
    Progress progress = movement_go(bot, task->to, task->person != NOBODY && !to_vantage);
    if (progress == PROGRESS_DONE && to_vantage) {
        task->to = task->at;
        return PROGRESS_RUNNING;
    }
    /* To be there and still not see it means smoke, or a suspect who will not be moved. */
    return progress == PROGRESS_DONE && point_equal(task->to, task->at) ? PROGRESS_FAILED
                                                                        : progress;
}
