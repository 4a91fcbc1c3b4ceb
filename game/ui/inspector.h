/* A panel that shows one mind: the score of each action, what he believes, and his latest rolls. */
#pragma once

#include "ai/inspection.h"
#include "game/ui/canvas.h"

enum { INSPECTOR_WIDTH = 36 };

/* `inspection` may be NULL. */
void inspector_draw(Canvas canvas, const Inspection *inspection, Ticks now);
