/* Traps on doors: setting, finding, disarming and setting off. */
#include "game/sim/rules.h"

static int trap_at(const World *world, Point door)
{
    for (int i = 0; i < MAX_TRAPS; i++)
        if (point_equal(world->traps[i].at, door))
            return i;
    return NO_INDEX;
}

bool world_door_is_trapped(const World *world, Point door)
{
    return point_is_somewhere(door) && trap_at(world, door) != NO_INDEX;
}

bool world_has_room_for_trap(const World *world)
{
    return trap_at(world, NOWHERE) != NO_INDEX;
}

static void tell_crew(World *world, int slot)
{
    if (world->upkeep[SIDE_SUSPECTS].kept)
        side_knowledge_note_trap(world, SIDE_SUSPECTS, slot);
}

void add_trap(World *world, Trap trap, bool by_crew)
{
    int slot = trap_at(world, NOWHERE);
    if (slot == NO_INDEX)
        return;
    world->traps[slot] = trap;
    world->traps_end = max_int(world->traps_end, slot + 1);
    if (by_crew)
        tell_crew(world, slot);
}

void remove_trap(World *world, Point door, bool by_crew)
{
    int slot = trap_at(world, door);
    if (slot == NO_INDEX)
        return;
    world->traps[slot] = world->knowledge[SIDE_POLICE].traps[slot] = (Trap){.at = NOWHERE};
    if (by_crew)
        tell_crew(world, slot);
    side_knowledge_outdate(world);
}

void find_trap(World *world, EventLog *log, PersonId officer, Point door)
{
    static const char *const TOLD[] = {[TRAP_EXPLOSIVE] = "The door is trapped.",
                                       [TRAP_BOTTLES] =
                                           "Bottles hang on the door: it will not open quietly."};
    int slot = trap_at(world, door);
    if (slot == NO_INDEX || side_knows_trap(&world->knowledge[SIDE_POLICE], door))
        return;
    side_knowledge_note_trap(world, SIDE_POLICE, slot);
    events_add(log, (Event){EVENT_TRAP_FOUND, .who = officer, .at = door,
                            .trap_found.text = TOLD[world->traps[slot].kind]});
}

static void explode(const Act *act, Point door)
{
    World *world = act->world;
    const Tuning *tuning = act->tuning;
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

/* The crash is his own door work, and so fires `movement`, which no blast does. */
static void bring_down_bottles(const Act *act, Point door)
{
    act_log(act, (Event){EVENT_CLATTERED, .at = door});
    make_noise(act->world, (Noise){NOISE_DOOR, act->who, door, act->tuning->noise_bottles,
                                   .cause = KNOCKING_DOWN_BOTTLES});
}

/* Anyone but an officer knows the trick: he steps over a wire, and lifts bottles down. */
void spring_trap(const Act *act)
{
    Point door = act->command->at;
    int slot = trap_at(act->world, door);
    if (slot == NO_INDEX)
        return;
    bool officer = person_is_officer(act->self);
    bool bottles = act->world->traps[slot].kind == TRAP_BOTTLES;
    if (officer || bottles)
        remove_trap(act->world, door, !officer);
    if (officer)
        (bottles ? bring_down_bottles : explode)(act, door);
}

static Refusal check_disarm_trap(const Attempt *attempt)
{
    bool known =
        side_knows_trap(&attempt->world->knowledge[attempt->self->side], attempt->command->at);
    return first_refusal(check_door_work(attempt), known ? REFUSAL_NONE : REFUSAL_NO_TRAP);
}

static void disarm_trap(const Act *act)
{
    remove_trap(act->world, act->command->at, false);
    act_log(act, (Event){EVENT_TRAP_DISARMED, .at = act->command->at});
}

const Rule DISARM_TRAP_RULE = {
    .check = check_disarm_trap, .time = time_door_work, .perform = disarm_trap};
