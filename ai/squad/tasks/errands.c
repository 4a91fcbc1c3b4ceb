#include "ai/squad/tasks/errands.h"

#include "ai/squad/movement.h"
#include "ai/squad/posts.h"
#include "ai/squad/tasks/clear.h"
#include "ai/squad/tasks/watch.h"
#include "ai/squad/throws.h"
#include "game/sim/door_methods.h"

/* A map's own plan knows where its people are. Anyone else, and so a plan that a player laid, goes
 * by where they were last seen. */
static Point whereabouts(const Bot *bot, PersonId who)
{
    return bot->task->place ? senses_plan_position(bot->senses, who)
                            : known_position(bot->senses, who);
}

static PersonId nearest_of(const Bot *bot, const PersonSet *people)
{
    PersonId nearest = NOBODY;
    FOR_EACH_IN_SET (id, people)
        if (nearest == NOBODY || distance_squared(whereabouts(bot, id), bot->self->at) <
                                     distance_squared(whereabouts(bot, nearest), bot->self->at))
            nearest = id;
    return nearest;
}

/* Of those whom that officer leads, the furthest behind; or NOBODY. */
static PersonId straggler(const Bot *bot, PersonId officer)
{
    PersonId last = NOBODY;
    Point lead = officer_body(bot->senses, officer)->at;
    const Contact *people = bot->senses->known->contacts;
    FOR_EACH_IN_SET (id, &bot->senses->known->known)
        if (people[id].escort == officer && status_is_up(people[id].status) &&
            (last == NOBODY ||
             distance_squared(people[id].at, lead) > distance_squared(people[last].at, lead)))
            last = id;
    return last;
}

/* Behind those who are being led out, and never between them and their escort. */
static void bring_up_the_rear(Bot *bot, Point last)
{
    enum { GAP = 3 };
    movement_yield(bot);
    if (distance_steps(bot->self->at, last) <= GAP ||
        movement_go(bot, last, true) == PROGRESS_FAILED)
        movement_stand(bot);
}

static void keep_company(Bot *bot, PersonId worker)
{
    enum { NEAR_M = 6 };
    PersonId last = bot->task->kind == TASK_ESCORT ? straggler(bot, worker) : NOBODY;
    if (last != NOBODY) {
        bring_up_the_rear(bot, known_position(bot->senses, last));
        return;
    }
    bool at_hand = within_m(officer_body(bot->senses, worker)->at, bot->task->at, 2) &&
                   within_m(bot->self->at, bot->task->at, NEAR_M) && bot_sees(bot, worker);
    if (bot->task->laid_out)
        movement_keep_post(bot);
    else if (!at_hand || !watch_keep(bot))
        movement_follow(bot, worker);
}

/* Whether the errand falls to him. If it does not, he goes along with the one to whom it does. */
static bool is_worker(Bot *bot, ItemKind tool, Point at)
{
    Task *task = bot->task;
    if (task->worker == NOBODY || !members_includes(&bot->fireteam->members, task->worker)) {
        PersonId leader = bot->fireteam->leader;
        bool leader_can = tool == NO_TOOL || officer_carried(bot->senses, leader, tool) != NO_ITEM;
        task->worker = bot->fireteam->source == SOURCE_OF_PLAN && leader_can
                           ? leader
                           : members_carrier(bot->senses, &bot->fireteam->members, tool, at);
        if (task->worker == NOBODY)
            task->worker = leader;
    }
    if (task->worker != bot->id)
        keep_company(bot, task->worker);
    return task->worker == bot->id;
}

static Progress perform(Bot *bot, Command command)
{
    Progress progress = bot_perform(bot, command);
    return progress == PROGRESS_FAILED ? bot_fail(bot, REFUSAL_TEXTS[bot->officer->outcome])
                                       : progress;
}

static Progress walk_up_and_perform(Bot *bot, Point at, Command command)
{
    Progress progress = bot_has_begun(bot, command) ? PROGRESS_DONE : movement_go(bot, at, true);
    if (progress == PROGRESS_FAILED)
        return bot_fail(bot, movement_why_stuck(bot, at));
    return progress == PROGRESS_DONE ? perform(bot, command) : progress;
}

/* Deals with each of task->people in turn. One that fails does not stop the rest. */
static Progress work_on_people(Bot *bot, Command command)
{
    Task *task = bot->task;
    if (task->person == NOBODY)
        task->person = nearest_of(bot, &task->people);
    if (task->person == NOBODY)
        return task->failure ? PROGRESS_FAILED : PROGRESS_DONE;

    command.target = task->person;
    const Contact *person = &bot->senses->known->contacts[task->person];
    bool seen_to =
        bot->fireteam->source != SOURCE_OF_PLAN &&
        (command.kind == COMMAND_CUFF ? !set_has(&bot->squad->knowledge.to_cuff, task->person)
         : command.kind == COMMAND_ESCORT
             ? !knowledge_is_innocent(bot->senses, task->person) ||
                   (!command.flag && person->in_sight && person->escort == bot->id)
             : false);
    if (seen_to ||
        walk_up_and_perform(bot, whereabouts(bot, task->person), command) != PROGRESS_RUNNING) {
        set_put(&task->people, task->person, false);
        task->person = NOBODY;
    }
    return set_next(&task->people, NOBODY) != NOBODY ? PROGRESS_RUNNING
           : task->failure                           ? PROGRESS_FAILED
                                                     : PROGRESS_DONE;
}

static bool needs_reach(CommandKind kind)
{
    return kind != COMMAND_THROW && kind != COMMAND_FIRE && kind != COMMAND_SHOUT &&
           kind != COMMAND_FACE && kind != COMMAND_PACE && kind != COMMAND_MARKSMAN;
}

/* Whether what he is to do at an open door could be done at a shut one. */
static bool must_shut_first(const Bot *bot, const Command *command)
{
    Tile tile = terrain_tile(bot->terrain, command->at), shut = door_after(tile, DOOR_CLOSE);
    const DoorMethod *method = door_method(command, PACE_WALK, shut);
    return method && !door_action_opens(method->action) && !door_allows(tile, method->action) &&
           door_allows(shut, method->action);
}

static bool is_on_far_side(const Task *task, Point door, Point at)
{
    return distance_squared(at, task->way.inside) < distance_squared(at, door) ||
           point_equal(at, door);
}

/* They shut it from the side of whoever gave the order, so as not to shut themselves in. */
static bool gathers_on_near_side(Bot *bot, Point door)
{
    enum { PATIENCE = 10 * TICKS_PER_SECOND };
    Task *task = bot->task;
    if (!point_is_somewhere(task->way.inside) || bot->senses->now > task->began + PATIENCE)
        return false;
    bool anyone_behind = false;
    for (int i = 0; i < bot->fireteam->members.count; i++) {
        Point at = officer_body(bot->senses, bot->fireteam->members.ids[i])->at;
        anyone_behind |=
            is_on_far_side(task, door, at) && sight_line(bot->terrain, at, task->way.inside);
    }
    if (anyone_behind && !task->laid_out) {
        task->way = (Doorway){door, line_point(task->way.inside, door, 2), task->way.inside};
        posts_lay(bot, FORMATION_STACK, task->way.front);
        task->laid_out = true;
    }
    if (!task->laid_out || posts_are_manned(bot))
        return false;
    movement_keep_post(bot);
    return true;
}

/* He lets whoever is in the doorway get clear of it. */
static Progress shut_door(Bot *bot, Point door)
{
    if (point_equal(bot->self->at, door))
        movement_stand(bot);
    Command close = {.kind = COMMAND_CLOSE, .at = door, .flag = !bot->officer->loud};
    bool blocked = senses_occupant(bot->senses, door) != NOBODY &&
                   within_reach(bot->terrain, bot->self->at, door);
    return !blocked && walk_up_and_perform(bot, door, close) == PROGRESS_FAILED &&
                   senses_occupant(bot->senses, door) == NOBODY
               ? PROGRESS_FAILED
               : PROGRESS_RUNNING;
}

static Progress disarm_first(Bot *bot, Point door)
{
    Command disarm = {.kind = COMMAND_DISARM_TRAP, .at = door};
    return walk_up_and_perform(bot, door, disarm) == PROGRESS_FAILED ? PROGRESS_FAILED
                                                                     : PROGRESS_RUNNING;
}

Progress errand_work(Bot *bot)
{
    Task *task = bot->task;
    Command command = task->command;
    bool shuts_first = must_shut_first(bot, &command);
    if ((shuts_first && gathers_on_near_side(bot, command.at)) ||
        !is_worker(bot, bot_tool_for(bot, &command), task->at))
        return PROGRESS_RUNNING;
    if (command.kind == COMMAND_CUFF || command.kind == COMMAND_ESCORT ||
        command.kind == COMMAND_REVIVE)
        return work_on_people(bot, command);
    if (task->thrown)
        return members_has_live_grenade(bot->senses, &bot->fireteam->members) ? PROGRESS_RUNNING
                                                                              : PROGRESS_DONE;
    if (shuts_first)
        return shut_door(bot, command.at);
    if (command_opens_door(&command) && side_knows_trap(bot->senses->known, command.at))
        return disarm_first(bot, command.at);

    Progress progress = needs_reach(command.kind) ? walk_up_and_perform(bot, command.at, command)
                                                  : perform(bot, command);
    if (progress != PROGRESS_DONE)
        return progress;
    task->thrown = command.kind == COMMAND_BANG;
    /* A kick is tried until it tells. He has the door at arm's length, so he knows at once. */
    bool held = command.kind == COMMAND_KICK && terrain_has(bot->terrain, command.at, BLOCKS_WALK);
    if (command.kind == COMMAND_MARKSMAN)
        *task = (Task){.kind = TASK_HOLD, .until = bot->senses->marksman->ready_at};
    return task->kind == TASK_HOLD || task->thrown || held ? PROGRESS_RUNNING : PROGRESS_DONE;
}

Progress errand_throw(Bot *bot)
{
    Task *task = bot->task;
    if (!is_worker(bot, senses_item(bot->senses, task->item)->kind, task->at))
        return PROGRESS_RUNNING;
    if (task->thrown)
        return members_has_live_grenade(bot->senses, &bot->fireteam->members)
                   ? PROGRESS_RUNNING
                   : clear_begin(bot, task->at);
    if (!point_is_somewhere(task->to) && bot->senses->now >= bot->self->step_ready)
        task->to = throws_aim_at(bot, task->item, task->at);
    if (!point_is_somewhere(task->to))
        return movement_go(bot, task->at, true) == PROGRESS_RUNNING
                   ? PROGRESS_RUNNING
                   : bot_fail(bot, "there is no safe throw");
    Progress progress =
        perform(bot, (Command){.kind = COMMAND_THROW, .item = task->item, .to = task->to});
    task->thrown = progress == PROGRESS_DONE;
    return progress == PROGRESS_FAILED ? progress : PROGRESS_RUNNING;
}

static bool is_way_out(const void *context, Point at)
{
    const Bot *bot = context;
    PersonId occupant = senses_occupant(bot->senses, at);
    return terrain_tile(bot->terrain, at) == TILE_EXTRACTION &&
           (occupant == NOBODY || occupant == bot->id);
}

static Progress lead_out(Bot *bot)
{
    enum { LAG_M = 6, LONGEST_WAIT = 3 * TICKS_PER_SECOND, LONGEST_STAND = 20 * TICKS_PER_SECOND };
    Task *task = bot->task;
    PersonId last = straggler(bot, bot->id);
    if (last == NOBODY)
        return task->failure ? PROGRESS_FAILED : PROGRESS_DONE;
    if (!point_is_somewhere(task->to) || !is_way_out(bot, task->to)) {
        NavRules rules = movement_rules(bot);
        task->to = nav_nearest(bot->nav, bot->terrain, &rules, bot->self->at, NAV_ANY_LENGTH_DM,
                               is_way_out, bot, NULL);
        if (!point_is_somewhere(task->to))
            return bot_fail(bot, "there is no way out");
    }
    Ticks stood = bot->senses->now - bot->self->stepped_at;
    if (!within_m(known_position(bot->senses, last), bot->self->at, LAG_M) &&
        stood < LONGEST_WAIT && senses_sees(bot->senses, bot->id, last) &&
        !movement_in_doorway(bot->terrain, bot->self->at))
        return PROGRESS_RUNNING;
    Progress progress = movement_go(bot, task->to, false);
    if (progress == PROGRESS_FAILED)
        return bot_fail(bot, movement_why_stuck(bot, task->to));
    return progress == PROGRESS_DONE && stood > LONGEST_STAND
               ? bot_fail(bot, "they are not following")
               : PROGRESS_RUNNING;
}

Progress errand_escort(Bot *bot)
{
    if (!is_worker(bot, NO_TOOL, bot->task->at))
        return PROGRESS_RUNNING;
    if (set_next(&bot->task->people, NOBODY) == NOBODY)
        return lead_out(bot);
    work_on_people(bot, (Command){.kind = COMMAND_ESCORT});
    return PROGRESS_RUNNING;
}

static void consider_pickup(const Bot *bot, Command offer, Command *best)
{
    if (within_m(offer.at, bot->task->at, bot->tuning->squad_order_radius) &&
        (best->kind == COMMAND_NONE ||
         distance_squared(offer.at, bot->self->at) < distance_squared(best->at, bot->self->at)))
        *best = offer;
}

static Command next_pickup(const Bot *bot)
{
    const SquadSenses *senses = bot->senses;
    Command best = {.kind = COMMAND_NONE};
    for (int i = 0; i < senses->content->map.object_count; i++)
        if (senses->known->objects[i].known && senses->known->objects[i].state == OBJECT_LIVE)
            consider_pickup(bot, (Command){.kind = COMMAND_USE, .at = senses->known->objects[i].at},
                            &best);
    for (int i = 0; i < MAX_DROPPED; i++)
        if (point_is_somewhere(senses->known->weapons[i]))
            consider_pickup(
                bot, (Command){.kind = COMMAND_PICK_UP, .at = senses->known->weapons[i]}, &best);
    return best;
}

Progress errand_collect(Bot *bot)
{
    Task *task = bot->task;
    if (!is_worker(bot, NO_TOOL, task->at) || bot->senses->now < task->ready_by)
        return PROGRESS_RUNNING;
    if (map_switch(&bot->senses->content->map, task->at))
        return walk_up_and_perform(bot, task->at, (Command){.kind = COMMAND_USE, .at = task->at});
    if (task->command.kind == COMMAND_NONE)
        task->command = next_pickup(bot);
    if (task->command.kind == COMMAND_NONE)
        return task->collected ? PROGRESS_DONE : bot_fail(bot, "there is nothing to collect there");
    task->collected = true;
    Progress progress = walk_up_and_perform(bot, task->command.at, task->command);
    if (progress == PROGRESS_DONE) {
        /* The team's knowledge shows it gone only when this tick is over. */
        task->ready_by = bot->senses->now + 1;
        task->command.kind = COMMAND_NONE;
    }
    return progress == PROGRESS_FAILED ? progress : PROGRESS_RUNNING;
}
