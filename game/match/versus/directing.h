/* The rules of each Direction: who may give it, when, and what comes of it. */
#pragma once

#include "game/match/match.h"

/* Why not, in a sentence for the player; or NULL. Any bytes are safe here. What it says to the crew
 * depends only on what the crew knows. */
const char *directing_forbids(const Match *match, Workspace *work, Director director,
                              const Direction *direction);
/* One that is not forbidden. */
void directing_carry_out(Match *match, Workspace *work, Director director,
                         const Direction *direction);
/* Before a man of the crew is taken over or let go. The first ends his order, and after the second
 * he keeps to where he was left. */
void directing_change_hands(Match *match, PersonId who, Control control);
