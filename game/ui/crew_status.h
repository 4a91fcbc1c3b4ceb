/* The head of the sidebar in versus, for the crew: its score, and what each man is doing. */
#pragma once

#include "game/ui/scene.h"

/* If the canvas is too short for them all, the scene's `target`, or else `you`, is among the men
 * shown. Returns the rows that it takes. */
int crew_draw_status(Canvas canvas, const MapScene *scene);
