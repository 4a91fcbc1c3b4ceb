#include "ai/squad/plans/orders.h"

#include <string.h>

#include "ai/squad/headway.h"
#include "ai/squad/plans/order_tasks.h"
#include "ai/squad/plans/plan.h"
#include "ai/squad/posts.h"

/* A bot's "can't" reads the same for an order as for a step. */
static void say_why_not(EventLog *log, PersonId who, Order order, const char *reason)
{
    events_add(log,
               (Event){EVENT_STEP_FAILED, .who = who, .step_failed = {ORDER_NAMES[order], reason}});
}

static void answer(const RadioCall *call, PersonId speaker, const char *text)
{
    events_add(call->log, (Event){.kind = EVENT_REPORT, .who = speaker, .report.text = text});
}

static Members members_of(const RadioCall *call, Team team)
{
    Members members = {0};
    FOR_EACH_OFFICER (id, call->senses)
        if (call_addresses(call, team, id) && officer_is_able(call->senses, id))
            members.ids[members.count++] = id;
    return members;
}

/* To hold, follow or cover has no end, so the next order need wait only for them to get there. */
static bool is_free(const Fireteam *fireteam)
{
    const Task *task = &fireteam->task;
    if (fireteam->source != SOURCE_OF_ORDER)
        return fireteam->source == SOURCE_OF_NONE ||
               (fireteam->source == SOURCE_OF_PLAN && fireteam_plan_is_over(fireteam));
    return task->code == 0 && (task->kind == TASK_HOLD || task->kind == TASK_FOLLOW ||
                               (task->kind == TASK_COVER && task->stacked));
}

/* A team that is at a door, or in a room, is not left with nobody. */
static bool can_be_spared(Squad *squad, PersonId id)
{
    const Fireteam *own = &squad->fireteams[officer_of(squad, id)->fireteam];
    bool engaged = !is_free(own) && (own->task.code != 0 || point_is_somewhere(own->task.way.at));
    return officer_of(squad, id)->fireteam != SECOND_PAIR && (!engaged || own->members.count > 1);
}

/* The nearest bot of the other team with whose kit they could begin, or NOBODY. */
static PersonId man_to_borrow(const RadioCall *call, const Members *members, Point at)
{
    Members everyone = members_of(call, TEAM_LEAD), able = {0};
    for (int i = 0; i < everyone.count; i++) {
        if (members_includes(members, everyone.ids[i]) ||
            !can_be_spared(call->squad, everyone.ids[i]) ||
            call_other_commander(call, officer_body(call->senses, everyone.ids[i])->team) != NOBODY)
            continue;
        Members larger = *members;
        larger.ids[larger.count++] = everyone.ids[i];
        if (!order_task(call, &larger).failure)
            able.ids[able.count++] = everyone.ids[i];
    }
    return members_nearest(call->senses, &able, at);
}

typedef struct {
    Task task;
    PersonId speaker, borrowed;
} Assignment;

static Assignment assign(const RadioCall *call)
{
    Members members = members_of(call, call->command->team);
    Assignment it = {.task = order_task(call, &members)};
    it.speaker = members_nearest(call->senses, &members, it.task.at);
    it.borrowed = it.task.failure ? man_to_borrow(call, &members, it.task.at) : NOBODY;
    if (it.borrowed != NOBODY) {
        members.ids[members.count++] = it.borrowed;
        it.task = order_task(call, &members);
    }
    return it;
}

static void begin(const RadioCall *call, const Assignment *it)
{
    Team team = call->command->team;
    Order order = (Order)call->command->option;
    /* Red and blue are left empty, and must not take up old work when they are next manned. */
    if (team == TEAM_LEAD)
        plan_drop_all(call->squad, call->senses);
    call_muster(call, team);
    if (it->borrowed != NOBODY) {
        officer_of(call->squad, it->borrowed)->fireteam = (FireteamId)team;
        fireteams_call_roll(call->squad, call->senses);
    }
    plan_reset(call->squad, team);
    posts_clear(call->squad, (FireteamId)team);
    Fireteam *fireteam = &call->squad->fireteams[team];
    fireteam->source = SOURCE_OF_ORDER;
    fireteam->order = order;
    fireteam->ordered_to = order_place(call->senses, call->command);
    fireteam->order_over = false;
    fireteam->approach.inside = NOWHERE;
    fireteam->headway.stalls = 0;
    headway_restart(&fireteam->headway, call->senses);
    fireteam->leader = it->speaker;
    task_begin(call->squad, call->senses, (FireteamId)team, it->task);
    answer(call, it->speaker, ORDER_INFO[order].accepted);
    if (it->borrowed != NOBODY)
        answer(call, it->borrowed, "I have the kit for that. Coming over.");
}

static void change_conduct(const RadioCall *call, Order order)
{
    FOR_EACH_OFFICER (id, call->senses) {
        Officer *officer = officer_of(call->squad, id);
        if (!call_addresses(call, call->command->team, id))
            continue;
        if (order == ORDER_QUIET || order == ORDER_LOUD)
            officer->loud = order == ORDER_LOUD;
        else
            officer->engagement = (Engagement)(order - ORDER_WEAPONS_FREE);
    }
    answer(call, call_listener(call, call->command->team), ORDER_INFO[order].accepted);
}

static bool is_about_conduct(Order order)
{
    return ORDER_INFO[order].task.kind == TASK_NONE;
}

/* False when it is refused. */
static bool carry_out(const RadioCall *call)
{
    Order order = (Order)call->command->option;
    if (is_about_conduct(order)) {
        change_conduct(call, order);
        return true;
    }
    Assignment it = assign(call);
    if (it.task.failure)
        say_why_not(call->log, it.speaker, order, it.task.failure);
    else
        begin(call, &it);
    return !it.task.failure;
}

static bool share_men(Team one, Team other)
{
    return one == other || one == TEAM_LEAD || other == TEAM_LEAD;
}

/* Behind what they are doing, or behind one of the first `ahead` in the queue. */
static bool must_wait(const RadioCall *call, int ahead)
{
    Team team = call->command->team;
    for (int i = 0; i < ahead; i++)
        if (share_men(call->squad->queue[i].command.team, team))
            return true;
    FOR_EACH_OFFICER (id, call->senses) {
        const Officer *officer = officer_of(call->squad, id);
        if (call_addresses(call, team, id) && officer_is_able(call->senses, id) &&
            !(is_free(&call->squad->fireteams[officer->fireteam]) &&
              is_free(&call->squad->fireteams[officer->home])))
            return true;
    }
    return false;
}

/* Who there is to cuff or escort may have changed by then, but a wrong place will not have. */
static void enqueue(const RadioCall *call)
{
    Squad *squad = call->squad;
    Order order = (Order)call->command->option;
    Assignment it = assign(call);
    if (it.task.failure && ORDER_INFO[order].needs_place) {
        say_why_not(call->log, it.speaker, order, it.task.failure);
    } else if (squad->queue_count == MAX_QUEUED_ORDERS) {
        say_why_not(call->log, it.speaker, order, "we have too many orders waiting");
    } else {
        squad->queue[squad->queue_count++] = (QueuedOrder){call->from, *call->command};
        answer(call, it.speaker, "Will do, after this.");
    }
}

static void dequeue(Squad *squad, int index)
{
    memmove(&squad->queue[index], &squad->queue[index + 1],
            (size_t)(--squad->queue_count - index) * sizeof *squad->queue);
}

void orders_drop_queued(const RadioCall *call, Team team)
{
    for (int i = call->squad->queue_count - 1; i >= 0; i--)
        if (share_men(call->squad->queue[i].command.team, team))
            dequeue(call->squad, i);
}

void orders_take(const RadioCall *call)
{
    const Command *command = call->command;
    if (!call_is_sound(call) || command->option >= ORDER_COUNT ||
        command->code > call->senses->content->map.go_code_count) {
        call_refuse(call, REFUSAL_TEXTS[REFUSAL_INVALID]);
        return;
    }
    if (call_listener(call, command->team) == NOBODY) {
        call_refuse(call, "nobody is there to take the order");
        return;
    }
    Order order = (Order)command->option;
    bool on_map = terrain_contains(&call->senses->known->terrain, command->at);
    events_add(call->log, (Event){.kind = EVENT_ORDER,
                                  .who = call->from,
                                  .at = on_map ? command->at : NOWHERE,
                                  .order = {order, command->team}});
    if (command->flag && must_wait(call, call->squad->queue_count))
        enqueue(call);
    else if (carry_out(call) && !is_about_conduct(order))
        orders_drop_queued(call, command->team);
}

void orders_take_queued(Squad *squad, const SquadSenses *senses, EventLog *log)
{
    for (int i = 0; i < squad->queue_count;) {
        QueuedOrder next = squad->queue[i];
        RadioCall call = {squad, senses, log, next.from, &next.command};
        if (must_wait(&call, i)) {
            i++;
            continue;
        }
        dequeue(squad, i);
        if (call_listener(&call, next.command.team) != NOBODY)
            carry_out(&call);
    }
}

static const char *what_the_mirror_shows(const Bot *bot)
{
    int suspects = 0, innocents = 0;
    if (!point_is_somewhere(officer_body(bot->senses, bot->task->worker)->peeking))
        return terrain_has(bot->terrain, bot->task->way.at, BLOCKS_SIGHT)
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

static bool is_wanted_at_home(const Bot *bot)
{
    for (int i = 0; i < bot->fireteam->members.count; i++) {
        FireteamId home = officer_of(bot->squad, bot->fireteam->members.ids[i])->home;
        if (home != bot->officer->fireteam && !is_free(&bot->squad->fireteams[home]))
            return true;
    }
    return false;
}

void order_task_ended(Bot *bot, Progress how)
{
    Order order = bot->fireteam->order;
    if (how == PROGRESS_FAILED)
        say_why_not(bot->log, bot->id, order, bot->task->failure);
    else
        bot_report(bot,
                   order == ORDER_MIRROR ? what_the_mirror_shows(bot) : ORDER_INFO[order].done);
    bool in_formation =
        how == PROGRESS_DONE && (bot->task->kind == TASK_MOVE || bot->task->kind == TASK_ENTRY);
    Point door = in_formation ? bot->task->way.at : NOWHERE;
    if (!in_formation && bot->task->kind != TASK_CLEAR)
        posts_clear(bot->squad, bot->officer->fireteam);
    bot->fireteam->order_over = true;
    task_begin(bot->squad, bot->senses, bot->officer->fireteam,
               (Task){.kind = TASK_HOLD, .way.at = door, .clears = bot->task->kind == TASK_CLEAR});
    /* A stack keeps him, since the next order is likely to need the same kit. */
    if (!point_is_somewhere(door) || is_wanted_at_home(bot))
        fireteam_return_men(bot->squad, bot->senses, bot->officer->fireteam);
}
