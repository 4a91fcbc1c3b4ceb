/* The moves of door_move.h, as actions at a door. */
#pragma once

#include "ai/squad/doors/decision.h"

/* Those that the fireteam has the kit and the way in for. Returns how many. */
int moves_list(Decision *decision, DoorMove out[MAX_DOOR_MOVES]);
/* What comes next of the squad's `move`, and where. They look first, if they can. NULL once it has
 * been made, or cannot be. */
const ActionDef *moves_next_action(Decision *decision, Point *way);
