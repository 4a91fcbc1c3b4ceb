/* Which kind of problem a suspect makes of his room. */
#pragma once

#include "game/content/room_kinds.h"
#include "game/sim/world.h"

/* In a rescue every suspect does. */
bool guards_hostages(const World *world, const PersonDef *suspect);
/* By where the room's people have their posts. ROOM_KIND_NONE for anyone but a suspect. */
RoomKind room_kind_of(const World *world, PersonId suspect);
