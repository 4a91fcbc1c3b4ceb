/* Who had a player, and when. */
#pragma once

#include "game/base/units.h"
#include "game/sim/ids.h"

enum { MAX_STINTS = 32 };

/* One player's unbroken time with one officer. What happens in the ticks after `from`, up to and
 * including `until`, is his doing. */
typedef struct {
    PersonId officer;
    Ticks from, until; /* `until` is NEVER while it lasts */
} Stint;

/* Zeroed, it is empty. A full one takes no more. */
typedef struct {
    Stint all[MAX_STINTS];
    int count;
} Stints;

/* He changes hands: to a player, even from another, or away from one. */
void stints_note(Stints *stints, PersonId officer, bool to_player, Ticks now);
/* Its index, or NO_INDEX if no player had him in that tick. */
int stints_find(const Stints *stints, PersonId officer, Ticks tick);
