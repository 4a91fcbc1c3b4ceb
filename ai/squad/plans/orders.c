#include "ai/squad/plans/orders.h"

#include "ai/squad/go_codes.h"
#include "ai/squad/plans/plan.h"
#include "ai/squad/posts.h"
#include "ai/squad/tasks/entry.h"

static const struct {
    Task task;
    bool needs_place;
    const char *accepted, *done;
} ORDERS[ORDER_COUNT] = {
    [ORDER_FALL_IN] = {{.kind = TASK_FOLLOW}, false, "On you.", NULL},
    [ORDER_HOLD] = {{.kind = TASK_HOLD}, false, "Holding here.", NULL},
    [ORDER_MOVE] = {{.kind = TASK_MOVE}, true, "Moving.", "In position."},
    [ORDER_COVER] = {{.kind = TASK_COVER}, true, "Covering it.", NULL},
    [ORDER_STACK] = {{.kind = TASK_ENTRY}, true, "Stacking up.", "Stacked up."},
    [ORDER_MIRROR] = {{.kind = TASK_ENTRY, .mirrors = true},
                      true,
                      "Taking a look.",
                      "Mirror's under."},
    [ORDER_OPEN] = {{.kind = TASK_ENTRY, .opening = OPENING_QUIET, .clears = true},
                    true,
                    "Open and clear.",
                    "Room clear."},
    [ORDER_BREACH] = {{.kind = TASK_ENTRY, .opening = OPENING_FORCE, .clears = true},
                      true,
                      "Breach and clear.",
                      "Room clear."},
    [ORDER_BANG] = {{.kind = TASK_ENTRY, .opening = OPENING_QUIET, .clears = true},
                    true,
                    "Bang and clear.",
                    "Room clear."},
    [ORDER_WEDGE] = {{.kind = TASK_WORK, .command.kind = COMMAND_WEDGE},
                     true,
                     "On the wedge.",
                     "Done."},
    [ORDER_CUFF] = {{.kind = TASK_WORK, .command.kind = COMMAND_CUFF},
                    false,
                    "Cuffing.",
                    "Secured."},
    [ORDER_ESCORT] = {{.kind = TASK_ESCORT}, false, "Taking them out.", "They're safe."},
    [ORDER_COLLECT] = {{.kind = TASK_COLLECT}, false, "Collecting.", "All collected."},
};

typedef struct {
    Squad *squad;
    const SquadSenses *senses;
    EventLog *log;
    PersonId from;
    const Command *command;
} Call;

static void refuse(const Call *call, const char *text)
{
    events_add(call->log,
               (Event){EVENT_REFUSED, .who = call->from, .refused = {call->command->kind, text}});
}

/* A bot's "can't" reads the same for an order as for a step. */
static void say_why_not(EventLog *log, PersonId who, Order order, const char *reason)
{
    events_add(log,
               (Event){EVENT_STEP_FAILED, .who = who, .step_failed = {ORDER_NAMES[order], reason}});
}

static bool is_addressed(const Call *call, PersonId id, Team team)
{
    return officer_body(call->senses, id)->control != CONTROL_PLAYER &&
           person_on_map(officer_body(call->senses, id)) &&
           (team == TEAM_LEAD || officer_body(call->senses, id)->team == team);
}

/* Those who would take the order, as a fireteam of their own. */
static int list_addressed(const Call *call, Team team, Fireteam *fireteam)
{
    fireteam->member_count = 0;
    FOR_EACH_OFFICER (id, call->senses)
        if (is_addressed(call, id, team) && officer_is_able(call->senses, id))
            fireteam->members[fireteam->member_count++] = id;
    return fireteam->member_count;
}

/* The lead's fireteam stands for everyone together. */
static void muster(const Call *call, Team team)
{
    FOR_EACH_OFFICER (id, call->senses) {
        Officer *officer = officer_of(call->squad, id);
        if (is_addressed(call, id, team) && officer->fireteam != team) {
            officer->fireteam = team;
            officer->post = NOWHERE;
        }
    }
}

/* The one named or, with nobody named, all who are known to be near the place. */
static PersonSet people_for(const Call *call, Order order, Point at)
{
    const SquadSenses *senses = call->senses;
    PersonSet people = {0};
    FOR_EACH_IN_SET (id, &senses->known->known) {
        bool fits = order == ORDER_CUFF ? set_has(&call->squad->knowledge.to_cuff, id)
                                        : knowledge_is_innocent(senses, id);
        bool meant =
            id == call->command->target ||
            within_m(known_position(senses, id), at, senses->content->tuning.squad_order_radius);
        set_put(&people, id, fits && meant);
    }
    return people;
}

static bool carries(const Call *call, const Fireteam *fireteam, ItemKind kind)
{
    return fireteam_carrier(call->senses, fireteam, kind, NOWHERE) != NOBODY;
}

static void choose_grenade(const Call *call, const Fireteam *fireteam, Task *task)
{
    ItemId item = call->command->item;
    ItemKind kind = senses_item(call->senses, item)->kind;
    if (item != NO_ITEM && kind == ITEM_CHARGE && task->opening == OPENING_FORCE)
        task->opening = OPENING_CHARGE;
    if (item != NO_ITEM && item_is_grenade(kind) && task->clears) {
        task->item = item;
        if (!carries(call, fireteam, kind))
            task->failure = "we have none of those left";
    } else if (call->command->option == ORDER_BANG) {
        task->item = fireteam_stun_grenade(call->senses, fireteam);
        if (task->item == NO_ITEM)
            task->failure = "we have no flashbang left";
    }
}

static void fit_entry(const Call *call, const Fireteam *fireteam, Task *task)
{
    const Terrain *terrain = &call->senses->known->terrain;
    choose_grenade(call, fireteam, task);
    if (task->mirrors && !carries(call, fireteam, ITEM_MIRROR))
        task->failure = "we have no mirror";
    bool needs_charge = task->opening == OPENING_CHARGE ||
                        (task->clears && terrain_tile(terrain, task->at) == TILE_WEAK_WALL);
    if (needs_charge && !carries(call, fireteam, ITEM_CHARGE))
        task->failure = "we have no charge";
    if (entry_is_way_in(terrain, task->at))
        return;
    /* With no door to go through, they clear the place itself. */
    if (task->clears && !terrain_has(terrain, task->at, BLOCKS_WALK))
        task->kind = task->item == NO_ITEM ? TASK_CLEAR : TASK_THROW;
    else
        task->failure = REFUSAL_TEXTS[REFUSAL_NO_DOOR];
}

static Task task_for(const Call *call, const Fireteam *fireteam, Order order)
{
    const Command *command = call->command;
    const Terrain *terrain = &call->senses->known->terrain;
    Task task = ORDERS[order].task;
    task.code = command->code;
    task.at = terrain_contains(terrain, command->at) ? command->at
                                                     : officer_body(call->senses, call->from)->at;
    if (ORDERS[order].needs_place && !terrain_contains(terrain, command->at)) {
        task.failure = "that is off the map";
    } else if (task.kind == TASK_ENTRY) {
        fit_entry(call, fireteam, &task);
    } else if (order == ORDER_FALL_IN) {
        task.person = call->from;
    } else if (order == ORDER_WEDGE) {
        task.command.at = task.at;
        if (!terrain_has(terrain, task.at, IS_DOOR))
            task.failure = REFUSAL_TEXTS[REFUSAL_NO_DOOR];
        else if (!door_allows(terrain_tile(terrain, task.at), DOOR_UNWEDGE) &&
                 !carries(call, fireteam, ITEM_WEDGE))
            task.failure = "we have no wedge";
    } else if (order == ORDER_CUFF || order == ORDER_ESCORT) {
        task.people = people_for(call, order, task.at);
        if (set_next(&task.people, NOBODY) == NOBODY)
            task.failure =
                order == ORDER_CUFF ? "nobody there has given up" : "we know of nobody there";
    }
    return task;
}

static bool is_team(Team team)
{
    return (unsigned)team < TEAM_COUNT;
}

static bool is_item(const SquadSenses *senses, ItemId item)
{
    return item >= 0 && item < senses->content->item_count;
}

/* An order that cannot be followed leaves the last one standing. */
static void take_order(const Call *call)
{
    const Command *command = call->command;
    if (command->option < 0 || command->option >= ORDER_COUNT || !is_team(command->team) ||
        !is_item(call->senses, command->item) || command->code < 0 ||
        command->code > call->senses->content->map.go_code_count) {
        refuse(call, REFUSAL_TEXTS[REFUSAL_INVALID]);
        return;
    }
    Order order = (Order)command->option;
    Fireteam *fireteam = &call->squad->fireteams[command->team];
    if (list_addressed(call, command->team, fireteam) == 0) {
        refuse(call, "nobody is there to take the order");
        return;
    }
    events_add(call->log, (Event){.kind = EVENT_ORDER,
                                  .who = call->from,
                                  .at = terrain_contains(&call->senses->known->terrain, command->at)
                                            ? command->at
                                            : NOWHERE,
                                  .order = {order, command->team}});
    Task task = task_for(call, fireteam, order);
    PersonId speaker = fireteam_nearest(call->senses, fireteam, task.at);
    if (task.failure) {
        say_why_not(call->log, speaker, order, task.failure);
        return;
    }
    /* Red and blue are left empty, and must not take up old work when they are next manned. */
    if (command->team == TEAM_LEAD)
        plan_drop_all(call->squad, call->senses);
    muster(call, command->team);
    plan_reset(call->squad, command->team);
    posts_clear(call->squad, command->team);
    fireteam->source = SOURCE_OF_ORDER;
    fireteam->order = order;
    fireteam->leader = speaker;
    task_begin(call->squad, call->senses, command->team, task);
    events_add(
        call->log,
        (Event){.kind = EVENT_REPORT, .who = speaker, .report.text = ORDERS[order].accepted});
}

static const char *what_the_mirror_shows(const Bot *bot)
{
    int suspects = 0, innocents = 0;
    if (!point_is_somewhere(officer_body(bot->senses, bot->task->worker)->peeking))
        return terrain_has(bot->terrain, bot->task->door, BLOCKS_SIGHT)
                   ? "We can't get a mirror under it."
                   : "No need for the mirror; we can see in.";
    FOR_EACH_IN_SET (id, &bot->senses->known->in_sight) {
        if (fov_has(&officer_of(bot->squad, bot->task->worker)->mirror,
                    known_position(bot->senses, id))) {
            suspects += set_has(&bot->squad->knowledge.at_large, id);
            innocents += knowledge_is_innocent(bot->senses, id);
        }
    }
    static const char *const FINDINGS[3][2] = {
        {"Nobody in view.", "Unarmed people, and no suspect in view."},
        {"One suspect.", "One suspect, and he's not alone."},
        {"Several suspects.", "Several suspects, with innocents among them."}};
    return FINDINGS[min_int(suspects, 2)][innocents > 0];
}

void order_task_ended(Bot *bot, Progress how)
{
    Order order = bot->fireteam->order;
    if (how == PROGRESS_FAILED)
        say_why_not(bot->log, bot->id, order, bot->task->failure);
    else
        bot_report(bot, order == ORDER_MIRROR ? what_the_mirror_shows(bot) : ORDERS[order].done);
    bool in_formation =
        how == PROGRESS_DONE && (bot->task->kind == TASK_MOVE || bot->task->kind == TASK_ENTRY);
    Point door = in_formation ? bot->task->door : NOWHERE;
    if (!in_formation && bot->task->kind != TASK_CLEAR)
        posts_clear(bot->squad, bot->officer->fireteam);
    task_begin(bot->squad, bot->senses, bot->officer->fireteam,
               (Task){.kind = TASK_HOLD, .door = door});
}

static void give_signal(const Call *call)
{
    int code = call->command->code != 0 ? call->command->code
                                        : go_code_first_awaited(call->squad, call->senses);
    if (code < 0 || code > call->senses->content->map.go_code_count)
        refuse(call, REFUSAL_TEXTS[REFUSAL_INVALID]);
    else if (code == 0)
        refuse(call, "nobody is waiting for a go-code");
    else
        go_code_give(call->squad, call->senses, call->log, call->from, code - 1);
}

/* Sets `amount` from the command's `code`. */
static bool read_step(const Call *call, PlanStep *step)
{
    enum { LONGEST_WAIT_S = 3600 };
    const Command *command = call->command;
    const Terrain *terrain = &call->senses->known->terrain;
    if (command->option < 0 || command->option >= STEP_KIND_COUNT || !is_team(command->team) ||
        !is_item(call->senses, command->item) || command->code < 0)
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

static void lay_step(const Call *call)
{
    PlanStep step;
    if (!read_step(call, &step)) {
        refuse(call, REFUSAL_TEXTS[REFUSAL_INVALID]);
        return;
    }
    Team team = call->command->team;
    Fireteam *fireteam = &call->squad->fireteams[team];
    if (list_addressed(call, team, fireteam) == 0) {
        refuse(call, "nobody is there to follow the plan");
        return;
    }
    if (call->command->flag || fireteam->source != SOURCE_OF_PLAN) {
        muster(call, team);
        plan_reset(call->squad, team);
        task_begin(call->squad, call->senses, team, (Task){.kind = TASK_NONE});
    }
    if (!plan_append(fireteam, step))
        refuse(call, "the plan has no room for another step");
}

/* Red and blue take their own steps. A plan with none for them is the whole squad's to carry out.
 */
static void follow_plan(const Call *call)
{
    Squad *squad = call->squad;
    int plan = call->command->option;
    if (plan < 0 || plan >= call->senses->content->map.plan_count) {
        refuse(call, REFUSAL_TEXTS[REFUSAL_INVALID]);
        return;
    }
    if (list_addressed(call, TEAM_LEAD, &squad->fireteams[TEAM_LEAD]) == 0) {
        refuse(call, "nobody is there to follow the plan");
        return;
    }
    PersonId speaker = squad->fireteams[TEAM_LEAD].members[0];
    plan_load(squad, call->senses, plan);
    muster(call, TEAM_LEAD);
    if (squad->fireteams[TEAM_RED].step_count + squad->fireteams[TEAM_BLUE].step_count > 0) {
        muster(call, TEAM_RED);
        muster(call, TEAM_BLUE);
    }
    events_add(call->log,
               (Event){.kind = EVENT_REPORT, .who = speaker, .report.text = "Going by the plan."});
}

void orders_take(Squad *squad, const SquadSenses *senses, EventLog *log, PersonId from,
                 const Command *command)
{
    if (!senses_is_officer(senses, from) || !person_on_map(officer_body(senses, from)))
        return;
    Call call = {squad, senses, log, from, command};
    if (command->kind == COMMAND_ORDER)
        take_order(&call);
    else if (command->kind == COMMAND_SIGNAL)
        give_signal(&call);
    else if (command->kind == COMMAND_PLAN_STEP)
        lay_step(&call);
    else if (command->kind == COMMAND_FOLLOW_PLAN)
        follow_plan(&call);
}
