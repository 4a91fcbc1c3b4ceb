#include "game/match/campaign/playthrough.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/content/ini/decode.h"

/* False with no home folder. */
static bool path_of(const Paths *paths, const Campaign *campaign, const char *suffix,
                    char out[PATH_SIZE])
{
    char name[2 * MAP_ID_SIZE];
    text_format(name, sizeof name, "campaigns/%s.%s", campaign->id, suffix);
    return path_join(out, paths->user_data, name);
}

/* With no file it is empty. On failure it is left alone. */
static bool read_progress(const Paths *paths, const Campaign *campaign, CampaignProgress *progress,
                          Failure *why)
{
    char path[PATH_SIZE];
    Arena arena = {0};
    Diagnostics problems = {0};
    CampaignProgress read = {0};
    Failure cause;
    bool ok = !path_of(paths, campaign, "progress", path) || file_is_missing(path);
    const char *text = ok ? NULL : decode_file(path, &arena, &cause);
    if (text)
        ok = progress_parse(&read, path, text, &problems) || fail_with_first_error(why, &problems);
    else if (!ok)
        fail_with(why, "%s: %s", path, cause.text);
    if (ok) {
        progress_free(progress);
        *progress = read;
    }
    diagnostics_free(&problems);
    arena_free(&arena);
    return ok;
}

static bool write_progress(const Playthrough *playthrough, Failure *why)
{
    char path[PATH_SIZE];
    if (!path_of(playthrough->paths, playthrough->campaign, "progress", path))
        return fail_with(why, "there is no home folder");
    Writer page = {0};
    progress_write(&page, &playthrough->progress);
    bool written = file_replace(path, page.data, page.length, why);
    writer_free(&page);
    return written;
}

static Campaign *load_campaign(const Paths *paths, const char *path, Failure *why)
{
    Diagnostics problems = {0};
    Campaign *campaign = campaign_load(&(CampaignRequest){.paths = paths, .path = path}, &problems);
    if (!campaign)
        fail_with_first_error(why, &problems);
    diagnostics_free(&problems);
    return campaign;
}

Playthrough *playthrough_open(Playthrough **list, const Paths *paths, const char *path,
                              Failure *why)
{
    Campaign *campaign = load_campaign(paths, path, why);
    if (!campaign)
        return NULL;
    Playthrough *known = playthrough_find(*list, campaign->id);
    Playthrough fresh = known ? *known : (Playthrough){.paths = paths, .next = *list};
    Failure cause;
    if (!fresh.unsaved && !read_progress(paths, campaign, &fresh.progress, &cause)) {
        fail_with(why, "your progress cannot be read, and is left as it is: %s", cause.text);
        campaign_free(campaign);
        return NULL;
    }
    campaign_free(fresh.campaign);
    fresh.campaign = campaign;
    if (!known)
        known = *list = memory_alloc(1, sizeof *known);
    *known = fresh;
    return known;
}

Playthrough *playthrough_find(Playthrough *list, const char *id)
{
    while (list && strcmp(list->campaign->id, id) != 0)
        list = list->next;
    return list;
}

void playthrough_free_all(Playthrough **list)
{
    while (*list) {
        Playthrough *first = *list;
        *list = first->next;
        campaign_free(first->campaign);
        progress_free(&first->progress);
        free(first);
    }
}

static ChapterWin win_of(const char *chapter, const Debrief *debrief)
{
    ChapterWin win = {.remembered.count = debrief->remembered_count};
    text_copy(win.chapter, sizeof win.chapter, chapter);
    for (int i = 0; i < debrief->remembered_count; i++)
        text_copy(win.remembered.names[i], FLAG_SIZE, debrief->remembered[i].name);
    return win;
}

bool playthrough_file(Playthrough *playthrough, const char *chapter, const Debrief *debrief,
                      Failure *why)
{
    const Campaign *campaign = playthrough->campaign;
    int index = campaign_find_chapter(campaign, chapter);
    if (debrief->practice || debrief->result != RESULT_WIN || index == NO_INDEX)
        return true;
    /* Another game may have written it since. What could not be saved is worth more than that. */
    CampaignProgress unused = {0};
    bool readable = read_progress(playthrough->paths, campaign,
                                  playthrough->unsaved ? &unused : &playthrough->progress, why);
    progress_free(&unused);
    if (!progress_would_count(&playthrough->progress, campaign, index))
        return true;
    ChapterWin win = win_of(chapter, debrief);
    if (!progress_add(&playthrough->progress, &win))
        return fail_with(why, "it holds the limit of %d chapters", MAX_CHAPTER_WINS);
    playthrough->unsaved = !readable || !write_progress(playthrough, why);
    return !playthrough->unsaved;
}

bool playthrough_start_again(Playthrough *playthrough, Failure *why)
{
    char path[PATH_SIZE], previous[PATH_SIZE];
    if (path_of(playthrough->paths, playthrough->campaign, "progress", path) &&
        path_of(playthrough->paths, playthrough->campaign, "previous", previous) &&
        file_exists(path) && rename(path, previous) != 0)
        return fail_with(why, "%s cannot be set aside: %s", path, strerror(errno));
    progress_free(&playthrough->progress);
    playthrough->unsaved = false;
    return true;
}
