/* Going through a door as a team. What is next to do is read from the door itself on every tick,
 * so an entry survives a firefight, a casualty, or someone else opening the door. */
#pragma once

#include "ai/squad/tasks/task.h"

Progress entry_run(Bot *bot);
/* Whether there is a door, a window or a weak wall there, or what is left of one. */
bool entry_is_way_in(const Terrain *terrain, Point at);
