#include "ai/squad/plans/plan.h"

#include <string.h>

#include "ai/squad/go_codes.h"
#include "ai/squad/headway.h"
#include "ai/squad/movement.h"
#include "ai/squad/places.h"
#include "ai/squad/rooms.h"
#include "ai/squad/tasks/task.h"

void plan_reset(Squad *squad, Team team)
{
    Fireteam *fireteam = &squad->fireteams[team];
    fireteam->step_count = fireteam->next_step = 0;
    fireteam->pace = PACE_WALK;
    fireteam->covering = fireteam->unbarring = fireteam->readied = false;
    memcpy(fireteam->signals_used, squad->signals, sizeof fireteam->signals_used);
}

bool plan_append(Fireteam *fireteam, PlanStep step)
{
    if (fireteam->step_count == MAX_PLAN_STEPS)
        return false;
    fireteam->steps[fireteam->step_count++] = step;
    fireteam->source = SOURCE_OF_PLAN;
    return true;
}

void plan_drop_all(Squad *squad, const SquadSenses *senses)
{
    for (int team = 0; team < TEAM_COUNT; team++) {
        plan_reset(squad, (Team)team);
        squad->fireteams[team].source = SOURCE_OF_NONE;
        task_begin(squad, senses, team, (Task){.kind = TASK_NONE});
    }
}

void plan_load(Squad *squad, const SquadSenses *senses, int plan)
{
    const PlanDef *def = &senses->content->map.plans[plan];
    plan_drop_all(squad, senses);
    for (const StepDef *step = def->steps; step < def->steps + def->step_count; step++) {
        int amount = step->kind == STEP_PACE   ? (int)step->pace
                     : step->kind == STEP_WAIT ? step->time
                                               : step->code;
        plan_append(
            &squad->fireteams[step->team],
            (PlanStep){.def = step, .kind = step->kind, .item = step->item, .amount = amount});
    }
}

/* How a step becomes a task. */
static const struct {
    TaskKind task;
    CommandKind command;
    Opening opening;
    bool has_place, aims;
} RECIPES[STEP_KIND_COUNT] = {
    [STEP_GO] = {.task = TASK_MOVE, .has_place = true},
    [STEP_PACE] = {.task = TASK_WORK, .command = COMMAND_PACE},
    [STEP_FACE] = {.task = TASK_WORK, .command = COMMAND_FACE, .has_place = true, .aims = true},
    [STEP_WAIT] = {.task = TASK_HOLD},
    [STEP_OPEN] = {.task = TASK_WORK, .command = COMMAND_OPEN, .has_place = true},
    [STEP_CLOSE] = {.task = TASK_WORK, .command = COMMAND_CLOSE, .has_place = true},
    [STEP_PEEK] = {.task = TASK_WORK, .command = COMMAND_MIRROR, .has_place = true},
    [STEP_PICK] = {.task = TASK_WORK, .command = COMMAND_PICK, .has_place = true},
    [STEP_KICK] = {.task = TASK_WORK, .command = COMMAND_KICK, .has_place = true},
    [STEP_CHARGE] = {.task = TASK_ENTRY, .opening = OPENING_CHARGE, .has_place = true},
    [STEP_THROW] = {.task = TASK_WORK, .command = COMMAND_THROW, .has_place = true, .aims = true},
    [STEP_BANG] = {.task = TASK_WORK, .command = COMMAND_BANG, .has_place = true},
    [STEP_FIRE] = {.task = TASK_WORK, .command = COMMAND_FIRE, .has_place = true, .aims = true},
    [STEP_SHOUT] = {.task = TASK_WORK, .command = COMMAND_SHOUT},
    [STEP_CUFF] = {.task = TASK_WORK, .command = COMMAND_CUFF, .has_place = true},
    [STEP_ESCORT] = {.task = TASK_WORK, .command = COMMAND_ESCORT, .has_place = true},
    [STEP_USE] = {.task = TASK_WORK, .command = COMMAND_USE, .has_place = true},
    [STEP_CLEAR] = {.task = TASK_CLEAR, .has_place = true, .aims = true},
    [STEP_SIGNAL] = {.task = TASK_NONE},
    [STEP_AWAIT] = {.task = TASK_AWAIT},
    [STEP_STACK] = {.task = TASK_ENTRY, .opening = OPENING_NONE, .has_place = true},
    [STEP_BREACH] = {.task = TASK_ENTRY, .opening = OPENING_FORCE, .has_place = true},
    [STEP_WEDGE] = {.task = TASK_WORK, .command = COMMAND_WEDGE, .has_place = true},
    [STEP_COVER] = {.task = TASK_COVER, .has_place = true, .aims = true},
    [STEP_LISTEN] = {.task = TASK_WORK, .command = COMMAND_LISTEN, .has_place = true},
    [STEP_KNOCK] = {.task = TASK_WORK, .command = COMMAND_KNOCK, .has_place = true},
    [STEP_CALL_OUT] = {.task = TASK_WORK, .command = COMMAND_CALL_OUT, .has_place = true},
    [STEP_GAS] = {.task = TASK_WORK, .command = COMMAND_FEED_GAS, .has_place = true},
    [STEP_MARKSMAN] = {.task = TASK_WORK, .command = COMMAND_MARKSMAN, .has_place = true},
};

/* Whom a step is about: those it names, or else whoever is known to be at its tile. */
static PersonSet people_of(const Bot *bot, const PlanStep *step, Point at)
{
    if (step->def && step->def->place.kind == PLACE_PERSON)
        return senses_plan_people(bot->senses, &step->def->place);
    PersonSet people = {0};
    FOR_EACH_IN_SET (id, &bot->senses->known->known)
        set_put(&people, id,
                !contact_of(bot->senses, id)->gone &&
                    distance_steps(known_position(bot->senses, id), at) <= (step->def ? 0 : 2));
    return people;
}

static ItemId grenade_for(const Bot *bot, const PlanStep *step)
{
    return step->item != NO_ITEM ? step->item
                                 : members_stun_grenade(bot->senses, &bot->fireteam->members);
}

static void fill_in_work(const Bot *bot, const PlanStep *step, Task *task)
{
    Command *command = &task->command;
    if (step->kind == STEP_PACE) {
        command->option = step->amount;
    } else if (step->kind == STEP_FACE) {
        command->option = (int)dir_toward(bot->self->at, task->at);
    } else if (step->kind == STEP_THROW) {
        *command = (Command){.kind = COMMAND_THROW, .item = grenade_for(bot, step), .to = task->at};
    } else if (step->kind == STEP_FIRE && step->def && step->def->place.kind == PLACE_PERSON) {
        command->target = senses_plan_nearest(bot->senses, bot->self->at, &step->def->place);
    } else if (step->kind == STEP_CUFF || step->kind == STEP_ESCORT) {
        task->people = people_of(bot, step, task->at);
        if (set_next(&task->people, NOBODY) == NOBODY)
            task->failure = REFUSAL_TEXTS[REFUSAL_NO_TARGET];
    } else {
        command->at = task->at;
        command->code = step->kind == STEP_MARKSMAN ? step->amount + 1 : 0;
    }
    if (step->kind == STEP_BANG) {
        command->item = grenade_for(bot, step);
        command->to = step->def ? place_middle(bot, &step->def->second) : step->to;
        if (command->item == NO_ITEM)
            task->failure = "there is no flashbang left";
    }
}

/* On a blueprint a player cannot know which doors are locked or what lies behind them, so his
 * `bang` is the whole drill, and his people and objects are whatever is found there. */
static Task as_a_player_means_it(const Bot *bot, const PlanStep *step, Task task)
{
    if (step->kind == STEP_BANG)
        return (Task){.kind = TASK_ENTRY,
                      .at = step->at,
                      .to = step->to,
                      .opening = OPENING_QUIET,
                      .item = task.command.item,
                      .failure = task.failure};
    if (step->kind == STEP_OPEN && rooms_is_way_in(bot->terrain, step->at))
        return (Task){.kind = TASK_ENTRY, .at = step->at, .opening = OPENING_QUIET};
    return step->kind == STEP_USE ? (Task){.kind = TASK_COLLECT, .at = step->at} : task;
}

static Task task_for(const Bot *bot, const PlanStep *step)
{
    Task task = {.kind = RECIPES[step->kind].task,
                 .command.kind = RECIPES[step->kind].command,
                 .opening = RECIPES[step->kind].opening,
                 .at = step->at};
    if (step->def && RECIPES[step->kind].has_place) {
        task.place = &step->def->place;
        task.at = RECIPES[step->kind].aims ? place_middle(bot, task.place)
                                           : place_nearest(bot, task.place);
    }
    if (RECIPES[step->kind].has_place && !point_is_somewhere(task.at))
        task.failure = REFUSAL_TEXTS[REFUSAL_NO_TARGET];
    else if (task.kind == TASK_WORK)
        fill_in_work(bot, step, &task);
    else if (task.kind == TASK_HOLD)
        task.until = max_int(1, bot->senses->now + step->amount);
    else if (task.kind == TASK_AWAIT)
        task.code = step->amount + 1;
    return step->def ? task : as_a_player_means_it(bot, step, task);
}

static const char *step_text(const Fireteam *fireteam)
{
    const PlanStep *step = &fireteam->steps[fireteam->next_step];
    return step->def ? step->def->text : STEP_NAMES[step->kind];
}

static void log_step(const Bot *bot, Event event)
{
    event.who = bot->fireteam->leader;
    event.at = officer_body(bot->senses, event.who)->at;
    events_add(bot->log, event);
}

/* The shut door close by that the step after this `await` is about, or NOWHERE. */
static Point door_after_await(const Bot *bot, const PlanStep *step)
{
    enum { BY_THE_DOOR_M = 5 };
    const PlanStep *next = step + 1;
    if (step->kind != STEP_AWAIT || next == bot->fireteam->steps + bot->fireteam->step_count ||
        (next->kind != STEP_OPEN && next->kind != STEP_BANG && next->kind != STEP_PICK))
        return NOWHERE;
    Point door = next->def ? place_nearest(bot, &next->def->place) : next->at;
    return within_m(bot->self->at, door, BY_THE_DOOR_M) && terrain_has(bot->terrain, door, IS_SHUT)
               ? door
               : NOWHERE;
}

/* A team that is to wait by a door, and then go through it, does the quiet work on it first. True
 * if that has given it a task. */
static bool begin_readying(Bot *bot, PlanStep *step)
{
    Fireteam *fireteam = bot->fireteam;
    Point door = fireteam->readied ? NOWHERE : door_after_await(bot, step);
    if (!point_is_somewhere(door) || go_code_is_unused(bot->squad, fireteam, step->amount))
        return false;
    PlanStep await = step[0], next = step[1];
    if (next.kind == STEP_PICK) {
        step[0] = next;
        step[1] = await;
        return false;
    }
    task_begin(bot->squad, bot->senses, bot->officer->fireteam,
               (Task){.kind = TASK_ENTRY,
                      .at = door,
                      .opening = OPENING_QUIET,
                      .prepares = true,
                      .item = next.kind == STEP_BANG ? grenade_for(bot, &next) : NO_ITEM,
                      .code = await.amount + 1});
    return fireteam->readied = true;
}

void plan_next(Bot *member)
{
    Bot bot = bot_make(member->squad, member->senses, member->nav, member->flood, member->log,
                       member->out, member->fireteam->leader);
    Fireteam *fireteam = bot.fireteam;
    if (fireteam_plan_is_over(fireteam)) {
        movement_stand(member);
        return;
    }
    PlanStep *step = &fireteam->steps[fireteam->next_step];
    headway_restart(&fireteam->headway, bot.senses);
    if (begin_readying(&bot, step))
        return;
    fireteam->readied = false;
    log_step(&bot, (Event){EVENT_STEP, .step.text = step_text(fireteam)});
    if (step->kind == STEP_PACE)
        fireteam->pace = (Pace)step->amount;
    if (step->kind == STEP_SIGNAL)
        go_code_give(bot.squad, bot.senses, bot.log, bot.id, step->amount);
    if (RECIPES[step->kind].has_place)
        fireteam->covering = step->kind == STEP_COVER;

    task_begin(bot.squad, bot.senses, bot.officer->fireteam, task_for(&bot, step));
    if (bot.task->failure || bot.task->kind == TASK_NONE)
        plan_task_ended(&bot, bot.task->failure ? PROGRESS_FAILED : PROGRESS_DONE);
}

/* The plan's author could not know which doors the suspects would bar. True if one was why the
 * step failed. */
static bool begin_unbarring(Bot *bot)
{
    Point door = movement_barred_by_suspects(bot, bot->task->at);
    if (!point_is_somewhere(door))
        return false;
    Command command = {.kind = COMMAND_PICK, .at = door};
    task_begin(bot->squad, bot->senses, bot->officer->fireteam,
               (Task){.kind = TASK_WORK, .at = door, .command = command});
    return true;
}

static bool is_for_a_barred_door(const char *failure)
{
    return failure == REFUSAL_TEXTS[REFUSAL_DOOR_LOCKED] ||
           failure == REFUSAL_TEXTS[REFUSAL_DOOR_BARRICADED];
}

void plan_task_ended(Bot *bot, Progress how)
{
    Fireteam *fireteam = bot->fireteam;
    if (bot->task->prepares) {
        *bot->task = (Task){.kind = TASK_NONE};
        return;
    }
    bool was_unbarring = fireteam->unbarring;
    if (was_unbarring && !door_is_barred(terrain_tile(bot->terrain, bot->task->at)))
        how = PROGRESS_DONE;
    fireteam->unbarring =
        how == PROGRESS_FAILED && is_for_a_barred_door(bot->task->failure) && begin_unbarring(bot);
    if (fireteam->unbarring)
        return;
    if (how == PROGRESS_FAILED)
        log_step(bot, (Event){EVENT_STEP_FAILED,
                              .step_failed = {step_text(bot->fireteam), bot->task->failure}});
    if (how == PROGRESS_FAILED || !was_unbarring)
        fireteam->next_step++;
    *bot->task = (Task){.kind = TASK_NONE};
    if (fireteam_plan_is_over(bot->fireteam) && bot->self->control == CONTROL_BOT)
        bot_report(bot, "That's the plan done. Holding.");
}

Point plan_stack_door(const Fireteam *fireteam)
{
    for (int i = min_int(fireteam->next_step, fireteam->step_count - 1); i >= 0; i--) {
        const PlanStep *step = &fireteam->steps[i];
        if (step->kind == STEP_STACK)
            return step->def ? step->def->place.tiles[0] : step->at;
        if (RECIPES[step->kind].has_place)
            break;
    }
    return NOWHERE;
}
