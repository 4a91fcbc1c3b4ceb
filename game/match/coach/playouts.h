/* Plays a position out to its end many times, each time with other dice and with what the team had
 * not seen drawn afresh. Run n of any line has the same dice, so two lines can be compared run by
 * run. Nothing here depends on the number of threads, or on a clock. */
#pragma once

#include <stdatomic.h>

#include "game/match/coach/follow.h"
#include "game/match/statistics.h"

enum { MOST_RUNS = 320 };

/* How a position is played on: as recorded until a tick, which may be past, and then by bots. */
typedef struct {
    const Position *from;
    const Trace *trace;
    Ticks follows_until;
    Tactic tactic;
    DoorMove move;
    /* What it begins by supposing, if anything. */
    PersonId cuffed, cuffed_by;
    PersonSet deaf;
    Ticks deaf_until;

    /* What has come of it so far. */
    int runs, wins, score_sum;
    bool won[MOST_RUNS];
    uint8_t scores[MOST_RUNS];
} Continuation;

/* It is counted and not timed, in about the microseconds of one core. */
typedef int64_t Effort;

typedef struct {
    Match match;
    Workspace work;
} Sandbox;

typedef struct {
    int jobs;
    Sandbox *sandboxes; /* one for each; between calls, anyone may use the first */
    uint64_t seed;
    Effort spent;
    Effort per_run;       /* in the latest call */
    atomic_bool stopping; /* from any thread: what comes out after that is worthless */
} Playouts;

void playouts_init(Playouts *playouts, int jobs, uint64_t seed);
void playouts_free(Playouts *playouts);
/* Until the line has that many. */
void playouts_run(Playouts *playouts, Continuation *line, int runs);
/* As position_seek, but it is counted, and can be stopped. */
void playouts_seek(Playouts *playouts, Position *position, Ticks tick);
/* Of one tick of that match. */
Effort playouts_tick_effort(const Match *match);
/* Bots who take longer than this from where they start have lost. */
enum { LONGEST_PLAYOUT = SECONDS(20 * 60) };

double continuation_win(const Continuation *line);
double continuation_score(const Continuation *line);

/* A difference between two lines, on a scale of -1 to 1, and its standard error. */
typedef struct {
    double by, error;
} Gap;

typedef struct {
    Gap win, score;
} Shift;

/* Over the runs that both have. */
Shift shift_between(const Continuation *from, const Continuation *to);
/* 1 or -1 when either gap is at least `least`, and that many errors from nothing; else 0. */
int shift_sign(Shift shift, double least, double errors);
/* Whether more runs might yet show one of `least`. */
bool shift_may_reach(Shift shift, double least);
