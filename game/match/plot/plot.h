/* Runs a map's [when] sections, within the tick.
 *
 * What a firing does is answered at once, depth first, and never by a [when] that it came from. So
 * a loop with no wait in it goes round once. A tick has a ration of steps too, and what is past
 * that fires in the next. */
#pragma once

#include "game/match/match.h"

void plot_start(Plot *plot, const PlotDef *def, uint64_t seed);
void plot_reseed(Plot *plot, const PlotDef *def, uint64_t seed);
/* First in a tick, so that the minds act on it in the same one: fires those whose wait is over. */
void plot_advance(Match *match, Flood *flood);
/* Once the world has settled: answers the events that it has yet to hear. */
void plot_answer(Match *match, Flood *flood);
/* The last thing before the log is emptied. What these events start fires in a later tick. */
void plot_overhear(Match *match);
/* Offers it the end, before that is logged. */
void plot_conclude(Match *match, const Event *end);

/* Whether a countdown runs, or something that happens only once is on its way. */
bool plot_is_pending(const Match *match);
void plot_show_countdowns(const Match *match, View *view);
void plot_inspect(const Match *match, Inspection *out);
