#include "ai/squad/fireteam.h"

bool fireteam_includes(const Fireteam *fireteam, PersonId id)
{
    for (int i = 0; i < fireteam->member_count; i++)
        if (fireteam->members[i] == id)
            return true;
    return false;
}

PersonId fireteam_carrier(const SquadSenses *senses, const Fireteam *fireteam, ItemKind kind,
                          Point at)
{
    PersonId best = NOBODY;
    for (int i = 0; i < fireteam->member_count; i++) {
        PersonId id = fireteam->members[i];
        bool nearer = best == NOBODY || distance_squared(officer_body(senses, id)->at, at) <
                                            distance_squared(officer_body(senses, best)->at, at);
        if (nearer && (kind == NO_TOOL || officer_carried(senses, id, kind) != NO_ITEM))
            best = id;
    }
    return best;
}

PersonId fireteam_nearest(const SquadSenses *senses, const Fireteam *fireteam, Point at)
{
    return fireteam_carrier(senses, fireteam, NO_TOOL, at);
}

ItemId fireteam_stun_grenade(const SquadSenses *senses, const Fireteam *fireteam)
{
    static const ItemKind BEST_FIRST[] = {ITEM_FLASHBANG, ITEM_STINGER};
    for (int i = 0; i < COUNT_OF(BEST_FIRST); i++) {
        PersonId carrier = fireteam_carrier(senses, fireteam, BEST_FIRST[i], NOWHERE);
        if (carrier != NOBODY)
            return officer_carried(senses, carrier, BEST_FIRST[i]);
    }
    return NO_ITEM;
}

bool fireteam_has_live_grenade(const SquadSenses *senses, const Fireteam *fireteam)
{
    for (int slot = 0; slot < MAX_GRENADES; slot++)
        for (int i = 0; senses->grenades[slot].item != NO_ITEM && i < fireteam->member_count; i++)
            if (senses->grenades[slot].thrower == fireteam->members[i])
                return true;
    return false;
}

bool fireteam_plan_is_over(const Fireteam *fireteam)
{
    return fireteam->source != SOURCE_OF_PLAN || fireteam->next_step >= fireteam->step_count;
}
