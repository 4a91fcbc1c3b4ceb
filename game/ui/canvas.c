#include "game/ui/canvas.h"

#include <string.h>

#include "game/base/text.h"
#include "game/ui/terminal/input.h"

enum { PRINT_SIZE = 1024, KEY_QUOTE = '`' };

Canvas canvas_over(Cell *cells, int width, int height, Look look)
{
    return (Canvas){.cells = cells,
                    .stride = width,
                    .width = width,
                    .height = height,
                    .clip = {0, 0, width, height},
                    .look = look};
}

Canvas canvas_part(Canvas canvas, int x, int y, int width, int height)
{
    Canvas part = canvas;
    part.left += x;
    part.top += y;
    part.width = max_int(0, width);
    part.height = max_int(0, height);

    part.clip = rect_overlap(canvas.clip, (Rect){part.left, part.top, part.width, part.height});
    return part;
}

Canvas canvas_centred(Canvas canvas, int width, int height)
{
    width = min_int(width, canvas.width);
    height = min_int(height, canvas.height);
    return canvas_part(canvas, (canvas.width - width) / 2, (canvas.height - height) / 2, width,
                       height);
}

Cell *canvas_cell(const Canvas *canvas, int x, int y)
{
    x += canvas->left;
    y += canvas->top;
    const Rect *clip = &canvas->clip;
    bool inside =
        x >= clip->x && y >= clip->y && x < clip->x + clip->width && y < clip->y + clip->height;
    return inside ? &canvas->cells[y * canvas->stride + x] : NULL;
}

bool cell_looks_same(const Cell *a, const Cell *b)
{
    return a->character == b->character && a->back == b->back && a->front == b->front &&
           a->ink == b->ink && a->paper == b->paper &&
           memcmp(a->marks, b->marks, sizeof a->marks) == 0;
}

void canvas_rest_cursor(Canvas canvas, int x, int y)
{
    if (canvas.cursor && canvas_cell(&canvas, x, y)) {
        canvas.cursor->x = canvas.left + x;
        canvas.cursor->y = canvas.top + y;
    }
}

/* Half of a wide character cannot be shown, so one that straddles the left of `cell` goes. */
static void split_before(const Canvas *canvas, Cell *cell, int column)
{
    if (column > 0 && column < canvas->stride && cell->character == WIDE_TAIL)
        cell->character = cell[-1].character = ' ';
}

static Cell *clipped_row(const Canvas *canvas, int row)
{
    return &canvas->cells[(canvas->clip.y + row) * canvas->stride + canvas->clip.x];
}

void canvas_fill(Canvas canvas, Paper paper)
{
    int width = canvas.clip.width;
    for (int y = 0; y < canvas.clip.height && width > 0; y++) {
        Cell *row = clipped_row(&canvas, y);
        split_before(&canvas, row, canvas.clip.x);
        split_before(&canvas, row + width, canvas.clip.x + width);
        for (int x = 0; y == 0 && x < width; x++)
            row[x] = (Cell){.character = ' ', .paper = (uint16_t)paper};
        if (y > 0)
            memcpy(row, clipped_row(&canvas, 0), (size_t)width * sizeof *row);
    }
}

/* Makes one colour of its two pixels, so that it can take a character. */
static void flatten(Cell *cell)
{
    if (cell->character == UPPER_HALF && cell->front && cell->back) {
        cell->back = tint_of(rgb_mix(tint_colour(cell->front), tint_colour(cell->back), 50));
        cell->character = ' ';
    }
    cell->front = NO_TINT;
}

void canvas_shade(Canvas canvas, Paper paper)
{
    for (int y = 0; y < canvas.clip.height; y++)
        for (int x = 0; x < canvas.clip.width; x++) {
            Cell *cell = &clipped_row(&canvas, y)[x];
            flatten(cell);
            cell->paper = (uint16_t)paper;
            cell->back = NO_TINT;
        }
}

void canvas_tint(Canvas canvas, Rgb front, Rgb back)
{
    for (int y = 0; y < canvas.clip.height; y++)
        for (int x = 0; x < canvas.clip.width; x++) {
            Cell *cell = &clipped_row(&canvas, y)[x];
            flatten(cell);
            cell->front = tint_of(front);
            cell->back = tint_of(back);
        }
}

void canvas_blend(const Canvas *canvas, int x, int pixel_y, Rgb colour, int percent)
{
    Cell *cell = pixel_y < 0 || percent <= 0 ? NULL : canvas_cell(canvas, x, pixel_y / 2);
    if (!cell)
        return;
    Rgb lower = cell->back ? tint_colour(cell->back)
                           : style_paper_colour(canvas->look.palette, cell->paper);
    bool halved = cell->character == UPPER_HALF && cell->front;
    if (canvas->look.ascii || (cell->character != ' ' && !halved)) {
        /* Its other pixel adds as much again. */
        cell->back = tint_of(rgb_mix(lower, colour, percent == 100 ? 100 : percent * 6 / 10));
        return;
    }
    Rgb pixels[2] = {halved ? tint_colour(cell->front) : lower, lower};
    pixels[pixel_y % 2] = rgb_mix(pixels[pixel_y % 2], colour, percent);
    cell->character = pixels[0] == pixels[1] ? ' ' : UPPER_HALF;
    cell->front = pixels[0] == pixels[1] ? NO_TINT : tint_of(pixels[0]);
    cell->back = tint_of(pixels[1]);
}

static Tint faded(Tint tint, Rgb screen)
{
    return tint ? tint_of(rgb_mix(tint_colour(tint), screen, 68)) : NO_TINT;
}

void canvas_fade(Canvas canvas)
{
    Rgb screen = style_paper_colour(canvas.look.palette, PAPER_SCREEN);
    for (int y = 0; y < canvas.clip.height; y++)
        for (int x = 0; x < canvas.clip.width; x++) {
            Cell *cell = &clipped_row(&canvas, y)[x];
            bool wall = cell->paper == PAPER_WALL || cell->paper == PAPER_WALL_UNLIT;
            if (cell->back && !cell->front)
                cell->front = tint_of(style_ink_colour(canvas.look.palette, cell->ink));
            cell->front = faded(cell->front, screen);
            cell->back = faded(cell->back, screen);
            cell->ink = wall ? INK_WALL_UNLIT : INK_LINE;
            cell->paper = wall ? PAPER_WALL_UNLIT : PAPER_SCREEN;
            cell->hotspot = PRESS_NONE;
        }
}

void canvas_hotspot(Canvas canvas, uint32_t code)
{
    for (int y = 0; y < canvas.clip.height; y++)
        for (int x = 0; x < canvas.clip.width; x++)
            clipped_row(&canvas, y)[x].hotspot = code;
}

typedef struct {
    uint32_t code;
    int bytes, columns;
} Character;

/* The first character of text that is not empty, made safe. */
static inline Character first_character(const char *text)
{
    uint8_t byte = (uint8_t)text[0];
    if (byte < 0x80)
        return (Character){byte < ' ' || byte == 0x7f ? '?' : byte, 1, 1};

    uint32_t code;
    int bytes = utf8_decode(text, strnlen(text, UTF8_MAX_BYTES), &code);
    code = codepoint_is_safe(code) ? code : '?';
    return (Character){.code = code, .bytes = bytes, .columns = codepoint_columns(code)};
}

/* What restyles or joins emoji is left out, since terminals differ on how wide the result is. */
static void put_mark(const Canvas *canvas, int x, int y, uint32_t mark)
{
    enum { TEXT_STYLE = 0xfe0e, EMOJI_STYLE = 0xfe0f, JOINER = 0x200d };
    Cell *base = canvas_cell(canvas, x - 1, y);
    if (base && base->character == WIDE_TAIL)
        base = mark == JOINER ? NULL : canvas_cell(canvas, x - 2, y);
    for (int i = 0; base && mark != TEXT_STYLE && mark != EMOJI_STYLE && i < MAX_COMBINING; i++)
        if (base->marks[i] == 0) {
            base->marks[i] = mark;
            return;
        }
}

static void put(const Canvas *canvas, int x, int y, Ink ink, Character character)
{
    if (character.columns == 0) {
        put_mark(canvas, x, y, character.code);
        return;
    }
    Cell *first = canvas_cell(canvas, x, y),
         *last = canvas_cell(canvas, x + character.columns - 1, y);
    if (!first || !last)
        return;
    split_before(canvas, first, canvas->left + x);
    split_before(canvas, last + 1, canvas->left + x + character.columns);
    flatten(first);
    flatten(last);
    last->character = WIDE_TAIL;
    first->character = character.code;
    memset(first->marks, 0, sizeof first->marks);
    memset(last->marks, 0, sizeof last->marks);
    first->ink = last->ink = (uint16_t)ink;
}

int canvas_text(Canvas canvas, int x, int y, Ink ink, const char *text)
{
    while (*text) {
        Character character = first_character(text);
        put(&canvas, x, y, ink, character);
        x += character.columns;
        text += character.bytes;
    }
    return x;
}

int canvas_print(Canvas canvas, int x, int y, Ink ink, const char *format, ...)
{
    char text[PRINT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, x, y, ink, text);
}

int canvas_text_fit(Canvas canvas, int x, int y, int width, Ink ink, const char *text)
{
    if (text_columns(text) <= width)
        return canvas_text(canvas, x, y, ink, text);
    if (width < 1)
        return x;
    canvas_text(canvas_part(canvas, x, y, width - 1, 1), 0, 0, ink, text);
    return canvas_text(canvas, x + width - 1, y, ink, canvas_glyph(canvas, GLYPH_MORE));
}

int canvas_text_right(Canvas canvas, int right, int y, Ink ink, const char *text)
{
    int x = right - text_columns(text);
    canvas_text(canvas, x, y, ink, text);
    return x;
}

void canvas_text_centred(Canvas canvas, int y, Ink ink, const char *text)
{
    int x = max_int(0, (canvas.width - text_columns(text)) / 2);
    canvas_text_fit(canvas, x, y, canvas.width, ink, text);
}

void canvas_alarm_row(Canvas canvas, int y, const char *text)
{
    Canvas row = canvas_part(canvas, 0, y, canvas.width, 1);
    canvas_fill(row, PAPER_ALARM);
    canvas_text_centred(row, 0, INK_BRIGHT, text);
}

/* Where a row that starts at `text` ends. It always takes something. */
static const char *row_end(const char *text, int width)
{
    const char *at = text, *last_space = NULL;
    for (int columns = 0; *at && *at != '\n';) {
        Character character = first_character(at);
        if (*at == ' ' && at > text)
            last_space = at;
        columns += *at == KEY_QUOTE ? 0 : character.columns;
        if (columns > width && at > text)
            return last_space ? last_space : at;
        at += character.bytes;
    }
    return at;
}

static const char *next_row(const char *end)
{
    while (*end == ' ')
        end++;
    return *end == '\n' ? end + 1 : end;
}

int canvas_wrap(Canvas canvas, int x, int y, Ink ink, const char *text)
{
    int rows = 0;
    for (bool in_key = false; *text; rows++) {
        const char *end = row_end(text, canvas.width - x);
        for (int column = x; text < end;) {
            Character character = first_character(text);
            text += character.bytes;
            if (character.code == KEY_QUOTE) {
                in_key = !in_key;
                continue;
            }
            put(&canvas, column, y + rows, in_key ? INK_KEY : ink, character);
            column += character.columns;
        }
        text = next_row(end);
    }
    return rows;
}

int wrapped_rows(const char *text, int width)
{
    return canvas_wrap((Canvas){.width = width}, 0, 0, INK_PLAIN, text);
}

const char *canvas_picture(Canvas canvas, Picture picture)
{
    return canvas.look.ascii ? picture.ascii : picture.unicode;
}

const char *canvas_glyph(Canvas canvas, Glyph glyph)
{
    return canvas_picture(canvas, GLYPH_PICTURES[glyph]);
}

void canvas_rule(Canvas canvas, int x, int y, int width)
{
    Character line = first_character(canvas_glyph(canvas, GLYPH_ACROSS));
    for (int i = 0; i < width; i++)
        put(&canvas, x + i, y, INK_LINE, line);
}

void canvas_side_panel(Canvas canvas)
{
    canvas_fill(canvas, PAPER_PANEL);
    for (int y = 0; y < canvas.height; y++)
        canvas_text(canvas, 0, y, INK_LINE, canvas_glyph(canvas, GLYPH_DOWN));
}

Canvas canvas_box(Canvas canvas, const char *title)
{
    int right = canvas.width - 1, bottom = canvas.height - 1;
    canvas_fill(canvas, PAPER_PANEL);
    canvas_rule(canvas, 0, 0, right);
    canvas_rule(canvas, 0, bottom, right);
    for (int y = 0; y <= bottom; y++) {
        Glyph west = y == 0 ? GLYPH_TOP_LEFT : y == bottom ? GLYPH_BOTTOM_LEFT : GLYPH_DOWN;
        Glyph east = y == 0 ? GLYPH_TOP_RIGHT : y == bottom ? GLYPH_BOTTOM_RIGHT : GLYPH_DOWN;
        canvas_text(canvas, 0, y, INK_LINE, canvas_glyph(canvas, west));
        canvas_text(canvas, right, y, INK_LINE, canvas_glyph(canvas, east));
    }
    if (title) {
        canvas_text(canvas, 1, 0, INK_TITLE, " ");
        int end = canvas_text_fit(canvas, 2, 0, canvas.width - 4, INK_TITLE, title);
        canvas_text(canvas, end, 0, INK_TITLE, " ");
    }
    return canvas_part(canvas, 2, 1, canvas.width - 4, canvas.height - 2);
}

int canvas_bar(Canvas canvas, int x, int y, int width, Ink ink, int value, int most)
{
    int64_t full = most > 0 ? ((int64_t)value * width + most - 1) / most : 0;
    for (int i = 0; i < width; i++)
        canvas_text(canvas, x + i, y, i < full ? ink : INK_LINE,
                    canvas_glyph(canvas, i < full ? GLYPH_BAR_FULL : GLYPH_BAR_EMPTY));
    return x + width;
}

int canvas_hints(Canvas canvas, int x, int y, const KeyHint *hints, int count)
{
    for (const KeyHint *hint = hints; hint < hints + count; hint++) {
        char own_name[16];
        key_name(hint->code, own_name, sizeof own_name);
        const char *name = hint->name ? hint->name : own_name;
        if (!hint->text || !name[0])
            continue;
        int width = text_columns(name) + 1 + text_columns(hint->text);
        if (x + width > canvas.width)
            break;
        canvas_text(canvas, canvas_text(canvas, x, y, INK_KEY, name) + 1, y, INK_PLAIN, hint->text);
        canvas_hotspot(canvas_part(canvas, x, y, width, 1), hint->code);
        x += width + 2;
    }
    return x;
}
