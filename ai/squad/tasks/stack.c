#include "ai/squad/tasks/stack.h"

#include "ai/squad/movement.h"
#include "ai/squad/posts.h"
#include "ai/squad/rooms.h"

bool stack_lay_out(Bot *bot)
{
    Task *task = bot->task;
    if (task->laid_out)
        return true;
    bool is_way = rooms_is_way_in(bot->terrain, task->at);
    task->way = is_way ? rooms_way(bot, task->at, task->way.front) : (Doorway){.at = NOWHERE};
    if (!point_is_somewhere(task->way.at)) {
        bot_fail(bot, is_way ? movement_why_stuck(bot, task->at) : REFUSAL_TEXTS[REFUSAL_NO_DOOR]);
        return false;
    }
    posts_lay(bot, FORMATION_STACK, task->way.front);
    task->laid_out = true;
    task->ready_by = NEVER;
    return true;
}

Progress stack_wait(Bot *bot)
{
    PersonId ahead = bot->task->worker != NOBODY ? bot->task->worker : bot->fireteam->leader;
    /* One for whom there was no room by the door keeps up with the rest. */
    if (!point_is_somewhere(bot->officer->post) && ahead != bot->id) {
        movement_follow(bot, ahead);
        bot->officer->post = NOWHERE;
    } else if (movement_keep_post(bot) && !point_is_somewhere(bot->self->peeking))
        bot_face(bot, bot->task->way.at);
    return PROGRESS_RUNNING;
}

void stack_close_up(Bot *bot)
{
    if (bot->self->stance != STANCE_STACKED && point_equal(bot->self->at, bot->officer->post) &&
        !point_is_somewhere(bot->self->peeking) &&
        movement_can_be_passed(bot->terrain, bot->self->at) && !movement_bars_teammate(bot))
        bot_try(bot, (Command){.kind = COMMAND_STANCE, .option = STANCE_STACKED});
}

/* The worker stays the same for as long as he has what the work needs. */
void stack_pick_worker(Bot *bot, const Command *command)
{
    Task *task = bot->task;
    ItemKind tool = bot_tool_for(bot, command);
    bool suits = task->worker != NOBODY &&
                 members_includes(&bot->fireteam->members, task->worker) &&
                 (tool == NO_TOOL || officer_carried(bot->senses, task->worker, tool) != NO_ITEM);
    if (!suits)
        task->worker = members_carrier(bot->senses, &bot->fireteam->members, tool, task->way.front);
    if (task->worker == bot->id)
        posts_take_frame(bot);
}

Progress stack_work(Bot *bot, Command command)
{
    Task *task = bot->task;
    stack_pick_worker(bot, &command);
    if (task->worker == NOBODY)
        return bot_fail(bot, REFUSAL_TEXTS[REFUSAL_NOT_CARRIED]);
    if (task->worker != bot->id)
        return stack_wait(bot);

    if (command.kind == COMMAND_THROW)
        bot->officer->post = task->way.front;
    bool in_reach = within_reach(bot->terrain, bot->self->at, task->way.at);
    if (!point_equal(bot->self->at, bot->officer->post) && !(in_reach && movement_keep_post(bot))) {
        Progress progress =
            in_reach ? PROGRESS_RUNNING : movement_go(bot, bot->officer->post, false);
        return progress == PROGRESS_FAILED ? bot_fail(bot, movement_why_stuck(bot, task->way.at))
                                           : PROGRESS_RUNNING;
    }
    Progress progress = bot_perform(bot, command);
    return progress == PROGRESS_FAILED ? bot_fail(bot, REFUSAL_TEXTS[bot->officer->outcome])
                                       : progress;
}

/* Those who are late for an entry catch up while the door is being opened. */
bool stack_is_ready(Bot *bot)
{
    Task *task = bot->task;
    if (task->stacked)
        return true;
    if (task->ready_by == NEVER && within_m(bot->self->at, task->way.at, 3))
        task->ready_by = bot->senses->now + bot->tuning->squad_stack_patience;
    bool overdue = bot->senses->now >= task->ready_by && task->code == 0 &&
                   task->opening != OPENING_CHARGE &&
                   (task->opening != OPENING_NONE || task->kind == TASK_PROBE);
    task->stacked = task->hasty || overdue || posts_are_manned(bot);
    bool only_waits = task->kind == TASK_PROBE && task->command.kind == COMMAND_NONE;
    if (task->stacked && task->code != 0 && !only_waits)
        bot_report(bot, "Stacked and ready. On your go.");
    return task->stacked;
}
