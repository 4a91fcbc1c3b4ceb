#include "game/match/match.h"

#include <string.h>

#include "ai/minds/driving.h"
#include "game/base/text.h"
#include "game/match/hints.h"
#include "game/match/plot/plot.h"
#include "game/match/radio.h"
#include "game/match/versus/directing.h"
#include "game/match/versus/versus.h"
#include "game/sim/view/observe.h"

static void log_end(Match *match)
{
    Event end = {EVENT_END, .end = {match->world.result, match->world.result_reason,
                                    score_mission(&match->tally, &match->world).total,
                                    tally_risk(&match->tally)}};
    plot_conclude(match, &end);
    events_add(&match->log, end);
}

/* The last thing done with the events of any call. */
static void close_log(Match *match)
{
    for (const Event *event = match->log.events; event < match->log.events + match->log.count;
         event++)
        if (event->kind == EVENT_SIGNAL)
            world_give_go_code(&match->world, event->who, event->signal.index);
    radio_review_readiness(match);
    hints_give(match);
    plot_overhear(match);
    for (int i = 0; i < match->log.count; i++)
        tally_count(&match->tally, &match->world, &match->log.events[i]);
    if (match_is_over(match))
        log_end(match);
}

/* They count as dealt with, or a player who keeps the place would go on predicting them. */
static void drop_waiting(CommandQueue *queue)
{
    *queue = (CommandQueue){.done = command_queue_last(queue)};
}

static void hand_over(Match *match, PersonId who, Control control)
{
    World *world = &match->world;
    drop_waiting(&match->queues[who]);
    world_set_control(world, who, control);
    if (!world_is_officer(world, who))
        return;
    stints_note(&match->stints, who, control == CONTROL_PLAYER, world->tick);
    squad_take_on(&match->squad, world, who);
}

PersonId match_bring_in(Match *match, const PersonSetup *person)
{
    World *world = &match->world;
    PersonId who = world_add_person(world, &person->spec);
    if (who == NOBODY)
        return NOBODY;
    if (!world_is_officer(world, who)) {
        match->queues[who] = (CommandQueue){.count = 0};
        minds_add(&match->minds, world, who);
    }
    hand_over(match, who, person->control);
    return who;
}

/* The plot has its say before the objectives can end the mission. */
static void end_tick(Match *match, Workspace *work)
{
    plot_answer(match, &work->flood);
    world_judge(&match->world, &match->log);
}

void match_start(Match *match, const Content *content, const MatchSetup *setup, Workspace *work)
{
    World *world = &match->world;
    match->setup = *setup;
    match->hints_shown = 0;
    match->counting = NOBODY;
    match->log.now = match->log.count = 0;
    match->waiting = (PersonSet){0};
    match->stints.count = 0;
    memset(match->ready_at, 0, sizeof match->ready_at);
    nav_ledger_clear(&match->routes);
    tally_start(&match->tally);
    match->entries = (Entries){0};
    plot_start(&match->plot, &content->map.plot, setup->seed);

    world_start(world, content, setup->seed, setup->difficulty, setup->mode, setup->entrance);
    memset(match->queues, 0, (size_t)world->people_end * sizeof *match->queues);
    minds_start(&match->minds, world, content, setup->seed, !setup->no_self_harm);
    squad_start(&match->squad, world, setup->tactic, setup->plan);
    for (int i = 0; i < setup->officer_count; i++)
        match_bring_in(match, &setup->officers[i]);
    world_share_grenades(world, &world->members[SIDE_POLICE]);
    versus_start(match);

    events_add(&match->log, (Event){EVENT_START, .start = {setup->difficulty, setup->mode}});
    world_settle(world, &match->log, &work->flood);
    end_tick(match, work);
    /* By now the plot has opened the doors, and brought in the people, that it starts with. */
    world_brief_police(world, setup->intelligence);
    close_log(match);
}

static bool is_present(const Match *match, PersonId who)
{
    return who > NOBODY && who < match->world.people_end &&
           match->world.people[who].status != STATUS_ABSENT;
}

/* Bumping into a wall, or pressing a key too soon, needs no words. */
static void report_refusal(Match *match, PersonId who, const Command *command, Refusal refusal)
{
    if (refusal != REFUSAL_NONE && refusal != REFUSAL_NOT_YET && refusal != REFUSAL_BLOCKED)
        events_add(&match->log, refusal_event(&match->world, who, command, refusal));
}

void match_submit(Match *match, PersonId who, const Command *command, int sequence)
{
    match->log.count = 0;
    if (match_is_over(match) || !is_present(match, who) || command->kind >= COMMAND_KIND_COUNT)
        return;

    CommandQueue *queue = &match->queues[who];
    bool by_radio = COMMAND_USERS[command->kind] == BY_RADIO;
    if (by_radio) {
        match->world.people[who].refusal = world_is_officer(&match->world, who)
                                               ? radio_send(match, who, command)
                                               : REFUSAL_INVALID;
        report_refusal(match, who, command, match->world.people[who].refusal);
    }
    if (COMMAND_USERS[command->kind] == BY_EDITOR && !match->setup.editing) {
        report_refusal(match, who, command, REFUSAL_INVALID);
    } else if (!by_radio && queue->count < MAX_WAITING_COMMANDS) {
        queue->waiting[queue->count].command = *command;
        queue->waiting[queue->count++].sequence = sequence;
        set_put(&match->waiting, who, true);
    }
    /* One that does not wait is acknowledged along with the last that does. */
    *(queue->count > 0 ? &queue->waiting[queue->count - 1].sequence : &queue->done) = sequence;
    close_log(match);
}

PersonId match_add_person(Match *match, const PersonSetup *person)
{
    match->log.count = 0;
    PersonId who = match_is_over(match) ? NOBODY : match_bring_in(match, person);
    if (!world_is_officer(&match->world, who))
        return who;
    PersonSet newcomer = {0};
    set_put(&newcomer, who, true);
    world_share_grenades(&match->world, &newcomer);
    events_add(&match->log, (Event){EVENT_JOINED, .who = who, .at = match->world.people[who].at});
    hints_give(match);
    plot_overhear(match);
    return who;
}

void match_remove_officer(Match *match, PersonId officer)
{
    match->log.count = 0;
    if (is_present(match, officer) && set_has(&match->world.staff, officer))
        world_send_staff_home(&match->world, &match->log, officer);
    if (!is_present(match, officer) || !world_is_officer(&match->world, officer))
        return;
    hand_over(match, officer, CONTROL_PLAYER);
    world_remove_officer(&match->world, &match->log, officer);
}

void match_set_control(Match *match, PersonId who, Control control)
{
    match->log.count = 0;
    if (!is_present(match, who))
        return;
    if (match->setup.versus && match->world.people[who].side == SIDE_SUSPECTS)
        directing_change_hands(match, who, control);
    hand_over(match, who, control);
}

bool match_crew_may_drive(const Match *match, PersonId who)
{
    if (!match->setup.versus || !is_present(match, who))
        return false;
    const Person *person = &match->world.people[who];
    return person->side == SIDE_SUSPECTS && person->status == STATUS_ACTIVE &&
           person->control != CONTROL_PLAYER;
}

const char *match_direct(Match *match, Workspace *work, Director director,
                         const Direction *direction)
{
    match->log.count = 0;
    const char *why = directing_forbids(match, work, director, direction);
    if (why)
        return why;
    directing_carry_out(match, work, director, direction);
    world_settle(&match->world, &match->log, &work->flood);
    close_log(match);
    return NULL;
}

void match_reseed(Match *match, uint64_t seed)
{
    match->log.count = 0;
    world_reseed(&match->world, seed);
    minds_reseed(&match->minds, &match->world, seed);
    plot_reseed(&match->plot, &match->world.content->map.plot, seed);
}

void match_redraw(Match *match, const Clues *clues, uint64_t seed)
{
    World *world = &match->world;
    PersonSet undisturbed = minds_undisturbed(&match->minds, world);
    Redrawn redrawn = world_redraw(world, clues, &undisturbed, seed);
    match->log.count = 0;
    FOR_EACH_IN_SET (who, &redrawn.added)
        match->queues[who] = (CommandQueue){.count = 0};
    minds_redraw(&match->minds, world, &redrawn, seed);
    plot_reseed(&match->plot, &world->content->map.plot, seed);
}

void match_hand_to_bots(Match *match, Tactic tactic, DoorMove move)
{
    World *world = &match->world;
    bool as_it_is = match->squad.tactic == tactic && move.kind == MOVE_OWN_CHOICE;
    match->log.count = 0;
    match->setup.plan = NO_INDEX;
    FOR_EACH_IN_SET (who, &world->members[SIDE_POLICE]) {
        as_it_is &= world->people[who].control == CONTROL_BOT;
        drop_waiting(&match->queues[who]);
        world_set_control(world, who, CONTROL_BOT);
        stints_note(&match->stints, who, false, world->tick);
    }
    FOR_EACH_IN_SET (who, &world->members[SIDE_SUSPECTS])
        if (world->people[who].control == CONTROL_PLAYER)
            hand_over(match, who, CONTROL_BOT);
    if (!as_it_is)
        squad_take_over(&match->squad, world, tactic, move);
}

void match_abandon(Match *match)
{
    match->log.count = 0;
    if (match_is_over(match))
        return;
    world_finish(&match->world, RESULT_LOSS, "The mission was called off.");
    if (match->setup.versus)
        versus_forfeit(match);
    close_log(match);
}

/* A step, or a command that finds him in the middle of something brief, waits for its moment. A
 * shot or a shout that comes too soon is dropped instead, so that it holds up no step behind it. */
static bool waits_its_turn(const Person *person, const Command *command, Refusal refusal)
{
    bool repeats = command->kind == COMMAND_FIRE || command->kind == COMMAND_SHOUT;
    return refusal == REFUSAL_NOT_YET && (!repeats || person_is_working(person));
}

static Refusal apply_for_player(Match *match, PersonId who, const Command *command)
{
    World *world = &match->world;
    if (world_is_officer(world, who))
        return world_apply(world, &match->log, who, command);
    Refusal refusal = driving_forbids(&match->minds, world, who, command);
    world->people[who].refusal = refusal;
    if (refusal == REFUSAL_NONE)
        refusal = world_apply(world, &match->log, who, command);
    if (refusal == REFUSAL_NONE)
        driving_note(&match->minds, world, who, command);
    return refusal;
}

static void obey_player(Match *match, PersonId who)
{
    CommandQueue *queue = &match->queues[who];
    while (queue->count > 0) {
        const Command *command = &queue->waiting[0].command;
        Refusal refusal = apply_for_player(match, who, command);
        if (waits_its_turn(&match->world.people[who], command, refusal))
            return;
        report_refusal(match, who, command, refusal);
        queue->done = queue->waiting[0].sequence;
        memmove(queue->waiting, queue->waiting + 1,
                (size_t)--queue->count * sizeof *queue->waiting);
    }
    set_put(&match->waiting, who, false);
}

static void apply_all(Match *match, CommandList *list)
{
    for (int i = 0; i < list->count; i++)
        world_apply(&match->world, &match->log, list->entries[i].who, &list->entries[i].command);
    list->count = 0;
}

static bool police_have_a_player(const World *world)
{
    FOR_EACH_IN_SET (who, &world->members[SIDE_POLICE])
        if (world->people[who].control == CONTROL_PLAYER)
            return true;
    return false;
}

void match_tick(Match *match, Workspace *work)
{
    World *world = &match->world;
    EventLog *log = &match->log;
    log->count = 0;
    if (match_is_over(match))
        return;

    world_begin_tick(world, log);
    plot_advance(match, &work->flood);
    radio_count_down(match);
    FOR_EACH_IN_SET (who, &match->waiting)
        obey_player(match, who);
    /* Officers are few, and never wait for a route. */
    work->nav.ledger = &match->routes;
    nav_ledger_serve_all(&match->routes);
    squad_think(&match->squad, world, &work->nav, &work->flood, log, &work->commands);
    apply_all(match, &work->commands);
    world_advance(world, log, &work->flood);

    nav_ledger_ration(&match->routes);
    minds_think(&match->minds, world, &work->nav, &work->flood, log, &work->commands);
    work->nav.ledger = NULL;
    world_forget_stimuli(world);
    apply_all(match, &work->commands);
    if (match->setup.versus)
        versus_see_off(match);
    world_settle(world, log, &work->flood);
    entries_note(&match->entries, world, log);
    end_tick(match, work);

    if (match->setup.plan != NO_INDEX && squad_plan_ended(&match->squad) &&
        !police_have_a_player(world))
        world_finish(world, RESULT_PLAN_ENDED, "The plan has no more steps.");
    if (squad_gave_up(&match->squad) && plot_is_pending(match))
        squad_take_heart(&match->squad);
    if (squad_gave_up(&match->squad) && !police_have_a_player(world) &&
        radio_end_mission(world) != REFUSAL_NONE)
        world_finish(world, RESULT_LOSS, "The squad found no way on, and called it off.");
    if (match->setup.give_up_at > 0 && world->tick >= match->setup.give_up_at)
        world_run_out_of_time(world);
    if (match->setup.versus)
        versus_end_tick(match);
    close_log(match);
}

void match_view(const Match *match, Side side, ViewScope scope, View *view)
{
    const World *world = &match->world;
    observe_world(&(Observer){world, side, scope}, view);
    if (side == SIDE_POLICE) {
        view->order_count = squad_list_orders(&match->squad, world, view->orders);
        plot_show_countdowns(match, view);
    }
    for (ViewTeammate *it = view->teammates; it < view->teammates + view->teammate_count; it++) {
        BotStatus bot = side == SIDE_POLICE && it->bot ? squad_bot_status(&match->squad, it->id)
                                                       : (BotStatus){0};
        it->awaited_code = bot.awaited_code;
        it->stack_door = bot.door;
        it->engagement = bot.engagement;
        it->loud = bot.loud;
        it->commands_done = match->queues[it->id].done;
        if (side == SIDE_POLICE && it->bot)
            it->commander = squad_commander_of(world, it->team);
        else if (side == SIDE_POLICE)
            it->ready = point_is_somewhere(match->ready_at[officer_place(it->id)]);
    }
    for (ViewPerson *it = view->people; it < view->people + view->person_count; it++) {
        /* An officer's tell is his orders, which only his own side is told. */
        bool officer = it->role == ROLE_OFFICER;
        if (it->in_sight && (!officer || side == SIDE_POLICE))
            text_copy(it->tell, sizeof it->tell,
                      officer ? squad_tell(&match->squad, world, it->id)
                              : minds_tell(&match->minds, world, it->id));
    }
    if (match->setup.versus)
        versus_show(match, view);
}

void match_inspect(const Match *match, Workspace *work, PersonId who, Inspection *out)
{
    memset(out, 0, sizeof *out);
    if (is_present(match, who) && world_is_officer(&match->world, who))
        squad_inspect(&match->squad, &match->world, &work->nav, &work->flood, who, out);
    else if (is_present(match, who))
        minds_inspect(&match->minds, &match->world, &work->nav, who, out);
    plot_inspect(match, out);
}
