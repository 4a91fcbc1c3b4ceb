/* Going through a door as a team. What is next to do is read from the door itself on every tick,
 * so an entry survives a firefight, a casualty, or someone else opening the door. */
#pragma once

#include "ai/squad/tasks/task.h"

Progress entry_run(Bot *bot);
/* Whether it is ready, and the pair at the other door is not. */
bool entry_waits_for_partner(Squad *squad, const SquadSenses *senses, const Fireteam *fireteam);
