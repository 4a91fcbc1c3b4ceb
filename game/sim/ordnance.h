/* Whom a grenade or a breaching charge catches. The world harms people by these, bots keep clear by
 * them, and the client warns by them. */
#pragma once

#include "game/content/content.h"
#include "game/sim/things.h"
#include "game/terrain/blast.h"

/* The shares, in percent, of a flashbang's stun that are left; see the tuning section [flash]. */
typedef struct {
    int at_edge, behind_cover, facing_away, turned_away, second;
} FlashShares;

/* A grenade going off, or the cloud that it has left. */
typedef struct {
    ItemKind kind;
    Point at;
    int radius_m;
    int officer_stun_m; /* officers expect a flashbang, and further off it only dazzles them */
    FlashShares shares;
} Burst;

typedef enum { BURST_SPARES, BURST_DAZZLES, BURST_HITS } BurstEffect;

FlashShares flash_shares(const Tuning *tuning);
Burst burst_of(const Content *content, ItemId grenade, Point at);
bool burst_covers(const Terrain *terrain, const Burst *burst, Point at);
/* On someone of that role who is up on that tile. */
BurstEffect burst_effect(const Terrain *terrain, const Burst *burst, Role role, Point at);

/* Someone whom a burst hits, as far as it matters to how hard. */
typedef struct {
    Point at;
    Dir facing;
    Stance stance;
    bool dulled; /* by another flashbang lately */
} Exposure;

/* The percent of its stun and shock that he takes. Only a flashbang's is ever less than all. */
int burst_strength(const Terrain *terrain, const Burst *burst, Exposure exposure);

/* A breaching charge is shaped to blow away from whoever set it. */
typedef struct {
    Point at, far_side;
    int stun_m, wound_m, kill_m;
} ChargeBlast;

typedef enum { CHARGE_SPARES, CHARGE_STUNS, CHARGE_WOUNDS, CHARGE_KILLS } ChargeEffect;

ChargeBlast charge_blast_of(const Content *content, const Charge *charge);
/* On someone who is up on that tile. */
ChargeEffect charge_effect(const Terrain *terrain, const ChargeBlast *blast, Point at);
