/* Who is in which fireteam, and what some members carry between them. */
#pragma once

#include "ai/squad/state.h"

/* Brings every fireteam's members and leader up to date. */
void fireteams_call_roll(Squad *squad, const SquadSenses *senses);
/* Sends home those who were only lent to it. */
void fireteam_return_men(Squad *squad, const SquadSenses *senses, FireteamId id);
bool fireteam_plan_is_over(const Fireteam *fireteam);

Members members_without(Members members, PersonId id);
/* The member nearest to `at` who carries that kind of item, or NOBODY. All carry NO_TOOL. */
PersonId members_carrier(const SquadSenses *senses, const Members *members, ItemKind kind,
                         Point at);
/* The member nearest to `at`, or NOBODY. */
PersonId members_nearest(const SquadSenses *senses, const Members *members, Point at);
/* A grenade that stuns, which some member carries; or NO_ITEM. */
ItemId members_stun_grenade(const SquadSenses *senses, const Members *members);
/* Whether a grenade that some member threw has yet to burst. */
bool members_has_live_grenade(const SquadSenses *senses, const Members *members);
int members_count_stun_grenades(const SquadSenses *senses, const Members *members);

static inline bool members_includes(const Members *members, PersonId id)
{
    for (int i = 0; i < members->count; i++)
        if (members->ids[i] == id)
            return true;
    return false;
}
