/* Saves each result, review, puzzle, chapter, drill time and recording as it comes, whichever
 * screen is open. */
#pragma once

#include "game/match/debrief/ownership.h"
#include "game/match/notice.h"
#include "net/lobby.h"

struct Client;

/* Zeroed, it is ready. */
typedef struct {
    bool complained; /* that nothing can be saved, which is said only once */

    /* Of this round. */
    struct {
        PersonId officer; /* his latest; NOBODY if he only watched, or ran the crew */
        Ownership ownership;
        bool result_filed, review_filed, chapter_filed;
        bool new_best;
        bool rated; /* it was his first try at a puzzle */
        int rating, rating_change;
        bool recording_saved, recording_kept;
        Failure trouble; /* for the debrief to tell */
    } round;
} Autosave;

/* Before each frame, once the link has joined. */
void autosave_update(struct Client *client, unsigned changed);
void autosave_notice(struct Client *client, const Notice *notice);
/* Moves what could not be saved, if anything, into the messages. */
void autosave_tell_trouble(struct Client *client);
/* Keeps the latest debrief's recording from being pruned, or lets it go again. */
bool autosave_keep_recording(struct Client *client, bool kept, Failure *why);
