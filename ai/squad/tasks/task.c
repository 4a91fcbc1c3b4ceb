#include "ai/squad/tasks/task.h"

#include "ai/squad/posts.h"

const TaskInfo TASK_INFO[TASK_KIND_COUNT] = {
    [TASK_NONE] = {"ready", .leash_m = 6},
    [TASK_FOLLOW] = {"following", .leash_m = 10},
    [TASK_HOLD] = {"holding", .leash_m = 3},
    [TASK_AWAIT] = {TELL_AWAITING_GO, .leash_m = 3},
    [TASK_MOVE] = {"moving", .leash_m = 6, .ends = true},
    [TASK_COVER] = {"covering", .leash_m = 3},
    [TASK_WORK] = {"working", .leash_m = 10, .ends = true},
    [TASK_THROW] = {"throwing", .leash_m = 3, .ends = true},
    [TASK_ENTRY] = {"stacking", .leash_m = 6, .ends = true},
    [TASK_CLEAR] = {"clearing", .leash_m = 20, .pursues = true, .ends = true},
    [TASK_ESCORT] = {"escorting", .leash_m = 6, .ends = true},
    [TASK_COLLECT] = {"collecting", .leash_m = 6, .ends = true},
    [TASK_SEARCH] = {"searching", .leash_m = 20, .pursues = true, .ends = true},
    [TASK_TAKE] = {"looking", .leash_m = 6, .ends = true},
    [TASK_PROBE] = {"looking", .leash_m = 6, .ends = true},
};

int task_leash_m(const Bot *bot)
{
    /* Those who have finished an order, and were never told to hold, are as free as followers. */
    bool idle = bot->task->kind == TASK_HOLD && bot->fireteam->source == SOURCE_OF_ORDER &&
                bot->fireteam->order != ORDER_HOLD && !point_is_somewhere(bot->task->way.at);
    return TASK_INFO[idle ? TASK_FOLLOW : bot->task->kind].leash_m;
}

void task_begin(Squad *squad, const SquadSenses *senses, FireteamId fireteam, Task task)
{
    /* Those who wait keep the formation that they are in. */
    if (task.kind != TASK_HOLD && task.kind != TASK_AWAIT)
        posts_clear(squad, fireteam);
    task.began = senses->now;
    squad->fireteams[fireteam].task = task;
    squad->fireteams[fireteam].loud_until = 0;
    for (Officer *officer = squad->officers; officer < squad->officers + MAX_OFFICERS; officer++)
        if (officer->fireteam == fireteam && officer->attempt_state == ATTEMPT_OVER)
            officer->attempt_state = ATTEMPT_NONE;
}

Fireteam *task_partner(Squad *squad, const Fireteam *fireteam)
{
    if (!point_is_somewhere(fireteam->task.other_way))
        return NULL;
    FOR_EACH_FIRETEAM (other, squad)
        if (other != fireteam && other->members.count > 0 &&
            point_is_somewhere(other->task.other_way))
            return other;
    return NULL;
}
