/* Which player each team's bots answer to. */
#pragma once

#include "ai/squad/senses.h"

/* The first player of that team, else of the lead's, else of any; and one who is on his feet before
 * any who is not. NOBODY with no player, or where the rules have no commanders. */
PersonId commander_of(const SquadSenses *senses, Team team);
