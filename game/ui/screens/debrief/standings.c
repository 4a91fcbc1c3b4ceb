/* The table: each officer's line of the mission just played, and the sums of the evening. */
#include <time.h>

#include "game/base/text.h"
#include "game/ui/dialog.h"
#include "game/ui/screens/screens.h"
#include "game/ui/screens/widgets.h"
#include "game/ui/stage.h"

enum { WIDEST = 100, FIGURE_COLUMNS = 7, DEED_COUNT = 5, OTHER_COUNT = 3, REDRAW_MS = 200 };

typedef struct {
    int scrolled_rows, seen_messages;
} Standings;

/* Columns are counted from the right, so that the names have what is left. */
static int column_end(Canvas row, int column)
{
    return row.width - (DEED_COUNT + OTHER_COUNT - 1 - column) * FIGURE_COLUMNS -
           (column < DEED_COUNT - 1 ? 3 : 0);
}

static void draw_figure(Canvas row, int column, Ink ink, int figure)
{
    char text[16];
    text_format(text, sizeof text, "%d", figure);
    canvas_text_right(row, column_end(row, column), 0, figure == 0 ? INK_DIM : ink, text);
}

static Canvas row_at(Canvas page, int y)
{
    return canvas_part(page, 0, y, page.width, 1);
}

static void draw_titles(Canvas row, const char *const others[OTHER_COUNT])
{
    static const char *const TITLES[DEED_COUNT] = {"arrests", "shots", "hits", "rolls",
                                                   "penalties"};
    for (int i = 0; i < DEED_COUNT + OTHER_COUNT; i++)
        canvas_text_right(row, column_end(row, i), 0, INK_DIM,
                          i < DEED_COUNT ? TITLES[i] : others[i - DEED_COUNT]);
}

static void draw_deeds(Canvas row, int x, Ink ink, const char *name, const Deeds *deeds)
{
    static const Ink INKS[DEED_COUNT] = {INK_GOOD, INK_PLAIN, INK_PLAIN, INK_WARNING, INK_BAD};
    const int figures[DEED_COUNT] = {deeds->arrests, deeds->shots, deeds->hits, deeds->rolls_caused,
                                     deeds->penalties};
    canvas_text_fit(row, x, 0, column_end(row, 0) - x - 3, ink, name);
    for (int i = 0; i < DEED_COUNT; i++)
        draw_figure(row, i, INKS[i], figures[i]);
}

static void draw_moments(Canvas row, const Review *review, PersonId who)
{
    for (FindingKind kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        int count = 0;
        for (int i = 0; i < review->finding_count; i++)
            count += review->findings[i].who == who && review->findings[i].kind == kind;
        draw_figure(row, DEED_COUNT + (int)kind,
                    kind == FINDING_MISTAKE ? INK_BAD
                    : kind == FINDING_GOOD  ? INK_GOOD
                                            : INK_PLAIN,
                    count);
    }
}

/* These two return the row after them. */
static int draw_mission(Client *client, Canvas page, int y)
{
    const Debrief *debrief = link_debrief(client->link);
    const Review *review = client->coach ? coach_review(client->coach) : NULL;
    if (!debrief)
        return y;
    if (review && review->stage < REVIEW_DONE)
        client_wake_in(client, REDRAW_MS);
    heading_draw(page, y++,
                 review && review->stage < REVIEW_DONE ? "This mission; the coach is still at work"
                                                       : "This mission, with the coach's moments");
    draw_titles(row_at(page, y++), (const char *[]){"errors", "good", "luck"});
    for (const OfficerLine *it = debrief->officers; it < debrief->officers + debrief->officer_count;
         it++, y++) {
        draw_deeds(row_at(page, y), 3, it->player ? INK_BRIGHT : INK_DIM, it->name, &it->deeds);
        if (review && review->stage != REVIEW_REFUSED)
            draw_moments(row_at(page, y), review, it->who);
    }
    return y + 1;
}

static int draw_evening(const Client *client, Canvas page, int y)
{
    Standing standings[MAX_STANDINGS];
    int count = evening_standings(link_evening(client->link), standings);
    if (count == 0)
        return y;
    heading_draw(page, y++, "The evening");
    draw_titles(row_at(page, y++), (const char *[]){"played", "won", "points"});
    for (int i = 0; i < count; i++, y++) {
        Canvas row = row_at(page, y);
        if (standings[i].player == link_participant(client->link)->player)
            canvas_fill(row, PAPER_SELECTED);
        canvas_print(row, 0, 0, INK_DIM, "%2d", i + 1);
        draw_deeds(row, 3, INK_BRIGHT, standings[i].name, &standings[i].deeds);
        draw_figure(row, DEED_COUNT, INK_PLAIN, standings[i].missions);
        draw_figure(row, DEED_COUNT + 1, INK_GOOD, standings[i].wins);
        draw_figure(row, DEED_COUNT + 2, INK_TITLE, standings[i].points);
    }
    return y;
}

static KeyBar keys_of(const Client *client)
{
    KeyBar bar = {0};
    key_bar_add(&bar, 'x', link_evening(client->link)->count > 0 ? "export as CSV" : NULL);
    key_bar_add(&bar, 't', link_lobby(client->link)->solo ? NULL : "chat");
    key_bar_add(&bar, PRESS_ESCAPE, "back");
    return bar;
}

static void draw(void *state, Client *client, Canvas canvas)
{
    Standings *standings = state;
    KeyBar bar = keys_of(client);
    Canvas body = frame_draw(stage_draw(canvas, NULL), "Table",
                             "A roll is a chance that a guard was given to shoot a hostage.", &bar);
    body = frame_draw_messages(body, client, standings->seen_messages);
    Canvas page = canvas_centred(body, min_int(WIDEST, body.width - 4), body.height);
    int end = draw_evening(client, page, draw_mission(client, page, 1 - standings->scrolled_rows));
    scroll_marks_draw(body, standings->scrolled_rows > 0, end > page.height);
    if (standings->scrolled_rows > 0 && end < page.height) {
        standings->scrolled_rows = max_int(0, standings->scrolled_rows - (page.height - end));
        client_wake_in(client, 0);
    }
}

static void export_results(Client *client)
{
    const Evening *evening = link_evening(client->link);
    char name[64], path[PATH_SIZE];
    struct tm local = {0};
    localtime_r(&(time_t){time(NULL)}, &local);
    strftime(name, sizeof name, "results/%Y%m%d-%H%M%S.csv", &local);
    Writer csv = {0};
    Failure why = {"there is no home folder"};
    results_write_heading(&csv);
    for (int i = 0; i < evening->count; i++)
        results_write_line(&csv, &evening->lines[i], link_lobby(client->link)->room);
    if (path_join(path, client->paths->user_data, name) &&
        file_create(path, csv.data, csv.length, &why))
        dialog_tell(client, "Results saved", path);
    else
        dialog_tell(client, "Not saved", why.text);
    writer_free(&csv);
}

static void press_key(void *state, Client *client, Press press)
{
    Standings *standings = state;
    KeyBar bar = keys_of(client);
    uint32_t code = key_bar_match(&bar, press);
    if (code == PRESS_ESCAPE || press.code == 'T')
        client_pop(client);
    else if (code == 'x')
        export_results(client);
    else if (!lobby_press(client, code))
        standings->scrolled_rows = max_int(0, standings->scrolled_rows + press_rows(client, press));
}

static const Screen STANDINGS = {.draw = draw, .press = press_key};

void standings_open(Client *client)
{
    Standings *standings = client_push(client, &STANDINGS, sizeof *standings);
    standings->seen_messages = client->messages.total;
}
