/* What players and the inspector are shown of the squad. */
#include <string.h>

#include "ai/squad/brain/brain.h"
#include "ai/squad/go_codes.h"
#include "ai/squad/plans/order_tasks.h"
#include "ai/squad/plans/plan.h"
#include "ai/squad/squad.h"
#include "ai/squad/tasks/task.h"
#include "game/base/text.h"

/* The way in that he is stacked at, or on his way to; or NOWHERE. */
static Point door_of(const Squad *squad, PersonId officer)
{
    const Fireteam *fireteam = &squad->fireteams[squad->officers[officer_place(officer)].fireteam];
    const Task *task = &fireteam->task;
    if (!members_includes(&fireteam->members, officer))
        return NOWHERE;
    if (task->kind == TASK_ENTRY || task->kind == TASK_PROBE)
        return task->at;
    if (fireteam->source == SOURCE_OF_PLAN)
        return plan_stack_door(fireteam);
    return task->kind == TASK_HOLD ? task->way.at : NOWHERE;
}

/* A man who is only lent to it does not make it another team. */
static Team team_of(const Squad *squad, const SquadSenses *senses, FireteamId id)
{
    bool has[TEAM_COUNT] = {false};
    FOR_EACH_OFFICER (who, senses)
        if (officer_body(senses, who)->control != CONTROL_PLAYER &&
            squad->officers[officer_place(who)].home == id)
            has[officer_body(senses, who)->team] = true;
    return has[TEAM_RED] == has[TEAM_BLUE] ? TEAM_LEAD : has[TEAM_RED] ? TEAM_RED : TEAM_BLUE;
}

int squad_list_orders(const Squad *squad, const World *world, TeamOrder orders[MAX_TEAM_ORDERS])
{
    const SquadSenses sensed = senses_of_squad(world), *senses = &sensed;
    int count = 0;
    for (FireteamId id = 0; id < TEAM_COUNT; id++) {
        const Fireteam *it = &squad->fireteams[id];
        if (it->source == SOURCE_OF_ORDER && !it->order_over && it->members.count > 0)
            orders[count++] = (TeamOrder){team_of(squad, senses, id), it->order, it->ordered_to,
                                          .code = it->task.code};
    }
    for (int i = 0; i < squad->queue_count; i++) {
        const Command *command = &squad->queue[i].command;
        orders[count++] = (TeamOrder){command->team, (Order)command->option,
                                      order_place(senses, command), command->code, .queued = true};
    }
    return count;
}

BotStatus squad_bot_status(const Squad *squad, PersonId officer)
{
    const Officer *own = &squad->officers[officer_place(officer)];
    return (BotStatus){go_code_awaited_by(squad, officer), door_of(squad, officer), own->engagement,
                       .loud = own->loud && squad->tactic == TACTIC_NONE};
}

const char *squad_tell(const Squad *squad, const World *world, PersonId officer)
{
    const SquadSenses sensed = senses_of_squad(world), *senses = &sensed;
    if (officer_body(senses, officer)->control == CONTROL_PLAYER ||
        !officer_is_able(senses, officer))
        return "";
    const ActionDef *action = bot_action(squad, senses, officer);
    if (action && action->activity != ACTIVITY_OFFICER_DUTY)
        return action->tell;
    const Task *task = &squad->fireteams[squad->officers[officer_place(officer)].fireteam].task;
    if (task->code != 0 && (task->kind != TASK_ENTRY || task->stacked))
        return TASK_INFO[TASK_AWAIT].tell;
    if (task->kind == TASK_HOLD && point_is_somewhere(task->way.at))
        return "stacked";
    const Officer *own = &squad->officers[officer_place(officer)];
    if (own->watched_at == senses->now && point_is_somewhere(own->watching_from))
        return "watching";
    if (task->kind == TASK_ENTRY && task->stacked && !point_is_somewhere(task->other_way))
        return "going in";
    return task->tell ? task->tell : TASK_INFO[task->kind].tell;
}

static void add_belief(Inspection *out, const char *label, const char *value)
{
    text_format(out->beliefs[out->belief_count++].text, sizeof out->beliefs[0].text, "%s: %s",
                label, value);
}

void squad_inspect(const Squad *squad, const World *world, Nav *nav, Flood *flood, PersonId officer,
                   Inspection *out)
{
    const SquadSenses sensed = senses_of_squad(world), *senses = &sensed;
    memset(out, 0, sizeof *out);
    if (officer_body(senses, officer)->control == CONTROL_PLAYER)
        return;
    /* Reading an input may fill a cache, and looking must not change the match. */
    Squad copy = *squad;
    Bot bot = bot_make(&copy, senses, nav, flood, NULL, NULL, officer);
    out->who = officer;
    text_copy(out->title, sizeof out->title, bot.self->title);
    bot_brain_inspect(&bot, out);

    static const char *const SOURCES[] = {"none", "an order", "a plan", "the tactic"};
    add_belief(out, "task", TASK_INFO[bot.task->kind].tell);
    add_belief(out, "given by", SOURCES[bot.fireteam->source]);
    if (bot.task->code != 0)
        add_belief(out, "waits for", senses->content->map.go_codes[bot.task->code - 1]);
}
