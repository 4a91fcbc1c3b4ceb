/* Where to put a grenade. */
#pragma once

#include "ai/squad/bot.h"

/* The tile to aim at through the task's door, so as to catch the most of those known to be there
 * and of the floor that has not been seen. */
Point throws_aim_through_door(const Bot *bot, ItemId grenade);
/* A tile to aim at from where he stands, so that the burst catches `at` and no officer; or
 * NOWHERE. */
Point throws_aim_at(const Bot *bot, ItemId grenade, Point at);
