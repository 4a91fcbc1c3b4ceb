#include "game/match/campaign/progress.h"

#include <stdlib.h>

void progress_free(CampaignProgress *progress)
{
    free(progress->results);
    *progress = (CampaignProgress){0};
}

static int place_among(const NamedNumbers *numbers, const char *name)
{
    int place = 0;
    while (place < numbers->count && !text_same_name(numbers->all[place].name, name))
        place++;
    return place;
}

int named_number(const NamedNumbers *numbers, const char *name)
{
    int place = place_among(numbers, name);
    return place < numbers->count ? numbers->all[place].number : NO_INDEX;
}

bool named_number_set(NamedNumbers *numbers, const char *name, int number)
{
    int place = place_among(numbers, name);
    if (place == COUNT_OF(numbers->all))
        return false;
    text_copy(numbers->all[place].name, FLAG_SIZE, name);
    numbers->all[place].number = number;
    numbers->count = max_int(numbers->count, place + 1);
    return true;
}

int progress_place_of(const CampaignProgress *progress, const char *chapter)
{
    int place = 0;
    while (place < progress->count && !text_same_name(progress->results[place].chapter, chapter))
        place++;
    return place;
}

static bool was_remembered(const CampaignProgress *progress, int before_place, const char *flag)
{
    for (int i = 0; i < before_place; i++)
        if (flag_names_have(&progress->results[i].remembered, flag))
            return true;
    return false;
}

static ChapterSet chapters_played(const CampaignProgress *progress, const Campaign *campaign)
{
    ChapterSet played = 0;
    for (int i = 0; i < campaign->chapter_count; i++)
        if (progress_place_of(progress, campaign->chapters[i].name) < progress->count)
            played |= chapter_bit(i);
    return played;
}

static bool all_hold(const CampaignProgress *progress, FlagTests tests)
{
    for (int i = 0; i < tests.count; i++)
        if (was_remembered(progress, progress->count, tests.all[i].flag) != tests.all[i].wanted)
            return false;
    return true;
}

ChapterStanding progress_standing(const CampaignProgress *progress, const Campaign *campaign,
                                  int chapter)
{
    const Chapter *it = &campaign->chapters[chapter];
    ChapterSet played = chapters_played(progress, campaign);
    if (played & chapter_bit(chapter))
        return progress->results[progress_place_of(progress, it->name)].lost ? CHAPTER_LOST
                                                                             : CHAPTER_WON;
    return chapter_follows(it, played) && !(it->until & played) && all_hold(progress, it->tests)
               ? CHAPTER_OPEN
               : CHAPTER_CLOSED;
}

int progress_wins(const CampaignProgress *progress)
{
    int wins = 0;
    for (int i = 0; i < progress->count; i++)
        wins += !progress->results[i].lost;
    return wins;
}

bool progress_is_over(const CampaignProgress *progress, const Campaign *campaign)
{
    for (int i = 0; i < campaign->chapter_count; i++)
        if (progress_standing(progress, campaign, i) == CHAPTER_OPEN)
            return false;
    return chapters_played(progress, campaign) != 0;
}

Paragraphs progress_ending(const CampaignProgress *progress, const Campaign *campaign)
{
    int last = NO_INDEX;
    for (int i = progress->count - 1; i >= 0 && last == NO_INDEX; i--)
        last = campaign_find_chapter(campaign, progress->results[i].chapter);
    bool has_own = last != NO_INDEX && campaign->chapters[last].ending.count > 0 &&
                   progress_standing(progress, campaign, last) == CHAPTER_WON;
    return has_own ? campaign->chapters[last].ending : campaign->ending;
}

bool progress_tells(const CampaignProgress *progress, const Campaign *campaign,
                    const Passage *passage)
{
    if (progress->count == 0)
        return false;
    const ChapterResult *latest = &progress->results[progress->count - 1];
    int chapter = campaign_find_chapter(campaign, latest->chapter);
    return chapter != NO_INDEX && passage->after & chapter_bit(chapter) &&
           passage->result != (latest->lost ? AFTER_A_WIN : AFTER_A_LOSS) &&
           all_hold(progress, passage->tests);
}

uint32_t progress_flags_for(const CampaignProgress *progress, const Chapter *chapter,
                            const PlotDef *plot)
{
    uint32_t flags = 0;
    for (int i = 0; i < plot->flag_count; i++)
        if (was_remembered(progress, progress_place_of(progress, chapter->name), plot->flags[i]))
            flags |= 1U << i;
    return flags;
}

bool progress_would_count(const CampaignProgress *progress, const Campaign *campaign, int chapter)
{
    return progress_standing(progress, campaign, chapter) == CHAPTER_OPEN ||
           (!progress->one_try &&
            progress_place_of(progress, campaign->chapters[chapter].name) == progress->count - 1);
}

bool progress_add(CampaignProgress *progress, const ChapterResult *result)
{
    int place = progress_place_of(progress, result->chapter);
    if (place == MAX_CHAPTER_RESULTS)
        return false;
    progress->count = max_int(progress->count, place + 1);
    progress->results =
        memory_grow(progress->results, &progress->capacity, progress->count, sizeof *result);
    progress->results[place] = *result;
    return true;
}
