/* Questions about a fireteam's members: who is nearest, and what they carry. */
#pragma once

#include "ai/squad/state.h"

bool fireteam_includes(const Fireteam *fireteam, PersonId id);
/* The member nearest to `at` who carries that kind of item, or NOBODY. All carry NO_TOOL. */
PersonId fireteam_carrier(const SquadSenses *senses, const Fireteam *fireteam, ItemKind kind,
                          Point at);
/* The member nearest to `at`, or NOBODY. */
PersonId fireteam_nearest(const SquadSenses *senses, const Fireteam *fireteam, Point at);
/* A grenade that stuns, which some member carries; or NO_ITEM. */
ItemId fireteam_stun_grenade(const SquadSenses *senses, const Fireteam *fireteam);
/* Whether a grenade that some member threw has yet to burst. */
bool fireteam_has_live_grenade(const SquadSenses *senses, const Fireteam *fireteam);
bool fireteam_plan_is_over(const Fireteam *fireteam);
