/* What the files of this folder share. */
#pragma once

#include "game/match/match.h"

/* facts.c */
bool condition_holds(const Match *match, const Condition *condition);
/* Those from the `first` on. */
bool conditions_hold(const Match *match, const WhenDef *when, int first);

/* outlook.c */
/* Tells the world what is still in store. */
void outlook_update(Match *match);

/* verbs.c */
/* `when` is the index of the section that it belongs to. */
void step_perform(Match *match, int when, const PlotStep *step);
/* Someone has got to where he was sent. */
void steps_note_arrival(Match *match, PersonId who);
/* Takes off the map those who are to leave, and now can. False when there were none. */
bool steps_see_off(Match *match);

static inline const PlotDef *plot_def(const Match *match)
{
    return &match->world.content->map.plot;
}
