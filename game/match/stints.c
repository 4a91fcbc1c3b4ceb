#include "game/match/stints.h"

void stints_note(Stints *stints, PersonId officer, bool to_player, Ticks now)
{
    int kept = 0;
    for (int i = 0; i < stints->count; i++) {
        Stint stint = stints->all[i];
        if (stint.officer == officer && stint.until == NEVER)
            stint.until = now;
        if (stint.until > stint.from)
            stints->all[kept++] = stint;
    }
    stints->count = kept;
    if (to_player && kept < MAX_STINTS)
        stints->all[stints->count++] = (Stint){officer, now, NEVER};
}

int stints_find(const Stints *stints, PersonId officer, Ticks tick)
{
    for (int i = 0; i < stints->count; i++)
        if (stints->all[i].officer == officer && stints->all[i].from < tick &&
            tick <= stints->all[i].until)
            return i;
    return NO_INDEX;
}
