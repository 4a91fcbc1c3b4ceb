#include "game/sim/ordnance.h"

Burst burst_of(const Content *content, ItemId grenade, Point at)
{
    const ItemDef *item = &content->items[grenade];
    return (Burst){item->kind, at, item->radius_m, content->tuning.harm_officer_stun_radius};
}

bool burst_covers(const Terrain *terrain, const Burst *burst, Point at)
{
    bool cloud = burst->kind == ITEM_GAS || burst->kind == ITEM_SMOKE;
    return (cloud ? cloud_covers : burst_catches)(terrain, burst->at, burst->radius_m, at);
}

BurstEffect burst_effect(const Terrain *terrain, const Burst *burst, Role role, Point at)
{
    bool masked = burst->kind == ITEM_GAS && role == ROLE_OFFICER;
    if (burst->kind == ITEM_SMOKE || masked || !burst_covers(terrain, burst, at))
        return BURST_SPARES;
    bool braced = burst->kind == ITEM_FLASHBANG && role == ROLE_OFFICER &&
                  !within_m(burst->at, at, burst->officer_stun_m);
    return braced ? BURST_DAZZLES : BURST_HITS;
}

ChargeBlast charge_blast_of(const Content *content, const Charge *charge)
{
    return (ChargeBlast){charge->at, charge->far_side,
                         .stun_m = content->items[charge->item].radius_m,
                         .wound_m = content->tuning.harm_charge_wound_radius,
                         .kill_m = content->tuning.harm_charge_kill_radius};
}

/* On the side where it was set, it hurts only as far as it kills on the other. */
ChargeEffect charge_effect(const Terrain *terrain, const ChargeBlast *blast, Point at)
{
    Point door = blast->at;
    int depth = (at.x - door.x) * (blast->far_side.x - door.x) +
                (at.y - door.y) * (blast->far_side.y - door.y);
    bool closest = within_m(door, at, blast->kill_m);
    bool caught = depth > 0 && within_m(door, at, blast->stun_m) &&
                  burst_catches(terrain, blast->far_side, blast->stun_m, at);
    if (!caught && !closest)
        return CHARGE_SPARES;
    if (closest && depth > 0)
        return CHARGE_KILLS;
    return within_m(door, at, blast->wound_m) ? CHARGE_WOUNDS : CHARGE_STUNS;
}
