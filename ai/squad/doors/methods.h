/* The activities of game/content/list_activities_doors.h: where each could be used, and the task
 * that it comes to. */
#pragma once

#include "ai/squad/doors/decision.h"

/* `agent` is a Decision. */
int door_methods_candidates(void *agent, const ActionDef *action, Target out[MAX_CANDIDATES]);
/* With no `kind` for a room that is put off. */
Task door_methods_task(Decision *decision, const ActionDef *action, Point way);
/* Who would go round to that way in for a pincer: half of them, with a grenade in each half. */
Members door_methods_second_pair(const Bot *bot, Point way);
