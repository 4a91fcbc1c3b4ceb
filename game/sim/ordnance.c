#include "game/sim/ordnance.h"

#include <math.h>

enum { FULL_FLASH_M = 3, SIDE_ON_DEGREES = 90 };

FlashShares flash_shares(const Tuning *tuning)
{
    return (FlashShares){tuning->flash_at_edge, tuning->flash_behind_cover,
                         tuning->flash_facing_away, tuning->flash_turned_away,
                         tuning->flash_second};
}

Burst burst_of(const Content *content, ItemId grenade, Point at)
{
    const ItemDef *item = &content->items[grenade];
    return (Burst){item->kind, at, item->radius_m, content->tuning.harm_officer_stun_radius,
                   flash_shares(&content->tuning)};
}

bool burst_covers(const Terrain *terrain, const Burst *burst, Point at)
{
    bool cloud = item_is_cloud(burst->kind);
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

static int strength_from_afar(const Terrain *terrain, const Burst *burst, Exposure exposure)
{
    const FlashShares *shares = &burst->shares;
    double way_out = (distance_m(burst->at, exposure.at) - FULL_FLASH_M) /
                     max_int(1, burst->radius_m - FULL_FLASH_M);
    int strength = 100 - (int)ceil((100 - shares->at_edge) * fmin(way_out, 1));
    if (terrain_gives_cover(terrain, exposure.at, burst->at))
        strength = percent_of(strength, shares->behind_cover);
    if (!within_cone(exposure.at, exposure.facing, burst->at, SIDE_ON_DEGREES))
        strength = percent_of(strength, shares->facing_away);
    return strength;
}

int burst_strength(const Terrain *terrain, const Burst *burst, Exposure exposure)
{
    if (burst->kind != ITEM_FLASHBANG)
        return 100;
    int strength = within_m(burst->at, exposure.at, FULL_FLASH_M)
                       ? 100
                       : strength_from_afar(terrain, burst, exposure);
    if (exposure.stance == STANCE_TURNED_AWAY)
        strength = percent_of(strength, burst->shares.turned_away);
    return exposure.dulled ? percent_of(strength, burst->shares.second) : strength;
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
