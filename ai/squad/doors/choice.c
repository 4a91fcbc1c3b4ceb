#include "ai/squad/doors/choice.h"

#include "ai/squad/doors/inputs.h"
#include "ai/squad/doors/methods.h"
#include "ai/squad/headway.h"
#include "ai/squad/movement.h"

static const Wiring WIRING = {door_inputs_read, door_inputs_read_target, door_methods_candidates};

/* For a tactic in which nothing scores. */
static const ActionDef JUST_OPEN = {.activity = ACTIVITY_DOOR_OPEN, .say = NO_INDEX};

/* The last way in on the route to a place, if they have to pass one. */
static Way way_toward(const Bot *bot, Point place)
{
    NavRules rules = movement_rules(bot);
    nav_toll_doors(&rules, DOOR_UNWEDGE, rules.toll_dm[TILE_LOCKED_DOOR]);
    Route route;
    Point at = officer_body(bot->senses, bot->fireteam->leader)->at, door = NOWHERE,
          front = NOWHERE;
    nav_route(bot->nav, bot->terrain, &rules, at, place, false, &route);
    for (int i = 0; i < route.count; i++) {
        Point next = nav_step(bot->terrain, at, route.steps[i]);
        if (rooms_is_way_in(bot->terrain, next)) {
            door = next;
            front = at;
        }
        at = next;
    }
    return point_is_somewhere(door) ? rooms_way(bot, door, front) : (Way){.at = NOWHERE};
}

/* Cooldowns start afresh with each room, so that a long one means "once in each". */
static void approach(Bot *bot, Way way)
{
    Approach *it = &bot->fireteam->approach;
    if (!point_is_somewhere(it->inside) || !tile_set_has(&bot->fireteam->room, it->inside)) {
        *it = (Approach){.inside = way.inside, .began = bot->senses->now};
        utility_start(&it->choice);
    }
    if (bot->task->command.kind == COMMAND_MIRROR)
        it->mirrored = way.at;
    FOR_EACH_OFFICER (id, bot->senses)
        if (point_equal(officer_body(bot->senses, id)->peeking, way.at))
            it->mirrored = way.at;
    if (bot->task->pause > 0)
        it->mirrored = NOWHERE;
    utility_end(&it->choice, bot->senses->now);
}

static const ActionDef *score(Decision *decision)
{
    Bot *bot = decision->bot;
    const Content *content = bot->senses->content;
    if (bot->squad->door_archetype == NO_INDEX)
        return &JUST_OPEN;
    Brain brain = {&WIRING, decision, content, &content->archetypes[bot->squad->door_archetype],
                   bot->senses->now};
    Choice *choice = &bot->fireteam->approach.choice;
    utility_choose(&brain, choice);
    const ActionDef *action = utility_action(&brain, choice->slot);
    if (action)
        bot_announce(bot, action, choice);
    return action ? action : &JUST_OPEN;
}

/* Sends half of them off with that task. */
static void detach_pair(Bot *bot, Task task)
{
    Members pair = door_methods_second_pair(bot, task.at);
    for (int i = 0; i < pair.count; i++)
        officer_of(bot->squad, pair.ids[i])->fireteam = SECOND_PAIR;
    fireteams_call_roll(bot->squad, bot->senses);
    task.item = task.item == NO_ITEM ? NO_ITEM : members_stun_grenade(bot->senses, &pair);
    task.mirrors &= members_carrier(bot->senses, &pair, ITEM_MIRROR, task.at) != NOBODY;
    task.paired = true;
    task.code = bot->task->code;

    Fireteam *second = &bot->squad->fireteams[SECOND_PAIR];
    second->room = bot->fireteam->room;
    second->approach.inside = NOWHERE;
    headway_restart(&second->headway, bot->senses);
    task_begin(bot->squad, bot->senses, SECOND_PAIR, task);
}

/* The task of those who stay, having sent off any who do not. */
static Task share_out(Decision *decision, const ActionDef *action)
{
    Bot *bot = decision->bot;
    Task task = door_methods_task(decision, action, bot->fireteam->approach.choice.target.at);
    Way *marked = &bot->squad->memory.marked;
    if (action->activity == ACTIVITY_DOOR_SPLIT) {
        detach_pair(bot, (Task){.kind = TASK_TAKE, .at = marked->at, .way.front = marked->front});
        marked->at = NOWHERE;
    } else if (action->activity == ACTIVITY_DOOR_PINCER) {
        Point round = task.at;
        task.other_way = decision->options[0].way.at;
        detach_pair(bot, task);
        task = door_methods_task(decision, action, NOWHERE);
        task.other_way = round;
    } else {
        task.paired = bot->task->paired;
        return task;
    }
    task.paired = true;
    return task;
}

static void put_off(Bot *bot, const ActionDef *action, Way way)
{
    TacticMemory *memory = &bot->squad->memory;
    tile_set_add(&memory->put_off, &bot->fireteam->room, bot->terrain);
    tile_set_put(&memory->put_off, way.inside, true);
    if (action->activity == ACTIVITY_DOOR_MARK)
        memory->marked = way;
    bot->fireteam->approach.inside = NOWHERE;
}

Progress doors_choose(Bot *bot)
{
    Task *task = bot->task;
    FireteamId own = bot->officer->fireteam;
    bool at_way = rooms_is_way_in(bot->terrain, task->at);
    task->skirts = false;
    Way way = at_way ? rooms_way(bot, task->at, task->way.front) : way_toward(bot, task->at);
    if (!point_is_somewhere(way.at) && at_way)
        return bot_fail(bot, movement_why_stuck(bot, task->at));
    if (!point_is_somewhere(way.at)) {
        task_begin(bot->squad, bot->senses, own,
                   (Task){.kind = TASK_CLEAR, .at = task->at, .code = task->code});
        return PROGRESS_RUNNING;
    }

    Decision decision;
    decision_prepare(&decision, bot, way);
    approach(bot, way);
    task->skirts = true;
    const ActionDef *action = score(&decision);
    Task next = share_out(&decision, action);
    if (next.kind == TASK_NONE) {
        put_off(bot, action, way);
        return PROGRESS_DONE;
    }
    next.code = task->code;
    task_begin(bot->squad, bot->senses, own, next);
    return PROGRESS_RUNNING;
}

void doors_recall_pair(Squad *squad, const SquadSenses *senses)
{
    if (squad->fireteams[SECOND_PAIR].task.kind == TASK_NONE)
        return;
    squad->fireteams[SECOND_PAIR].task = (Task){.kind = TASK_NONE};
    fireteam_return_men(squad, senses, SECOND_PAIR);
}
