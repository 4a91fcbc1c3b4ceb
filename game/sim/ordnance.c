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
