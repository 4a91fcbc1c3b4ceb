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
} Stakeout;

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
    Stakeout *stakeout = state;
    for (int hour = 0; hour < INTELLIGENCE_COUNT; hour++)
        writer_free(&stakeout->reports[hour]);
}

static void turn_to(Stakeout *stakeout, const Chapter *chapter)
{
    Failure why;
    Content *content = content_load_plain(stakeout->career->paths, chapter->map_path, &why);
    release(stakeout);
    stakeout->chapter = chapter;
    stakeout->scrolled_rows = 0;
    for (Intelligence hour = INTELLIGENCE_DOORS; hour < INTELLIGENCE_COUNT; hour++)
        if (content)
            dossier_write(&stakeout->reports[hour], content, hour);
        else
            page_print(&stakeout->reports[hour], "Its map does not load: %s\n", why.text);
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

static int hours_of(const Stakeout *stakeout)
{
    return roster_hours_watched(&stakeout->career->progress, stakeout->chapter);
}

static KeyBar keys_of(const Stakeout *stakeout)
{
    KeyBar bar = {0};
    key_bar_add(&bar, PRESS_ENTER, hours_of(stakeout) < HOURS_IN_HAND ? "watch for an hour" : NULL);
    key_bar_add(&bar, PRESS_TAB,
                next_call(stakeout->career, stakeout->chapter) ? "another call" : NULL);
    key_bar_name(&bar, "Up/Down", stakeout->hidden_rows > 0 ? "read on" : NULL);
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

/* The latest hour's report comes first, where the eye is. */
static void draw_hours(Stakeout *stakeout, Canvas area)
{
    Canvas page = canvas_part(area, 0, 0, area.width - 2, area.height);
    int hours = hours_of(stakeout), y = -stakeout->scrolled_rows;
    for (int nth = 0; nth < HOURS_IN_HAND; nth++) {
        bool watched = nth >= HOURS_IN_HAND - hours;
        int hour = watched ? HOURS_IN_HAND - nth : hours + 1 + nth;
        heading_draw(page, y++, HOURS[hour].title);
        y += canvas_wrap(page, 0, y, watched ? INK_GOOD : INK_DIM, HOURS[hour].promise);
        y = (watched ? draw_report(page, y, page_text(&stakeout->reports[hour])) : y) + 1;
    }
    stakeout->hidden_rows = max_int(0, y + stakeout->scrolled_rows - 1 - area.height);
    scroll_marks_draw(area, stakeout->scrolled_rows > 0,
                      stakeout->scrolled_rows < stakeout->hidden_rows);
}

static void draw(void *state, Client *client, Canvas canvas)
{
    (void)client;
    Stakeout *stakeout = state;
    char price[200];
    int hours = hours_of(stakeout);
    text_format(price, sizeof price,
                "Hours watched: %d. Left for sleep: %d. An hour's sleep takes %d from each "
                "officer's stress.",
                hours, HOURS_IN_HAND - hours, RELIEF_OF_AN_HOUR);
    canvas = stage_draw(canvas, NULL);
    /* How much is hidden decides the keys, so they are laid out twice. */
    for (int pass = 0; pass < 2; pass++) {
        KeyBar bar = keys_of(stakeout);
        canvas_fill(canvas, PAPER_SCREEN);
        Canvas body = frame_draw(canvas, "Surveillance", stakeout->chapter->title, &bar);
        body = canvas_centred(body, min_int(WIDEST, body.width - 2), body.height);
        int top = 2 + canvas_wrap(body, 0, 1, INK_PLAIN, price);
        draw_hours(stakeout, canvas_part(body, 0, top, body.width, body.height - top));
    }
}

static void press_key(void *state, Client *client, Press press)
{
    Stakeout *stakeout = state;
    KeyBar bar = keys_of(stakeout);
    Failure why;
    uint32_t code = key_bar_match(&bar, press);
    if (code == PRESS_ESCAPE)
        client_pop(client);
    else if (code == PRESS_TAB)
        turn_to(stakeout, next_call(stakeout->career, stakeout->chapter));
    else if (code == PRESS_ENTER)
        career_tell_if_unsaved(client, playthrough_watch(stakeout->career, stakeout->chapter, &why),
                               &why);
    stakeout->scrolled_rows = code == PRESS_ENTER
                                  ? 0
                                  : clamp_int(stakeout->scrolled_rows + press_rows(client, press),
                                              0, stakeout->hidden_rows);
}

static const Screen STAKEOUT = {.draw = draw, .press = press_key, .close = release, .pauses = true};

void surveillance_open_on(Client *client, Playthrough *career, const Chapter *chapter)
{
    Stakeout *stakeout = client_push(client, &STAKEOUT, sizeof *stakeout);
    stakeout->career = career;
    turn_to(stakeout, chapter);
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
