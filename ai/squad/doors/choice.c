#include "ai/squad/doors/choice.h"

#include "ai/squad/doors/inputs.h"
#include "ai/squad/doors/methods.h"
#include "ai/squad/doors/moves.h"
#include "ai/squad/headway.h"
#include "ai/squad/movement.h"

static const Wiring WIRING = {door_inputs_read, door_inputs_read_target, door_methods_candidates};

/* For a tactic in which nothing scores. */
static const ActionDef JUST_OPEN = {.activity = ACTIVITY_DOOR_OPEN, .say = NO_INDEX};

/* The last way in on the route to a place, if they have to pass one on its storey. */
static Doorway way_toward(const Bot *bot, Point place)
{
    NavRules rules = movement_rules(bot);
    nav_toll_doors(&rules, DOOR_UNWEDGE, rules.toll_dm[TILE_DOOR]);
    Route route;
    Point at = officer_body(bot->senses, bot->fireteam->leader)->at, door = NOWHERE,
          front = NOWHERE;
    nav_route(bot->nav, bot->terrain, &rules, at, place, false, &route);
    for (int i = 0; i < route.count; i++) {
        Point next = nav_step(bot->terrain, at, route.steps[i]);
        if (rooms_is_way_in(bot->terrain, next)) {
            door = next;
            front = at;
        } else if (distance_steps(at, next) > 1) {
            door = NOWHERE;
        }
        at = next;
    }
    return point_is_somewhere(door) ? rooms_way(bot, door, front) : (Doorway){.at = NOWHERE};
}

/* Cooldowns start afresh with each room, so that a long one means "once in each". */
static void approach(Bot *bot, Doorway way)
{
    Approach *it = &bot->fireteam->approach;
    if (!point_is_somewhere(it->inside) || !tile_set_has(&bot->fireteam->room, it->inside)) {
        *it = (Approach){.inside = way.inside, .began = bot->senses->now};
        utility_start(&it->choice);
    }
    const Task *last = bot->task;
    bool failed = last->kind == TASK_PROBE && last->until == 0;
    it->failed = failed ? last->command.kind : COMMAND_NONE;
    if (last->pause > 0)
        it->mirrored = NOWHERE;
    if (last->command.kind == COMMAND_MIRROR && !failed)
        it->mirrored = way.at;
    FOR_EACH_OFFICER (id, bot->senses)
        if (point_equal(officer_body(bot->senses, id)->peeking, way.at))
            it->mirrored = way.at;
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
    if (!action)
        return &JUST_OPEN;
    bot_log_choice(bot, action, choice);
    if (choice->ended[choice->slot] == LONG_AGO && decision->to_clear)
        bot_say(bot, action);
    return action;
}

/* Sends half of them off with that task, and returns what is left for the others. */
static Task split_up(Decision *decision, const ActionDef *action, Task going)
{
    Bot *bot = decision->bot;
    Members pair = door_methods_second_pair(bot, going.at);
    for (int i = 0; i < pair.count; i++)
        officer_of(bot->squad, pair.ids[i])->fireteam = SECOND_PAIR;
    fireteams_call_roll(bot->squad, bot->senses);
    Task staying = door_methods_task(decision, action, NOWHERE);
    staying.other_way = going.at;
    going.other_way = staying.at;
    going.item = members_stun_grenade(bot->senses, &pair);
    going.mirrors &= members_carrier(bot->senses, &pair, ITEM_MIRROR, going.at) != NOBODY;
    going.code = bot->task->code;

    Fireteam *second = &bot->squad->fireteams[SECOND_PAIR];
    second->room = bot->fireteam->room;
    headway_restart(&second->headway, bot->senses);
    task_begin(bot->squad, bot->senses, SECOND_PAIR, going);
    return staying;
}

static Progress put_off(Bot *bot, Doorway way)
{
    TileSet *rooms = &bot->squad->memory.put_off;
    tile_set_add(rooms, &bot->fireteam->room, bot->terrain);
    tile_set_put(rooms, way.inside, true);
    bot->fireteam->approach.inside = NOWHERE;
    return PROGRESS_DONE;
}

static bool is_outdoors(const Bot *bot, Point at)
{
    const MapDef *map = &bot->senses->content->map;
    return map_space(map, at) != NO_INDEX && map->spaces[map_space(map, at)].outdoors;
}

/* A player who points at a room's floor, window or wall means the room, and they begin at its door.
 * NOWHERE where there is nothing to go through. */
static Doorway way_meant(const Bot *bot)
{
    const Task *task = bot->task;
    if (!rooms_is_way_in(bot->terrain, task->at))
        return is_outdoors(bot, task->at) ? (Doorway){.at = NOWHERE} : way_toward(bot, task->at);
    Doorway pointed = rooms_way(bot, task->at, task->way.front);
    Tile tile = terrain_tile(bot->terrain, task->at);
    if (point_is_somewhere(task->way.front) || (tile != TILE_WINDOW && tile != TILE_WEAK_WALL))
        return pointed;
    Doorway door = way_toward(bot, pointed.inside);
    return point_is_somewhere(door.at) ? door : pointed;
}

Progress doors_choose(Bot *bot)
{
    Task *task = bot->task;
    FireteamId own = bot->officer->fireteam;
    task->skirts = false; /* until the way at hand is known, and with it the room to go round */
    Doorway way = way_meant(bot);
    if (!point_is_somewhere(way.at) && rooms_is_way_in(bot->terrain, task->at))
        return bot_fail(bot, movement_why_stuck(bot, task->at));
    /* Under orders they choose at the door, where they know most, and not on the way to it. */
    bool fresh_order =
        task->kind == TASK_TAKE && !task->chosen && bot->fireteam->source == SOURCE_OF_ORDER;
    if (!point_is_somewhere(way.at) || fresh_order) {
        Task first = point_is_somewhere(way.at)
                         ? (Task){.kind = TASK_PROBE, .at = way.at, .way.front = way.front}
                         : (Task){.kind = TASK_CLEAR, .at = task->at};
        first.code = task->code;
        task_begin(bot->squad, bot->senses, own, first);
        return PROGRESS_RUNNING;
    }

    Decision decision;
    decision_prepare(&decision, bot, way);
    approach(bot, way);
    task->skirts = true;
    Point by;
    const ActionDef *action = moves_next_action(&decision, &by);
    if (!action) {
        action = score(&decision);
        by = bot->fireteam->approach.choice.target.at;
    }
    Task next = door_methods_task(&decision, action, by);
    if (next.kind == TASK_NONE)
        return put_off(bot, way);
    if (action->activity == ACTIVITY_DOOR_PINCER)
        next = split_up(&decision, action, next);
    next.code = task->code;
    task_begin(bot->squad, bot->senses, own, next);
    return PROGRESS_RUNNING;
}

void doors_recall_pair(Squad *squad, const SquadSenses *senses)
{
    if (squad->fireteams[SECOND_PAIR].task.kind == TASK_NONE)
        return;
    squad->fireteams[SECOND_PAIR].task = (Task){.kind = TASK_NONE};
    FOR_EACH_FIRETEAM (fireteam, squad)
        fireteam->task.other_way = NOWHERE;
    fireteam_return_men(squad, senses, SECOND_PAIR);
}

static bool has_met_barricade(const Bot *bot, const Fireteam *fireteam)
{
    return fireteam && fireteam->task.counts_on_door && !fireteam->task.thrown &&
           door_allows(terrain_tile(bot->terrain, fireteam->task.at), DOOR_UNBARRICADE);
}

void doors_reconsider(Bot *bot)
{
    const Task *task = bot->task;
    const Fireteam *partner = task_partner(bot->squad, bot->fireteam);
    if (bot->officer->fireteam == SECOND_PAIR || task->kind != TASK_ENTRY || task->thrown ||
        !(has_met_barricade(bot, bot->fireteam) || has_met_barricade(bot, partner)))
        return;
    if (partner)
        doors_recall_pair(bot->squad, bot->senses);
    task_begin(bot->squad, bot->senses, bot->officer->fireteam,
               (Task){.kind = TASK_TAKE,
                      .at = task->at,
                      .way.front = task->way.front,
                      .chosen = true,
                      .code = task->code});
}
