/* Triggers, and the check that decides whether a suspect goes for his object or a hostage. This is
 * the only place that gives a mind an Intent. */
#pragma once

#include "ai/minds/senses/senses.h"

void triggers_start(Mind *mind);
/* Brings his contacts up to date, and makes at most one check. */
void triggers_check(Agent *agent, const Percepts *percepts);
/* In place of triggers_check on each tick of a stun, during which no contact lapses. */
void triggers_pause(Mind *mind);
