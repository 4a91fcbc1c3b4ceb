/* What goes on beside the screens for as long as a game does: sending the plan that was laid in the
 * briefing, and filing each result, drill time and recording. */
#pragma once

#include "game/match/notice.h"
#include "game/ui/screens/briefing/sketch.h"
#include "net/lobby.h"

struct Client;

/* Zeroed, it is ready. */
typedef struct {
    Sketch sketch;
    bool complained; /* that nothing can be saved, which is said only once */

    /* Of this round. */
    struct {
        int commands_sent; /* of the sketch */
        bool took_part, result_filed;
        bool new_best;
        bool recording_saved, recording_kept;
        Failure trouble; /* for the debrief to tell */
    } round;
} Aide;

/* Before each frame, once the link has joined. */
void aide_update(struct Client *client, unsigned changed);
void aide_notice(struct Client *client, const Notice *notice);
/* Moves what could not be saved, if anything, into the messages. */
void aide_tell_trouble(struct Client *client);
/* Keeps the latest debrief's recording from being pruned, or lets it go again. */
bool aide_keep_recording(struct Client *client, bool kept, Failure *why);
