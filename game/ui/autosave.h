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
        bool result_filed, review_filed, chapter_staked, chapter_filed;
        bool new_best;
        bool rated; /* it was his first try at a puzzle */
        int rating, rating_change;
        Failure trouble; /* for the debrief to tell */
    } round;
} Autosave;

/* Before each frame, once the link has joined. */
void autosave_update(struct Client *client, unsigned changed);
void autosave_notice(struct Client *client, const Notice *notice);
/* Moves what could not be saved, if anything, into the messages. */
void autosave_tell_trouble(struct Client *client);
