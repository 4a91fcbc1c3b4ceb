/* A panel that shows one mind: the score of each action, what he believes, and his latest rolls. */
#pragma once

#include "ai/inspection.h"
#include "game/ui/canvas.h"
#include "game/ui/terminal/input.h"

enum { INSPECTOR_WIDTH = 36 };

/* `inspection` may be NULL. `scroll` is how many rows are above the panel, and is brought into
 * range. At 0 the list of actions is cut short, so that the beliefs and rolls show too. */
void inspector_draw(Canvas canvas, const Inspection *inspection, Ticks now, int *scroll);
/* False when it is no key that scrolls the panel. */
bool inspector_press(Press press, int *scroll);
