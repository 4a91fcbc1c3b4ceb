/* What the rest of game/content knows of a campaign's file. */
#pragma once

#include "game/content/campaign/campaign.h"
#include "game/content/load/loader.h"

enum {
    CAMPAIGN_SECTION_HEAD,
    CAMPAIGN_SECTION_CHAPTER,
    CAMPAIGN_SECTION_PASSAGE,
    CAMPAIGN_SECTION_OFFICER,
    CAMPAIGN_SECTION_TRAIT,
    CAMPAIGN_SECTION_COUNT
};

typedef struct {
    Section *all[MAX_PASSAGES];
    int count;
} SectionList;

/* A Reading's context. */
typedef struct {
    const CampaignRequest *request;
    SectionList sections[CAMPAIGN_SECTION_COUNT];
} CampaignDraft;

extern const SectionSpec CAMPAIGN_SECTIONS[CAMPAIGN_SECTION_COUNT];

/* NULL for a kind that a campaign does not have. */
const SectionSpec *campaign_spec_of(const Section *section);

/* check.c. Both are for a campaign that was read with no error. */
void campaign_refuse_cycles(const Campaign *campaign, Diagnostics *problems);
void campaign_check_with_maps(const Campaign *campaign, const Paths *paths, Diagnostics *problems);
