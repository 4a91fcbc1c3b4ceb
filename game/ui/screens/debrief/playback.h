/* A recording being played: where it stands, how fast it runs, and the map's effects and the
 * messages up to there. */
#pragma once

#include "game/ui/map/explored.h"
#include "game/ui/messages.h"

/* Large. Zeroed but for `replay`, it is ready for playback_begin. */
typedef struct {
    Replay *replay;
    Ticks tick;
    ViewScope scope;
    bool running;
    int gear;         /* an index into the speeds */
    int64_t began_ms; /* when it was at `began_tick`, since the latest seek or change of speed */
    Ticks began_tick;
    int notices_shown;
    MapView map;
    Explored explored;
    Messages log;
    /* What is worth jumping to: the debrief's timeline, or with none the messages that stand out.
     */
    Moment events[MAX_MOMENTS];
    int event_count;
} Playback;

void playback_begin(Playback *playback, Ticks tick);
/* Moves on as far as the clock has. */
void playback_update(Playback *playback);
/* To a later tick, with all that happens on the way. */
void playback_advance(Playback *playback, Ticks tick);
void playback_seek(Playback *playback, Ticks tick);
/* From the end, it starts again. */
void playback_run(Playback *playback, bool running);
void playback_change_speed(Playback *playback, int gears);
/* The slowest that is at least as fast. */
void playback_set_speed(Playback *playback, int percent);
void playback_change_scope(Playback *playback);
int playback_speed_percent(const Playback *playback);
/* The first event after this tick, or with a negative `way` the last before it; or NULL. */
const Moment *playback_event_from(const Playback *playback, Ticks tick, int way);
/* As it stands now. `followed` may be NOBODY. */
MapScene playback_scene(const Playback *playback, PersonId followed);
