/* The ground that a suspect holds, which is his room: whether he must keep to it, by which way he
 * expects trouble, and where he would put a hostage. A room here is any space of the map, named or
 * not. */
#pragma once

#include "ai/minds/agent.h"

/* Once in each tick, after the senses. */
void ground_update(Agent *agent);
/* The space that he must keep to, by `may_leave = no` or for his hostage's sake; or NO_INDEX. */
int ground_bounds(const Agent *agent);
bool ground_allows(const Agent *agent, Point at);
/* That tile; but for a door of his room that he may not pass, the one just inside it. */
Point ground_nearest_to(const Agent *agent, Point at);
/* The one that he is in, or NULL outdoors. */
const SpaceDef *ground_room(const Agent *agent);
/* Whether that tile is in it, or is one of its doors. */
bool ground_has(const Agent *agent, Point at);
/* The safest tile of the best room that he may go to, from `from`; or NOWHERE. */
Point ground_refuge(Agent *agent, Point from);
