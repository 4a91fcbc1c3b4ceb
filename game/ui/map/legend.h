/* What the map's glyphs mean. */
#pragma once

#include "game/ui/map/map_view.h"

/* Every one, in three columns. */
void legend_draw_all(Canvas page, Side side);
/* Those of the map's latest frame, as many as fit, at the foot of the canvas. In a fight there
 * are none, to leave the eye to the suspects. */
void legend_draw_shown(Canvas canvas, const MapView *map, const MapScene *scene);
/* Light and furniture, in two columns. Returns the rows that it takes. */
int legend_draw_places(Canvas page);
