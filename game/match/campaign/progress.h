/* How far a player has come in a campaign: the chapters won, in order, with what each remembered.
 * It holds only names, so it outlasts any edit of the campaign, and keeps those that are gone. */
#pragma once

#include "game/content/campaign/campaign.h"
#include "game/content/campaign/chapter_map.h"

enum { PROGRESS_FORMAT = 1, MAX_CHAPTER_WINS = 4 * MAX_CHAPTERS };

typedef struct {
    char chapter[FLAG_SIZE];
    FlagNames remembered;
} ChapterWin;

/* Zeroed, it is a new player's. */
typedef struct {
    ChapterWin *wins;
    int count, capacity;
} CampaignProgress;

typedef enum { CHAPTER_CLOSED, CHAPTER_OPEN, CHAPTER_WON } ChapterStanding;

void progress_free(CampaignProgress *progress);

ChapterStanding progress_standing(const CampaignProgress *progress, const Campaign *campaign,
                                  int chapter);
/* Something is won, and nothing is left open. */
bool progress_is_over(const CampaignProgress *progress, const Campaign *campaign);
/* The ending of the last chapter to be won, or else the campaign's. */
Paragraphs progress_ending(const CampaignProgress *progress, const Campaign *campaign);
/* Which of its map's flags a chapter starts with. One that is won starts as it did then. */
uint32_t progress_flags_for(const CampaignProgress *progress, const Chapter *chapter,
                            const PlotDef *plot);

/* Whether a win would count: it is open, or is the latest to be won. Later chapters were played on
 * what an earlier one remembered, so that stands. */
bool progress_would_count(const CampaignProgress *progress, const Campaign *campaign, int chapter);
/* Adds it, or puts it in place of that chapter's earlier win. False past MAX_CHAPTER_WINS. */
bool progress_add(CampaignProgress *progress, const ChapterWin *win);

/* As INI text. */
void progress_write(Writer *page, const CampaignProgress *progress);
/* Into an empty one, from decoded text. False, leaving it empty, when there was an error. */
bool progress_parse(CampaignProgress *progress, const char *path, const char *text,
                    Diagnostics *problems);
