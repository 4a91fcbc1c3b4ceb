/* A campaign as its campaign.ini defines it: chapters, each a map with the terms on which it opens.
 * How far a player has come is for game/match/campaign/. */
#pragma once

#include "game/content/campaign/officers.h"
#include "game/content/catalogue.h"
#include "game/content/content.h"
#include "game/content/ini/keys.h"

enum {
    CAMPAIGN_FORMAT = 1,
    MAX_CHAPTERS = 64,
    MAX_CHAPTER_TERMS = 16, /* of `after`, and of `if` */
    MAX_PASSAGES = 256,
};

/* Bit n is chapter n. */
typedef uint64_t ChapterSet;

static inline ChapterSet chapter_bit(int chapter)
{
    return (ChapterSet)1 << chapter;
}

/* One `after`. */
typedef struct {
    ChapterSet any_of;
    Origin origin;
} Prerequisite;

/* One `if`. */
typedef struct {
    const char *flag;
    bool wanted; /* false for `not` */
    Origin origin;
} FlagTest;

typedef struct {
    const FlagTest *all;
    int count;
} FlagTests;

typedef struct {
    const char *name; /* at most as long as a flag */
    const char *title;
    const char *map_path;
    Origin origin, map_origin;
    Paragraphs briefing, ending;
    const Prerequisite *afters;
    int after_count;
    ChapterSet until; /* it closes when any of these has been played */
    FlagTests tests;
} Chapter;

typedef enum { AFTER_EITHER, AFTER_A_WIN, AFTER_A_LOSS } AfterResult;

/* A piece of the story, told between one chapter and the next. */
typedef struct {
    ChapterSet after;
    AfterResult result;
    FlagTests tests;
    Paragraphs text;
    int speaker; /* the officer who says it in the station, or NO_INDEX for the campaign's screen */
    Origin origin;
} Passage;

typedef struct {
    char id[MAP_ID_SIZE]; /* as in the catalogue */
    const char *path;
    const char *name, *author;
    Paragraphs briefing, ending;
    const Chapter *chapters; /* in file order; at least one */
    int chapter_count;
    const Passage *passages;
    int passage_count;
    const OfficerDef *officers; /* in the order in which they join */
    int officer_count;
    const TraitDef *traits;
    int trait_count;
    int roster_size, takes;
    Arena arena;
} Campaign;

typedef struct {
    const Paths *paths;
    const char *path;
    const char *text; /* when set, it stands in for the file */
    /* Also loads each map, of which a broken one is an error, and warns of what is surely unmeant.
     * Otherwise the maps need only be there. */
    bool check;
} CampaignRequest;

/* A campaign with officers of its own. */
static inline bool campaign_is_career(const Campaign *campaign)
{
    return campaign->officer_count > 0;
}

/* Each row names its section. */
extern const KeyTable CAMPAIGN_KEYS;

/* NULL when there was an error. Every error and warning goes to `problems`. */
Campaign *campaign_load(const CampaignRequest *request, Diagnostics *problems);
void campaign_free(Campaign *campaign);
/* NO_INDEX when it has none of that name. */
int campaign_find_chapter(const Campaign *campaign, const char *name);
/* Whether playing those meets each of its `after`s. */
bool chapter_follows(const Chapter *chapter, ChapterSet won);
