/* A finished match and all its events, as the parts of the debrief read them. */
#pragma once

#include "game/match/debrief/debrief.h"

typedef struct {
    const World *world;
    const Event *first, *end;
    const Stints *stints;
} History;

/* "heard Ash running" */
void describe_perception(const World *world, PersonId who, Cause cause, char *out, size_t size);

typedef struct {
    char text[TITLE_SIZE + 4];
} ObjectPhrase;

/* For the middle of a sentence: "the cash book", or a title as its author wrote it. */
ObjectPhrase object_phrase(const World *world, const char *name);

/* The EVENT_SPOTTED that failed a stealth objective, or NULL. */
const Event *history_stealth_lost(const History *history);

void timeline_write(Debrief *debrief, const History *history);
/* As the timeline tells it. */
Moment timeline_moment(const World *world, const Event *event);
/* The advice, the verdict, and the marks for each skill and for each of the stints, which are
 * listed already. */
void advice_write(Debrief *debrief, const History *history, const Tally *tally);
