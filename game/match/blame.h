/* What lost a run: who did what to whom, and where. */
#pragma once

#include "game/match/match.h"

/* In words that many runs can share, so that they can be counted. Each text is static or the
 * Content's, and is empty where it does not apply. */
typedef struct {
    const char *event; /* its name, or BLAME_UNFINISHED */
    const char *who;   /* a section's name for all its copies, or BLAME_OFFICER */
    const char *doing; /* his tell just before */
    const char *by;    /* as `who` */
    const char *what;  /* the weapon, the object or the [when] */
    const char *room;
} FailureCause;

#define BLAME_OFFICER "an officer"
/* Nothing went wrong, but an objective was still waiting on `who` or `what`. */
#define BLAME_UNFINISHED "unfinished"

/* A FailureCause as it fell in one run. */
typedef struct {
    FailureCause blame;
    uint64_t seed;
    Ticks tick;
    Point at;
    char officer[TITLE_SIZE]; /* the name of the one whom it speaks of, if any */
} BlamedRun;

/* What each person was last seen to be doing, which his death wipes from the Match. */
typedef struct {
    const char *of[MAX_PERSON_IDS];
} LastTells;

/* Start them zeroed, and call this after the match starts and after each tick. */
void last_tells_note(LastTells *tells, const Match *match);
/* For a match that has just been lost or run out of time. The event is empty if none is to blame.
 */
BlamedRun blame_for_failure(const Match *match, const LastTells *tells);
/* As strcmp. */
int blame_compare(const FailureCause *a, const FailureCause *b);
