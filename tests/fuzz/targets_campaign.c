/* The targets that read a campaign, and a player's progress in one. */
#include <string.h>

#include "game/content/ini/decode.h"
#include "game/content/page.h"
#include "game/match/campaign/roster.h"
#include "tests/fuzz/targets.h"

static void sow_campaign(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    sow_text(bed,
             "[campaign]\nformat = 1\nname = Heist\nauthor = Bo\nbriefing = Go.\nending = Fin\n"
             "[chapter a]\nmap = cell\n"
             "[chapter b]\nmap = cell.ini\ntitle = B\nafter = a\nif = remembered out\n"
             "[chapter c]\nmap = cell\nafter = a\nif = not remembered out\nending = No\n"
             "[chapter d]\nmap = cell\nafter = b, c\nafter = a\nbriefing = Last.\n");
    sow_text(bed,
             "[campaign]\nroster = 1\ntakes = 1\n[chapter a]\nmap = cell\n"
             "[chapter b]\nmap = cell\nuntil = c\n[chapter c]\nmap = cell\n"
             "[passage p]\nafter = a, b\nresult = won\nif = remembered out\nby = bo\ntext = So.\n"
             "[officer al]\ntitle = Al\nabout = Tall.\ntraits = calm\nexperience = 9\nsays = Hm.\n"
             "[officer bo]\nsays_mourning = Poor {lost}.\nsays_hurt = Ow.\n"
             "[trait calm]\nnerves = 60\nrest = -60\naim = 5\n[trait tea]\nfixture = coffee\n");
}

static void require_a_sound_lineup(const Campaign *campaign, const CampaignProgress *progress,
                                   const Chapter *chapter)
{
    Lineup lineup;
    lineup_make(&lineup, campaign, progress, chapter);
    require(lineup_going(&lineup) <= campaign->takes, "no more go than there are places");
    for (int i = 0; i < lineup.count; i++) {
        require_safe(lineup.officers[i].name);
        require_safe(lineup.officers[i].line);
    }
}

/* Wins the first open chapter again and again, which must come to an end. */
static void play_through(const Campaign *campaign)
{
    CampaignProgress progress = {.chosen = {.names = {"al", "bo"}, .count = 2}};
    for (int i = 0; i < campaign->chapter_count; i++) {
        require_safe(campaign->chapters[i].title);
        if (progress_standing(&progress, campaign, i) != CHAPTER_OPEN)
            continue;
        ChapterResult win = {.remembered = {.names = {"out"}, .count = 1},
                             .services = {{"al", .fate = FATE_KILLED}},
                             .service_count = 1};
        text_copy(win.chapter, sizeof win.chapter, campaign->chapters[i].name);
        require(progress_add(&progress, &win), "there is room for every chapter");
        require(progress_standing(&progress, campaign, i) == CHAPTER_WON, "a win counts");
        require_a_sound_lineup(campaign, &progress, NULL);
        i = -1;
    }
    require(progress.count == 0 || progress_is_over(&progress, campaign), "a campaign ends");
    Paragraphs ending = progress_ending(&progress, campaign);
    for (int i = 0; i < ending.count; i++)
        require_safe(ending.texts[i]);
    progress_free(&progress);
}

static bool feed_campaign(Rig *rig, Reader input)
{
    static const char CELL[] = "[layout]\n#####\n#@.S#\n#####\n[suspect sam]\nat = S\n"
                               "[when out]\nif = remembered in\ndo = remember out\n";
    char path[PATH_SIZE];
    Diagnostics problems = {0};
    rig_write(rig, "cell.ini", reader_over(CELL, strlen(CELL)), path);
    rig_write(rig, "input.txt", input, path);
    Campaign *campaign = campaign_load(
        &(CampaignRequest){.paths = &rig->paths, .path = path, .check = true}, &problems);
    bool loads = campaign != NULL;
    require(loads == (problems.errors == 0), "a refusal has an error");
    require_safe_problems(&problems);
    if (loads) {
        require_safe(campaign->name);
        play_through(campaign);
    }
    campaign_free(campaign);
    return loads;
}

const FuzzTarget CAMPAIGN_TARGET = {"campaign", sow_campaign, feed_campaign};

static void sow_progress(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    sow_files(bed, "tests/campaign/fixtures/*.progress");
}

static void require_it_reads_back(const CampaignProgress *progress, Diagnostics *problems)
{
    Writer first = {0}, second = {0};
    CampaignProgress again = {0};
    progress_write(&first, progress);
    require(progress_parse(&again, "again", page_text(&first), problems), "what is saved is read");
    progress_write(&second, &again);
    require(strcmp(page_text(&first), page_text(&second)) == 0, "saving changes nothing");
    progress_free(&again);
    writer_free(&first);
    writer_free(&second);
}

static void go_on_with(const Rig *rig, const CampaignProgress *progress, Diagnostics *problems)
{
    char path[PATH_SIZE];
    path_join(path, rig->paths.shipped, "maps/heist/campaign.ini");
    Campaign *career =
        campaign_load(&(CampaignRequest){.paths = &rig->paths, .path = path}, problems);
    require(career, "the rig's career loads");
    require_a_sound_lineup(career, progress, NULL);
    for (int i = 0; i < career->chapter_count; i++)
        require_a_sound_lineup(career, progress, &career->chapters[i]);
    progress_ending(progress, career);
    campaign_free(career);
}

static bool feed_progress(Rig *rig, Reader input)
{
    Arena arena = {0};
    Diagnostics problems = {0};
    CampaignProgress progress = {0};
    Failure why;
    const char *text = decode_text(input.data, input.length, &arena, &why);
    bool read = text && progress_parse(&progress, "progress", text, &problems);
    if (read) {
        require_it_reads_back(&progress, &problems);
        go_on_with(rig, &progress, &problems);
    }
    require_safe_problems(&problems);
    progress_free(&progress);
    arena_free(&arena);
    return read;
}

const FuzzTarget PROGRESS_TARGET = {"progress", sow_progress, feed_progress};
