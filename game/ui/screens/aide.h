/* What goes on beside the screens for as long as a game does: sending the plan that was laid in the
 * briefing, and filing each result, drill time and recording. */
#pragma once

#include "game/match/notice.h"
#include "game/ui/screens/sketch.h"

struct Client;

/* Zeroed, it is ready. */
typedef struct {
    Sketch sketch;
    int steps_sent; /* of the sketch, in this round */
    bool result_filed, recording_filed;
    bool new_best;
    char recording_path[PATH_SIZE]; /* of the latest debrief; empty if it was not saved */
    bool recording_kept;
    bool complained;
    Failure trouble; /* for the debrief to tell */
} Aide;

/* Before each frame, once the link has joined. */
void aide_update(struct Client *client, unsigned changed);
void aide_notice(struct Client *client, const Notice *notice);
