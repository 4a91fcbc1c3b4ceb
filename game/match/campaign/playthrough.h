/* A campaign together with one player's progress, which is kept as campaigns/ID.progress in his
 * data folder. A win goes into the file as it then stands, and that is put in place by rename. A
 * file that cannot be read, or that a later version wrote, is never written over. */
#pragma once

#include "game/match/campaign/progress.h"
#include "game/match/debrief/debrief.h"

typedef struct Playthrough {
    const Paths *paths;
    Campaign *campaign;
    CampaignProgress progress;
    bool unsaved; /* the file could not be written, so `progress` is ahead of it */
    struct Playthrough *next;
} Playthrough;

/* Reads both files afresh for the campaign at `path`, which joins the list unless it is there. On
 * failure it gives NULL, and the list is as it was. */
Playthrough *playthrough_open(Playthrough **list, const Paths *paths, const char *path,
                              Failure *why);
/* NULL when the list has no campaign of that id. */
Playthrough *playthrough_find(Playthrough *list, const char *id);
void playthrough_free_all(Playthrough **list);

/* Takes the debrief of any run of that chapter, of which only a real win can change anything. False
 * when that could not be saved, though it counts for as long as the program runs. */
bool playthrough_file(Playthrough *playthrough, const char *chapter, const Debrief *debrief,
                      Failure *why);
/* The old file stays, as ID.previous. */
bool playthrough_start_again(Playthrough *playthrough, Failure *why);
