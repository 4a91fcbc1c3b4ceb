/* Where a place that a map's plan names is just now. */
#pragma once

#include "ai/squad/bot.h"

/* Its tile that is nearest to him. */
Point place_nearest(const Bot *bot, const Place *place);
/* What is aimed at, as against walked to, is the middle of an area. */
Point place_middle(const Bot *bot, const Place *place);
