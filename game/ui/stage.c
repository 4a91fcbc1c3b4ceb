#include "game/ui/stage.h"

#include "game/ui/map/map_view.h"
#include "game/ui/picture/art.h"

enum {
    LEAST_WIDTH = 120,
    LEAST_HEIGHT = 36,
    /* Beside and around the map: a panel, the bars, a hint, the log and a margin. */
    OTHER_COLUMNS = 44,
    OTHER_ROWS = 14,
    LEAST_SPARE_COLUMNS = 12,
    LEAST_SPARE_ROWS = 6,
};

Canvas stage_draw(Canvas canvas, const Blueprint *blueprint)
{
    int width = LEAST_WIDTH, height = LEAST_HEIGHT;
    if (blueprint && art_is_shown(canvas))
        return canvas;
    if (blueprint) {
        width = max_int(width, blueprint->width * TILE_COLUMNS + OTHER_COLUMNS);
        height = max_int(height, blueprint->height + OTHER_ROWS);
    }
    Canvas stage =
        canvas_centred(canvas, canvas.width - width < LEAST_SPARE_COLUMNS ? canvas.width : width,
                       canvas.height - height < LEAST_SPARE_ROWS ? canvas.height : height);
    if (stage.width == canvas.width && stage.height == canvas.height)
        return canvas;
    Canvas frame = canvas_part(canvas, stage.left - canvas.left - 1, stage.top - canvas.top - 1,
                               stage.width + 2, stage.height + 2);
    int above = frame.top - canvas.top;
    art_wallpaper(canvas);
    if (above > WORDMARK_ROWS + 1 && art_is_shown(canvas))
        art_wordmark(canvas_part(canvas, 0, (above - WORDMARK_ROWS + 1) / 2, canvas.width, above),
                     1);
    canvas_box(frame, NULL);
    canvas_shade(frame, PAPER_SCREEN);
    return stage;
}
