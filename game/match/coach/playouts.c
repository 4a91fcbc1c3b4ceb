#include "game/match/coach/playouts.h"

#include <math.h>
#include <stdlib.h>

#include "game/base/parallel.h"

enum { EFFORT_OF_A_COPY = 250 };

typedef struct {
    Playouts *playouts;
    Continuation *line;
    int runs;
    atomic_int next;
    atomic_llong ticks;
} Round;

void playouts_init(Playouts *playouts, int jobs, uint64_t seed)
{
    playouts->jobs = clamp_int(jobs, 1, MAX_JOBS);
    playouts->sandboxes = memory_alloc((size_t)playouts->jobs, sizeof(Sandbox));
    playouts->seed = seed;
}

void playouts_free(Playouts *playouts)
{
    free(playouts->sandboxes);
    playouts->sandboxes = NULL;
}

/* Fitted to the shipped missions, with one bot and with four. */
Effort playouts_tick_effort(const Match *match)
{
    const World *world = &match->world;
    return (15 + 9 * set_count(&world->members[SIDE_POLICE]) + 4 * set_count(&world->from_map)) /
           10;
}

void playouts_seek(Playouts *playouts, Position *position, Ticks tick)
{
    Workspace *work = &playouts->sandboxes->work;
    if (position_tick(position) > tick)
        position_seek(position, 0, work);
    while (position_tick(position) < tick && !match_is_over(&position->match) &&
           !playouts->stopping) {
        position_step(position, work);
        playouts->spent += playouts_tick_effort(&position->match);
    }
    position_seek(position, position_tick(position), work);
}

static void play(Round *round, Sandbox *sandbox, int run)
{
    Continuation *line = round->line;
    Match *match = &sandbox->match;
    Rng dice = rng_stream(round->playouts->seed, run, 0);
    *match = line->from->match;
    if (!match_is_over(match)) {
        match_redraw(match, &line->from->clues, rng_next(&dice));
        world_suppose_deaf(&match->world, &line->deaf, line->deaf_until);
        if (line->cuffed != NOBODY)
            world_suppose_cuffed(&match->world, &match->log, line->cuffed_by, line->cuffed);
        follow_trace(match, line->from, line->trace, line->follows_until, line->cuffed,
                     &sandbox->work);
        match_hand_to_bots(match, line->tactic, line->move);
        match->setup.give_up_at = match->world.tick + LONGEST_PLAYOUT;
    }
    while (!match_is_over(match) && !round->playouts->stopping)
        match_tick(match, &sandbox->work);
    line->won[run] = match->world.result == RESULT_WIN;
    line->scores[run] = (uint8_t)score_mission(&match->tally, &match->world).total;
    round->ticks += match->world.tick - position_tick(line->from);
}

static void play_until_done(void *context, int thread)
{
    Round *round = context;
    for (int run = round->next++; run < round->runs && !round->playouts->stopping;
         run = round->next++)
        play(round, &round->playouts->sandboxes[thread], run);
}

void playouts_run(Playouts *playouts, Continuation *line, int runs)
{
    Round round = {playouts, line, min_int(runs, MOST_RUNS), .next = line->runs};
    int more = round.runs - line->runs;
    if (more <= 0)
        return;
    parallel_run(min_int(playouts->jobs, more), play_until_done, &round);
    for (; line->runs < round.runs; line->runs++) {
        line->wins += line->won[line->runs];
        line->score_sum += line->scores[line->runs];
    }
    playouts->per_run =
        EFFORT_OF_A_COPY + round.ticks * playouts_tick_effort(&line->from->match) / more;
    playouts->spent += playouts->per_run * more;
}

double continuation_win(const Continuation *line)
{
    return (double)line->wins / max_int(1, line->runs);
}

double continuation_score(const Continuation *line)
{
    return (double)line->score_sum / max_int(1, line->runs);
}

/* A few runs that all agree prove little, so half a run that does not is reckoned in. */
static Gap gap_of(double sum, double square_sum, int runs)
{
    double mean = sum / runs, spread = square_sum + 0.5 - sum * mean;
    return (Gap){mean, sqrt(spread / runs / (runs - 1))};
}

Shift shift_between(const Continuation *from, const Continuation *to)
{
    int runs = min_int(from->runs, to->runs), wins = 0, upsets = 0, points = 0, squares = 0;
    if (runs < 2)
        return (Shift){{0, 1}, {0, 1}};
    for (int run = 0; run < runs; run++) {
        int gained = to->scores[run] - from->scores[run];
        wins += to->won[run] - from->won[run];
        upsets += to->won[run] != from->won[run];
        points += gained;
        squares += gained * gained;
    }
    return (Shift){gap_of(wins, upsets, runs), gap_of(points / 100.0, squares / 10000.0, runs)};
}

static int gap_sign(Gap gap, double least, double errors)
{
    return fabs(gap.by) < fmax(least, errors * gap.error) ? 0 : gap.by > 0 ? 1 : -1;
}

int shift_sign(Shift shift, double least, double errors)
{
    int by_win = gap_sign(shift.win, least, errors),
        by_score = gap_sign(shift.score, least, errors);
    /* Points that were given up for a better chance were not lost. */
    return by_win != 0 ? by_win : by_score * shift.win.by >= 0 ? by_score : 0;
}

bool shift_may_reach(Shift shift, double least)
{
    return fabs(shift.win.by) + 1.5 * shift.win.error >= least ||
           fabs(shift.score.by) + 1.5 * shift.score.error >= least;
}
