/* Whether a campaign's chapters can all be come to, and whether each flag that is asked about can
 * have been remembered by then. */
#include <stdlib.h>
#include <string.h>

#include "game/content/campaign/chapter_map.h"
#include "game/content/campaign/parts.h"

/* What a chapter needs besides its `after`s: one chapter of each set to be won. */
typedef struct {
    ChapterSet sets[MAX_CHAPTER_TERMS];
} FlagSources;

/* Those of `allowed` that can be won in some order. `sources` may be NULL, to leave flags out. */
static ChapterSet winnable(const Campaign *campaign, const FlagSources *sources, ChapterSet allowed)
{
    ChapterSet won = 0, before;
    do {
        before = won;
        for (int i = 0; i < campaign->chapter_count; i++) {
            const Chapter *chapter = &campaign->chapters[i];
            bool opens = allowed & chapter_bit(i) && chapter_follows(chapter, won);
            for (int k = 0; sources && k < chapter->tests.count; k++)
                opens = opens && (!chapter->tests.all[k].wanted || sources[i].sets[k] & won);
            won |= opens ? chapter_bit(i) : 0;
        }
    } while (won != before);
    return won;
}

/* For a chapter that does not follow from `won`. */
static const Prerequisite *unmet_after(const Chapter *chapter, ChapterSet won)
{
    const Prerequisite *after = chapter->afters;
    while (after->any_of & won)
        after++;
    return after;
}

static void report_cycle(const Campaign *campaign, int start, ChapterSet won, Diagnostics *problems)
{
    char names[300];
    int at = start;
    text_copy(names, sizeof names, campaign->chapters[start].name);
    do {
        at = __builtin_ctzll(unmet_after(&campaign->chapters[at], won)->any_of);
        text_append(names, sizeof names, " after ");
        text_append(names, sizeof names, campaign->chapters[at].name);
    } while (at != start);
    diagnostics_error(problems, unmet_after(&campaign->chapters[start], won)->origin,
                      "this makes a cycle, of which no chapter can come first: %s", names);
}

/* Every chapter that cannot be reached waits for another such, so following them leads round. */
void campaign_refuse_cycles(const Campaign *campaign, Diagnostics *problems)
{
    ChapterSet won = winnable(campaign, NULL, ~(ChapterSet)0), passed = won;
    for (int i = 0; i < campaign->chapter_count; i++) {
        ChapterSet trail = 0;
        int at = i;
        for (; !((passed | trail) & chapter_bit(at));
             at = __builtin_ctzll(unmet_after(&campaign->chapters[at], won)->any_of))
            trail |= chapter_bit(at);
        if (trail & chapter_bit(at))
            report_cycle(campaign, at, won, problems);
        passed |= trail;
    }
}

typedef struct {
    const Campaign *campaign;
    Diagnostics *problems;
    FlagNames remembers[MAX_CHAPTERS], asks[MAX_CHAPTERS]; /* each chapter's map */
    FlagSources sources[MAX_CHAPTERS];
} CampaignSurvey;

static void note_flags(CampaignSurvey *survey, int chapter, const PlotDef *plot)
{
    uint32_t remembers = 0, asks = 0;
    FOR_EACH_PLOT_STEP (when, step, plot)
        remembers |= step->verb == VERB_REMEMBER ? 1U << step->with.index : 0;
    for (const WhenDef *when = plot->whens; when < plot->whens + plot->when_count; when++)
        for (int i = 0; i < when->condition_count; i++)
            if (when->conditions[i].fact == PLOT_FACT_REMEMBERED)
                asks |= 1U << when->conditions[i].of.index;
    survey->remembers[chapter] = flag_names_of(plot, remembers);
    survey->asks[chapter] = flag_names_of(plot, asks & ~remembers);
}

static bool is_shipped(const Paths *paths, const char *path)
{
    char folder[PATH_SIZE];
    return path_join(folder, paths->shipped, "maps/") && strncmp(path, folder, strlen(folder)) == 0;
}

static bool survey_map(CampaignSurvey *survey, int index, const Paths *paths)
{
    const Chapter *chapter = &survey->campaign->chapters[index];
    Failure why;
    Content *content = content_load_plain(paths, chapter->map_path, &why);
    if (!content) {
        diagnostics_error(survey->problems, chapter->map_origin, "this map does not load: %s",
                          why.text);
        return false;
    }
    note_flags(survey, index, &content->map.plot);
    /* What a shipped map asks about is the career's story, which an author need not tell. */
    if (is_shipped(paths, chapter->map_path) && !is_shipped(paths, survey->campaign->path))
        survey->asks[index].count = 0;
    content_free(content);
    return true;
}

static ChapterSet sources_of(const CampaignSurvey *survey, const char *flag)
{
    ChapterSet sources = 0;
    for (int i = 0; i < survey->campaign->chapter_count; i++)
        sources |= flag_names_have(&survey->remembers[i], flag) ? chapter_bit(i) : 0;
    return sources;
}

/* Warns, and is false, unless one of `earlier` remembers it. */
static bool check_flag(const CampaignSurvey *survey, ChapterSet earlier, const char *flag,
                       Origin origin, const char *consequence)
{
    if (sources_of(survey, flag) & earlier)
        return true;
    Suggestion suggestion = {.word = flag};
    char advice[FLAG_SIZE + 32] = "";
    for (int i = 0; i < survey->campaign->chapter_count; i++)
        for (int k = 0; earlier & chapter_bit(i) && k < survey->remembers[i].count; k++)
            if (survey->problems->count < MAX_PROBLEMS)
                suggestion_offer(&suggestion, survey->remembers[i].names[k]);
    if (suggestion.best)
        text_format(advice, sizeof advice, "; did you mean '%s'?", suggestion.best);
    diagnostics_warn(survey->problems, origin, "no earlier chapter's map remembers '%s', %s%s",
                     flag, consequence, advice);
    return false;
}

/* A flag is never forgotten, so once `needing` has opened, `shunning` no longer can. */
static bool rules_out(const Chapter *needing, const Chapter *shunning)
{
    for (const FlagTest *shun = shunning->tests.all;
         shun < shunning->tests.all + shunning->tests.count; shun++)
        for (int i = 0; !shun->wanted && i < needing->tests.count; i++)
            if (needing->tests.all[i].wanted &&
                text_same_name(needing->tests.all[i].flag, shun->flag))
                return true;
    return false;
}

static bool can_open(const CampaignSurvey *survey, int index)
{
    const Campaign *campaign = survey->campaign;
    ChapterSet allowed = 0;
    for (int i = 0; i < campaign->chapter_count; i++)
        if (!rules_out(&campaign->chapters[i], &campaign->chapters[index]))
            allowed |= chapter_bit(i);
    return winnable(campaign, survey->sources, allowed) & chapter_bit(index);
}

static void check_chapter(const CampaignSurvey *survey, int index)
{
    const Chapter *chapter = &survey->campaign->chapters[index];
    ChapterSet earlier = winnable(survey->campaign, NULL, ~chapter_bit(index));
    bool explained = false;
    for (const FlagTest *test = chapter->tests.all;
         test < chapter->tests.all + chapter->tests.count; test++)
        if (!check_flag(survey, earlier, test->flag, test->origin,
                        test->wanted ? "so this chapter can never open" : "so this always holds"))
            explained |= test->wanted;
    for (int i = 0; i < survey->asks[index].count; i++)
        check_flag(survey, earlier, survey->asks[index].names[i], chapter->map_origin,
                   "which this map asks about");
    if (!explained && !can_open(survey, index))
        diagnostics_warn(survey->problems, chapter->origin,
                         "this chapter can never open: no way through the campaign meets all of "
                         "its 'after' and 'if' lines");
}

static void check_passage(const CampaignSurvey *survey, const Passage *passage)
{
    for (int i = 0; i < passage->tests.count; i++) {
        const FlagTest *test = &passage->tests.all[i];
        check_flag(survey, ~(ChapterSet)0, test->flag, test->origin,
                   test->wanted ? "so this is never told" : "so this always holds");
    }
    if (passage->result == AFTER_A_LOSS && !campaign_is_career(survey->campaign))
        diagnostics_warn(
            survey->problems, passage->origin,
            "this is never told: only a campaign with an [officer NAME] goes on after a loss");
}

static bool has_fixture(const MapDef *map, const char *name)
{
    for (int i = 0; i < map->fixture_count; i++)
        if (text_same_name(map->fixtures[i].name, name))
            return true;
    return false;
}

static void check_traits(const Campaign *campaign, const Paths *paths, Diagnostics *problems)
{
    Failure unused;
    TraitSet had = 0;
    for (int i = 0; i < campaign->officer_count; i++)
        had |= campaign->officers[i].traits;
    Content *station =
        campaign->trait_count > 0 ? content_load_plain(paths, STATION_MAP_ID, &unused) : NULL;
    for (int i = 0; station && i < campaign->trait_count; i++) {
        const TraitDef *trait = &campaign->traits[i];
        if (!campaign_is_career(campaign) || (!trait->fixture[0] && !(had >> i & 1)))
            diagnostics_warn(problems, trait->origin, "no officer has this trait");
        else if (trait->fixture[0] && !has_fixture(&station->map, trait->fixture))
            diagnostics_warn(problems, trait->origin, "the station has no fixture '%s'",
                             trait->fixture);
    }
    content_free(station);
}

void campaign_check_with_maps(const Campaign *campaign, const Paths *paths, Diagnostics *problems)
{
    CampaignSurvey *survey = memory_alloc(1, sizeof *survey);
    survey->campaign = campaign;
    survey->problems = problems;
    bool all_load = true;
    for (int i = 0; i < campaign->chapter_count; i++)
        all_load = survey_map(survey, i, paths) && all_load;
    for (int i = 0; i < campaign->chapter_count; i++)
        for (int k = 0; k < campaign->chapters[i].tests.count; k++)
            survey->sources[i].sets[k] =
                sources_of(survey, campaign->chapters[i].tests.all[k].flag);
    for (int i = 0; all_load && i < campaign->chapter_count; i++)
        check_chapter(survey, i);
    for (int i = 0; all_load && i < campaign->passage_count; i++)
        check_passage(survey, &campaign->passages[i]);
    check_traits(campaign, paths, problems);
    free(survey);
}
