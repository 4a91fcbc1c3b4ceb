/* How far a map's plot has got. It is part of the Match, so it rewinds with it. */
#pragma once

#include "game/base/rng.h"
#include "game/content/plot_defs.h"
#include "game/sim/ids.h"

typedef struct {
    Ticks due;       /* NEVER unless it is pending */
    Ticks postponed; /* by a `delay` that came before its wait began */
    int fired;
    bool spent;
    bool firing; /* what it has done is still being answered */
    Rng dice;
} WhenState;

typedef struct {
    uint32_t remembered; /* bit n is the map's flag n */
    PersonSet leaving;   /* as soon as each is able */
    PersonSet leaving_on_arrival;
    /* The `set` steps that have been done, the latest last, for whoever is spawned afterwards. */
    const PlotStep *settings[MAX_PLOT_SETTINGS];
    int setting_count;
    int events_heard; /* of those in the log */
    int steps_left;   /* in this tick */
    WhenState whens[MAX_WHENS];
} Plot;
