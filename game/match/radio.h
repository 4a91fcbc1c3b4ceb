/* What is said to the team rather than done in the world: orders, callouts and the countdown.
 * For match.c alone. */
#pragma once

#include "game/match/match.h"

Refusal radio_send(Match *match, PersonId from, const Command *command);
void radio_count_down(Match *match);
/* A win, once the danger is over. */
Refusal radio_end_mission(World *world);
/* With the events of any call. Nobody is ready any longer after a go, nor he who has moved off. */
void radio_review_readiness(Match *match);
