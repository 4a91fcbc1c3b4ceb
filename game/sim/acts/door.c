/* The quiet work on doors: opening, closing, locks, barricades, the mirror and wedges. */
#include "game/sim/rules.h"

static int wedge_at(const World *world, Point door)
{
    for (int i = 0; i < MAX_WEDGES; i++)
        if (point_equal(world->wedges[i].at, door))
            return i;
    return NO_INDEX;
}

void remove_wedge(World *world, Point door)
{
    int wedge = wedge_at(world, door);
    if (wedge != NO_INDEX)
        world->wedges[wedge] = (Wedge){0};
}

/* The lock decides between the pick and the key, whatever he asked for. */
const DoorMethod *method_of(const World *world, PersonId who, const Command *command)
{
    Tile tile = terrain_tile(&world->terrain, command->at);
    Command meant = *command;
    if (meant.kind == COMMAND_PICK)
        meant.flag = door_allows(tile, DOOR_UNLOCK) &&
                     map_key_for(&world->content->map, meant.at) != NO_INDEX;
    return door_method(&meant, world->people[who].pace, tile);
}

/* NO_ITEM where the method takes none. */
static ItemId tool_for(const World *world, PersonId who, const Command *command)
{
    const DoorMethod *method = method_of(world, who, command);
    return method->in_place ? world->wedges[wedge_at(world, command->at)].item
                            : world_carried(world, who, method->tool);
}

Refusal check_door_work(const Attempt *attempt)
{
    const Terrain *terrain = &attempt->world->terrain;
    const DoorMethod *method = method_of(attempt->world, attempt->who, attempt->command);
    if (!within_reach(terrain, attempt->self->at, attempt->command->at))
        return REFUSAL_TOO_FAR;
    bool needs_tool = method->tool != NO_TOOL && !method->in_place;
    return first_refusal(door_refusal(terrain_tile(terrain, attempt->command->at), method->action),
                         needs_tool ? check_tool(attempt, method->tool) : REFUSAL_NONE);
}

Ticks time_door_work(const Attempt *attempt)
{
    const World *world = attempt->world;
    return door_method_time(method_of(world, attempt->who, attempt->command), attempt->tuning,
                            world_item(world, tool_for(world, attempt->who, attempt->command)));
}

void door_noise(const Act *act)
{
    const DoorMethod *method = method_of(act->world, act->who, act->command);
    const ItemDef *tool = world_item(act->world, tool_for(act->world, act->who, act->command));
    make_noise(act->world,
               (Noise){NOISE_DOOR, act->who, act->command->at,
                       door_method_noise_m(method, act->tuning, tool), .cause = method->doing});
}

void change_door(const Act *act)
{
    World *world = act->world;
    Point door = act->command->at;
    DoorAction action = method_of(world, act->who, act->command)->action;
    change_tile(world, door, door_after(terrain_tile(&world->terrain, door), action));
    if (!door_action_opens(action))
        return;
    remove_wedge(world, door);
    spring_trap(act);
}

static void swing(const Act *act, EventKind kind)
{
    bool eased = method_of(act->world, act->who, act->command)->when != ALWAYS;
    door_noise(act);
    act_log(act, (Event){kind, .at = act->command->at, .swing.quietly = eased});
    change_door(act);
}

static void open_door(const Act *act)
{
    swing(act, EVENT_OPENED);
}

const Rule OPEN_RULE = {.check = check_door_work,
                        .time = time_door_work,
                        .perform = open_door,
                        .with_hands_up = true,
                        .manner = MANNER_COMMITTED};

bool world_doorway_is_clear(const World *world, Point door)
{
    FOR_EACH_PERSON (who, world)
        if (person_on_map(&world->people[who]) && point_equal(world->people[who].at, door))
            return false;
    return true;
}

static Refusal check_close(const Attempt *attempt)
{
    const World *world = attempt->world;
    return first_refusal(check_door_work(attempt),
                         world_doorway_is_clear(world, attempt->command->at) ? REFUSAL_NONE
                                                                             : REFUSAL_OCCUPIED);
}

static void close_door(const Act *act)
{
    swing(act, EVENT_CLOSED);
}

const Rule CLOSE_RULE = {.check = check_close,
                         .time = time_door_work,
                         .perform = close_door,
                         .manner = MANNER_COMMITTED};

static Refusal check_pick(const Attempt *attempt)
{
    Point door = attempt->command->at;
    bool lacks_key =
        world_lacks_key(attempt->world, door, terrain_tile(&attempt->world->terrain, door));
    return first_refusal(check_door_work(attempt), lacks_key ? REFUSAL_NO_KEY : REFUSAL_NONE);
}

static void pick(const Act *act)
{
    const DoorMethod *method = method_of(act->world, act->who, act->command);
    EventKind kind = method->action != DOOR_UNLOCK ? EVENT_LOOSENED
                     : method->tool == NO_TOOL     ? EVENT_UNLOCKED
                                                   : EVENT_PICKED;
    door_noise(act);
    change_door(act);
    act_log(act, (Event){kind, .at = act->command->at});
}

const Rule PICK_RULE = {.check = check_pick, .time = time_door_work, .perform = pick};

static Refusal check_lock(const Attempt *attempt)
{
    return attempt->self->role == ROLE_SUSPECT ? check_door_work(attempt) : REFUSAL_NOT_CARRIED;
}

static void lock(const Act *act)
{
    door_noise(act);
    change_door(act);
    if (!act->command->flag)
        act_log(act, (Event){EVENT_LOCKED, .at = act->command->at});
}

const Rule LOCK_RULE = {
    .check = check_lock, .time = time_door_work, .perform = lock, .with_hands_up = true};

static void drag_furniture(const Act *act)
{
    const DoorMethod *method = method_of(act->world, act->who, act->command);
    make_noise(act->world, (Noise){NOISE_DOOR, act->who, act->command->at,
                                   door_method_noise_m(method, act->tuning, NULL),
                                   .cause = method->doing, .betrays = CREW_SIEGE});
}

static void barricade(const Act *act)
{
    change_door(act);
    if (!act->command->flag)
        act_log(act, (Event){EVENT_BARRICADED, .at = act->command->at});
}

const Rule BARRICADE_RULE = {.check = check_lock,
                             .time = time_door_work,
                             .meanwhile = drag_furniture,
                             .perform = barricade,
                             .with_hands_up = true};

static void mirror(const Act *act)
{
    Point door = act->command->at;
    act->self->peeking = door;
    set_put(&act->world->moved, act->who, true);
    act_log(act, (Event){EVENT_PEEKED, .at = door});
    find_trap(act->world, act->log, act->who, door);
}

const Rule MIRROR_RULE = {.check = check_door_work, .time = time_door_work, .perform = mirror};

static Refusal check_wedge(const Attempt *attempt)
{
    bool room = wedge_at(attempt->world, NOWHERE) != NO_INDEX ||
                method_of(attempt->world, attempt->who, attempt->command)->in_place;
    return first_refusal(check_door_work(attempt), room ? REFUSAL_NONE : REFUSAL_TOO_MANY);
}

static void pull_wedge(const Act *act, Wedge wedge)
{
    int slot = slot_of(act->self, wedge.item);
    if (slot != NO_INDEX)
        act->self->kit[slot].count++;
    remove_wedge(act->world, wedge.at);
    change_tile(act->world, wedge.at, wedge.door);
}

static void set_wedge(const Act *act)
{
    World *world = act->world;
    Point door = act->command->at;
    ItemId item = tool_for(world, act->who, act->command);
    Tile shut = door_after(terrain_tile(&world->terrain, door), DOOR_CLOSE);
    world->wedges[wedge_at(world, NOWHERE)] = (Wedge){item, door, shut};
    use_one(act->self, item);
    change_door(act);
}

static void work_wedge(const Act *act)
{
    int there = wedge_at(act->world, act->command->at);
    door_noise(act);
    if (there == NO_INDEX)
        set_wedge(act);
    else
        pull_wedge(act, act->world->wedges[there]);
    act_log(act, (Event){EVENT_WEDGED, .at = act->command->at, .wedged.set = there == NO_INDEX});
}

const Rule WEDGE_RULE = {.check = check_wedge, .time = time_door_work, .perform = work_wedge};
