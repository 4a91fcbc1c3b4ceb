/* What the screen has learned of a mission, cut back to the moment from which a round goes on. */
#include <string.h>

#include "game/base/text.h"
#include "game/ui/map/place_names.h"
#include "game/ui/mission/play.h"

static void forget_after(Play *play, Ticks tick)
{
    Past *past = &play->past;
    explored_rewind(&past->explored, tick, &play->map);
    progress_rewind(&past->progress, tick);
    memset(past->opened, 0, sizeof past->opened);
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

static void add_moment(Past *past, PastMoment moment, const char *text)
{
    if (past->moment_count == MAX_PAST_MOMENTS)
        memmove(past->moments, past->moments + 1,
                (size_t)--past->moment_count * sizeof *past->moments);
    text_copy(moment.text, sizeof moment.text, text);
    past->moments[past->moment_count++] = moment;
}

/* No Notice tells of a door that is simply opened, which is just what a lesson goes back to. */
static void note_doors(Play *play, bool are_news)
{
    const View *view = play->scene.view;
    for (const TileChange *it = view->changes; it < view->changes + view->change_count; it++) {
        if (!tile_has(it->tile, IS_DOOR) || tile_has(it->tile, IS_SHUT) ||
            !terrain_contains(play->scene.terrain, it->at) || play->past.opened[cell_of(it->at)])
            continue;
        play->past.opened[cell_of(it->at)] = true;
        char door[PLACE_NAME_SIZE];
        place_name(play->scene.blueprint, it->at, door);
        text_capitalise(door);
        text_append(door, sizeof door, " is opened.");
        if (are_news)
            add_moment(&play->past, (PastMoment){.tick = view->tick, .at = it->at}, door);
    }
}

void past_update(Play *play)
{
    if (!play->past_recalled)
        recall(play);
    if (teaching_is_allowed(play))
        note_doors(play, play->past_recalled);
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
    if (is_worth_going_back_to(notice) && !repeats_the_last(past, notice))
        add_moment(past, (PastMoment){.tick = notice->tick, .at = notice->at, .tone = notice->tone},
                   notice->text);
}
