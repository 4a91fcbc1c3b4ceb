/* A suspect's will to fight, and the shout that tests it. */
#pragma once

#include "ai/minds/agent.h"

/* These do nothing for a hostage or a civilian. */
void morale_lose(Agent *agent, double amount, const char *cause);
void morale_regain(Agent *agent, const char *cause);
/* Rolls, unless he has refused a shout at this morale, and gives up if it works. */
void morale_hear_shout(Agent *agent, PersonId officer);
/* Wears down one who will neither yield nor give cause for force, so that no standoff lasts. */
void morale_endure_standoff(Agent *agent);
/* It ends whatever he was on his way to. */
void morale_give_up(Agent *agent, bool hides_weapon);
