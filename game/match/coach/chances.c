/* The chance to win, and the score to expect, every few seconds. */
#include "game/match/coach/study.h"

enum {
    STEP = SECONDS(5),
    PILOT_RUNS = 4,
    FEWEST_RUNS = 6,
    ENOUGH_RUNS = 200,
};

static Chance chance_of(const Continuation *line)
{
    RunSamples scores = {0};
    for (int run = 0; run < line->runs; run++)
        samples_add(&scores, (RunValue){.value = line->scores[run]});
    return (Chance){position_tick(line->from),
                    line->runs,
                    continuation_win(line),
                    continuation_score(line),
                    share_interval(line->wins, line->runs),
                    mean_interval(&scores, (Interval){0, 100})};
}

static Chance result_of(const Match *match)
{
    double win = match->world.result == RESULT_WIN;
    double score = score_mission(&match->tally, &match->world).total;
    return (Chance){match->world.tick, 0, win, score, {win, win}, {score, score}};
}

/* By the cost of runs that are over, and never of those that it settles: lost runs are the short
 * ones. The first points cost most, and so get more than an even share. */
static int runs_afforded(const Playouts *playouts, Effort budget, int points_left)
{
    Effort share = (budget - playouts->spent) * 3 / (2 * points_left + 1);
    Effort runs = share / playouts->per_run;
    return runs > ENOUGH_RUNS ? ENOUGH_RUNS : max_int(FEWEST_RUNS, (int)runs / 2 * 2);
}

void chances_measure(Study *study, Effort budget)
{
    Review *review = study->review;
    Playouts *playouts = &study->playouts;
    Position *position = study->before;
    Continuation line = {position, .tactic = TACTIC_ADAPTIVE};
    playouts_seek(playouts, position, 0);
    playouts_run(playouts, &line, PILOT_RUNS);
    bool cheap = runs_afforded(playouts, budget, review->length / STEP + 1) > ENOUGH_RUNS / 2;
    Ticks step = cheap ? STEP / 2 : STEP;
    int points = (review->length + step - 1) / step + 1;
    review->chances = memory_alloc((size_t)points, sizeof(Chance));

    for (int i = 0; i < points; i++) {
        playouts_seek(playouts, position, min_int(i * step, review->length));
        bool over = match_is_over(&position->match);
        if (!over)
            playouts_run(playouts, &line, runs_afforded(playouts, budget, points - i));
        if (playouts->stopping)
            return;
        review->chances[i] = over ? result_of(&position->match) : chance_of(&line);
        review->chance_count = i + 1;
        review->percent_done = 100 * (i + 1) / points;
        line = (Continuation){position, .tactic = TACTIC_ADAPTIVE};
    }
}
