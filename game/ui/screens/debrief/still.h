/* One moment of a recording as a picture of the map, with everyone in it. */
#pragma once

#include "game/match/recording/replay.h"
#include "game/ui/map/map_view.h"

/* Large. Zeroed, it is ready. */
typedef struct {
    Replay *replay;
    bool tried;
    MapView map;
} Still;

/* The first recording that is not empty is the one that it shows from then on. */
void still_draw(Still *still, Canvas canvas, Reader recording, const Moment *moment);
void still_free(Still *still);
