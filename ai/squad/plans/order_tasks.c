#include "ai/squad/plans/order_tasks.h"

#include "ai/squad/rooms.h"

const OrderInfo ORDER_INFO[ORDER_COUNT] = {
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
    [ORDER_TAKE] = {{.kind = TASK_TAKE, .clears = true}, true, "Taking the room.", "Room clear."},
    [ORDER_WEAPONS_FREE] = {.accepted = "Weapons free."},
    [ORDER_LESS_LETHAL] = {.accepted = "Less lethal first."},
    [ORDER_HOLD_FIRE] = {.accepted = "Holding fire."},
    [ORDER_QUIET] = {.accepted = "Going quiet."},
    [ORDER_LOUD] = {.accepted = "Going loud."},
};

/* Of those, the one named and all who are known to be near the place. */
static PersonSet meant_among(const RadioCall *call, const PersonSet *pool, Point at)
{
    const SquadSenses *senses = call->senses;
    PersonSet people = {0};
    FOR_EACH_IN_SET (id, pool)
        set_put(&people, id,
                id == call->command->target ||
                    within_m(known_position(senses, id), at,
                             senses->content->tuning.squad_order_radius));
    return people;
}

/* To cuff a man who has not given up, they first take him on. */
static void fit_people(const RadioCall *call, Order order, Task *task)
{
    const SquadKnowledge *knowledge = &call->squad->knowledge;
    PersonSet innocents = {0}, defiant = meant_among(call, &knowledge->at_large, task->at);
    FOR_EACH_IN_SET (id, &call->senses->known->known)
        set_put(&innocents, id, knowledge_is_innocent(call->senses, id));
    task->people =
        meant_among(call, order == ORDER_CUFF ? &knowledge->to_cuff : &innocents, task->at);
    if (!set_is_empty(&task->people))
        return;
    if (order == ORDER_CUFF && !set_is_empty(&defiant))
        *task = (Task){.kind = TASK_CLEAR,
                       .at = known_position(call->senses, set_next(&defiant, NOBODY)),
                       .code = task->code};
    else
        task->failure =
            order == ORDER_CUFF ? "we know of no suspect there" : "we know of nobody there";
}

static bool carries(const RadioCall *call, const Members *members, ItemKind kind)
{
    return members_carrier(call->senses, members, kind, NOWHERE) != NOBODY;
}

static void choose_grenade(const RadioCall *call, const Members *members, Task *task)
{
    ItemId item = call->command->item;
    ItemKind kind = senses_item(call->senses, item)->kind;
    if (item != NO_ITEM && kind == ITEM_CHARGE && task->opening == OPENING_FORCE)
        task->opening = OPENING_CHARGE;
    if (item != NO_ITEM && item_is_grenade(kind) && task->clears) {
        task->item = item;
        if (!carries(call, members, kind))
            task->failure = "we have none of those left";
    } else if (call->command->option == ORDER_BANG) {
        task->item = members_stun_grenade(call->senses, members);
        if (task->item == NO_ITEM)
            task->failure = "we have no flashbang left";
    }
}

static void fit_entry(const RadioCall *call, const Members *members, Task *task)
{
    const Terrain *terrain = &call->senses->known->terrain;
    if (task->kind == TASK_ENTRY)
        choose_grenade(call, members, task);
    if (task->mirrors && !carries(call, members, ITEM_MIRROR))
        task->failure = "we have no mirror";
    bool needs_charge =
        task->opening == OPENING_CHARGE ||
        (task->opening != OPENING_NONE && terrain_tile(terrain, task->at) == TILE_WEAK_WALL);
    if (needs_charge && !carries(call, members, ITEM_CHARGE))
        task->failure = "we have no charge";
    if (rooms_is_way_in(terrain, task->at))
        return;
    /* Another storey cannot be pointed at, so its stairs stand for it. No grenade flies up them. */
    Point landing = terrain_stairs_from(terrain, task->at);
    if (task->clears && point_is_somewhere(landing)) {
        task->at = landing;
        task->item = NO_ITEM;
    }
    /* With no door to go through, they clear the place itself. */
    if (task->clears && !terrain_has(terrain, task->at, BLOCKS_WALK))
        task->kind = task->kind == TASK_TAKE ? TASK_TAKE
                     : task->item == NO_ITEM ? TASK_CLEAR
                                             : TASK_THROW;
    else
        task->failure = REFUSAL_TEXTS[REFUSAL_NO_DOOR];
}

Task order_task(const RadioCall *call, const Members *members)
{
    const Command *command = call->command;
    Order order = (Order)command->option;
    const Terrain *terrain = &call->senses->known->terrain;
    Task task = ORDER_INFO[order].task;
    task.code = command->code;
    task.at = terrain_contains(terrain, command->at) ? command->at
                                                     : officer_body(call->senses, call->from)->at;
    if (ORDER_INFO[order].needs_place && !terrain_contains(terrain, command->at)) {
        task.failure = "that is off the map";
    } else if (task.kind == TASK_ENTRY || task.kind == TASK_TAKE) {
        fit_entry(call, members, &task);
    } else if (order == ORDER_FALL_IN) {
        task.person = call->from;
    } else if (order == ORDER_WEDGE) {
        task.command.at = task.at;
        task.way.inside =
            terrain_far_side(terrain, task.at, officer_body(call->senses, call->from)->at);
        if (!terrain_has(terrain, task.at, IS_DOOR))
            task.failure = REFUSAL_TEXTS[REFUSAL_NO_DOOR];
        else if (!door_allows(terrain_tile(terrain, task.at), DOOR_UNWEDGE) &&
                 !carries(call, members, ITEM_WEDGE))
            task.failure = "we have no wedge";
    } else if (order == ORDER_CUFF || order == ORDER_ESCORT) {
        fit_people(call, order, &task);
    }
    return task;
}

Point order_place(const SquadSenses *senses, const Command *order)
{
    TaskKind kind = ORDER_INFO[order->option].task.kind;
    bool has_place = kind != TASK_NONE && kind != TASK_FOLLOW && kind != TASK_HOLD;
    return has_place && terrain_contains(&senses->known->terrain, order->at) ? order->at : NOWHERE;
}
