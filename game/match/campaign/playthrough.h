/* A campaign together with one player's progress, which is kept as campaigns/ID.progress in his
 * data folder, or for a career as ID.SLOT.progress. A change goes into the file as it then stands,
 * and that is put in place by rename. A file that cannot be read, or that a later version wrote, is
 * never written over.
 *
 * Each function that changes it is false when the change could not be saved, though it counts for
 * as long as the program runs, and is saved with the next. */
#pragma once

#include "game/match/campaign/progress.h"

enum { NO_SLOT = 0, CAREER_SLOTS = 4 };

typedef struct Playthrough {
    const Paths *paths;
    Campaign *campaign;
    int slot; /* from 1 for a career */
    CampaignProgress progress;
    bool begun;             /* it has a file, or should have */
    bool unsaved;           /* the file could not be written, so `progress` is ahead of it */
    int revision;           /* differs whenever `campaign` or `progress` may */
    char staked[FLAG_SIZE]; /* the chapter of playthrough_stake, until it is filed; or empty */
    struct Playthrough *next;
} Playthrough;

/* Reads both files afresh for the campaign at `path`, which joins the list unless it is there. On
 * failure it gives NULL, and the list is as it was. */
Playthrough *playthrough_open(Playthrough **list, const Paths *paths, const char *path, int slot,
                              Failure *why);
/* Another slot of the same career, only to look at, without loading the campaign again. It may be
 * kept in `scratch`, which is zeroed, and whose progress is to be freed. NULL if it is unreadable.
 */
const Playthrough *playthrough_peek(Playthrough *list, const Playthrough *sibling, int slot,
                                    Playthrough *scratch, Failure *why);
void playthrough_free_all(Playthrough **list);
/* Tries again to write each that is unsaved. */
bool playthrough_save_all(Playthrough *list, Failure *why);
/* Of that career's slots, the one that was saved last; or NO_SLOT. */
int playthrough_latest_slot(const Paths *paths, const char *id);

/* Takes the debrief of any real run of that chapter. A loss counts only in a career, and never in
 * place of a win. */
bool playthrough_file(Playthrough *playthrough, const char *chapter, const Debrief *debrief,
                      Failure *why);
/* The old file stays, as ID.previous, unless nothing had been played. */
bool playthrough_start_again(Playthrough *playthrough, Failure *why);

/* These are for a career. The first does nothing to one that has begun. */
bool playthrough_begin(Playthrough *playthrough, bool one_try, Failure *why);
/* As a call with no retries begins: saves it as lost, so that a game that never ends is no way out
 * of it. playthrough_file then puts the real result in its place. */
bool playthrough_stake(Playthrough *playthrough, const char *chapter, Failure *why);
bool playthrough_choose(Playthrough *playthrough, const FlagNames *officers, Failure *why);
/* One more hour, if there is one in hand. */
bool playthrough_watch(Playthrough *playthrough, const Chapter *chapter, Failure *why);
bool playthrough_note_find(Playthrough *playthrough, const TraitDef *trait, Failure *why);
