#include "game/ui/screens/debrief/playback.h"

#include <string.h>

#include "game/base/clock.h"
#include "game/base/text.h"

static const int SPEEDS_PERCENT[] = {10, 25, 50, 100, 200, 400, 800};

enum { USUAL_GEAR = 3, EFFECT_TICKS = SECONDS(2) };

static void reset_clock(Playback *playback)
{
    playback->began_ms = clock_now_ms();
    playback->began_tick = playback->tick;
}

void playback_advance(Playback *playback, Ticks tick)
{
    int count;
    const Notice *notices = replay_notices(playback->replay, playback->scope, &count);
    playback->tick = tick;
    replay_seek(playback->replay, tick);
    for (; playback->notices_shown < count && notices[playback->notices_shown].tick <= tick;
         playback->notices_shown++) {
        const Notice *notice = &notices[playback->notices_shown];
        if (tick - notice->tick < EFFECT_TICKS)
            map_view_notice(&playback->map, replay_blueprint(playback->replay), notice,
                            notice->tick);
        if (notice->kind != EVENT_HINT)
            messages_add(&playback->log, notice->tick, tone_ink(notice->tone), notice->text);
    }
}

static void forget_shown(Playback *playback)
{
    playback->notices_shown = playback->log.total = 0;
    map_view_forget_effects(&playback->map);
}

/* For after a jump, in which the map was not drawn. Only the team's view has fog. */
static void recall_fog(Playback *playback)
{
    if (playback->scope == SCOPE_SIDE)
        explored_recall(&playback->explored, playback->replay, playback->tick, &playback->map);
}

void playback_seek(Playback *playback, Ticks tick)
{
    tick = clamp_int(tick, 0, replay_length(playback->replay));
    if (tick < playback->tick)
        forget_shown(playback);
    playback_advance(playback, tick);
    recall_fog(playback);
    reset_clock(playback);
}

static void list_events(Playback *playback)
{
    const Debrief *debrief = replay_debrief(playback->replay);
    if (debrief) {
        playback->event_count = debrief->moment_count;
        memcpy(playback->events, debrief->moments, sizeof playback->events);
        return;
    }
    int count;
    const Notice *notices = replay_notices(playback->replay, SCOPE_EVERYTHING, &count);
    for (int i = 0; i < count && playback->event_count < MAX_MOMENTS; i++) {
        const Notice *notice = &notices[i];
        if (notice->tone != TONE_GOOD && notice->tone != TONE_BAD && notice->kind != EVENT_ROLL)
            continue;
        Moment *event = &playback->events[playback->event_count++];
        *event = (Moment){notice->tick, notice->tone, .roll = notice->kind == EVENT_ROLL,
                          .who = notice->who};
        text_copy(event->text, sizeof event->text, notice->text);
    }
}

void playback_begin(Playback *playback, Ticks tick)
{
    playback->scope = SCOPE_EVERYTHING;
    playback->gear = USUAL_GEAR;
    playback->running = true;
    list_events(playback);
    playback_seek(playback, tick);
}

int playback_speed_percent(const Playback *playback)
{
    return SPEEDS_PERCENT[playback->gear];
}

void playback_update(Playback *playback)
{
    if (!playback->running)
        return;
    Ticks length = replay_length(playback->replay);
    int64_t played = (clock_now_ms() - playback->began_ms) * playback_speed_percent(playback) *
                     TICKS_PER_SECOND / 100000;
    playback->running = playback->began_tick + played < length;
    playback_advance(playback, playback->running ? playback->began_tick + (Ticks)played : length);
}

void playback_run(Playback *playback, bool running)
{
    bool again = running && playback->tick == replay_length(playback->replay);
    playback->running = running;
    playback_seek(playback, again ? 0 : playback->tick);
}

void playback_change_speed(Playback *playback, int gears)
{
    playback->gear = clamp_int(playback->gear + gears, 0, COUNT_OF(SPEEDS_PERCENT) - 1);
    reset_clock(playback);
}

void playback_set_speed(Playback *playback, int percent)
{
    int gear = 0;
    while (gear < COUNT_OF(SPEEDS_PERCENT) && SPEEDS_PERCENT[gear] < percent)
        gear++;
    playback_change_speed(playback, gear - playback->gear);
}

void playback_change_scope(Playback *playback)
{
    playback->scope = playback->scope == SCOPE_SIDE ? SCOPE_EVERYTHING : SCOPE_SIDE;
    forget_shown(playback);
    playback_advance(playback, playback->tick);
    recall_fog(playback);
}

const Moment *playback_event_from(const Playback *playback, Ticks tick, int way)
{
    for (int n = 0; n < playback->event_count; n++) {
        const Moment *event = &playback->events[way < 0 ? playback->event_count - 1 - n : n];
        if (way < 0 ? event->tick < tick : event->tick > tick)
            return event;
    }
    return NULL;
}

MapScene playback_scene(const Playback *playback, PersonId followed)
{
    const View *view = replay_view(playback->replay, playback->scope);
    const ViewPerson *person = view_person(view, followed);
    return (MapScene){.blueprint = replay_blueprint(playback->replay),
                      .view = view,
                      .now = playback->tick,
                      .target = followed,
                      .focus = person ? person->at : NOWHERE,
                      .shown = SHOW_CONES};
}
