#include "ai/squad/tasks/probe.h"

#include "ai/squad/movement.h"
#include "ai/squad/tasks/stack.h"

static bool goes_unnoticed(CommandKind command)
{
    return command == COMMAND_MIRROR || command == COMMAND_LISTEN || command == COMMAND_MARKSMAN ||
           command == COMMAND_USE;
}

static Progress send_marksman(Bot *bot)
{
    bot->squad->marksman_window = bot->task->command.at;
    if (point_equal(bot->senses->marksman->window, bot->task->command.at))
        return PROGRESS_DONE;
    return bot_perform(bot, bot->task->command) == PROGRESS_FAILED ? PROGRESS_FAILED
                                                                   : PROGRESS_RUNNING;
}

/* One man goes, and the rest wait at the door for the dark. He holds his hand for a go-code. */
static Progress cut_power(Bot *bot)
{
    Task *task = bot->task;
    if (bot->senses->known->lights.power_cut)
        return PROGRESS_DONE;
    if (!members_includes(&bot->fireteam->members, task->worker))
        task->worker = members_nearest(bot->senses, &bot->fireteam->members, task->command.at);
    if (task->worker != bot->id)
        return stack_wait(bot);
    Progress progress = movement_go(bot, task->command.at, true);
    if (progress == PROGRESS_DONE && task->code == 0)
        progress = bot_perform(bot, task->command);
    return progress == PROGRESS_FAILED ? progress : PROGRESS_RUNNING;
}

/* What a mirror shows may take its holder away before he can say that he has looked. */
static Progress work(Bot *bot)
{
    const Task *task = bot->task;
    if (task->command.kind == COMMAND_NONE)
        return PROGRESS_DONE;
    if (task->command.kind == COMMAND_USE)
        return cut_power(bot);
    if (task->command.kind == COMMAND_MARKSMAN)
        return send_marksman(bot);
    if (task->command.kind == COMMAND_MIRROR &&
        point_equal(officer_body(bot->senses, task->worker)->peeking, task->at))
        return PROGRESS_DONE;
    return stack_work(bot, task->command);
}

Progress probe_run(Bot *bot)
{
    Task *task = bot->task;
    if (!stack_lay_out(bot))
        return PROGRESS_FAILED;
    if (point_is_somewhere(bot->self->peeking) && task->command.kind != COMMAND_MIRROR)
        bot_try(bot, (Command){.kind = COMMAND_STOP});
    /* Those who are only to wait, or to come up and see, first get there. */
    bool may_begin =
        task->command.kind == COMMAND_NONE
            ? stack_is_ready(bot)
            : goes_unnoticed(task->command.kind) || (stack_is_ready(bot) && task->code == 0);
    if (task->until != 0 || !may_begin)
        return stack_wait(bot);
    Progress progress = work(bot);
    if (progress != PROGRESS_DONE)
        return progress;
    Ticks from = task->command.kind == COMMAND_MARKSMAN ? bot->senses->marksman->ready_at + 1 : 0;
    task->until = max_int(from, bot->senses->now) + task->pause;
    return task->until == bot->senses->now ? PROGRESS_DONE : PROGRESS_RUNNING;
}
