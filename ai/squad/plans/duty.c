#include "ai/squad/plans/duty.h"

#include "ai/squad/movement.h"
#include "ai/squad/plans/orders.h"
#include "ai/squad/plans/plan.h"
#include "ai/squad/plans/tactic.h"
#include "ai/squad/tasks/clear.h"
#include "ai/squad/tasks/entry.h"
#include "ai/squad/tasks/errands.h"
#include "ai/squad/tasks/positioning.h"
#include "ai/squad/tasks/task.h"

/* Every member runs his own part of a task by the one function for its kind. */
static Progress (*const RUNS[TASK_KIND_COUNT])(Bot *bot) = {
    [TASK_FOLLOW] = positioning_follow, [TASK_HOLD] = positioning_hold,
    [TASK_AWAIT] = positioning_await,   [TASK_MOVE] = positioning_move,
    [TASK_COVER] = positioning_cover,   [TASK_WORK] = errand_work,
    [TASK_THROW] = errand_throw,        [TASK_ENTRY] = entry_run,
    [TASK_CLEAR] = clear_run,           [TASK_ESCORT] = errand_escort,
    [TASK_COLLECT] = errand_collect,    [TASK_SEARCH] = positioning_search,
};

static void begin_next(Bot *bot)
{
    if (bot->fireteam->source == SOURCE_OF_PLAN)
        plan_next(bot);
    else if (bot->fireteam->source == SOURCE_OF_TACTIC)
        tactic_next(bot);
    else
        task_begin(bot->squad, bot->senses, bot->officer->fireteam, (Task){.kind = TASK_FOLLOW});
}

static void finish(Bot *bot, Progress how)
{
    if (bot->fireteam->source == SOURCE_OF_PLAN)
        plan_task_ended(bot, how);
    else if (bot->fireteam->source == SOURCE_OF_TACTIC)
        tactic_task_ended(bot, how);
    else
        order_task_ended(bot, how);
}

/* Whether the man in the lead has for a long while neither got anywhere nor done any work. */
static bool is_bogged_down(Bot *bot)
{
    enum { HEADWAY_M = 3, LONG_WHILE = 25 * TICKS_PER_SECOND };
    Task *task = bot->task;
    const Person *lead =
        officer_body(bot->senses, task->worker != NOBODY ? task->worker : bot->fireteam->leader);
    if (!within_m(lead->at, task->got_to, HEADWAY_M) || person_is_working(lead) ||
        bot->sees_suspect) {
        task->got_to = lead->at;
        task->got_on_at = bot->senses->now;
    }
    return bot->senses->now - max_int(task->got_on_at, task->began) > LONG_WHILE;
}

static Progress run(Bot *bot)
{
    Task *task = bot->task;
    const TaskInfo *info = &TASK_INFO[task->kind];
    if (task->code != 0) {
        task->began = bot->senses->now;
        /* An entry gets ready while it waits for its go-code. */
        if (task->kind != TASK_ENTRY && task->kind != TASK_AWAIT) {
            movement_stand(bot);
            return PROGRESS_RUNNING;
        }
    }
    if (task->until != 0 && bot->senses->now >= task->until)
        return PROGRESS_DONE;
    if (info->patience_s > 0 &&
        (is_bogged_down(bot) || bot->senses->now - task->began > SECONDS(info->patience_s)))
        return bot_fail(bot, "it is taking too long");
    return RUNS[task->kind](bot);
}

void duty_carry_on(Bot *bot)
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
