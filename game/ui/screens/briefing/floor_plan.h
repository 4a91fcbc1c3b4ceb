/* A Blueprint in whatever room there is: as in a mission if it fits, else at half the size. */
#pragma once

#include "game/ui/map/map_view.h"

/* Entrances are numbered from 1, and the one with index `entrance` stands out. */
void floor_plan_draw(MapView *map, Canvas canvas, const Blueprint *blueprint, int entrance);
/* Whether all of it would show. */
bool floor_plan_fits(Canvas canvas, const Blueprint *blueprint);
