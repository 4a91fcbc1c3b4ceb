/* The surveillance room: each hour spent watching the next building is one that the squad does not
 * sleep. */
#include <string.h>

#include "game/content/page.h"
#include "game/match/campaign/dossier.h"
#include "game/ui/dialog.h"
#include "game/ui/screens/career/career.h"
#include "game/ui/screens/widgets.h"
#include "game/ui/stage.h"

enum { WIDEST = 100 };

typedef struct {
    Playthrough *career;
    const Chapter *chapter;
    Writer reports[INTELLIGENCE_COUNT];
    int scrolled_rows, hidden_rows;
    bool has_news; /* the latest report is yet to be scrolled to */
} SurveillancePage;

static const struct {
    const char *title, *promise;
} HOURS[INTELLIGENCE_COUNT] = {
    [INTELLIGENCE_DOORS] = {"First hour: the doors",
                            "Your map will show every lock and every wire."},
    [INTELLIGENCE_BYSTANDERS] =
        {"Second hour: hostages and bystanders",
         "Your map will show where they are, and any bomb or evidence that lies about."},
    [INTELLIGENCE_SUSPECTS] = {"Third hour: the suspects",
                               "Your map will show where each stands as you arrive."},
};

static void release(void *state)
{
    SurveillancePage *screen = state;
    for (int hour = 0; hour < INTELLIGENCE_COUNT; hour++)
        writer_free(&screen->reports[hour]);
}

static void turn_to(SurveillancePage *screen, const Chapter *chapter)
{
    Failure why;
    Content *content = content_load_plain(screen->career->paths, chapter->map_path, &why);
    release(screen);
    screen->chapter = chapter;
    screen->scrolled_rows = 0;
    for (Intelligence hour = INTELLIGENCE_DOORS; hour < INTELLIGENCE_COUNT; hour++)
        if (content)
            dossier_write(&screen->reports[hour], content, hour);
        else
            page_print(&screen->reports[hour], "Its map does not load: %s\n", why.text);
    content_free(content);
}

/* The next that is open after that one, round the ring; or NULL. `chapter` may be NULL. */
static const Chapter *next_call(const Playthrough *career, const Chapter *chapter)
{
    const Campaign *campaign = career->campaign;
    int from = chapter ? (int)(chapter - campaign->chapters) : -1;
    for (int step = 1; step <= campaign->chapter_count; step++) {
        int index = ring_step(from, step, campaign->chapter_count);
        if (index != from && progress_standing(&career->progress, campaign, index) == CHAPTER_OPEN)
            return &campaign->chapters[index];
    }
    return NULL;
}

static int hours_of(const SurveillancePage *screen)
{
    return roster_hours_watched(&screen->career->progress, screen->chapter);
}

static KeyBar keys_of(const SurveillancePage *screen)
{
    KeyBar bar = {0};
    key_bar_add(&bar, PRESS_ENTER, hours_of(screen) < HOURS_IN_HAND ? "watch for an hour" : NULL);
    key_bar_add(&bar, PRESS_TAB,
                next_call(screen->career, screen->chapter) ? "another call" : NULL);
    key_bar_name(&bar, "Up/Down", screen->hidden_rows > 0 ? "read on" : NULL);
    key_bar_add(&bar, PRESS_ESCAPE, "back");
    return bar;
}

static int draw_report(Canvas page, int y, const char *report)
{
    for (const char *line = report, *end; (end = strchr(line, '\n')) != NULL; line = end + 1) {
        char text[600];
        text_copy_bytes(text, sizeof text, line, (size_t)(end - line));
        canvas_text(page, 0, y, INK_DIM, canvas_glyph(page, GLYPH_BULLET));
        y += canvas_wrap(page, 2, y, INK_BRIGHT, text);
    }
    return y;
}

/* Returns the row after them, clipped or not. */
static int draw_first_hours(SurveillancePage *screen, Canvas page, int y, int count)
{
    for (int hour = 1; hour <= count; hour++) {
        bool watched = hour <= hours_of(screen);
        heading_draw(page, y++, HOURS[hour].title);
        y += canvas_wrap(page, 0, y, watched ? INK_GOOD : INK_DIM, HOURS[hour].promise);
        y = (watched ? draw_report(page, y, page_text(&screen->reports[hour])) : y) + 1;
    }
    return y;
}

static void draw_hours(SurveillancePage *screen, Canvas area)
{
    Canvas page = canvas_part(area, 0, 0, area.width - 2, area.height),
           unseen = {.width = page.width};
    screen->hidden_rows =
        max_int(0, draw_first_hours(screen, unseen, 0, HOURS_IN_HAND) - 1 - area.height);
    if (screen->has_news)
        screen->scrolled_rows = draw_first_hours(screen, unseen, 0, hours_of(screen) - 1);
    screen->has_news = false;
    screen->scrolled_rows = clamp_int(screen->scrolled_rows, 0, screen->hidden_rows);
    draw_first_hours(screen, page, -screen->scrolled_rows, HOURS_IN_HAND);
    scroll_marks_draw(area, screen->scrolled_rows > 0, screen->scrolled_rows < screen->hidden_rows);
}

static void draw(void *state, Client *client, Canvas canvas)
{
    (void)client;
    SurveillancePage *screen = state;
    char price[200];
    int hours = hours_of(screen);
    text_format(price, sizeof price,
                "Hours watched: %d. Left for sleep: %d. Each hour is spent for good: on watching "
                "the building, or on sleep, which takes %d from each officer's stress.",
                hours, HOURS_IN_HAND - hours, RELIEF_OF_AN_HOUR);
    canvas = stage_draw(canvas, NULL);
    /* How much is hidden decides the keys, so they are laid out twice. */
    for (int pass = 0; pass < 2; pass++) {
        KeyBar bar = keys_of(screen);
        canvas_fill(canvas, PAPER_SCREEN);
        Canvas body = frame_draw(canvas, "Surveillance", screen->chapter->title, &bar);
        body = canvas_centred(body, min_int(WIDEST, body.width - 2), body.height);
        int top = 2 + canvas_wrap(body, 0, 1, INK_PLAIN, price);
        draw_hours(screen, canvas_part(body, 0, top, body.width, body.height - top));
    }
}

static void press_key(void *state, Client *client, Press press)
{
    SurveillancePage *screen = state;
    KeyBar bar = keys_of(screen);
    Failure why;
    uint32_t code = key_bar_match(&bar, press);
    if (code == PRESS_ESCAPE)
        client_pop(client);
    else if (code == PRESS_TAB)
        turn_to(screen, next_call(screen->career, screen->chapter));
    else if (code == PRESS_ENTER)
        career_tell_if_unsaved(client, playthrough_watch(screen->career, screen->chapter, &why),
                               &why);
    screen->has_news |= code == PRESS_ENTER;
    screen->scrolled_rows += press_rows(client, press);
}

static const Screen SURVEILLANCE_PAGE = {
    .draw = draw, .press = press_key, .close = release, .pauses = true};

void surveillance_open_on(Client *client, Playthrough *career, const Chapter *chapter)
{
    SurveillancePage *screen = client_push(client, &SURVEILLANCE_PAGE, sizeof *screen);
    screen->career = career;
    turn_to(screen, chapter);
}

void surveillance_open(Client *client)
{
    Playthrough *career = client->serving ? client->campaigns.career : NULL;
    const Chapter *call = career ? next_call(career, NULL) : NULL;
    if (call)
        surveillance_open_on(client, career, call);
    else
        dialog_tell(client, "Surveillance",
                    !client->serving ? "The screens are the host's to work."
                    : career
                        ? "No call is open, and the screens are dark."
                        : "There is no building to watch until you take up a career, at dispatch.");
}
