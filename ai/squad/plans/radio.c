#include "ai/squad/plans/radio.h"

#include "ai/squad/go_codes.h"
#include "ai/squad/plans/orders.h"
#include "ai/squad/plans/plan.h"

static void give_signal(const RadioCall *call)
{
    int code = call->command->code != 0 ? call->command->code
                                        : go_code_first_awaited(call->squad, call->senses);
    if (code < 0 || code > call->senses->content->map.go_code_count)
        call_refuse(call, REFUSAL_TEXTS[REFUSAL_INVALID]);
    else if (code == 0)
        call_refuse(call, "nobody is waiting for a go-code");
    else
        go_code_give(call->squad, call->senses, call->log, call->from, code - 1);
}

/* Sets `amount` from the command's `code`. */
static bool read_step(const RadioCall *call, PlanStep *step)
{
    enum { LONGEST_WAIT_S = 3600 };
    const Command *command = call->command;
    const Terrain *terrain = &call->senses->known->terrain;
    if (!call_is_sound(call) || command->option >= STEP_KIND_COUNT)
        return false;
    *step = (PlanStep){.kind = (StepKind)command->option,
                       .at = terrain_contains(terrain, command->at) ? command->at : NOWHERE,
                       .to = terrain_contains(terrain, command->to) ? command->to : NOWHERE,
                       .item = command->item,
                       .amount = command->code};
    if (step->kind == STEP_WAIT)
        step->amount = SECONDS(min_int(command->code, LONGEST_WAIT_S));
    if (step->kind == STEP_SIGNAL || step->kind == STEP_AWAIT || step->kind == STEP_MARKSMAN)
        return command->code < call->senses->content->map.go_code_count;
    if (step->item != NO_ITEM && !item_is_grenade(senses_item(call->senses, step->item)->kind))
        step->item = NO_ITEM;
    return step->kind != STEP_PACE || command->code < PACE_COUNT;
}

static void lay_step(const RadioCall *call)
{
    PlanStep step;
    if (!read_step(call, &step)) {
        call_refuse(call, REFUSAL_TEXTS[REFUSAL_INVALID]);
        return;
    }
    Team team = call->command->team;
    Fireteam *fireteam = &call->squad->fireteams[team];
    if (call_listener(call, team) == NOBODY) {
        call_refuse(call, "nobody is there to follow the plan");
        return;
    }
    if (call->command->flag || fireteam->source != SOURCE_OF_PLAN) {
        orders_drop_queued(call, team);
        call_muster(call, team);
        plan_reset(call->squad, team);
        task_begin(call->squad, call->senses, (FireteamId)team, (Task){.kind = TASK_NONE});
    }
    if (!plan_append(fireteam, step))
        call_refuse(call, "the plan has no room for another step");
}

/* Red and blue take their own steps. A plan with none for them is the whole squad's to carry out.
 */
static void follow_plan(const RadioCall *call)
{
    Squad *squad = call->squad;
    int plan = call->command->option;
    if (plan < 0 || plan >= call->senses->content->map.plan_count) {
        call_refuse(call, REFUSAL_TEXTS[REFUSAL_INVALID]);
        return;
    }
    PersonId speaker = call_listener(call, TEAM_LEAD);
    if (speaker == NOBODY) {
        call_refuse(call, "nobody is there to follow the plan");
        return;
    }
    orders_drop_queued(call, TEAM_LEAD);
    plan_load(squad, call->senses, plan);
    call_muster(call, TEAM_LEAD);
    if (squad->fireteams[TEAM_RED].step_count + squad->fireteams[TEAM_BLUE].step_count > 0) {
        call_muster(call, TEAM_RED);
        call_muster(call, TEAM_BLUE);
    }
    events_add(call->log,
               (Event){.kind = EVENT_REPORT, .who = speaker, .report.text = "Going by the plan."});
}

static void refuse_for(const RadioCall *call, PersonId commander)
{
    events_add(call->log, (Event){EVENT_REFUSED, .who = call->from,
                                  .refused = {call->command->kind,
                                              "those bots take their orders from ", commander}});
}

/* False if he commands neither. */
static bool order_own_teams(const RadioCall *call)
{
    bool any = false;
    for (Team team = TEAM_LEAD + 1; team < TEAM_COUNT; team++) {
        Command order = *call->command;
        RadioCall part = *call;
        order.team = team;
        part.command = &order;
        if (call_listener(call, team) == NOBODY || call_other_commander(call, team) != NOBODY)
            continue;
        orders_take(&part);
        any = true;
    }
    return any;
}

static void give_order(const RadioCall *call)
{
    PersonId other = call_other_commander(call, call->command->team);
    if (other == NOBODY)
        orders_take(call);
    else if (call->command->team != TEAM_LEAD || !order_own_teams(call))
        refuse_for(call, other);
}

/* The plan that they start with is everyone's, whoever hands it in. */
static void give_plan(const RadioCall *call)
{
    bool whole = call->command->kind == COMMAND_FOLLOW_PLAN;
    PersonId other = call->senses->now == 0
                         ? NOBODY
                         : call_other_commander(call, whole ? TEAM_LEAD : call->command->team);
    if (other != NOBODY)
        refuse_for(call, other);
    else if (whole)
        follow_plan(call);
    else
        lay_step(call);
}

void radio_take(Squad *squad, const SquadSenses *senses, EventLog *log, PersonId from,
                const Command *command)
{
    if (!senses_is_officer(senses, from) || !person_on_map(officer_body(senses, from)))
        return;
    RadioCall call = {squad, senses, log, from, command};
    if (command->kind == COMMAND_ORDER)
        give_order(&call);
    else if (command->kind == COMMAND_SIGNAL)
        give_signal(&call);
    else if (command->kind == COMMAND_PLAN_STEP || command->kind == COMMAND_FOLLOW_PLAN)
        give_plan(&call);
}
