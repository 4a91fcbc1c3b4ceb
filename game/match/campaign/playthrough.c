#include "game/match/campaign/playthrough.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "game/content/ini/decode.h"
#include "game/match/campaign/roster.h"

/* False with no home folder. */
static bool slot_path(const Paths *paths, const char *id, int slot, const char *suffix,
                      char out[PATH_SIZE])
{
    char name[2 * MAP_ID_SIZE], number[16] = "";
    if (slot != NO_SLOT)
        text_format(number, sizeof number, ".%d", slot);
    text_format(name, sizeof name, "campaigns/%s%s.%s", id, number, suffix);
    return path_join(out, paths->user_data, name);
}

static bool path_of(const Playthrough *playthrough, const char *suffix, char out[PATH_SIZE])
{
    return slot_path(playthrough->paths, playthrough->campaign->id, playthrough->slot, suffix, out);
}

/* Another game may have written it since, but what could not be saved is worth more than that. With
 * no file it is empty. On failure it is left alone. Every change begins with this. */
static bool read_progress(Playthrough *playthrough, Failure *why)
{
    char path[PATH_SIZE];
    Arena arena = {0};
    Diagnostics problems = {0};
    CampaignProgress read = {0};
    Failure cause;
    playthrough->revision++;
    bool ok = !path_of(playthrough, "progress", path) || file_is_missing(path);
    const char *text = ok ? NULL : decode_file(path, &arena, &cause);
    if (text)
        ok = progress_parse(&read, path, text, &problems) || fail_with_first_error(why, &problems);
    else if (!ok)
        fail_with(why, "%s: %s", path, cause.text);
    if (ok && !playthrough->unsaved) {
        progress_free(&playthrough->progress);
        playthrough->progress = read;
        playthrough->begun = text != NULL;
    } else {
        progress_free(&read);
    }
    diagnostics_free(&problems);
    arena_free(&arena);
    return ok;
}

static bool write_progress(const Playthrough *playthrough, Failure *why)
{
    char path[PATH_SIZE];
    if (!path_of(playthrough, "progress", path))
        return fail_with(why, "there is no home folder");
    Writer page = {0};
    progress_write(&page, &playthrough->progress);
    bool written = file_replace(path, page.data, page.length, why);
    writer_free(&page);
    return written;
}

/* `readable` is what read_progress gave before the change. */
static bool save(Playthrough *playthrough, bool readable, Failure *why)
{
    playthrough->begun = true;
    playthrough->unsaved = !readable || !write_progress(playthrough, why);
    return !playthrough->unsaved;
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

/* Where the list has it, or else its end. */
static Playthrough **link_to(Playthrough **list, const char *id, int slot)
{
    while (*list && (strcmp((*list)->campaign->id, id) != 0 || (*list)->slot != slot))
        list = &(*list)->next;
    return list;
}

Playthrough *playthrough_open(Playthrough **list, const Paths *paths, const char *path, int slot,
                              Failure *why)
{
    Campaign *campaign = load_campaign(paths, path, why);
    if (!campaign)
        return NULL;
    Playthrough **link = link_to(list, campaign->id, slot), *known = *link;
    Playthrough fresh = known ? *known : (Playthrough){.paths = paths, .slot = slot};
    Campaign *earlier = fresh.campaign;
    Failure cause;
    fresh.campaign = campaign;
    bool readable = read_progress(&fresh, &cause);
    if (fresh.unsaved) {
        save(&fresh, readable, &cause);
    } else if (!readable) {
        fail_with(why, "your progress cannot be read, and is left as it is: %s", cause.text);
        campaign_free(campaign);
        return NULL;
    }
    campaign_free(earlier);
    if (!known)
        known = *link = memory_alloc(1, sizeof *known);
    *known = fresh;
    return known;
}

const Playthrough *playthrough_peek(Playthrough *list, const Playthrough *sibling, int slot,
                                    Playthrough *scratch, Failure *why)
{
    const Playthrough *known = *link_to(&list, sibling->campaign->id, slot);
    if (known && known->unsaved)
        return known;
    *scratch = (Playthrough){sibling->paths, sibling->campaign, .slot = slot};
    return read_progress(scratch, why) ? scratch : NULL;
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

bool playthrough_save_all(Playthrough *list, Failure *why)
{
    bool saved = true;
    for (; list; list = list->next)
        saved = (!list->unsaved || save(list, read_progress(list, why), why)) && saved;
    return saved;
}

int playthrough_latest_slot(const Paths *paths, const char *id)
{
    int latest = NO_SLOT;
    time_t saved = 0;
    for (int slot = 1; slot <= CAREER_SLOTS; slot++) {
        char path[PATH_SIZE];
        struct stat file;
        if (slot_path(paths, id, slot, "progress", path) && stat(path, &file) == 0 &&
            (latest == NO_SLOT || file.st_mtime > saved)) {
            latest = slot;
            saved = file.st_mtime;
        }
    }
    return latest;
}

static void add_service(ChapterResult *result, const Campaign *campaign, const OfficerLine *line)
{
    for (int i = 0; line->from_roster && i < campaign->officer_count; i++)
        if (strcmp(campaign->officers[i].title, line->name) == 0) {
            Service *service = &result->services[result->service_count++];
            *service = (Service){.fate = line->fate,
                                 .arrests = min_int(line->deeds.arrests, MAX_MAP_PEOPLE),
                                 .kills = line->kills};
            text_copy(service->officer, sizeof service->officer, campaign->officers[i].name);
        }
}

static ChapterResult result_of(const Campaign *campaign, const char *chapter,
                               const Debrief *debrief)
{
    ChapterResult result = {.lost = debrief->result != RESULT_WIN,
                            .score = clamp_int(debrief->score, 0, 100),
                            .innocents_killed = debrief->innocents_killed,
                            .remembered.count = debrief->remembered_count};
    text_copy(result.chapter, sizeof result.chapter, chapter);
    for (int i = 0; i < debrief->remembered_count; i++)
        text_copy(result.remembered.names[i], FLAG_SIZE, debrief->remembered[i].name);
    for (int i = 0; i < debrief->officer_count; i++)
        add_service(&result, campaign, &debrief->officers[i]);
    return result;
}

static bool add_result(Playthrough *playthrough, bool readable, const ChapterResult *result,
                       Failure *why)
{
    return progress_add(&playthrough->progress, result)
               ? save(playthrough, readable, why)
               : fail_with(why, "it holds the limit of %d chapters", MAX_CHAPTER_RESULTS);
}

bool playthrough_stake(Playthrough *playthrough, const char *chapter, Failure *why)
{
    const Campaign *campaign = playthrough->campaign;
    int index = campaign_find_chapter(campaign, chapter);
    bool readable = read_progress(playthrough, why);
    if (index == NO_INDEX ||
        progress_standing(&playthrough->progress, campaign, index) != CHAPTER_OPEN)
        return true;
    Roster roster;
    roster_make(&roster, campaign, &playthrough->progress, &campaign->chapters[index]);
    FlagNames going = roster_going(&roster);
    ChapterResult result = {.lost = true, .service_count = going.count};
    text_copy(result.chapter, sizeof result.chapter, chapter);
    for (int i = 0; i < going.count; i++)
        text_copy(result.services[i].officer, FLAG_SIZE, going.names[i]);
    text_copy(playthrough->staked, sizeof playthrough->staked, chapter);
    return add_result(playthrough, readable, &result, why);
}

bool playthrough_file(Playthrough *playthrough, const char *chapter, const Debrief *debrief,
                      Failure *why)
{
    const Campaign *campaign = playthrough->campaign;
    CampaignProgress *progress = &playthrough->progress;
    int index = campaign_find_chapter(campaign, chapter);
    ChapterResult result = result_of(campaign, chapter, debrief);
    if (debrief->practice || index == NO_INDEX || (result.lost && !campaign_is_career(campaign)))
        return true;
    bool readable = read_progress(playthrough, why);
    bool staked = text_same_name(playthrough->staked, chapter) &&
                  progress_place_of(progress, chapter) == progress->count - 1;
    playthrough->staked[0] = '\0';
    if (!(staked || progress_would_count(progress, campaign, index)) ||
        (result.lost && progress_standing(progress, campaign, index) == CHAPTER_WON))
        return true;
    return add_result(playthrough, readable, &result, why);
}

bool playthrough_start_again(Playthrough *playthrough, Failure *why)
{
    char path[PATH_SIZE], previous[PATH_SIZE];
    bool is_blank = read_progress(playthrough, why) && playthrough->progress.count == 0;
    if (path_of(playthrough, "progress", path) && path_of(playthrough, "previous", previous) &&
        file_exists(path) && (is_blank ? remove(path) : rename(path, previous)) != 0)
        return fail_with(why, "%s cannot be set aside: %s", path, strerror(errno));
    progress_free(&playthrough->progress);
    playthrough->begun = playthrough->unsaved = false;
    return true;
}

bool playthrough_begin(Playthrough *playthrough, bool one_try, Failure *why)
{
    const Campaign *campaign = playthrough->campaign;
    FlagNames *chosen = &playthrough->progress.chosen;
    bool readable = read_progress(playthrough, why);
    if (playthrough->begun)
        return true;
    playthrough->progress.one_try = one_try;
    for (; chosen->count < min_int(campaign->takes, campaign->officer_count); chosen->count++)
        text_copy(chosen->names[chosen->count], FLAG_SIZE, campaign->officers[chosen->count].name);
    return save(playthrough, readable, why);
}

bool playthrough_choose(Playthrough *playthrough, const FlagNames *officers, Failure *why)
{
    bool readable = read_progress(playthrough, why);
    playthrough->progress.chosen = *officers;
    return save(playthrough, readable, why);
}

static bool set_number(Playthrough *playthrough, bool readable, NamedNumbers *numbers,
                       const char *name, int number, Failure *why)
{
    return named_number_set(numbers, name, number)
               ? save(playthrough, readable, why)
               : fail_with(why, "it holds the limit of %d names", COUNT_OF(numbers->all));
}

bool playthrough_watch(Playthrough *playthrough, const Chapter *chapter, Failure *why)
{
    bool readable = read_progress(playthrough, why);
    int hours = min_int(roster_hours_watched(&playthrough->progress, chapter) + 1, HOURS_IN_HAND);
    return set_number(playthrough, readable, &playthrough->progress.watched, chapter->name, hours,
                      why);
}

bool playthrough_note_find(Playthrough *playthrough, const TraitDef *trait, Failure *why)
{
    CampaignProgress *progress = &playthrough->progress;
    bool readable = read_progress(playthrough, why);
    return named_number(&progress->found, trait->name) != NO_INDEX ||
           set_number(playthrough, readable, &progress->found, trait->name, progress->count, why);
}
