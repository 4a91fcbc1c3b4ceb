/* A career's Lineup, and what each of its officers has to say. */
#include <string.h>

#include "game/match/campaign/roster.h"

static const RosterOfficer *just_lost(const Roster *roster)
{
    for (int i = 0; i < roster->count; i++)
        if (roster->officers[i].post > POST_SERVING && roster->officers[i].since == roster->calls)
            return &roster->officers[i];
    return NULL;
}

/* The gravest that he has a line for. */
static Mood mood_of(const Roster *roster, const RosterOfficer *officer)
{
    const bool feels[MOOD_COUNT] = {[MOOD_STRAINED] = officer->stress > STRESS_THAT_TELLS,
                                    [MOOD_SHAKEN] = officer->shaken,
                                    [MOOD_HURT] = officer->calls_off > 0,
                                    [MOOD_MOURNING] = just_lost(roster) != NULL};
    Mood mood = MOOD_COUNT - 1;
    while (mood > MOOD_CALM && (!feels[mood] || officer->def->lines[mood].count == 0))
        mood--;
    return mood;
}

static const char *story_line(const Roster *roster, const CampaignProgress *progress, int officer)
{
    const Campaign *campaign = roster->campaign;
    for (int i = 0; i < campaign->passage_count; i++)
        if (campaign->passages[i].speaker == officer &&
            progress_tells(progress, campaign, &campaign->passages[i]))
            return campaign->passages[i].text.texts[0];
    return NULL;
}

static void choose_line(const Roster *roster, const CampaignProgress *progress, int officer,
                        char line[OFFICER_LINE_SIZE])
{
    Mood mood = mood_of(roster, &roster->officers[officer]);
    Paragraphs lines = roster->officers[officer].def->lines[mood];
    const char *text = mood <= MOOD_STRAINED ? story_line(roster, progress, officer) : NULL;
    if (!text)
        text = lines.count > 0 ? lines.texts[roster->calls % lines.count] : "";
    const char *gap = mood == MOOD_MOURNING ? strstr(text, LOST_OFFICER_PLACEHOLDER) : NULL;
    if (gap)
        text_format(line, OFFICER_LINE_SIZE, "%.*s%s%s", (int)(gap - text), text,
                    just_lost(roster)->def->title, gap + strlen(LOST_OFFICER_PLACEHOLDER));
    else
        text_copy(line, OFFICER_LINE_SIZE, text);
}

void lineup_make(Lineup *lineup, const Campaign *campaign, const CampaignProgress *progress,
                 const Chapter *chapter)
{
    Roster roster;
    roster_make(&roster, campaign, progress, chapter);
    *lineup = (Lineup){.one_try = progress->one_try,
                       .intelligence = (Intelligence)roster_hours_watched(progress, chapter)};
    text_copy(lineup->campaign, sizeof lineup->campaign, campaign->id);
    for (int i = 0; i < roster.count; i++) {
        const RosterOfficer *officer = &roster.officers[i];
        if (officer->post != POST_SERVING)
            continue;
        LineupOfficer *entry = &lineup->officers[lineup->count++];
        text_copy(entry->name, sizeof entry->name, officer->def->title);
        entry->aptitude = roster_aptitude(&roster, officer);
        entry->goes = officer->goes;
        choose_line(&roster, progress, i, entry->line);
    }
}
