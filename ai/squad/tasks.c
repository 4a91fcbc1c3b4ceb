#include "ai/squad/tasks.h"

#include "ai/squad/legs.h"
#include "ai/squad/picture.h"
#include "ai/squad/plan.h"
#include "ai/squad/posts.h"

static PersonId first_able_player(const Bot *bot)
{
    PersonId found = NOBODY;
    FOR_EACH_OFFICER (id) {
        bool able = officer_of(bot->squad, id)->control == CONTROL_PLAYER &&
                    officer_is_able(bot->world, id);
        if (able && (found == NOBODY || bot->world->people[id].team == bot->self->team))
            found = id;
    }
    return found;
}

static Progress follow(Bot *bot)
{
    CrewTask *task = bot->task;
    if (task->person == NOBODY || !officer_is_able(bot->world, task->person) ||
        officer_of(bot->squad, task->person)->control != CONTROL_PLAYER)
        task->person = first_able_player(bot);
    if (task->person == NOBODY)
        legs_stand(bot);
    else
        legs_follow(bot, task->person);
    return PROGRESS_RUNNING;
}

static Progress hold(Bot *bot)
{
    if (bot->officer->control == CONTROL_BOT)
        legs_keep_post(bot);
    return PROGRESS_RUNNING;
}

static Progress await(Bot *bot)
{
    Progress progress = plan_await(bot);
    return progress == PROGRESS_RUNNING ? hold(bot) : progress;
}

/* In a plan the leader goes to the very tile, and the rest come behind him. */
static Progress move_in_file(Bot *bot)
{
    if (bot->id != bot->crew->leader) {
        legs_follow(bot, bot->crew->leader);
        return PROGRESS_RUNNING;
    }
    const Place *place = bot->task->place;
    if (place && place->kind == PLACE_PERSON)
        bot->task->at = plan_locate(bot, place);
    bool beside = (place && (place->near || place->kind == PLACE_PERSON)) ||
                  (terrain_has(bot->terrain, bot->task->at, BLOCKS_WALK) &&
                   !terrain_has(bot->terrain, bot->task->at, IS_DOOR));
    Progress progress = legs_go(bot, bot->task->at, beside);
    return progress == PROGRESS_FAILED ? bot_fail(bot, legs_why_stuck(bot, bot->task->at))
                                       : progress;
}

static bool can_reach(const Bot *bot, Point at)
{
    NavRules rules = legs_rules(bot);
    Route route;
    return nav_route(bot->nav, bot->terrain, &rules, bot->self->at, at, false, &route);
}

static Progress move(Bot *bot)
{
    CrewTask *task = bot->task;
    if (bot->crew->source != SOURCE_OF_ORDER)
        return move_in_file(bot);
    if (!task->laid_out) {
        if (!can_reach(bot, task->at))
            return bot_fail(bot, legs_why_stuck(bot, task->at));
        posts_lay(bot, FORMATION_AROUND, task->at);
        task->laid_out = true;
    }
    return legs_keep_post(bot) && posts_are_manned(bot) ? PROGRESS_DONE : PROGRESS_RUNNING;
}

static bool overlooks(const void *context, Point at)
{
    const Bot *bot = context;
    if (!within_m(at, bot->task->at, bot->tuning->squad_cover_range) ||
        within_m(at, bot->task->at, 1) || legs_in_doorway(bot->terrain, at))
        return false;
    FOR_EACH_OFFICER (id)
        if (id != bot->id && point_equal(officer_of(bot->squad, id)->post, at))
            return false;
    return sight_line(bot->terrain, at, bot->task->at);
}

static Progress cover(Bot *bot)
{
    Officer *officer = bot->officer;
    if (!point_is_somewhere(officer->post)) {
        NavRules rules = legs_rules(bot);
        officer->post = nav_nearest(bot->nav, bot->terrain, &rules, bot->self->at,
                                    NAV_ANY_LENGTH_DM, overlooks, bot, NULL);
        if (!point_is_somewhere(officer->post) && bot->id == bot->crew->leader)
            return bot_fail(bot, "there is nowhere to see it from");
        if (!point_is_somewhere(officer->post))
            officer->post = bot->self->at;
    }
    if (!legs_keep_post(bot))
        return PROGRESS_RUNNING;
    bot_face(bot, bot->task->at);
    /* An order stands, but a plan has more steps. */
    return bot->crew->source == SOURCE_OF_PLAN && bot->id == bot->crew->leader ? PROGRESS_DONE
                                                                               : PROGRESS_RUNNING;
}

static Progress search(Bot *bot)
{
    CrewTask *task = bot->task;
    if (bot->id != bot->crew->leader) {
        legs_follow(bot, bot->crew->leader);
        return PROGRESS_RUNNING;
    }
    bool found = task->person == NOBODY
                     ? !picture_doubts(&bot->squad->picture, bot->terrain, task->at)
                     : !set_has(&bot->squad->picture.at_large, task->person) ||
                           !within_m(known_position(bot->world, task->person), task->at, 2);
    if (found)
        return PROGRESS_DONE;
    Progress progress = legs_go(bot, task->to, task->person != NOBODY);
    /* To be there and still not see it means smoke, or a suspect who will not be moved. */
    return progress == PROGRESS_DONE && point_equal(task->to, task->at) ? PROGRESS_FAILED
                                                                        : progress;
}

const TaskInfo TASK_INFO[TASK_KIND_COUNT] = {
    [TASK_NONE] = {.tell = "ready", .leash_m = 6},
    [TASK_FOLLOW] = {follow, "following", .leash_m = 10},
    [TASK_HOLD] = {hold, "holding", .leash_m = 3},
    [TASK_AWAIT] = {await, "awaiting go", .leash_m = 3},
    [TASK_MOVE] = {move, "moving", .leash_m = 6, .patience_s = 240},
    [TASK_COVER] = {cover, "covering", .leash_m = 3},
    [TASK_WORK] = {errand_work, "working", .leash_m = 10, .patience_s = 240},
    [TASK_THROW] = {errand_throw, "throwing", .leash_m = 3, .patience_s = 240},
    [TASK_ENTRY] = {entry_run, "stacking", .leash_m = 6, .patience_s = 240},
    [TASK_CLEAR] = {clear_run, "clearing", .leash_m = 20, .pursues = true, .patience_s = 90},
    [TASK_ESCORT] = {errand_escort, "escorting", .leash_m = 6, .patience_s = 300},
    [TASK_COLLECT] = {errand_collect, "collecting", .leash_m = 6, .patience_s = 300},
    [TASK_SEARCH] = {search, "searching", .leash_m = 20, .pursues = true, .patience_s = 120},
};

int task_leash_m(const Bot *bot)
{
    /* Those who have finished an order, and were never told to hold, are as free as followers. */
    bool idle = bot->task->kind == TASK_HOLD && bot->crew->source == SOURCE_OF_ORDER &&
                bot->crew->order != ORDER_HOLD && !point_is_somewhere(bot->task->door);
    return TASK_INFO[idle ? TASK_FOLLOW : bot->task->kind].leash_m;
}

void task_begin(Squad *squad, const World *world, Team crew, CrewTask task)
{
    /* Those who wait keep the formation that they are in. */
    if (task.kind != TASK_HOLD && task.kind != TASK_AWAIT)
        posts_clear(squad, crew);
    task.began = world->tick;
    squad->crews[crew].task = task;
    squad->crews[crew].loud_until = 0;
    for (Officer *officer = squad->officers; officer < squad->officers + MAX_OFFICERS; officer++)
        if (officer->crew == crew && officer->attempt_state == ATTEMPT_OVER)
            officer->attempt_state = ATTEMPT_NONE;
}

Progress task_turn_to_clearing(Bot *bot, Point at)
{
    bool loud = bot->task->thrown || bot->task->opening != OPENING_QUIET;
    CrewTask task = {.kind = TASK_CLEAR, .at = at, .door = bot->task->door};
    task_begin(bot->squad, bot->world, bot->officer->crew, task);
    if (loud)
        bot->crew->loud_until = bot->world->tick + bot->tuning->squad_entry_time;
    return clear_run(bot);
}

static void begin_next(Bot *bot)
{
    if (bot->crew->source == SOURCE_OF_PLAN)
        plan_next(bot);
    else if (bot->crew->source == SOURCE_OF_TACTIC)
        tactic_next(bot);
    else
        task_begin(bot->squad, bot->world, bot->officer->crew, (CrewTask){.kind = TASK_FOLLOW});
}

static void finish(Bot *bot, Progress how)
{
    if (bot->crew->source == SOURCE_OF_PLAN)
        plan_task_ended(bot, how);
    else if (bot->crew->source == SOURCE_OF_TACTIC)
        tactic_task_ended(bot, how);
    else
        order_task_ended(bot, how);
}

/* Whether the man in the lead has for a long while neither got anywhere nor done any work. */
static bool is_bogged_down(Bot *bot)
{
    enum { HEADWAY_M = 3, LONG_WHILE = 25 * TICKS_PER_SECOND };
    CrewTask *task = bot->task;
    const Person *lead =
        &bot->world->people[task->worker != NOBODY ? task->worker : bot->crew->leader];
    if (!within_m(lead->at, task->got_to, HEADWAY_M) || person_is_working(lead) ||
        bot->sees_suspect) {
        task->got_to = lead->at;
        task->got_on_at = bot->world->tick;
    }
    return bot->world->tick - max_int(task->got_on_at, task->began) > LONG_WHILE;
}

static Progress run(Bot *bot)
{
    CrewTask *task = bot->task;
    const TaskInfo *info = &TASK_INFO[task->kind];
    if (task->code != 0) {
        task->began = bot->world->tick;
        /* An entry gets ready while it waits for its go-code. */
        if (task->kind != TASK_ENTRY && task->kind != TASK_AWAIT) {
            legs_stand(bot);
            return PROGRESS_RUNNING;
        }
    }
    if (task->until != 0 && bot->world->tick >= task->until)
        return PROGRESS_DONE;
    if (info->patience_s > 0 &&
        (is_bogged_down(bot) || bot->world->tick - task->began > SECONDS(info->patience_s)))
        return bot_fail(bot, "it is taking too long");
    return info->run(bot);
}

void task_carry_on(Bot *bot)
{
    enum { MOST_IN_A_TICK = 4 };
    int commands = bot->out->count;
    for (int i = 0; i < MOST_IN_A_TICK && bot->out->count == commands; i++) {
        if (bot->task->kind == TASK_NONE)
            begin_next(bot);
        if (bot->task->kind == TASK_NONE)
            continue;
        Progress progress = run(bot);
        if (progress == PROGRESS_RUNNING)
            return;
        finish(bot, progress);
    }
}
