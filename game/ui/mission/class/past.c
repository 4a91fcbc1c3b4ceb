/* What the screen has learned of a mission, cut back to the moment from which a round goes on. */
#include <string.h>

#include "game/base/text.h"
#include "game/ui/mission/play.h"

static void forget_after(Play *play, Ticks tick)
{
    Past *past = &play->past;
    explored_rewind(&past->explored, tick, &play->map);
    progress_rewind(&past->progress, tick);
    while (past->moment_count > 0 && past->moments[past->moment_count - 1].tick >= tick)
        past->moment_count--;
}

/* Only a round that was taken over in mid-mission has a past. If this screen showed that mission
 * it knows the past itself, and the client's recording is then of another, if it has one. */
static void recall(Play *play)
{
    const Lobby *lobby = play_lobby(play);
    Ticks tick = play->scene.view->tick;
    bool taken_over = lobby->practice && !lobby->editing && !lobby->demonstration &&
                      play->scene.now > TICKS_PER_SECOND;
    hints_rewind(&play->client->hints, taken_over ? play->scene.now : LONG_AGO);
    if (taken_over && play->past.watched) {
        forget_after(play, tick);
        return;
    }
    memset(&play->past, 0, offsetof(Past, explored.terrain));
    play->past.watched = true;
    play->past.begun_unseen = taken_over;
    if (taken_over)
        explored_recall_from(&play->past.explored, client_taken_over(play->client),
                             play->scene.blueprint, tick, &play->map);
}

void past_update(Play *play)
{
    if (!play->past_recalled)
        recall(play);
    play->past_recalled = true;
}

/* Talk and the squad's running reports would bury what a lesson goes back to. */
static bool is_worth_going_back_to(const Notice *notice)
{
    bool turning = notice->kind == EVENT_SIGNAL || notice->kind == EVENT_SHOUT;
    return notice->text[0] && notice->kind != EVENT_REFUSED && notice->kind != EVENT_HINT &&
           notice->kind != EVENT_JOINED && (turning || notice->tone != TONE_SPEECH);
}

/* As each hit of a burst does. */
static bool repeats_the_last(const Past *past, const Notice *notice)
{
    const PastMoment *last = past->moment_count > 0 ? &past->moments[past->moment_count - 1] : NULL;
    return last && notice->tick - last->tick < TICKS_PER_SECOND &&
           strcmp(last->text, notice->text) == 0;
}

void past_notice(Play *play, const Notice *notice)
{
    Past *past = &play->past;
    progress_notice(&past->progress, notice);
    if (!is_worth_going_back_to(notice) || repeats_the_last(past, notice))
        return;
    if (past->moment_count == MAX_PAST_MOMENTS)
        memmove(past->moments, past->moments + 1,
                (size_t)--past->moment_count * sizeof *past->moments);
    PastMoment *moment = &past->moments[past->moment_count++];
    *moment = (PastMoment){.tick = notice->tick, .at = notice->at, .tone = notice->tone};
    text_copy(moment->text, sizeof moment->text, notice->text);
}
