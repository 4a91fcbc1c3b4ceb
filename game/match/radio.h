/* What is said to the team rather than done in the world: orders, callouts, the countdown, and a
 * map's hints. For match.c alone. */
#pragma once

#include "game/match/match.h"

Refusal radio_send(Match *match, PersonId from, const Command *command);
void radio_count_down(Match *match);
/* Shows the hints that the officers' places, or the events so far in the log, call for. */
void radio_give_hints(Match *match);
