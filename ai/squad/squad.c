#include "ai/squad/squad.h"

#include <string.h>

#include "ai/squad/brain/brain.h"
#include "ai/squad/go_codes.h"
#include "ai/squad/movement.h"
#include "ai/squad/plans/duty.h"
#include "ai/squad/plans/orders.h"
#include "ai/squad/plans/plan.h"
#include "ai/squad/plans/tactic.h"
#include "ai/squad/tasks/task.h"
#include "game/base/text.h"

const char *const TACTIC_NAMES[TACTIC_COUNT] = {"none", "dynamic", "stealth", "rush"};

void squad_start(Squad *squad, const World *world, Tactic tactic, int plan)
{
    const SquadSenses sensed = senses_of_squad(world), *senses = &sensed;
    memset(squad, 0, sizeof *squad);
    squad->tactic = plan == NO_INDEX ? tactic : TACTIC_NONE;
    squad->archetype = content_find_archetype(senses->content, "officer");
    squad->started_with_plan = plan != NO_INDEX;
    knowledge_start(&squad->knowledge);
    for (int i = 0; i < MAX_OFFICERS; i++)
        utility_start(&squad->officers[i].choice);
    if (plan != NO_INDEX)
        plan_load(squad, senses, plan);
    else if (tactic != TACTIC_NONE)
        squad->fireteams[TEAM_LEAD].source = SOURCE_OF_TACTIC;
}

/* He joins whatever the other bots of his team are doing. */
static Team fireteam_to_join(Squad *squad, const SquadSenses *senses, PersonId officer)
{
    Team team = officer_body(senses, officer)->team;
    FOR_EACH_OFFICER (id, senses)
        if (id != officer && person_on_map(officer_body(senses, id)) &&
            officer_body(senses, id)->team == team &&
            officer_body(senses, id)->control != CONTROL_PLAYER)
            return officer_of(squad, id)->fireteam;
    return squad->tactic != TACTIC_NONE ? TEAM_LEAD : team;
}

void squad_take_on(Squad *squad, const World *world, PersonId officer)
{
    const SquadSenses sensed = senses_of_squad(world), *senses = &sensed;
    Officer *own = officer_of(squad, officer);
    *own = (Officer){.fireteam = fireteam_to_join(squad, senses, officer),
                     .logged_slot = NO_INDEX,
                     .stepped = LONG_AGO,
                     .followed_at = LONG_AGO,
                     .held_up_since = NEVER};
    utility_start(&own->choice);
}

static void call_roll(Squad *squad, const SquadSenses *senses)
{
    for (int team = 0; team < TEAM_COUNT; team++)
        squad->fireteams[team].member_count = 0;
    FOR_EACH_OFFICER (id, senses) {
        Officer *officer = officer_of(squad, id);
        Fireteam *fireteam = &squad->fireteams[officer->fireteam];
        if (officer_body(senses, id)->control != CONTROL_PLAYER && officer_is_able(senses, id))
            fireteam->members[fireteam->member_count++] = id;
        else
            utility_end(&officer->choice, senses->now);
    }
    for (Fireteam *fireteam = squad->fireteams; fireteam < squad->fireteams + TEAM_COUNT;
         fireteam++) {
        if (!fireteam_includes(fireteam, fireteam->leader))
            fireteam->leader = fireteam->member_count > 0 ? fireteam->members[0] : NOBODY;
        if (fireteam->source == SOURCE_OF_TACTIC && squad->knowledge.news)
            tactic_reconsider(fireteam, senses);
    }
    squad->roll_called = true;
}

static bool chooses_for_himself(const Bot *bot)
{
    return bot->self->control == CONTROL_BOT || bot->task->kind == TASK_CLEAR ||
           bot->fireteam->covering;
}

void squad_think(Squad *squad, const World *world, Nav *nav, Flood *flood, EventLog *log,
                 CommandList *out)
{
    const SquadSenses sensed = senses_of_squad(world), *senses = &sensed;
    knowledge_update(squad, senses);
    call_roll(squad, senses);
    for (const Fireteam *fireteam = squad->fireteams; fireteam < squad->fireteams + TEAM_COUNT;
         fireteam++) {
        for (int i = 0; i < fireteam->member_count; i++) {
            Bot bot = bot_make(squad, senses, nav, flood, log, out, fireteam->members[i]);
            bot_review_work(&bot);
            movement_let_by(&bot);
            if (!chooses_for_himself(&bot)) {
                utility_end(&bot.officer->choice, senses->now);
                duty_carry_on(&bot);
            } else if (!bot_is_stunned(&bot)) {
                bot_brain_act(&bot);
            }
        }
    }
}

bool squad_plan_ended(const Squad *squad)
{
    for (const Fireteam *fireteam = squad->fireteams; fireteam < squad->fireteams + TEAM_COUNT;
         fireteam++)
        if (!fireteam_plan_is_over(fireteam) && (fireteam->member_count > 0 || !squad->roll_called))
            return false;
    return squad->started_with_plan;
}

int squad_awaited_code(const Squad *squad, PersonId officer)
{
    return go_code_awaited_by(squad, officer);
}

int squad_first_awaited_code(const Squad *squad, const World *world)
{
    const SquadSenses sensed = senses_of_squad(world);
    return go_code_first_awaited(squad, &sensed);
}

Point squad_door(const Squad *squad, PersonId officer)
{
    const Fireteam *fireteam = &squad->fireteams[squad->officers[officer_place(officer)].fireteam];
    const Task *task = &fireteam->task;
    if (!fireteam_includes(fireteam, officer))
        return NOWHERE;
    if (task->kind == TASK_ENTRY)
        return task->at;
    if (fireteam->source == SOURCE_OF_PLAN)
        return plan_stack_door(fireteam);
    return task->kind == TASK_HOLD ? task->door : NOWHERE;
}

void squad_radio(Squad *squad, const World *world, EventLog *log, PersonId from,
                 const Command *command)
{
    const SquadSenses sensed = senses_of_squad(world), *senses = &sensed;
    orders_take(squad, senses, log, from, command);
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
    if (task->kind == TASK_HOLD && point_is_somewhere(task->door))
        return "stacked";
    return task->kind == TASK_ENTRY && task->stacked ? "going in" : TASK_INFO[task->kind].tell;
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
