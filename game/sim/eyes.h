/* Whose eye is which. The server and the client both go by these. */
#pragma once

#include "game/sim/things.h"
#include "game/terrain/sight.h"

/* Only a suspect on his feet is held to the way he faces. An officer keeps his head turning, and
 * anyone else has nothing to do but look about. */
static inline Eye eye_of(Role role, Status status, bool stunned, Point at, Dir facing)
{
    if (stunned || (status != STATUS_ACTIVE && status != STATUS_SURRENDERED))
        return (Eye){.at = NOWHERE};
    return role == ROLE_SUSPECT && status == STATUS_ACTIVE ? eye_facing(at, facing)
                                                           : eye_all_round(at);
}

/* Night vision is dazzled by a flashbang, and wherever it is lit. */
static inline Vision vision_of(SightAid aid, Light on_him, bool dazzled)
{
    if (aid != AID_NIGHT_VISION)
        return VISION_NAKED;
    return dazzled || on_him == LIGHT_LIT ? VISION_DAZZLED : VISION_NIGHT;
}

/* A mirror that someone at `from` holds under that door, which may be NOWHERE. It shows a wedge of
 * the room, and nothing behind low cover. */
static inline Eye eye_of_mirror(const Terrain *terrain, Point from, Point door)
{
    if (!point_is_somewhere(door))
        return (Eye){.at = NOWHERE};
    return (Eye){door, dir_toward(door, terrain_far_side(terrain, door, from)), .narrow = true,
                 .low = true};
}

/* The marksman looks in at one window, once he is in place. */
static inline Eye eye_of_marksman(const Marksman *marksman, Ticks now)
{
    if (!point_is_somewhere(marksman->window) || now < marksman->ready_at)
        return (Eye){.at = NOWHERE};
    return (Eye){marksman->window, marksman->facing, .narrow = true};
}
