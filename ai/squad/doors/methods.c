#include "ai/squad/doors/methods.h"

typedef enum {
    AT_HAND,
    AT_SHUT_DOOR, /* the way at hand, if it is one */
    AT_CHARGEABLE,
    AT_DOOR,
    FIRST_ELSEWHERE, /* the rest take the team away from the way at hand */
    AT_OTHER_DOOR = FIRST_ELSEWHERE,
    AT_WINDOW,
    AT_WEAK_WALL,
    AT_OTHER_DOOR_OR_WINDOW,
    AT_OUTER_WINDOW, /* which the team need not be able to get to */
} Where;

typedef enum { NO_GRENADE, GRENADE_IF_ANY, NEEDS_GRENADE } GrenadeUse;

/* clang-format off */
#define PROBE(work) {.kind = TASK_PROBE, .command.kind = COMMAND_##work}
#define ENTRY(how) {.kind = TASK_ENTRY, .opening = OPENING_##how}

static const struct {
    Where where;
    GrenadeUse grenade;
    Task task;
} METHODS[ACTIVITY_COUNT] = {
    [ACTIVITY_DOOR_MIRROR]   = {AT_SHUT_DOOR, NO_GRENADE, PROBE(MIRROR)},
    [ACTIVITY_DOOR_LISTEN]   = {AT_SHUT_DOOR, NO_GRENADE, PROBE(LISTEN)},
    [ACTIVITY_DOOR_SCOPE]    = {AT_OUTER_WINDOW, NO_GRENADE, PROBE(MARKSMAN)},
    [ACTIVITY_DOOR_WAIT]     = {AT_HAND, NO_GRENADE, PROBE(NONE)},
    [ACTIVITY_DOOR_KNOCK]    = {AT_SHUT_DOOR, NO_GRENADE, PROBE(KNOCK)},
    [ACTIVITY_DOOR_CALL_OUT] = {AT_DOOR, NO_GRENADE, PROBE(CALL_OUT)},
    [ACTIVITY_DOOR_GAS]      = {AT_SHUT_DOOR, NO_GRENADE, PROBE(FEED_GAS)},
    [ACTIVITY_DOOR_CUT_POWER] = {AT_HAND, NO_GRENADE, PROBE(USE)},
    [ACTIVITY_DOOR_PUT_OFF]  = {AT_HAND, NO_GRENADE, {.kind = TASK_NONE}},
    [ACTIVITY_DOOR_OPEN]     = {AT_HAND, NO_GRENADE, ENTRY(QUIET)},
    [ACTIVITY_DOOR_BANG]     = {AT_HAND, NEEDS_GRENADE, ENTRY(QUIET)},
    [ACTIVITY_DOOR_KICK]     = {AT_HAND, NO_GRENADE, ENTRY(KICK)},
    [ACTIVITY_DOOR_FORCE]    = {AT_HAND, GRENADE_IF_ANY, ENTRY(FORCE)},
    [ACTIVITY_DOOR_CHARGE]   = {AT_CHARGEABLE, NO_GRENADE, ENTRY(CHARGE)},
    [ACTIVITY_DOOR_SNIPE]    = {AT_HAND, NO_GRENADE, ENTRY(QUIET)},
    [ACTIVITY_DOOR_GO_ROUND] = {AT_OTHER_DOOR, NEEDS_GRENADE, ENTRY(QUIET)},
    [ACTIVITY_DOOR_WINDOW]   = {AT_WINDOW, NEEDS_GRENADE, ENTRY(QUIET)},
    [ACTIVITY_DOOR_WALL]     = {AT_WEAK_WALL, NO_GRENADE, ENTRY(CHARGE)},
    [ACTIVITY_DOOR_PINCER]   = {AT_OTHER_DOOR_OR_WINDOW, NEEDS_GRENADE, ENTRY(QUIET)},
};
/* clang-format on */

/* He is the player's if a player has posted him. */
static bool may_use_marksman(const Bot *bot)
{
    Point window = bot->senses->marksman->window;
    return (!point_is_somewhere(window) || point_equal(window, bot->squad->marksman_window)) &&
           bot->officer->engagement == ENGAGE_FREELY;
}

static bool has_stun_grenade(const SquadSenses *senses, PersonId id)
{
    return members_stun_grenade(senses, &(Members){{id}, 1}) != NO_ITEM;
}

Members door_methods_second_pair(const Bot *bot, Point way)
{
    Members staying = bot->fireteam->members, going = {.count = 0};
    while (staying.count > going.count + 1) {
        /* The first to go takes a grenade, and nobody takes the last of those who stay. */
        Members spare = {.count = 0};
        for (int i = 0; i < staying.count; i++) {
            Members rest = members_without(staying, staying.ids[i]);
            if (members_stun_grenade(bot->senses, &rest) != NO_ITEM &&
                (going.count > 0 || has_stun_grenade(bot->senses, staying.ids[i])))
                spare.ids[spare.count++] = staying.ids[i];
        }
        PersonId next = members_nearest(bot->senses, &spare, way);
        if (next == NOBODY)
            break;
        going.ids[going.count++] = next;
        staying = members_without(staying, next);
    }
    return going;
}

static bool can_split(const Bot *bot)
{
    return bot->squad->fireteams[SECOND_PAIR].members.count == 0 &&
           door_methods_second_pair(bot, NOWHERE).count > 0;
}

static bool has_the_means(const Decision *decision, ActivityId activity)
{
    const Bot *bot = decision->bot;
    const Members *members = &bot->fireteam->members;
    Command work = METHODS[activity].task.command;
    work.at = decision->options[0].way.at;
    ItemKind tool =
        METHODS[activity].task.opening == OPENING_CHARGE ? ITEM_CHARGE : bot_tool_for(bot, &work);
    if (members_carrier(bot->senses, members, tool, work.at) == NOBODY ||
        (METHODS[activity].grenade == NEEDS_GRENADE &&
         members_stun_grenade(bot->senses, members) == NO_ITEM))
        return false;
    if (work.kind != COMMAND_NONE && work.kind == bot->fireteam->approach.failed)
        return false;
    /* A room that is only on their way is no reason to leave it. */
    if (METHODS[activity].where >= FIRST_ELSEWHERE && !decision->to_clear)
        return false;
    switch (activity) {
    case ACTIVITY_DOOR_PINCER:
        return can_split(bot);
    case ACTIVITY_DOOR_CUT_POWER:
        return decision->to_clear && decision_breaker(decision).reachable;
    case ACTIVITY_DOOR_PUT_OFF:
        return decision_may_wait(decision);
    case ACTIVITY_DOOR_SNIPE:
        return may_use_marksman(bot) && point_is_somewhere(bot->senses->marksman->window);
    case ACTIVITY_DOOR_SCOPE:
        return may_use_marksman(bot);
    default:
        return true;
    }
}

static bool suits(const Decision *decision, Where where, const Option *option)
{
    const MapDef *map = &decision->bot->senses->content->map;
    Tile tile = terrain_tile(decision->bot->terrain, option->way.at);
    bool at_hand = option == decision->options;
    bool window = tile == TILE_WINDOW || tile == TILE_BROKEN_WINDOW, wall = tile == TILE_WEAK_WALL;
    /* Two ways in that are side by side are as good as one. */
    bool apart = distance_steps(option->way.at, decision->options[0].way.at) > 2;
    switch (where) {
    case AT_HAND:
        return at_hand;
    case AT_SHUT_DOOR:
        return at_hand && door_allows(tile, DOOR_PEEK);
    case AT_CHARGEABLE:
        return at_hand && door_allows(tile, DOOR_BLOW_UP);
    case AT_DOOR:
        return at_hand && door_allows(tile, DOOR_HAIL);
    case AT_OTHER_DOOR:
        return apart && !window && !wall;
    case AT_WINDOW:
        return !at_hand && window;
    case AT_WEAK_WALL:
        return !at_hand && wall;
    case AT_OTHER_DOOR_OR_WINDOW:
        return apart && !wall;
    default:
        return way_find(map->outer_windows, map->outer_window_count, option->way.at) != NULL;
    }
}

int door_methods_candidates(void *agent, const ActionDef *action, Target out[MAX_CANDIDATES])
{
    _Static_assert((int)MOST_WAYS < (int)MAX_CANDIDATES, "every way in can be a candidate");
    Decision *decision = agent;
    Where where = METHODS[action->activity].where;
    int count = 0;
    if (!has_the_means(decision, action->activity))
        return 0;
    for (const Option *it = decision->options; it < decision->options + decision->option_count;
         it++)
        if (suits(decision, where, it) &&
            (where == AT_OUTER_WINDOW || decision_option(decision, it->way.at)->reachable))
            out[count++] = (Target){.at = it->way.at};
    return count;
}

Task door_methods_task(Decision *decision, const ActionDef *action, Point way)
{
    const Bot *bot = decision->bot;
    Task task = METHODS[action->activity].task;
    const Option *option =
        task.kind == TASK_PROBE ? decision->options : decision_option(decision, way);
    Tile tile = terrain_tile(bot->terrain, option->way.at);
    task.at = option->way.at;
    task.way.front = option->way.front;
    task.tell = action->tell;
    task.chosen = true;
    task.skirts = option != decision->options;
    task.hasty = (action->pace == PACE_RUN || !decision->to_clear) && tile != TILE_WEAK_WALL;
    if (task.kind == TASK_PROBE) {
        task.command.at =
            task.command.kind == COMMAND_USE ? decision_breaker(decision).way.at : way;
        task.skirts = task.command.kind == COMMAND_USE;
        task.command.code = task.command.kind == COMMAND_MARKSMAN ? STANDARD_GO_CODES : 0;
        task.pause = action->commit;
        task.hasty |= task.command.kind == COMMAND_NONE;
        return task;
    }
    if (task.kind != TASK_ENTRY)
        return task;
    if (!decision->to_clear && !tile_has(tile, BLOCKS_WALK))
        return (Task){.kind = TASK_MOVE, .at = option->way.inside};
    task.clears = decision->to_clear;
    task.counts_on_door = task.clears && !door_allows(tile, DOOR_UNBARRICADE);
    task.snipes = action->activity == ACTIVITY_DOOR_SNIPE;
    /* Another door may have a trap of its own. */
    task.mirrors = task.skirts && members_carrier(bot->senses, &bot->fireteam->members, ITEM_MIRROR,
                                                  way) != NOBODY;
    if (METHODS[action->activity].grenade != NO_GRENADE && task.clears)
        task.item = members_stun_grenade(bot->senses, &bot->fireteam->members);
    return task;
}
