/* Where to put a grenade. */
#pragma once

#include "ai/squad/rooms.h"

typedef struct {
    Point aim, lands;
} ThrowPlan;

/* The one through that way in that catches the most of those who may be there. */
ThrowPlan throws_through(const Bot *bot, ItemId grenade, Doorway way, const Survey *survey);
/* In percent of a full stun. */
int throws_strength(const Bot *bot, ItemId grenade, Point lands, Spot spot);
/* A tile to aim at from where he stands, so that the burst catches `at` and no officer; or
 * NOWHERE. */
Point throws_aim_at(const Bot *bot, ItemId grenade, Point at);
