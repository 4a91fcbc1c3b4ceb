/* The quiet work on doors: opening, closing, locks, the mirror, wedges and traps. */
#include "game/sim/rules.h"

static Tile door_tile(const Attempt *attempt)
{
    return terrain_tile(&attempt->world->terrain, attempt->command->at);
}

static Refusal check_door(const Attempt *attempt)
{
    if (!within_reach(&attempt->world->terrain, attempt->self->at, attempt->command->at))
        return REFUSAL_TOO_FAR;
    return tile_has(door_tile(attempt), IS_DOOR) ? REFUSAL_NONE : REFUSAL_NO_DOOR;
}

/* Or ajar, which hides as much. */
Refusal check_shut_door(const Attempt *attempt)
{
    Refusal refusal = check_door(attempt);
    return refusal == REFUSAL_NONE && door_tile(attempt) == TILE_OPEN_DOOR ? REFUSAL_DOOR_OPEN
                                                                           : refusal;
}

Refusal check_unlocked_door(const Attempt *attempt)
{
    Refusal refusal = check_shut_door(attempt);
    if (refusal != REFUSAL_NONE)
        return refusal;
    if (door_tile(attempt) == TILE_LOCKED_DOOR)
        return REFUSAL_DOOR_LOCKED;
    return door_tile(attempt) == TILE_WEDGED_DOOR ? REFUSAL_DOOR_WEDGED : REFUSAL_NONE;
}

void door_noise(const Act *act, int range_m, const char *cause)
{
    make_noise(act->world,
               (Noise){NOISE_DOOR, act->who, act->command->at, range_m, .cause = cause});
}

static int trap_at(const World *world, Point door)
{
    for (int i = 0; i < MAX_TRAPS; i++)
        if (point_equal(world->traps[i], door))
            return i;
    return NO_INDEX;
}

void remove_trap(World *world, Point door)
{
    int trap = trap_at(world, door);
    if (trap != NO_INDEX)
        world->traps[trap] = world->team.traps[trap] = NOWHERE;
}

/* Suspects set the traps, and step over the wire; those in their charge are shown how. */
void open_door_to(const Act *act, Tile tile)
{
    World *world = act->world;
    const Tuning *tuning = act->tuning;
    Point door = act->command->at;
    remove_wedge(world, door);
    change_tile(world, door, tile);
    if (!is_officer(act->who) || trap_at(world, door) == NO_INDEX)
        return;

    remove_trap(world, door);
    change_tile(world, door, TILE_BROKEN_DOOR);
    act_log(act, (Event){EVENT_BURST, .at = door,
                         .burst = {BURST_OF_TRAP, NO_ITEM, "trap", tuning->harm_trap_radius}});
    penalise(world, act->log, act->who, NOBODY, PENALTY_TRIPPED_TRAP,
             "the door was trapped, as a mirror would have shown");
    make_noise(world, (Noise){NOISE_BLAST, act->who, door, tuning->noise_trap,
                              .cause = "setting off a trap"});
    Harm blast = {.cause = "trap", .damage = tuning->harm_trap_damage, .lethal = true};
    harm_around(world, act->log, door, tuning->harm_trap_radius, blast, NULL);
}

static bool is_eased(const Person *self, const Command *command)
{
    return command->flag || self->pace == PACE_SNEAK;
}

static Ticks time_swing(const Attempt *attempt)
{
    return is_eased(attempt->self, attempt->command) ? attempt->tuning->work_ease_door : 0;
}

static void report_swing(const Act *act, EventKind kind, const char *cause)
{
    bool eased = is_eased(act->self, act->command);
    door_noise(act, eased ? act->tuning->noise_eased_door : act->tuning->noise_door, cause);
    act_log(act, (Event){kind, .at = act->command->at, .swing.quietly = eased});
}

static void open_door(const Act *act)
{
    report_swing(act, EVENT_OPENED, "opening a door");
    open_door_to(act, TILE_OPEN_DOOR);
}

const Rule OPEN_RULE = {.check = check_unlocked_door,
                        .time = time_swing,
                        .perform = open_door,
                        .manner = MANNER_COMMITTED};

static Refusal check_close(const Attempt *attempt)
{
    const World *world = attempt->world;
    Refusal refusal = check_door(attempt);
    if (refusal != REFUSAL_NONE)
        return refusal;
    if (tile_has(door_tile(attempt), IS_SHUT))
        return REFUSAL_DOOR_CLOSED;
    for (PersonId who = FIRST_OFFICER; who < world->people_end; who++)
        if (person_on_map(&world->people[who]) &&
            point_equal(world->people[who].at, attempt->command->at))
            return REFUSAL_OCCUPIED;
    return REFUSAL_NONE;
}

static void close_door(const Act *act)
{
    report_swing(act, EVENT_CLOSED, "closing a door");
    change_tile(act->world, act->command->at, TILE_DOOR);
}

const Rule CLOSE_RULE = {
    .check = check_close, .time = time_swing, .perform = close_door, .manner = MANNER_COMMITTED};

static Refusal check_locked(const Attempt *attempt)
{
    Refusal refusal = check_unlocked_door(attempt);
    if (refusal == REFUSAL_DOOR_LOCKED)
        return REFUSAL_NONE;
    return refusal == REFUSAL_NONE ? REFUSAL_NOT_LOCKED : refusal;
}

static Refusal check_pick(const Attempt *attempt)
{
    return first_refusal(check_locked(attempt), check_tool(attempt, ITEM_LOCKPICK));
}

static Ticks time_pick(const Attempt *attempt)
{
    return tool_of(attempt->world, attempt->who, ITEM_LOCKPICK)->use_time;
}

static void pick(const Act *act)
{
    change_tile(act->world, act->command->at, TILE_DOOR);
    door_noise(act, tool_of(act->world, act->who, ITEM_LOCKPICK)->noise_m, "picking a lock");
    act_log(act, (Event){EVENT_PICKED, .at = act->command->at});
}

const Rule PICK_RULE = {.check = check_pick, .time = time_pick, .perform = pick};

static Refusal check_lock(const Attempt *attempt)
{
    if (attempt->self->role != ROLE_SUSPECT)
        return REFUSAL_NOT_CARRIED;
    return attempt->command->flag ? check_locked(attempt) : check_unlocked_door(attempt);
}

static Ticks time_lock(const Attempt *attempt)
{
    return attempt->tuning->work_lock;
}

static void lock(const Act *act)
{
    change_tile(act->world, act->command->at, act->command->flag ? TILE_DOOR : TILE_LOCKED_DOOR);
    door_noise(act, act->tuning->noise_door, "turning a key");
    if (!act->command->flag)
        act_log(act, (Event){EVENT_LOCKED, .at = act->command->at});
}

const Rule LOCK_RULE = {.check = check_lock, .time = time_lock, .perform = lock};

static Refusal check_mirror(const Attempt *attempt)
{
    return first_refusal(check_shut_door(attempt), check_tool(attempt, ITEM_MIRROR));
}

static Ticks time_mirror(const Attempt *attempt)
{
    return tool_of(attempt->world, attempt->who, ITEM_MIRROR)->use_time;
}

static void mirror(const Act *act)
{
    Point door = act->command->at;
    act->self->peeking = door;
    set_put(&act->world->moved, act->who, true);
    act_log(act, (Event){EVENT_PEEKED, .at = door});

    int trap = trap_at(act->world, door);
    if (trap != NO_INDEX && !team_knows_trap(&act->world->team, door)) {
        act->world->team.traps[trap] = door;
        act_log(act, (Event){EVENT_TRAP_FOUND, .at = door});
    }
}

const Rule MIRROR_RULE = {.check = check_mirror, .time = time_mirror, .perform = mirror};

static Refusal check_disarm_trap(const Attempt *attempt)
{
    bool known = team_knows_trap(&attempt->world->team, attempt->command->at);
    return first_refusal(check_door(attempt), known ? REFUSAL_NONE : REFUSAL_NO_TRAP);
}

static Ticks time_disarm_trap(const Attempt *attempt)
{
    return attempt->tuning->work_disarm_trap;
}

static void disarm_trap(const Act *act)
{
    remove_trap(act->world, act->command->at);
    act_log(act, (Event){EVENT_TRAP_DISARMED, .at = act->command->at});
}

const Rule DISARM_TRAP_RULE = {
    .check = check_disarm_trap, .time = time_disarm_trap, .perform = disarm_trap};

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

static Refusal check_wedge(const Attempt *attempt)
{
    Refusal refusal = check_shut_door(attempt);
    if (refusal != REFUSAL_NONE || door_tile(attempt) == TILE_WEDGED_DOOR)
        return refusal;
    bool room = wedge_at(attempt->world, NOWHERE) != NO_INDEX;
    return first_refusal(check_tool(attempt, ITEM_WEDGE), room ? REFUSAL_NONE : REFUSAL_TOO_MANY);
}

static Ticks time_wedge(const Attempt *attempt)
{
    int wedge = wedge_at(attempt->world, attempt->command->at);
    if (wedge != NO_INDEX)
        return world_item(attempt->world, attempt->world->wedges[wedge].item)->use_time;
    return tool_of(attempt->world, attempt->who, ITEM_WEDGE)->use_time;
}

static void pull_wedge(const Act *act, Wedge wedge)
{
    int slot = slot_of(act->self, wedge.item);
    if (slot != NO_INDEX)
        act->self->kit[slot].count++;
    remove_wedge(act->world, wedge.at);
    change_tile(act->world, wedge.at, wedge.door);
}

static void work_wedge(const Act *act)
{
    World *world = act->world;
    Point door = act->command->at;
    int there = wedge_at(world, door);
    ItemId item =
        there == NO_INDEX ? world_carried(world, act->who, ITEM_WEDGE) : world->wedges[there].item;
    if (there == NO_INDEX) {
        bool locked = terrain_tile(&world->terrain, door) == TILE_LOCKED_DOOR;
        world->wedges[wedge_at(world, NOWHERE)] =
            (Wedge){item, door, locked ? TILE_LOCKED_DOOR : TILE_DOOR};
        use_one(act->self, item);
        change_tile(world, door, TILE_WEDGED_DOOR);
    } else {
        pull_wedge(act, world->wedges[there]);
    }
    door_noise(act, world_item(world, item)->noise_m, "wedging a door");
    act_log(act, (Event){EVENT_WEDGED, .at = door, .wedged.set = there == NO_INDEX});
}

const Rule WEDGE_RULE = {.check = check_wedge, .time = time_wedge, .perform = work_wedge};
