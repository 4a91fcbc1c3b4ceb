/* The head of a debrief: the result, the score beside the risk, the times and the verdict. */
#pragma once

#include "game/match/debrief/debrief.h"
#include "game/ui/canvas.h"

/* What the figures mean to the one who reads them. */
typedef struct {
    bool new_best;
    bool of_crew, crew_won; /* in versus */
} DebriefReader;

/* Returns the rows that it takes. */
int debrief_figures_draw(Canvas canvas, const Debrief *debrief, DebriefReader reader);
/* The same in one row, to leave room for what is below. */
int debrief_figures_draw_folded(Canvas canvas, const Debrief *debrief, DebriefReader reader);
bool debrief_is_a_pass(const Debrief *debrief);
/* "MISSION COMPLETE". Returns the x after it. */
int debrief_result_draw(Canvas row, int x, const Debrief *debrief);
