#include "ai/squad/fireteam.h"

void fireteams_call_roll(Squad *squad, const SquadSenses *senses)
{
    FOR_EACH_FIRETEAM (fireteam, squad)
        fireteam->members.count = 0;
    FOR_EACH_OFFICER (id, senses) {
        Fireteam *fireteam = &squad->fireteams[officer_of(squad, id)->fireteam];
        if (officer_body(senses, id)->control != CONTROL_PLAYER && officer_is_able(senses, id))
            fireteam->members.ids[fireteam->members.count++] = id;
    }
    FOR_EACH_FIRETEAM (fireteam, squad)
        if (!members_includes(&fireteam->members, fireteam->leader))
            fireteam->leader = fireteam->members.count > 0 ? fireteam->members.ids[0] : NOBODY;
}

void fireteam_return_men(Squad *squad, const SquadSenses *senses, FireteamId id)
{
    for (Officer *officer = squad->officers; officer < squad->officers + MAX_OFFICERS; officer++) {
        if (officer->fireteam == id && officer->home != id) {
            officer->fireteam = officer->home;
            officer->post = officer->looking_for = NOWHERE;
        }
    }
    fireteams_call_roll(squad, senses);
}

bool fireteam_plan_is_over(const Fireteam *fireteam)
{
    return fireteam->source != SOURCE_OF_PLAN || fireteam->next_step >= fireteam->step_count;
}

PersonId members_carrier(const SquadSenses *senses, const Members *members, ItemKind kind, Point at)
{
    PersonId best = NOBODY;
    for (int i = 0; i < members->count; i++) {
        PersonId id = members->ids[i];
        bool nearer = best == NOBODY || distance_squared(officer_body(senses, id)->at, at) <
                                            distance_squared(officer_body(senses, best)->at, at);
        if (nearer && (kind == NO_TOOL || officer_carried(senses, id, kind) != NO_ITEM))
            best = id;
    }
    return best;
}

PersonId members_nearest(const SquadSenses *senses, const Members *members, Point at)
{
    return members_carrier(senses, members, NO_TOOL, at);
}

ItemId members_stun_grenade(const SquadSenses *senses, const Members *members)
{
    static const ItemKind BEST_FIRST[] = {ITEM_FLASHBANG, ITEM_STINGER};
    for (int i = 0; i < COUNT_OF(BEST_FIRST); i++) {
        PersonId carrier = members_carrier(senses, members, BEST_FIRST[i], NOWHERE);
        if (carrier != NOBODY)
            return officer_carried(senses, carrier, BEST_FIRST[i]);
    }
    return NO_ITEM;
}

bool members_has_live_grenade(const SquadSenses *senses, const Members *members)
{
    for (int slot = 0; slot < senses->grenade_slots; slot++)
        for (int i = 0; senses->grenades[slot].item != NO_ITEM && i < members->count; i++)
            if (senses->grenades[slot].thrower == members->ids[i])
                return true;
    return false;
}

int members_count_stun_grenades(const SquadSenses *senses, const Members *members)
{
    int count = 0;
    for (int i = 0; i < members->count; i++) {
        const Person *body = officer_body(senses, members->ids[i]);
        for (const Carried *slot = body->kit; slot < body->kit + body->kit_count; slot++) {
            ItemKind kind = senses_item(senses, slot->item)->kind;
            count += item_is_stun_grenade(kind) ? slot->count : 0;
        }
    }
    return count;
}

Members members_without(Members members, PersonId id)
{
    Members rest = {.count = 0};
    for (int i = 0; i < members.count; i++)
        if (members.ids[i] != id)
            rest.ids[rest.count++] = members.ids[i];
    return rest;
}
