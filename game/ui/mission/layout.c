/* Where everything goes. From the top: the title bar, a lesson's hint, the map with the sidebar at
 * its right, the latest messages, and the keys. */
#include "game/base/text.h"
#include "game/ui/inspector.h"
#include "game/ui/map/legend.h"
#include "game/ui/mission/play.h"
#include "game/ui/picture/art.h"
#include "game/ui/sidebar.h"
#include "game/ui/stage.h"

enum { LEAST_HINT_ROWS = 2, MOST_HINT_ROWS = 6, KEY_COLUMNS = 6, DRILL_CLOCK_MS = 100 };

Canvas layout_panel(Canvas body, const char *title, int width, int rows)
{
    return canvas_box(
        canvas_part(body, body.width - width, max_int(0, body.height - rows - 2), width, rows + 2),
        title);
}

void layout_panel_row(Canvas panel, int y, uint32_t code, Ink ink, const char *text)
{
    char name[KEY_NAME_SIZE];
    key_name(code, name, sizeof name);
    int x = max_int(KEY_COLUMNS, text_columns(name) + 1);
    canvas_text_right(panel, x - 1, y, INK_KEY, name);
    canvas_text(panel, x, y, ink, text);
    canvas_hotspot(canvas_part(panel, 0, y, panel.width, 1), code);
}

/* Returns where it begins. */
static int draw_noise_meter(const Play *play, Canvas row, int right)
{
    enum { BAR_WIDTH = 5, LOUDEST_M = 20 };
    int noise_m = scene_own_noise_m(&play->scene), x = right - BAR_WIDTH;
    canvas_bar(row, x, 0, BAR_WIDTH, noise_ink(noise_m), noise_m, LOUDEST_M);
    return canvas_text_right(row, x - 1, 0, INK_DIM, "noise");
}

static int draw_clock(const Play *play, Canvas row, int right)
{
    Ticks now = play->scene.now, limit = play->scene.blueprint->time_limit;
    char clock[24];
    text_clock(clock, sizeof clock,
               limit > 0 ? max_int(0, limit - now + TICKS_PER_SECOND - 1) : now);
    text_append(clock, sizeof clock, limit > 0 ? " left" : "");
    return canvas_text_right(row, right, 0,
                             limit > 0 && limit - now < SECONDS(30) ? INK_BAD : INK_BRIGHT, clock);
}

static int draw_drill_clock(const Play *play, Canvas row, int right)
{
    const View *view = play->scene.view;
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].kind == THING_TARGET) {
            char clock[32];
            text_format(clock, sizeof clock, "drill %.1f s",
                        ticks_to_seconds(play->scene.now - view->things[i].until));
            client_wake_in(play->client, DRILL_CLOCK_MS);
            return canvas_text_right(row, right, 0, INK_WARNING, clock) - 3;
        }
    return right;
}

static void draw_title_bar(const Play *play, Canvas row)
{
    const Lobby *lobby = play_lobby(play);
    canvas_fill(row, PAPER_BAR);
    int right = play_officer(play) ? draw_noise_meter(play, row, row.width - 1) - 3 : row.width - 1;
    if (lobby->station)
        right = draw_drill_clock(play, row, right);
    else
        right = draw_clock(play, row, right) - 3;
    if (lobby->address[0] && play->client->serving) {
        char words[JOIN_WORDS_SIZE];
        lobby_join_words(lobby, words);
        right = canvas_text_right(row, right, 0, INK_PLAIN, words);
        right = canvas_text_right(row, right - 1, 0, INK_DIM, "join") - 2;
    }
    row = canvas_part(row, 0, 0, right, 1);
    int x = scene_draw_title(&play->scene, row, 1, row.width - 1);
    if (!lobby->station)
        x = canvas_text(row, x, 0, INK_DIM, DIFFICULTY_NAMES[play->scene.blueprint->difficulty]) +
            2;
    if ((lobby->practice && !lobby->demonstration) || daily_is_practice(play->client))
        x = canvas_text(row, x, 0, INK_WARNING, lobby->editing ? "editing" : "practice") + 2;
    if (lobby->solo && lobby->speed_percent > 0 && lobby->speed_percent < FULL_SPEED_PERCENT)
        canvas_print(row, x, 0, INK_WARNING, "%d%% speed", lobby->speed_percent);
}

/* Returns the rows that it takes, which seldom change, so that the map does not jump. */
static int draw_hint(const Play *play, Canvas canvas)
{
    const Hint *hint = hints_current(&play->client->hints, play->scene.now);
    if (!hint)
        return 0;
    char text[HINT_SIZE];
    keymap_fill(&play->client->settings.keymap, hint->text, text, sizeof text);
    int rows = clamp_int(wrapped_rows(text, canvas.width - 4), LEAST_HINT_ROWS, MOST_HINT_ROWS);
    Canvas band = canvas_part(canvas, 0, 0, canvas.width, rows);
    canvas_fill(band, hint->warns ? PAPER_CONE : PAPER_HINT);
    canvas_text(band, 1, 0, INK_KEY, hint->warns ? "!" : canvas_glyph(band, GLYPH_POINTER));
    canvas_wrap(canvas_part(band, 3, 0, band.width - 4, rows), 0, 0, INK_BRIGHT, text);
    return rows;
}

/* At the foot of the map, or else at its head, so that it leaves the player's officer in view. */
static void draw_title_card(const Play *play, Canvas map)
{
    enum { LARGE_FROM_ROWS = 30 };
    int scale = map.height >= LARGE_FROM_ROWS && art_is_shown(map) ? 2 : 1;
    int rows = (WORDMARK_ROWS + 1) * scale + 1;
    bool covers_him =
        map_view_tile(&play->map, play->scene.you_at).top >= map.top + map.height - rows;
    Canvas card = canvas_part(map, 0, covers_him ? 0 : map.height - rows, map.width, rows);
    canvas_fill(card, PAPER_SCREEN);
    art_wordmark(canvas_part(card, 0, 1, card.width, rows), scale);
    canvas_text_centred(card, rows - 1, INK_DIM, "Every door is a decision.");
}

static void draw_body(Play *play, Canvas body)
{
    int side = play->inspecting ? max_int(INSPECTOR_WIDTH, body.width / 3)
                                : sidebar_width(body, play->scene.blueprint);
    Canvas map = canvas_part(body, 0, 0, body.width - side, body.height);
    Canvas sidebar = canvas_part(body, map.width, 0, side, body.height);
    map_view_draw(&play->map, map, &play->scene);
    if (play->client->shows_title)
        draw_title_card(play, map);
    banner_draw(play, map);
    if (play->inspecting)
        inspector_draw(sidebar, link_inspection(play->client->link), play->scene.now,
                       &play->inspector_scroll);
    else
        legend_draw_shown(sidebar_draw(sidebar, &play->scene), &play->map, &play->scene);
    tools_draw_errors(play, body);
    if (play->prompt && play->prompt->draw_panel)
        play->prompt->draw_panel(play, body);
}

void layout_draw(Play *play, Canvas canvas)
{
    if (!play->inspecting)
        canvas = stage_draw(canvas, play->scene.blueprint);
    int width = canvas.width, log_rows = clamp_int(canvas.height / 8 - (canvas.height < 30), 2, 4);
    int log_top = canvas.height - 1 - log_rows;
    draw_title_bar(play, canvas_part(canvas, 0, 0, width, 1));
    int top = 1 + draw_hint(play, canvas_part(canvas, 0, 1, width, canvas.height));
    draw_body(play, canvas_part(canvas, 0, top, width, log_top - top));

    canvas_fill(canvas_part(canvas, 0, log_top, width, log_rows), PAPER_PANEL);
    messages_draw(&play->client->messages, canvas_part(canvas, 1, log_top, width - 2, log_rows),
                  play->scene.now);
    key_line_draw(play, canvas_part(canvas, 0, canvas.height - 1, width, 1));
}
