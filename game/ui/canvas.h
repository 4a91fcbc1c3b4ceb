/* A grid of cells to draw on. A Canvas is a small value that stands for a rectangle of the grid,
 * counted from 0,0 at its own top left; whatever falls outside is clipped. Text keeps the Paper
 * that is under it. */
#pragma once

#include <stdint.h>

#include "game/base/geometry.h"
#include "game/ui/style.h"

/* Thai and Hindi put two marks on one letter. */
enum { WIDE_TAIL = 0, MAX_COMBINING = 2 };
/* A cell of this is two pixels: `front` above `back`. */
enum { UPPER_HALF = 0x2580 };

/* It has no padding, so that rows can be compared as bytes. */
typedef struct {
    uint32_t character;            /* WIDE_TAIL in the right half of a wide one */
    uint32_t marks[MAX_COMBINING]; /* combining characters, or 0 */
    uint32_t hotspot;              /* the key that a click here stands for, or 0 */
    uint16_t ink, paper;
    Tint front, back;
} Cell;

/* The terminal's own, which screen readers and magnifiers follow even when it is not shown. */
typedef struct {
    int x, y;
    bool shown;
} Cursor;

typedef struct {
    Cursor *cursor; /* NULL off the screen */
    Cell *cells;
    int stride;
    int left, top, width, height; /* in the grid */
    Rect clip;                    /* likewise */
    Look look;
} Canvas;

/* The whole of a grid of width × height cells. */
Canvas canvas_over(Cell *cells, int width, int height, Look look);
/* It may reach past the edges, which is how to scroll. */
Canvas canvas_part(Canvas canvas, int x, int y, int width, int height);
/* At most that large. */
Canvas canvas_centred(Canvas canvas, int width, int height);
/* NULL when clipped. */
Cell *canvas_cell(const Canvas *canvas, int x, int y);

static inline Colouring cell_colouring(const Cell *cell)
{
    return (Colouring){cell->ink, cell->paper, cell->front, cell->back};
}

bool cell_looks_same(const Cell *a, const Cell *b);

/* Puts the cursor there, unless that is clipped. The last call of a frame wins. */
void canvas_rest_cursor(Canvas canvas, int x, int y);

/* Blanks it. */
void canvas_fill(Canvas canvas, Paper paper);
/* Changes only the Paper. */
void canvas_shade(Canvas canvas, Paper paper);
/* Gives what is drawn these colours. */
void canvas_tint(Canvas canvas, Rgb front, Rgb back);
/* Mixes that many percent of a colour into one pixel, of which a cell has two, one above the other.
 * Under text, and in ASCII, it can only colour the whole cell. */
void canvas_blend(const Canvas *canvas, int x, int pixel_y, Rgb colour, int percent);
/* Pushes what is drawn into the background, as behind a box. */
void canvas_fade(Canvas canvas);
/* A click on it then comes as that key. For the items of a list, use PRESS_ITEM + n. */
void canvas_hotspot(Canvas canvas, uint32_t code);

/* These take any bytes, and return the x after the text. */
int canvas_text(Canvas canvas, int x, int y, Ink ink, const char *text);
int canvas_print(Canvas canvas, int x, int y, Ink ink, const char *format, ...) PRINTF_LIKE(5, 6);
/* In at most `width` columns, ending in GLYPH_MORE if it is cut. */
int canvas_text_fit(Canvas canvas, int x, int y, int width, Ink ink, const char *text);
/* Ends just before `right`, and returns where it begins. */
int canvas_text_right(Canvas canvas, int right, int y, Ink ink, const char *text);
void canvas_text_centred(Canvas canvas, int y, Ink ink, const char *text);
/* A warning across the whole of that row. */
void canvas_alarm_row(Canvas canvas, int y, const char *text);
/* From row y, between x and the right edge, breaking at spaces and at '\n'. What stands in
 * `backquotes` is drawn as a key. Returns the rows that it takes, clipped or not. */
int canvas_wrap(Canvas canvas, int x, int y, Ink ink, const char *text);
int wrapped_rows(const char *text, int width);

const char *canvas_picture(Canvas canvas, Picture picture);
const char *canvas_glyph(Canvas canvas, Glyph glyph);
/* A line across, from x. */
void canvas_rule(Canvas canvas, int x, int y, int width);
/* Fills it, with a line down its first column. */
void canvas_side_panel(Canvas canvas);
/* Fills and frames it, and returns the inside, less a column of margin on each side. The title may
 * be NULL. */
Canvas canvas_box(Canvas canvas, const char *title);
/* Anything above 0 shows. Returns the x after it. */
int canvas_bar(Canvas canvas, int x, int y, int width, Ink ink, int value, int most);

typedef struct {
    uint32_t code; /* a click on the hint presses it; PRESS_NONE if it is not one key */
    const char *text;
    const char *name; /* instead of the key's own: "Arrows" */
} KeyHint;

/* "Space open  b breach", for as many as fit. Those with no text or no key are left out. Returns
 * the x after them. */
int canvas_hints(Canvas canvas, int x, int y, const KeyHint *hints, int count);
