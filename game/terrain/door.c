#include "game/terrain/door.h"

#include "game/base/units.h"

/* clang-format off */
#define WHILE_UNLOCKED(tile) [TILE_AJAR_DOOR] = (tile), [TILE_DOOR] = (tile)
#define SHUT_STAYS_AS_IT_IS                                         \
    [TILE_AJAR_DOOR] = TILE_AJAR_DOOR, [TILE_DOOR] = TILE_DOOR,     \
    [TILE_LOCKED_DOOR] = TILE_LOCKED_DOOR,                          \
    [TILE_WEDGED_DOOR] = TILE_WEDGED_DOOR, [TILE_BARRICADED_DOOR] = TILE_BARRICADED_DOOR
#define WHILE_BARRED(tile) \
    [TILE_LOCKED_DOOR] = (tile), [TILE_WEDGED_DOOR] = (tile), [TILE_BARRICADED_DOOR] = (tile)

/* For each action, the tiles that allow it and what each becomes. */
static const uint8_t BECOMES[DOOR_ACTION_COUNT][TILE_COUNT] = {
    [DOOR_OPEN]       = {WHILE_UNLOCKED(TILE_OPEN_DOOR)},
    [DOOR_CRACK]      = {WHILE_UNLOCKED(TILE_AJAR_DOOR)},
    [DOOR_CLOSE]      = {[TILE_OPEN_DOOR] = TILE_DOOR, [TILE_AJAR_DOOR] = TILE_DOOR},
    [DOOR_LOCK]       = {WHILE_UNLOCKED(TILE_LOCKED_DOOR)},
    [DOOR_UNLOCK]     = {[TILE_LOCKED_DOOR] = TILE_DOOR},
    [DOOR_WEDGE]      = {WHILE_UNLOCKED(TILE_WEDGED_DOOR), [TILE_LOCKED_DOOR] = TILE_WEDGED_DOOR},
    [DOOR_UNWEDGE]    = {[TILE_WEDGED_DOOR] = TILE_DOOR}, /* or locked, if the wedge hid a lock */
    [DOOR_PEEK]       = {SHUT_STAYS_AS_IT_IS},
    [DOOR_DISARM]     = {SHUT_STAYS_AS_IT_IS, [TILE_OPEN_DOOR] = TILE_OPEN_DOOR},
    [DOOR_FORCE]      = {WHILE_UNLOCKED(TILE_OPEN_DOOR), WHILE_BARRED(TILE_BROKEN_DOOR),
                         [TILE_WINDOW] = TILE_BROKEN_WINDOW},
    [DOOR_SHOOT_LOCK] = {WHILE_UNLOCKED(TILE_OPEN_DOOR), [TILE_LOCKED_DOOR] = TILE_BROKEN_DOOR},
    [DOOR_BLOW_UP]    = {WHILE_UNLOCKED(TILE_BROKEN_DOOR), WHILE_BARRED(TILE_BROKEN_DOOR),
                         [TILE_WEAK_WALL] = TILE_RUBBLE},
    [DOOR_HAIL]       = {SHUT_STAYS_AS_IT_IS, [TILE_OPEN_DOOR] = TILE_OPEN_DOOR},
    [DOOR_BARRICADE]  = {[TILE_DOOR] = TILE_BARRICADED_DOOR, [TILE_LOCKED_DOOR] = TILE_BARRICADED_DOOR},
    [DOOR_UNBARRICADE] = {[TILE_BARRICADED_DOOR] = TILE_DOOR},
};
/* clang-format on */

_Static_assert(TILE_OUTSIDE == 0, "what the table leaves out is not allowed");

bool door_allows(Tile tile, DoorAction action)
{
    return BECOMES[action][tile] != TILE_OUTSIDE;
}

bool door_is_workable(Tile tile)
{
    for (int action = 0; action < DOOR_ACTION_COUNT; action++)
        if (door_allows(tile, (DoorAction)action))
            return true;
    return false;
}

Tile door_after(Tile tile, DoorAction action)
{
    return door_allows(tile, action) ? (Tile)BECOMES[action][tile] : tile;
}

bool door_action_opens(DoorAction action)
{
    return !tile_has(door_after(TILE_DOOR, action), IS_SHUT);
}

DoorAction door_next_action(Tile tile)
{
    return door_allows(tile, DOOR_OPEN)          ? DOOR_OPEN
           : door_allows(tile, DOOR_UNLOCK)      ? DOOR_UNLOCK
           : door_allows(tile, DOOR_UNWEDGE)     ? DOOR_UNWEDGE
           : door_allows(tile, DOOR_UNBARRICADE) ? DOOR_UNBARRICADE
                                                 : DOOR_NO_ACTION;
}

bool door_is_barred(Tile tile)
{
    return tile_has(tile, IS_SHUT) && !door_allows(tile, DOOR_OPEN);
}

Tile door_seen_from_afar(Tile real, Tile believed)
{
    if (!tile_has(real, IS_SHUT))
        return real;
    return tile_has(believed, IS_SHUT) ? believed : TILE_DOOR;
}
