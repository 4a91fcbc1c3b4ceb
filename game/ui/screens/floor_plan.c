#include "game/ui/screens/floor_plan.h"

/* In the small drawing a cell of the screen is two dots, one above the other, and a dot stands for
 * a square of tiles. Of those it shows the one that comes last here. */
typedef enum { DOT_EMPTY, DOT_COVER, DOT_EXIT, DOT_WALL, DOT_WINDOW, DOT_DOOR, DOT_COUNT } Dot;

static const Dot TILE_DOTS[TILE_COUNT] = {
    [TILE_WALL] = DOT_WALL,       [TILE_WEAK_WALL] = DOT_WALL, [TILE_WINDOW] = DOT_WINDOW,
    [TILE_DOOR] = DOT_DOOR,       [TILE_OPEN_DOOR] = DOT_DOOR, [TILE_LOCKED_DOOR] = DOT_DOOR,
    [TILE_EXTRACTION] = DOT_EXIT, [TILE_COVER] = DOT_COVER,
};

static Dot dot_at(const Blueprint *blueprint, int column, int row, int scale)
{
    Dot dot = DOT_EMPTY;
    for (int y = row * scale; y < min_int((row + 1) * scale, blueprint->height); y++)
        for (int x = column * scale; x < min_int((column + 1) * scale, blueprint->width); x++) {
            Dot here = TILE_DOTS[blueprint->tiles[y * blueprint->width + x]];
            dot = here > dot ? here : dot;
        }
    return dot;
}

static void draw_dots(Canvas canvas, int x, int y, Dot upper, Dot lower)
{
    static const struct {
        Picture picture;
        Ink ink;
    } MARKS[DOT_COUNT] = {
        [DOT_EMPTY] = {{" ", " "}, INK_FLOOR},  [DOT_COVER] = {{"·", "."}, INK_COVER},
        [DOT_EXIT] = {{"_", "_"}, INK_EXIT},    [DOT_WALL] = {{"█", "#"}, INK_WALL},
        [DOT_WINDOW] = {{"=", "="}, INK_GLASS}, [DOT_DOOR] = {{"+", "+"}, INK_DOOR},
    };
    Dot shown = upper > lower ? upper : lower;
    Picture picture = MARKS[shown].picture;
    if (shown == DOT_WALL && upper != lower)
        picture.unicode = upper == DOT_WALL ? "▀" : "▄";
    canvas_text(canvas, x, y, MARKS[shown].ink, canvas_picture(canvas, picture));
}

static int divide_up(int amount, int by)
{
    return (amount + by - 1) / by;
}

static void draw_small(Canvas canvas, const Blueprint *blueprint, int entrance)
{
    int scale = max_int(1, max_int(divide_up(blueprint->width, canvas.width),
                                   divide_up(blueprint->height, 2 * canvas.height)));
    Canvas sheet = canvas_centred(canvas, divide_up(blueprint->width, scale),
                                  divide_up(blueprint->height, 2 * scale));
    for (int y = 0; y < sheet.height; y++)
        for (int x = 0; x < sheet.width; x++)
            draw_dots(sheet, x, y, dot_at(blueprint, x, 2 * y, scale),
                      dot_at(blueprint, x, 2 * y + 1, scale));
    for (int i = 0; i < blueprint->entrance_count; i++) {
        Point at = blueprint->entrances[i].at;
        int x = (at.x - 1) / scale, y = (at.y - 1) / (2 * scale);
        int end = canvas_print(sheet, x, y, INK_YOU, "%d", i + 1);
        if (i == entrance)
            canvas_shade(canvas_part(sheet, x, y, end - x, 1), PAPER_CURSOR);
    }
}

void floor_plan_draw(MapView *map, Canvas canvas, const Blueprint *blueprint, int entrance)
{
    if (canvas.width == 0 || canvas.height == 0)
        return;
    if (blueprint->width * TILE_COLUMNS > canvas.width || blueprint->height > canvas.height) {
        draw_small(canvas, blueprint, entrance);
        return;
    }
    Scene scene = {.blueprint = blueprint, .shown = SHOW_ENTRANCES};
    if (entrance < blueprint->entrance_count)
        scene.cursor = blueprint->entrances[entrance].at;
    map_view_draw(map, canvas, &scene);
}
