/* What anyone can tell at arm's length, whichever way he faces: whether he could take the next
 * step. Minds and bots share this sense. */
#pragma once

#include "game/base/geometry.h"
#include "game/sim/ids.h"
#include "game/sim/world_handle.h"

typedef enum {
    WAY_EMPTY,
    WAY_BY_SWAPPING,
    WAY_BY_JOSTLING, /* an officer, who would swap, and he is none himself */
    WAY_TAKEN
} Way;

/* `beside` must be one of the eight tiles next to him. */
Way touch_way(const World *world, PersonId who, Point beside);
/* Whether the far end of the stairs that he stands on has no room for him. */
bool touch_stairs_are_full(const World *world, PersonId who);
