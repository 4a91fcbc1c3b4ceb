/* What a campaign's screen tells besides the chapters: the story since the last, and the squad. */
#include "game/ui/screens/career/career.h"
#include "game/ui/screens/widgets.h"

enum { NEWS_SIZE = 160 };

/* The ink for it; the text stays empty if there is nothing to tell. */
static Ink describe_change(const RosterOfficer *before, const RosterOfficer *now,
                           char text[NEWS_SIZE])
{
    const char *name = now->def->title;
    text[0] = '\0';
    if (now->post != before->post) {
        text_format(text, NEWS_SIZE, "%s %s.", name,
                    now->post == POST_KILLED      ? "was killed"
                    : now->post == POST_INVALIDED ? "will live, but will not serve again"
                                                  : "joins the squad");
        return now->post == POST_SERVING ? INK_PLAIN : INK_BAD;
    }
    if (now->calls > before->calls && now->calls_off > 0) {
        text_format(text, NEWS_SIZE, "%s is wounded, and misses %d call%s.", name, now->calls_off,
                    now->calls_off == 1 ? "" : "s");
        return INK_WARNING;
    }
    if (roster_rank(now) > roster_rank(before))
        text_format(text, NEWS_SIZE, "%s is promoted to %s.", name, RANK_NAMES[roster_rank(now)]);
    else if (before->calls_off > 0 && now->calls_off == 0 && now->post == POST_SERVING)
        text_format(text, NEWS_SIZE, "%s is back from the surgeon.", name);
    return INK_GOOD;
}

static int draw_changes(const Playthrough *career, Canvas page, int y)
{
    const CampaignProgress *progress = &career->progress;
    Roster before, now;
    int top = y;
    roster_make_after(&before, career->campaign, progress, progress->count - 1);
    roster_make_after(&now, career->campaign, progress, progress->count);
    for (int i = 0; i < now.count; i++) {
        char text[NEWS_SIZE];
        Ink ink = describe_change(&before.officers[i], &now.officers[i], text);
        if (text[0])
            y += canvas_wrap(page, 0, y, ink, text);
    }
    return y + (y > top);
}

int news_draw(const Playthrough *playthrough, Canvas page, int y)
{
    const Campaign *campaign = playthrough->campaign;
    if (playthrough->progress.count == 0)
        return y;
    for (int i = 0; i < campaign->passage_count; i++) {
        const Passage *passage = &campaign->passages[i];
        if (passage->speaker != NO_INDEX ||
            !progress_tells(&playthrough->progress, campaign, passage))
            continue;
        for (int k = 0; k < passage->text.count; k++)
            y += canvas_wrap(page, 0, y, INK_SPEECH, passage->text.texts[k]) + 1;
    }
    return draw_changes(playthrough, page, y);
}

int news_draw_tally(const Playthrough *career, Canvas page, int y)
{
    const CampaignProgress *progress = &career->progress;
    Roster roster;
    int wins = progress_wins(progress), points = 0, innocents = 0;
    for (int i = 0; i < progress->count; i++) {
        points += progress->results[i].score;
        innocents += progress->results[i].innocents_killed;
    }
    roster_make_after(&roster, career->campaign, progress, progress->count);
    heading_draw(page, y++, "The record");
    canvas_print(page, 0, y++, INK_PLAIN, "Calls won: %d of %d, %s", wins, progress->count,
                 progress->one_try ? "with no retries" : "with retries");
    canvas_print(page, 0, y++, INK_PLAIN, "Points: %d. Innocent lives lost: %d.", points,
                 innocents);
    for (const RosterOfficer *it = roster.officers; it < roster.officers + roster.count; it++)
        if (it->calls > 0)
            canvas_print(page, 0, y++, it->post == POST_SERVING ? INK_DIM : INK_BAD,
                         "%s, %s: calls %d, arrests %d", it->def->title,
                         it->post == POST_KILLED      ? "killed"
                         : it->post == POST_INVALIDED ? "invalided"
                                                      : RANK_NAMES[roster_rank(it)],
                         it->calls, it->arrests);
    return y + 1;
}

void news_draw_going(const Playthrough *career, const Chapter *chapter, Canvas panel)
{
    Roster roster;
    int y = 1;
    roster_make(&roster, career->campaign, &career->progress, chapter);
    heading_draw(panel, 0, "Going with you");
    for (const RosterOfficer *it = roster.officers; it < roster.officers + roster.count; it++) {
        char state[32];
        if (!it->goes)
            continue;
        Ink ink = squad_describe_state(it, state, sizeof state);
        int x = canvas_text_right(panel, panel.width, y, ink, state);
        canvas_text_fit(panel, 2, y++, x - 3, INK_PLAIN, it->def->title);
    }
    if (y == 1)
        canvas_text(panel, 2, y, INK_DIM, "Nobody");
    canvas_hotspot(panel, 's');
}
