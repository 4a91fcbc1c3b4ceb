#include "game/match/campaign/progress.h"

#include <stdlib.h>

#include "game/content/page.h"

void progress_free(CampaignProgress *progress)
{
    free(progress->wins);
    *progress = (CampaignProgress){0};
}

/* For one that is not won, the place that its win would take. */
static int place_of(const CampaignProgress *progress, const char *chapter)
{
    int place = 0;
    while (place < progress->count && !text_same_name(progress->wins[place].chapter, chapter))
        place++;
    return place;
}

static bool was_remembered(const CampaignProgress *progress, int before_place, const char *flag)
{
    for (int i = 0; i < before_place; i++)
        if (flag_names_have(&progress->wins[i].remembered, flag))
            return true;
    return false;
}

static ChapterSet chapters_won(const CampaignProgress *progress, const Campaign *campaign)
{
    ChapterSet won = 0;
    for (int i = 0; i < campaign->chapter_count; i++)
        if (place_of(progress, campaign->chapters[i].name) < progress->count)
            won |= chapter_bit(i);
    return won;
}

ChapterStanding progress_standing(const CampaignProgress *progress, const Campaign *campaign,
                                  int chapter)
{
    const Chapter *it = &campaign->chapters[chapter];
    ChapterSet won = chapters_won(progress, campaign);
    if (won & chapter_bit(chapter))
        return CHAPTER_WON;
    for (const FlagTest *test = it->tests; test < it->tests + it->test_count; test++)
        if (was_remembered(progress, progress->count, test->flag) != test->wanted)
            return CHAPTER_CLOSED;
    return chapter_follows(it, won) ? CHAPTER_OPEN : CHAPTER_CLOSED;
}

bool progress_is_over(const CampaignProgress *progress, const Campaign *campaign)
{
    for (int i = 0; i < campaign->chapter_count; i++)
        if (progress_standing(progress, campaign, i) == CHAPTER_OPEN)
            return false;
    return chapters_won(progress, campaign) != 0;
}

Paragraphs progress_ending(const CampaignProgress *progress, const Campaign *campaign)
{
    int last = NO_INDEX;
    for (int i = progress->count - 1; i >= 0 && last == NO_INDEX; i--)
        last = campaign_find_chapter(campaign, progress->wins[i].chapter);
    bool has_own = last != NO_INDEX && campaign->chapters[last].ending.count > 0;
    return has_own ? campaign->chapters[last].ending : campaign->ending;
}

uint32_t progress_flags_for(const CampaignProgress *progress, const Chapter *chapter,
                            const PlotDef *plot)
{
    uint32_t flags = 0;
    for (int i = 0; i < plot->flag_count; i++)
        if (was_remembered(progress, place_of(progress, chapter->name), plot->flags[i]))
            flags |= 1U << i;
    return flags;
}

bool progress_would_count(const CampaignProgress *progress, const Campaign *campaign, int chapter)
{
    return progress_standing(progress, campaign, chapter) == CHAPTER_OPEN ||
           place_of(progress, campaign->chapters[chapter].name) == progress->count - 1;
}

bool progress_add(CampaignProgress *progress, const ChapterWin *win)
{
    int place = place_of(progress, win->chapter);
    if (place == MAX_CHAPTER_WINS)
        return false;
    progress->count = max_int(progress->count, place + 1);
    progress->wins = memory_grow(progress->wins, &progress->capacity, progress->count, sizeof *win);
    progress->wins[place] = *win;
    return true;
}

void progress_write(Writer *page, const CampaignProgress *progress)
{
    page_print(page, "[progress]\nformat = %d\n", PROGRESS_FORMAT);
    for (int i = 0; i < progress->count; i++) {
        const ChapterWin *win = &progress->wins[i];
        page_print(page, "\n[won %s]\n", win->chapter);
        for (int k = 0; k < win->remembered.count; k++)
            page_print(page, "remembered = %s\n", win->remembered.names[k]);
    }
}

static bool read_name(const Value *value, char out[FLAG_SIZE])
{
    text_copy(out, FLAG_SIZE, value->text);
    return (plot_flag_is_well_formed(value->text) && plot_flag_is_well_formed(out)) ||
           value_fail(value, "'%.60s' is no name of a chapter or a flag", value->text);
}

static bool read_flag(const Value *value, void *member)
{
    FlagNames *flags = member;
    if (flags->count == MAX_PLOT_FLAGS)
        return value_fail(value, "a chapter has a limit of %d flags", MAX_PLOT_FLAGS);
    return read_name(value, flags->names[flags->count++]);
}

static const Key ROWS[] = {
    FORMAT_KEY("progress", PROGRESS_FORMAT),
    {"remembered", KEY_AT(ChapterWin, remembered), VALUE_CUSTOM, .read = read_flag, .repeats = true,
     .section = "won"},
};
static const KeyTable KEYS = KEY_TABLE(ROWS);

static bool read_win(const Reading *reading, Section *section, CampaignProgress *progress)
{
    Value name = {.text = section->name, .origin = section->origin, .reading = reading};
    ChapterWin win = {.chapter = ""};
    if (!text_same_name(section->kind, "won"))
        return value_fail(&name, "expected [won CHAPTER]");
    return read_name(&name, win.chapter) && keys_read(reading, &KEYS, section, &win) &&
           (progress_add(progress, &win) ||
            value_fail(&name, "more chapters are won than the limit of %d", MAX_CHAPTER_WINS));
}

/* The version is read first, since nothing else in a later one's file is a mistake. */
static bool read_head(const Reading *reading, const Document *document, const char *path)
{
    Section *head = document->count > 0 ? document->sections[0] : NULL;
    const Entry *format = section_entry(head, ROWS[0].key);
    ChapterWin unused;
    if (!head || !format || !text_same_name(head->kind, ROWS[0].section))
        return value_fail(&(Value){.origin.file = path, .reading = reading},
                          "it does not begin with [progress] and its 'format'");
    return keys_read_value(&ROWS[0], value_of_entry(reading, format, false), &unused) &&
           keys_read(reading, &KEYS, head, &unused);
}

bool progress_parse(CampaignProgress *progress, const char *path, const char *text,
                    Diagnostics *problems)
{
    int errors_before = problems->errors;
    Arena arena = {0};
    Reading reading = {.problems = problems, .scratch = &arena, .kept = &arena};
    Document document = {.arena = &arena, .problems = problems};
    document_parse(&document, path, text);
    bool ok = read_head(&reading, &document, path);
    for (int i = 1; ok && i < document.count; i++)
        ok = read_win(&reading, document.sections[i], progress);
    arena_free(&arena);
    if (problems->errors > errors_before)
        progress_free(progress);
    return problems->errors == errors_before;
}
