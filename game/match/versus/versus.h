/* A round in which players run the suspects: its clock, the getaway, and the crew's score. */
#pragma once

#include "game/match/match.h"

/* For every match, once everyone is in it. The rest are for one of versus. */
void versus_start(Match *match);
/* Whoever means to get away, and has come to a way out that is open, does. */
void versus_see_off(Match *match);
/* The police are down or have conceded, so a crew that is still there has held out to the end. */
void versus_forfeit(Match *match);
/* Keeps the score, and ends the round if its time is up. */
void versus_end_tick(Match *match);

/* From 0 to 100. */
int versus_score(const Match *match);
void versus_explain_score(const Match *match, char *out, size_t size);
int versus_traps_left(const Match *match);
/* Once it is over. A dead hostage is the police's loss, and nobody's win. */
bool versus_has_won(const Match *match, Side side);
/* The ways out are the map's entrances, whichever of them the police took. */
bool versus_is_way_out(const MapDef *map, Point at);
/* Adds the clock to either side's View, and to the crew's its orders, ways out and score. */
void versus_show(const Match *match, View *view);
