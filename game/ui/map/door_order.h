/* The order in which a key takes a cursor round the doors of a map. */
#pragma once

#include "game/terrain/terrain.h"

/* `first` comes first, unless it is NOWHERE. The rest come by their distance from `origin`. */
typedef struct {
    const Terrain *terrain;
    Point origin, first;
} DoorOrder;

/* The one after that tile, or with a `step` of -1 the one before; `after` if there is no door. */
Point door_order_next(DoorOrder order, Point after, int step);
