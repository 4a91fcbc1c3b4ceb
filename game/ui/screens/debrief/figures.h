/* The head of a debrief: the result, the score beside the risk, the times and the verdict. */
#pragma once

#include "game/match/debrief/debrief.h"
#include "game/ui/canvas.h"

/* Returns the rows that it takes. */
int debrief_figures_draw(Canvas canvas, const Debrief *debrief, bool new_best);
bool debrief_is_a_pass(const Debrief *debrief);
/* "MISSION COMPLETE". Returns the x after it. */
int debrief_result_draw(Canvas row, int x, const Debrief *debrief);
