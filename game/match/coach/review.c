#include "game/match/coach/review.h"

#include <stdlib.h>

#include "game/base/parallel.h"
#include "game/match/coach/example.h"
#include "game/match/coach/study.h"

const char *const FINDING_KIND_NAMES[FINDING_KIND_COUNT] = {"mistake", "good", "luck"};
const char *const FINDING_MARKS[FINDING_KIND_COUNT] = {"?", "!", "~"};

/* For each tick of the mission. On two cores the graph should take a fifteenth of the mission's
 * length and the whole a third, also on a machine that is slower by half. */
enum { GRAPH_EFFORT = 2600, WHOLE_EFFORT = 13000 };

struct Coach {
    Replay *replay;
    Review review;
    Study study;
    pthread_t thread;
    bool has_thread;
};

Coach *coach_open(Reader recording, int jobs, Failure *why)
{
    Replay *replay = replay_open(recording.data, recording.length, why);
    if (!replay)
        return NULL;
    Coach *coach = memory_alloc(1, sizeof *coach);
    coach->replay = replay;
    coach->review.length = replay_length(replay);
    coach->study.review = &coach->review;
    playouts_init(&coach->study.playouts, jobs, 0);
    return coach;
}

void coach_free(Coach *coach)
{
    if (!coach)
        return;
    coach->study.playouts.stopping = true;
    if (coach->has_thread)
        pthread_join(coach->thread, NULL);
    playouts_free(&coach->study.playouts);
    free(coach->study.before);
    free(coach->study.after);
    free(coach->study.lapses);
    free(coach->review.chances);
    replay_free(coach->replay);
    free(coach);
}

const Review *coach_review(const Coach *coach)
{
    return &coach->review;
}

const Debrief *coach_debrief(const Coach *coach)
{
    return replay_debrief(coach->replay);
}

bool coach_recording_is_damaged(const Coach *coach)
{
    return replay_is_damaged(coach->replay);
}

static bool run_again(Coach *coach)
{
    enum { STRETCH = SECONDS(10) }; /* between looks at whether to stop */
    Study *study = &coach->study;
    const Mission *mission;
    Ticks tick = 0;
    do {
        tick = min_int(tick + STRETCH, coach->review.length);
        replay_seek(coach->replay, tick);
        mission = replay_mission(coach->replay, &coach->review.refusal);
    } while (mission && tick < coach->review.length && !study->playouts.stopping);
    if (!mission)
        return false;
    if (mission_match(mission)->world.objective_count == 0)
        return fail_with(&coach->review.refusal, "there is nothing to win on this map");
    if (mission_match(mission)->world.tick != tick)
        return fail_with(&coach->review.refusal,
                         "this recording goes on after its mission has ended");

    int count;
    const Event *events = mission_events(mission, &count);
    const Script *script = replay_script(coach->replay);
    study->history = (History){&mission_match(mission)->world, events, events + count,
                               &mission_match(mission)->stints};
    study->lapses = lapses_find(&study->history, &study->lapse_count);
    study->playouts.seed = ~script->setup.seed;
    study->before = memory_alloc(1, sizeof(Position));
    study->after = memory_alloc(1, sizeof(Position));
    position_start(study->before, script, &study->playouts.sandboxes->work);
    return true;
}

void coach_work(Coach *coach, ReviewStage through)
{
    Review *review = &coach->review;
    Study *study = &coach->study;
    while (review->stage <= through && review->stage < REVIEW_DONE) {
        ReviewStage next = review->stage + 1;
        if (review->stage == REVIEW_BEGUN && !run_again(coach))
            next = REVIEW_REFUSED;
        else if (review->stage == REVIEW_DRAWING)
            chances_measure(study, (Effort)review->length * GRAPH_EFFORT);
        else if (review->stage == REVIEW_JUDGING)
            judge_turns(study, (Effort)review->length * WHOLE_EFFORT);
        if (study->playouts.stopping)
            return;
        review->percent_done = 0;
        review->stage = next;
    }
}

static void *work_to_the_end(void *coach)
{
    coach_work(coach, REVIEW_DONE);
    return NULL;
}

void coach_work_in_background(Coach *coach)
{
    coach->has_thread = parallel_start(&coach->thread, work_to_the_end, coach);
    if (coach->has_thread)
        return;
    fail_with(&coach->review.refusal, "the system has no thread to spare");
    coach->review.stage = REVIEW_REFUSED;
}

void coach_record_better(const Coach *coach, const Finding *mistake, Writer *recording)
{
    example_record(replay_script(coach->replay), mistake->tick, TACTIC_ADAPTIVE,
                   mistake->better.move, mistake->better.dice, recording);
}

int review_list_findings(const Review *review, const Finding *out[MAX_FINDINGS])
{
    int count = review->finding_count;
    for (int i = 0; i < count; i++) {
        int place = i;
        for (; place > 0 && out[place - 1]->tick > review->findings[i].tick; place--)
            out[place] = out[place - 1];
        out[place] = &review->findings[i];
    }
    return count;
}

const Finding *review_worst_mistake(const Review *review, PersonId by)
{
    const Finding *worst = NULL;
    for (int i = review->finding_count - 1; i >= 0; i--) {
        const Finding *it = &review->findings[i];
        if (it->kind == FINDING_MISTAKE && (by == NOBODY || it->who == by) &&
            (!worst || it->score_change <= worst->score_change))
            worst = it;
    }
    return worst;
}

Ticks review_column_tick(const Review *review, int column, int columns)
{
    return (Ticks)((int64_t)review->length * column / max_int(1, columns - 1));
}

int review_column(const Review *review, Ticks tick, int columns)
{
    return (int)(((int64_t)tick * (columns - 1) + review->length / 2) / max_int(1, review->length));
}

const Finding *review_finding_in_column(const Review *review, int column, int columns)
{
    const Finding *found = NULL;
    for (int i = review->finding_count - 1; i >= 0; i--) {
        const Finding *it = &review->findings[i];
        if (review_column(review, it->tick, columns) == column &&
            (!found || it->kind < found->kind))
            found = it;
    }
    return found;
}

static double between(double from, double to, double part)
{
    return from + (to - from) * part;
}

static Interval between_spreads(Interval from, Interval to, double part)
{
    return (Interval){between(from.low, to.low, part), between(from.high, to.high, part)};
}

Chance review_chance_at(const Review *review, Ticks tick)
{
    const Chance *to = review->chances, *last = to + review->chance_count - 1;
    while (to < last && to->tick < tick)
        to++;
    if (to == review->chances || to->tick <= tick)
        return *to;
    const Chance *from = to - 1;
    double part = (double)(tick - from->tick) / (to->tick - from->tick);
    return (Chance){tick,
                    from->runs,
                    between(from->win, to->win, part),
                    between(from->score, to->score, part),
                    between_spreads(from->win_spread, to->win_spread, part),
                    between_spreads(from->score_spread, to->score_spread, part)};
}
