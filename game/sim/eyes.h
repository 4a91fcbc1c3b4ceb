/* Whose eye is which. The server and the client both go by these. */
#pragma once

#include "game/sim/person.h"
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

/* A mirror under that door, which may be NOWHERE. */
static inline Eye eye_of_mirror(Point door)
{
    return eye_all_round(door);
}
