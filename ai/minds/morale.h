/* A suspect's will to fight, and the shout that tests it. */
#pragma once

#include "ai/minds/agent.h"

/* These do nothing for a hostage or a civilian. */
void morale_lose(Agent *agent, double amount, const char *cause);
void morale_regain(Agent *agent, const char *cause);
/* Rolls, unless he has refused a shout at this morale, and gives up if it works. */
void morale_hear_shout(Agent *agent, PersonId officer);
/* Once in each tick. Gas wears him down, and so does a standoff, so that none lasts. */
void morale_wear_down(Agent *agent);
/* It ends whatever he was on his way to. */
void morale_give_up(Agent *agent, bool hides_weapon);
