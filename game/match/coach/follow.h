/* Does again what the team did, in a world with other dice. A plan or a bot simply goes on. A
 * player's keys only make sense while he sees what he saw, so they are pressed for just that long.
 */
#pragma once

#include "game/match/coach/position.h"

enum { MOST_GLIMPSED = 8 };

/* What the players had before their eyes at one tick. */
typedef struct {
    Point officers[MAX_OFFICERS]; /* those who are players */
    struct {
        PersonId who;
        Point at;
        Status status;
        bool stunned, threatens;
    } suspects[MOST_GLIMPSED];
    int count;
} Glimpse;

/* One for each tick after a position's. Zeroed, it is empty. */
typedef struct {
    Glimpse *glimpses;
    int count, capacity;
} Trace;

/* Plays the position on to that tick, as recorded, and adds what was seen. */
void trace_extend(Trace *trace, Position *position, Ticks until, Workspace *work);
void trace_free(Trace *trace);
/* `match` has come of `from`, whose trace that is. It goes on to `until` at the latest. The man
 * `but_for`, who may be NOBODY, is meant to look otherwise. */
void follow_trace(Match *match, const Position *from, const Trace *trace, Ticks until,
                  PersonId but_for, Workspace *work);
