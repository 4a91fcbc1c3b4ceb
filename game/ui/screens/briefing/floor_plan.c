#include "game/ui/screens/briefing/floor_plan.h"

#include <string.h>

#include "game/base/text.h"
#include "game/ui/picture/picture.h"

/* In the small drawing a cell of the screen is two tiles, one above the other. It shows the one
 * that comes last here. */
typedef enum { DOT_EMPTY, DOT_COVER, DOT_EXIT, DOT_WALL, DOT_WINDOW, DOT_DOOR, DOT_COUNT } Dot;

static const Dot TILE_DOTS[TILE_COUNT] = {
    [TILE_WALL] = DOT_WALL,       [TILE_WEAK_WALL] = DOT_WALL, [TILE_WINDOW] = DOT_WINDOW,
    [TILE_DOOR] = DOT_DOOR,       [TILE_OPEN_DOOR] = DOT_DOOR, [TILE_LOCKED_DOOR] = DOT_DOOR,
    [TILE_EXTRACTION] = DOT_EXIT, [TILE_COVER] = DOT_COVER,    [TILE_HARD_COVER] = DOT_COVER,
    [TILE_SCREEN] = DOT_COVER,    [TILE_BULK] = DOT_COVER,
};

/* Counted from 0. */
static Dot dot_at(const Blueprint *blueprint, int x, int y)
{
    return y < blueprint->height ? TILE_DOTS[blueprint->tiles[y * blueprint->width + x]]
                                 : DOT_EMPTY;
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

/* As the blueprint is in a mission, but with a pixel for each tile. Doors and windows keep their
 * characters. */
static void paint_dots(Canvas sheet, const Blueprint *blueprint, int x, int row)
{
    Dot upper = dot_at(blueprint, x, 2 * row), lower = dot_at(blueprint, x, 2 * row + 1);
    for (int y = 2 * row; y <= 2 * row + 1 && y < blueprint->height; y++) {
        Tile tile = blueprint->tiles[y * blueprint->width + x];
        if (tile != TILE_OUTSIDE)
            canvas_blend(&sheet, x, y, ground_plan_colour(sheet.look.palette, tile), 100);
    }
    if (upper > DOT_WALL || lower > DOT_WALL) {
        canvas_shade(canvas_part(sheet, x, row, 1, 1), PAPER_SCREEN);
        draw_dots(sheet, x, row, upper, lower);
    }
}

/* Whether that cell of the small drawing is wholly inside the room. */
static bool is_inside(const Blueprint *blueprint, int room, int x, int row)
{
    for (int y = 2 * row; y <= 2 * row + 1; y++)
        if (blueprint_room(blueprint, (Point){x + 1, y + 1}) != room ||
            dot_at(blueprint, x, y) > DOT_COVER)
            return false;
    return true;
}

/* Across the middle of the room, if it fits there. */
static bool draw_in_room(Canvas sheet, const Blueprint *blueprint, int room, const char *text)
{
    static const int ROWS[] = {0, -1, 1};
    const Label *label = &blueprint->rooms[room];
    int columns = text_columns(text), middle = label->at.x - 1;
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        int row = (label->at.y - 1) / 2 + ROWS[i], first = middle, end = middle;
        while (is_inside(blueprint, room, end, row))
            end++;
        while (end > middle && is_inside(blueprint, room, first - 1, row))
            first--;
        if (end - first >= columns) {
            canvas_text(sheet, clamp_int(middle - columns / 2, first, end - columns), row,
                        INK_LABEL, text);
            return true;
        }
    }
    return false;
}

/* "Stock room" may be cut to "Stock". */
static void draw_name(Canvas sheet, const Blueprint *blueprint, int room)
{
    const char *title = blueprint->rooms[room].title, *space = strchr(title, ' ');
    if (draw_in_room(sheet, blueprint, room, title) || !space)
        return;
    char first_word[TITLE_SIZE];
    text_copy_bytes(first_word, sizeof first_word, title, (size_t)(space - title));
    draw_in_room(sheet, blueprint, room, first_word);
}

/* Where something of that size starts: centred if it fits, else as near to centring `focus` as it
 * goes. */
static int start_of(int size, int room, int focus)
{
    return size <= room ? (room - size) / 2 : clamp_int(room / 2 - focus, room - size, 0);
}

static void draw_small(Canvas canvas, const Blueprint *blueprint, int entrance)
{
    Point focus = blueprint->entrances[entrance].at;
    int rows = (blueprint->height + 1) / 2;
    int left = start_of(blueprint->width, canvas.width, focus.x),
        top = start_of(rows, canvas.height, focus.y / 2);
    Canvas sheet = canvas_part(canvas, left, top, blueprint->width, rows);
    for (int y = 0; y < sheet.height; y++)
        for (int x = 0; x < sheet.width; x++)
            if (look_is_painted(sheet.look) && !sheet.look.ascii)
                paint_dots(sheet, blueprint, x, y);
            else
                draw_dots(sheet, x, y, dot_at(blueprint, x, 2 * y),
                          dot_at(blueprint, x, 2 * y + 1));
    for (int room = 0; room < blueprint->room_count; room++)
        draw_name(sheet, blueprint, room);
    for (const StoreyCard *it = blueprint->storeys;
         it < blueprint->storeys + blueprint->storey_count; it++)
        if (it->storey.bounds.y <= 2)
            canvas_text_fit(canvas, left + it->storey.bounds.x - 1, top - 1,
                            it->storey.bounds.width, INK_TITLE, it->title);
    for (int i = 0; i < blueprint->entrance_count; i++) {
        Point at = blueprint->entrances[i].at;
        int x = at.x - 1, y = (at.y - 1) / 2, end = canvas_print(sheet, x, y, INK_YOU, "%d", i + 1);
        if (i == entrance)
            canvas_shade(canvas_part(sheet, x, y, end - x, 1), PAPER_CURSOR);
    }
    if (sheet.width > canvas.width || rows > canvas.height)
        canvas_text_right(canvas, canvas.width, canvas.height - 1, INK_KEY, " p shows the rest ");
}

static bool fits(Canvas canvas, int width, int height)
{
    return width * TILE_COLUMNS <= canvas.width && height <= canvas.height;
}

static bool storey_fits(Canvas canvas, const Blueprint *blueprint, Point at)
{
    for (const StoreyCard *it = blueprint->storeys;
         it < blueprint->storeys + blueprint->storey_count; it++)
        if (rect_has(it->storey.bounds, at))
            return fits(canvas, it->storey.bounds.width, it->storey.bounds.height);
    return false;
}

static int rows_when_small(const Blueprint *blueprint)
{
    return (blueprint->height + 1) / 2 + 2;
}

bool floor_plan_fits(Canvas canvas, const Blueprint *blueprint)
{
    return blueprint->width <= canvas.width && rows_when_small(blueprint) <= canvas.height;
}

/* Whole if it fits. Otherwise it is drawn small, with the storey of the entrance above that if
 * there is room. */
void floor_plan_draw(MapView *map, Canvas canvas, const Blueprint *blueprint, int entrance)
{
    MapScene scene = {.blueprint = blueprint, .shown = SHOW_ENTRANCES};
    if (entrance < blueprint->entrance_count)
        scene.cursor = scene.focus = blueprint->entrances[entrance].at;
    if (fits(canvas, blueprint->width, blueprint->height)) {
        map_view_draw(map, canvas, &scene);
        return;
    }
    int small_rows = rows_when_small(blueprint);
    Canvas above = canvas_part(canvas, 0, 0, canvas.width, canvas.height - small_rows);
    if (storey_fits(above, blueprint, scene.focus)) {
        scene.shown |= SHOW_ONE_STOREY;
        map_view_draw(map, above, &scene);
        canvas = canvas_part(canvas, 0, above.height, canvas.width, small_rows);
    }
    draw_small(canvas, blueprint, entrance);
}
