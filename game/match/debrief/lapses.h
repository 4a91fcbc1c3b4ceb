/* Puts each risk and each mishap of a run down to a habit, from its events alone. A guard who rolls
 * because the grenade missed him is put down to the throw, and not to the steps that he then heard.
 */
#pragma once

#include "game/match/debrief/history.h"

typedef struct {
    Habit habit;
    int weight; /* as a chance in percent */
    const Event *event;
    const Event *origin; /* the earlier one that it comes of; or itself */
} Lapse;

/* In order of time. The caller frees them. */
Lapse *lapses_find(const History *history, int *count);
/* "At 0:12 Guard heard Ash running" */
void lapse_describe(const History *history, const Lapse *lapse, char *out, size_t size);
/* Whose it was, at the tick of its origin; NOBODY for one that was the whole team's. */
PersonId lapse_officer(const History *history, const Lapse *lapse);
