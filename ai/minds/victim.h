/* Choosing and chasing a victim. Here, and nowhere else, a suspect knows where hostages really are.
 */
#pragma once

#include "ai/minds/agent.h"

/* NOBODY when there is none for him. */
PersonId victim_choose(const Agent *agent);
/* His chance, in percent, of going for one. */
int victim_chance(const Agent *agent);
/* Drops a victim who is dead, and replaces one who has been extracted. */
void victim_review(Agent *agent);
/* NOWHERE when he is after none. */
Point victim_position(const Agent *agent);
bool victim_is_in_line(const Agent *agent);
