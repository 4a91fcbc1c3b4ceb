#include "game/ui/screens/debrief/cast.h"

#include <stdlib.h>
#include <string.h>

#include "game/base/text.h"
#include "game/ui/screens/debrief/figures.h"
#include "game/ui/screens/debrief/playback.h"
#include "game/ui/sidebar.h"
#include "game/ui/terminal/direct_colour.h"

enum { FRAME_TICKS = 2, LAST_FRAME_TICKS = SECONDS(3), LOG_ROWS = 3 };

static void draw_title(const Playback *playback, const MapScene *scene, Canvas row)
{
    const Debrief *debrief = replay_debrief(playback->replay);
    char clock[16];
    text_clock(clock, sizeof clock, playback->tick);
    canvas_fill(row, PAPER_BAR);
    int x = scene_draw_title(scene, row, 1, row.width / 2);
    if (debrief && playback->tick == replay_length(playback->replay))
        canvas_print(row, debrief_result_draw(row, x, debrief) + 2, 0, INK_PLAIN, "score %d",
                     debrief->score);
    canvas_text_right(row, row.width - 1, 0, INK_BRIGHT, clock);
}

static void draw_frame(Playback *playback, Canvas canvas)
{
    MapScene scene = playback_scene(playback, NOBODY);
    Canvas body = canvas_part(canvas, 0, 1, canvas.width, canvas.height - 1 - LOG_ROWS);
    int side = sidebar_width(body, scene.blueprint);
    canvas_fill(canvas, PAPER_PANEL);
    map_view_draw(&playback->map, canvas_part(body, 0, 0, body.width - side, body.height), &scene);
    scene.terrain = playback->map.terrain;
    sidebar_draw(canvas_part(body, body.width - side, 0, side, body.height), &scene);
    draw_title(playback, &scene, canvas_part(canvas, 0, 0, canvas.width, 1));
    messages_draw(&playback->log,
                  canvas_part(canvas, 1, 1 + body.height, canvas.width - 2, LOG_ROWS),
                  playback->tick);
}

static void take_text(const CastOptions *options, Ticks tick, const char *text)
{
    Writer frame = {0};
    write_bytes(&frame, text, strlen(text));
    options->take_frame(options->context, tick, &frame);
    writer_free(&frame);
}

void cast_play(Replay *replay, const CastOptions *options)
{
    size_t area = (size_t)options->width * (size_t)options->height;
    Cell *cells = memory_alloc(area, sizeof *cells);
    Canvas canvas =
        canvas_over(cells, options->width, options->height, (Look){.depth = DEPTH_24_BIT});
    Playback *playback = memory_alloc(1, sizeof *playback);
    playback->replay = replay;
    playback->scope = options->scope;
    DirectScreen *screen = direct_open(options->width, options->height);
    Writer frame = {0};
    Ticks length = replay_length(replay);

    take_text(options, 0, "\033[?25l\033[2J");
    for (Ticks tick = 0; tick < length + FRAME_TICKS; tick += FRAME_TICKS) {
        playback_advance(playback, min_int(tick, length));
        draw_frame(playback, canvas);
        frame.length = 0;
        direct_paint(screen, canvas, &frame);
        if (frame.length > 0)
            options->take_frame(options->context, playback->tick, &frame);
    }
    take_text(options, length + LAST_FRAME_TICKS, "\033[m\033[?25h");
    writer_free(&frame);
    direct_free(screen);
    free(playback);
    free(cells);
}
