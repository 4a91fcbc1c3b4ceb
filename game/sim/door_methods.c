#include "game/sim/door_methods.h"

#include "game/sim/noise.h"

/* clang-format off */
#define TUNED(key) offsetof(Tuning, key)
#define NONE SIZE_MAX
#define BY_HAND(time, noise) .tool = NO_TOOL, .time_at = (time), .noise_at = (noise)

/* In the order of the menu. Of two rows for one command, the first that fits is meant. */
const DoorMethod DOOR_METHODS[] = {
    {COMMAND_OPEN, IF_FLAGGED_OR_SNEAKING, DOOR_OPEN, "Ease open", "opening a door",
     BY_HAND(TUNED(work_ease_door), TUNED(noise_eased_door))},
    {COMMAND_OPEN, ALWAYS, DOOR_OPEN, "Open", "opening a door",
     BY_HAND(NONE, TUNED(noise_door))},
    {COMMAND_BANG, ALWAYS, DOOR_CRACK, "Crack and bang", "cracking a door",
     BY_HAND(TUNED(work_crack_door), TUNED(noise_eased_door))},
    {COMMAND_KICK, ALWAYS, DOOR_FORCE, "Kick", "kicking a door",
     BY_HAND(TUNED(work_kick), TUNED(noise_kick))},
    {COMMAND_CLOSE, IF_FLAGGED_OR_SNEAKING, DOOR_CLOSE, "Close", "closing a door",
     BY_HAND(TUNED(work_ease_door), TUNED(noise_eased_door))},
    {COMMAND_CLOSE, ALWAYS, DOOR_CLOSE, NULL, "closing a door",
     BY_HAND(NONE, TUNED(noise_door))},
    {COMMAND_DISARM_TRAP, ALWAYS, DOOR_DISARM, "Disarm the trap", NULL,
     BY_HAND(TUNED(work_disarm_trap), NONE)},
    {COMMAND_LOCK, IF_FLAGGED, DOOR_UNLOCK, NULL, "turning a key",
     BY_HAND(TUNED(work_lock), TUNED(noise_door))},
    {COMMAND_LOCK, ALWAYS, DOOR_LOCK, NULL, "turning a key",
     BY_HAND(TUNED(work_lock), TUNED(noise_door))},
    {COMMAND_BARRICADE, IF_FLAGGED, DOOR_UNBARRICADE, NULL, "dragging furniture",
     BY_HAND(TUNED(work_barricade), TUNED(noise_struggle))},
    {COMMAND_BARRICADE, ALWAYS, DOOR_BARRICADE, NULL, "dragging furniture",
     BY_HAND(TUNED(work_barricade), TUNED(noise_struggle))},
    {COMMAND_PICK, IF_FLAGGED, DOOR_UNLOCK, "Use the key", "turning a key",
     BY_HAND(TUNED(work_lock), TUNED(noise_eased_door))},
    {COMMAND_PICK, ALWAYS, DOOR_UNLOCK, "Pick", "picking a lock", .tool = ITEM_LOCKPICK},
    {COMMAND_PICK, ALWAYS, DOOR_UNBARRICADE, "Work it loose", "shifting a barricade",
     BY_HAND(TUNED(work_loosen_barricade), TUNED(noise_door))},
    {COMMAND_MIRROR, ALWAYS, DOOR_PEEK, "Mirror", NULL, .tool = ITEM_MIRROR},
    {COMMAND_RAM, ALWAYS, DOOR_FORCE, "Ram", "ramming a door", .tool = ITEM_RAM},
    {COMMAND_BLAST_LOCK, ALWAYS, DOOR_SHOOT_LOCK, "Blow the lock", "blowing a lock", .tool = ITEM_BREACHER},
    {COMMAND_CHARGE, ALWAYS, DOOR_BLOW_UP, "Charge", NULL, .tool = ITEM_CHARGE},
    {COMMAND_WEDGE, ALWAYS, DOOR_WEDGE, "Wedge", "wedging a door", .tool = ITEM_WEDGE},
    {COMMAND_WEDGE, ALWAYS, DOOR_UNWEDGE, "Pull the wedge", "wedging a door", .tool = ITEM_WEDGE, .in_place = true},
    {COMMAND_LISTEN, ALWAYS, DOOR_PEEK, "Listen", NULL,
     BY_HAND(TUNED(work_listen), NONE)},
    {COMMAND_KNOCK, ALWAYS, DOOR_PEEK, "Knock", "knocking",
     BY_HAND(TUNED(work_knock), TUNED(noise_knock))},
    {COMMAND_CALL_OUT, ALWAYS, DOOR_HAIL, "Call them out", SHOUTING,
     BY_HAND(TUNED(work_call_out), TUNED(noise_call_out))},
    {COMMAND_FEED_GAS, ALWAYS, DOOR_PEEK, "Gas under the door", NULL, .tool = ITEM_GAS},
};
/* clang-format on */

const int DOOR_METHOD_COUNT = COUNT_OF(DOOR_METHODS);

static bool is_meant(const DoorMethod *method, const Command *command, Pace pace)
{
    return method->command == command->kind &&
           (method->when == ALWAYS || command->flag ||
            (method->when == IF_FLAGGED_OR_SNEAKING && pace == PACE_SNEAK));
}

const DoorMethod *door_method(const Command *command, Pace pace, Tile tile)
{
    const DoorMethod *found = NULL;
    for (const DoorMethod *it = DOOR_METHODS; it < DOOR_METHODS + DOOR_METHOD_COUNT; it++) {
        if (!is_meant(it, command, pace))
            continue;
        if (it->when != ALWAYS || door_allows(tile, it->action))
            return it;
        found = found ? found : it;
    }
    return found;
}

bool command_opens_door(const Command *command)
{
    const DoorMethod *method = door_method(command, PACE_WALK, TILE_DOOR);
    return method && door_action_opens(method->action);
}

static int tuned(const Tuning *tuning, size_t member)
{
    return member == NONE ? 0 : *(const int *)(const void *)((const char *)tuning + member);
}

Ticks door_method_time(const DoorMethod *method, const Tuning *tuning, const ItemDef *tool)
{
    return method->tool == NO_TOOL ? tuned(tuning, method->time_at) : tool->use_time;
}

int door_method_noise_m(const DoorMethod *method, const Tuning *tuning, const ItemDef *tool)
{
    return method->tool == NO_TOOL ? tuned(tuning, method->noise_at) : tool->noise_m;
}

bool door_method_is_heard(CommandKind command, Tile tile)
{
    return command != COMMAND_KICK || tile != TILE_WINDOW;
}

Refusal door_obstacle(Tile tile)
{
    static const Refusal BY_REMEDY[DOOR_ACTION_COUNT] = {[DOOR_NO_ACTION] = REFUSAL_BLOCKED,
                                                         [DOOR_OPEN] = REFUSAL_DOOR_CLOSED,
                                                         [DOOR_UNLOCK] = REFUSAL_DOOR_LOCKED,
                                                         [DOOR_UNWEDGE] = REFUSAL_DOOR_WEDGED,
                                                         [DOOR_UNBARRICADE] =
                                                             REFUSAL_DOOR_BARRICADED};
    return BY_REMEDY[door_next_action(tile)];
}

Refusal door_refusal(Tile tile, DoorAction action)
{
    if (door_allows(tile, action))
        return REFUSAL_NONE;
    if (!tile_has(tile, IS_DOOR))
        return REFUSAL_NO_DOOR;
    if (tile == TILE_OPEN_DOOR)
        return REFUSAL_DOOR_OPEN;
    if (action == DOOR_CLOSE)
        return REFUSAL_DOOR_CLOSED;
    return door_is_barred(tile) ? door_obstacle(tile) : REFUSAL_NOT_LOCKED;
}
