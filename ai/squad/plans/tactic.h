/* Playing a whole mission with no player and no plan. The squad always makes for the nearest thing
 * that is left to do, and the tactic decides how it goes through each door on the way. */
#pragma once

#include "ai/squad/tasks/task.h"

/* Hands out the fireteam's next task. */
void tactic_next(Bot *bot);
void tactic_task_ended(Bot *bot, Progress how);
/* Drops a task that was chosen before the latest news, unless it has gone too far. */
void tactic_reconsider(Squad *squad, const SquadSenses *senses, Fireteam *fireteam);
