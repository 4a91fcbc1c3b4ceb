/* Where to put a grenade. */
#pragma once

#include "ai/squad/bot.h"

/* Whether a grenade that lands there would stun or harm an officer where he stands. */
bool throws_endanger_team(const Bot *bot, ItemId grenade, Point lands);
/* The tile to aim at through the task's door, so as to catch the most of those known to be there
 * and of the floor that has not been seen. */
Point throws_aim_through_door(const Bot *bot, ItemId grenade);
/* A tile to aim at from where he stands, so that the burst catches `at` and no officer; or
 * NOWHERE. */
Point throws_aim_at(const Bot *bot, ItemId grenade, Point at);
