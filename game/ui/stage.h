/* The part of a large terminal that a screen takes. Spread over all of it, the keys and the hints
 * would lie far from a small map, where the eye is. */
#pragma once

#include "game/sim/view/blueprint.h"
#include "game/ui/canvas.h"

/* Frames and returns the middle of the canvas, with room for the whole of that map; or returns all
 * of the canvas, when it has little to spare or the map zooms to fill it. `blueprint` is NULL for a
 * screen with no map. */
Canvas stage_draw(Canvas canvas, const Blueprint *blueprint);
