/* What a bot sees by in the dark: night vision while nothing dazzles it, and else a torch, but only
 * where seeing matters more than staying unseen. */
#pragma once

#include "ai/squad/bot.h"

/* Once a tick, before he acts. */
void sight_aids_tend(Bot *bot);
/* He turns his torch on a tile, if it is on and would show him that from where he stands. True for
 * the moment that this takes. */
bool sight_aids_shine_at(Bot *bot, Point at);
