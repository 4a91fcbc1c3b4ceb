#include "ai/squad/plans/duty.h"

#include "ai/squad/doors/choice.h"
#include "ai/squad/headway.h"
#include "ai/squad/movement.h"
#include "ai/squad/plans/orders.h"
#include "ai/squad/plans/plan.h"
#include "ai/squad/plans/tactic.h"
#include "ai/squad/tasks/clear.h"
#include "ai/squad/tasks/entry.h"
#include "ai/squad/tasks/errands.h"
#include "ai/squad/tasks/positioning.h"
#include "ai/squad/tasks/probe.h"

/* Every member runs his own part of a task by the one function for its kind. */
static Progress (*const RUNS[TASK_KIND_COUNT])(Bot *bot) = {
    [TASK_FOLLOW] = positioning_follow, [TASK_HOLD] = positioning_hold,
    [TASK_AWAIT] = positioning_await,   [TASK_MOVE] = positioning_move,
    [TASK_COVER] = positioning_cover,   [TASK_WORK] = errand_work,
    [TASK_THROW] = errand_throw,        [TASK_ENTRY] = entry_run,
    [TASK_CLEAR] = clear_run,           [TASK_ESCORT] = errand_escort,
    [TASK_COLLECT] = errand_collect,    [TASK_SEARCH] = positioning_search,
    [TASK_TAKE] = doors_choose,         [TASK_PROBE] = probe_run,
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
    if (bot->officer->fireteam == SECOND_PAIR)
        doors_recall_pair(bot->squad, bot->senses);
    else if (bot->fireteam->source == SOURCE_OF_PLAN)
        plan_task_ended(bot, how);
    else if (bot->fireteam->source == SOURCE_OF_TACTIC)
        tactic_task_ended(bot, how);
    else
        order_task_ended(bot, how);
}

static Progress run(Bot *bot)
{
    Task *task = bot->task;
    /* Those who are to go through a door get ready while they wait for their go-code. */
    bool gets_ready =
        task->kind == TASK_ENTRY || task->kind == TASK_TAKE || task->kind == TASK_PROBE;
    if (task->code != 0 && !gets_ready && task->kind != TASK_AWAIT) {
        movement_stand(bot);
        return PROGRESS_RUNNING;
    }
    bool over = task->until != 0 && bot->senses->now >= task->until;
    Progress progress = over ? PROGRESS_DONE : RUNS[task->kind](bot);
    return task->kind == TASK_PROBE && progress != PROGRESS_RUNNING ? doors_choose(bot) : progress;
}

void duty_carry_on(Bot *bot)
{
    enum { MOST_IN_A_TICK = 4 };
    int commands = bot->out->count;
    FireteamId own = bot->officer->fireteam;
    for (int i = 0;
         i < MOST_IN_A_TICK && bot->out->count == commands && bot->officer->fireteam == own; i++) {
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

/* A tactic is never told to wait, so it has to get on even when it has nothing to do. */
static bool is_told_to_wait(const Bot *bot)
{
    const Task *task = bot->task;
    return task->code != 0 || entry_waits_for_partner(bot->squad, bot->senses, bot->fireteam) ||
           (!TASK_INFO[task->kind].ends && bot->fireteam->source != SOURCE_OF_TACTIC);
}

/* The way out of a stall is the same whatever led to it: each drops what he was trying, and the
 * task fails. A tactic then leaves that goal alone for a while, and uses force at the next door. */
void duty_review(Bot *leader)
{
    Squad *squad = leader->squad;
    Fireteam *fireteam = leader->fireteam;
    if (is_told_to_wait(leader)) {
        fireteam->headway.since = leader->senses->now;
        return;
    }
    if (!headway_has_stalled(squad, leader->senses, fireteam))
        return;
    for (int i = 0; i < fireteam->members.count; i++) {
        Bot bot = bot_make(squad, leader->senses, leader->nav, leader->flood, leader->log,
                           leader->out, fireteam->members.ids[i]);
        const ActionDef *action = bot_action(squad, bot.senses, bot.id);
        if (action && action->activity != ACTIVITY_OFFICER_DUTY)
            bot_pass_over(&bot, action->activity, bot.officer->choice.target.person,
                          bot.tuning->squad_stall_time / 2);
        utility_end(&bot.officer->choice, bot.senses->now);
        walker_reset(&bot.officer->walker);
    }
    squad->gave_up = fireteam->source == SOURCE_OF_TACTIC && leader->senses->objective_count > 0 &&
                     fireteam->headway.stalls >= leader->tuning->squad_most_stalls;
    finish(leader, bot_fail(leader, "it is taking too long"));
}
