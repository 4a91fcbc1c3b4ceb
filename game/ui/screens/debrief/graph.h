/* The coach's graph: the chance to win with its range, the score to expect, and a mark under each
 * of his moments. It shows as much as he has done. */
#pragma once

#include "game/match/coach/review.h"
#include "game/ui/canvas.h"

/* The figures beside it are those of his last point up to `chosen`. */
void review_graph_draw(Canvas canvas, const Review *review, Ticks chosen);
Ink finding_ink(const Finding *finding);
