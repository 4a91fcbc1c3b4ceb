/* How far a player has come in a campaign: the chapters played, in order, with what came of each.
 * It holds only names and what happened, so it outlasts any edit of the campaign, and keeps those
 * that are gone. All else, a career's roster too, is worked out from it. */
#pragma once

#include "game/content/campaign/campaign.h"
#include "game/content/campaign/chapter_map.h"
#include "game/match/debrief/debrief.h"

enum { PROGRESS_FORMAT = 2, MAX_CHAPTER_RESULTS = 4 * MAX_CHAPTERS };

/* What one of a career's officers did on a call. */
typedef struct {
    char officer[FLAG_SIZE];
    Fate fate;
    int arrests, kills;
} Service;

typedef struct {
    char chapter[FLAG_SIZE];
    bool lost; /* only a career keeps these */
    int score, innocents_killed;
    FlagNames remembered;
    Service services[MAX_OFFICERS];
    int service_count;
} ChapterResult;

/* A number for each of some names. */
typedef struct {
    struct {
        char name[FLAG_SIZE];
        int number;
    } all[MAX_CHAPTERS];
    int count;
} NamedNumbers;

/* Zeroed, it is a new player's. */
typedef struct {
    ChapterResult *results;
    int count, capacity;

    /* A career's. */
    bool one_try;
    FlagNames chosen;     /* the officers who are to go */
    NamedNumbers watched; /* hours of surveillance, by chapter */
    NamedNumbers found;   /* by trait: how many chapters had been played when it was found */
} CampaignProgress;

typedef enum { CHAPTER_CLOSED, CHAPTER_OPEN, CHAPTER_WON, CHAPTER_LOST } ChapterStanding;

void progress_free(CampaignProgress *progress);

/* NO_INDEX when it has none for that name. */
int named_number(const NamedNumbers *numbers, const char *name);
/* False when there is no room for another name. */
bool named_number_set(NamedNumbers *numbers, const char *name, int number);

/* Among the results. For one that is not played, the place that its result would take. */
int progress_place_of(const CampaignProgress *progress, const char *chapter);
ChapterStanding progress_standing(const CampaignProgress *progress, const Campaign *campaign,
                                  int chapter);
int progress_wins(const CampaignProgress *progress);
/* Something is played, and nothing is left open. */
bool progress_is_over(const CampaignProgress *progress, const Campaign *campaign);
/* The ending of the last chapter to be played, if that was won; or else the campaign's. */
Paragraphs progress_ending(const CampaignProgress *progress, const Campaign *campaign);
/* Whether this is the time for it. */
bool progress_tells(const CampaignProgress *progress, const Campaign *campaign,
                    const Passage *passage);
/* Which of its map's flags a chapter starts with. One that is played starts as it did then. */
uint32_t progress_flags_for(const CampaignProgress *progress, const Chapter *chapter,
                            const PlotDef *plot);

/* Whether a win would count: it is open, or is the latest to be played and may be tried again.
 * Later chapters were played on what an earlier one remembered, so that stands. */
bool progress_would_count(const CampaignProgress *progress, const Campaign *campaign, int chapter);
/* Adds it, or puts it in place of that chapter's earlier one. False past MAX_CHAPTER_RESULTS. */
bool progress_add(CampaignProgress *progress, const ChapterResult *result);

/* progress_file.c. As INI text. */
void progress_write(Writer *page, const CampaignProgress *progress);
/* Into an empty one, from decoded text. False, leaving it empty, when there was an error. */
bool progress_parse(CampaignProgress *progress, const char *path, const char *text,
                    Diagnostics *problems);
