/* Which part of a debrief is one player's own. */
#pragma once

#include "game/match/debrief/debrief.h"

/* What a client knows of the officers that it has had: each with the first and the last tick at
 * which it saw him as its own. Zeroed, it is none. */
typedef struct {
    struct {
        PersonId officer;
        Ticks first, last;
    } seen[MAX_STINTS];
    int count;
} Ownership;

/* Call it as often as is handy; NOBODY for a time in which he has none. */
void ownership_note(Ownership *ownership, PersonId officer, Ticks tick);
/* Whether what that officer began once that tick had passed was this player's doing. */
bool ownership_covers(const Ownership *ownership, const Debrief *debrief, PersonId officer,
                      Ticks tick);
/* Cuts the arrests, the marks for skills and the advice's habits down to his own. The only player
 * of a mission leads its bots, and keeps it all. */
void ownership_narrow(const Ownership *ownership, Debrief *debrief);
