/* Whom a grenade or a breaching charge catches. The world harms people by these, bots keep clear by
 * them, and the client warns by them. */
#pragma once

#include "game/content/content.h"
#include "game/sim/things.h"
#include "game/terrain/blast.h"

/* A grenade going off, or the cloud that it has left. */
typedef struct {
    ItemKind kind;
    Point at;
    int radius_m;
    int officer_stun_m; /* officers expect a flashbang, and further off it only dazzles them */
} Burst;

typedef enum { BURST_SPARES, BURST_DAZZLES, BURST_HITS } BurstEffect;

Burst burst_of(const Content *content, ItemId grenade, Point at);
bool burst_covers(const Terrain *terrain, const Burst *burst, Point at);
/* On someone of that role who is up on that tile. */
BurstEffect burst_effect(const Terrain *terrain, const Burst *burst, Role role, Point at);

/* A breaching charge is shaped to blow away from whoever set it. */
typedef struct {
    Point at, far_side;
    int stun_m, wound_m, kill_m;
} ChargeBlast;

typedef enum { CHARGE_SPARES, CHARGE_STUNS, CHARGE_WOUNDS, CHARGE_KILLS } ChargeEffect;

ChargeBlast charge_blast_of(const Content *content, const Charge *charge);
/* On someone who is up on that tile. */
ChargeEffect charge_effect(const Terrain *terrain, const ChargeBlast *blast, Point at);
