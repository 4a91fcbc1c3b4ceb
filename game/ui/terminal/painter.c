#include "game/ui/terminal/painter.h"

#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>

#include "game/base/memory.h"
#include "game/base/text.h"
#include "game/ui/terminal/direct_colour.h"
#include "game/ui/terminal/terminfo.h"

/* ncurses writes to a pipe, which is emptied before it can fill. */
enum { CELLS_PER_FLUSH = 400 };

typedef struct {
    bool known;
    attr_t attributes;
    int pair;
} Pen;

struct Painter {
    SCREEN *screen;
    FILE *sink;
    int drain;
    bool utf8, modern, entered, cursor_shown;
    ColourDepth depth; /* of its entry in terminfo */
    bool claims_24_bit;
    Look look; /* of the latest frame */
    DirectScreen *direct;
    Pen pens[INK_COUNT][PAPER_COUNT]; /* these two are for ncurses */
    Cell *shown;
    int width, height;
};

static const char *capability(const char *name)
{
    const char *text = tigetstr(name);
    return text && (intptr_t)text != -1 ? text : "";
}

/* Less its $<delays>, which only a terminal on a slow line needs. */
static void write_capability(Writer *out, const char *name)
{
    for (const char *text = capability(name); *text; text++) {
        if (text[0] == '$' && text[1] == '<' && strchr(text, '>'))
            text = strchr(text, '>');
        else
            write_u8(out, (uint8_t)*text);
    }
}

static SCREEN *open_screen(FILE *sink)
{
    const char *kinds[] = {getenv("TERM"), "xterm-256color", "xterm", "vt100"};
    /* Exported LINES and COLUMNS would freeze the size. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        SCREEN *screen =
            terminfo_has(kinds[i], fileno(sink)) ? newterm(kinds[i], sink, stdin) : NULL;
        if (screen)
            return screen;
    }
    return NULL;
}

static ColourDepth start_colours(void)
{
    if (!has_colors() || start_color() == ERR)
        return DEPTH_MONO;
    use_default_colors();
    /* A direct-colour terminal would read a palette's numbers as shades of blue, and a few have
     * sequences of their own for 256. */
    return COLORS == 256 && strstr(capability("setaf"), "38") ? DEPTH_256 : DEPTH_8;
}

static bool claims_24_bit(void)
{
    const char *claim = getenv("COLORTERM");
    return COLORS > 256 ||
           (claim && (strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0));
}

ColourDepth painter_depth(const Painter *painter, ColourDepth wanted)
{
    const char *refused = getenv("NO_COLOR");
    if (wanted == DEPTH_COUNT && ((refused && refused[0]) || painter->depth == DEPTH_MONO))
        return DEPTH_MONO;
    if (wanted == DEPTH_COUNT)
        return painter->claims_24_bit && painter->modern ? DEPTH_24_BIT : painter->depth;
    return wanted >= DEPTH_256 || wanted < painter->depth ? wanted : painter->depth;
}

static void drain(Painter *painter, Writer *out)
{
    uint8_t bytes[16384];
    ssize_t count;
    do {
        count = read(painter->drain, bytes, sizeof bytes);
        if (count > 0 && out)
            write_bytes(out, bytes, (size_t)count);
    } while (count == (ssize_t)sizeof bytes);
}

Painter *painter_open(Failure *why)
{
    int ends[2];
    if (pipe(ends) != 0) {
        fail_with(why, "too many files are open");
        return NULL;
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    setlocale(LC_CTYPE, "");
    Painter *painter = memory_alloc(1, sizeof *painter);
    painter->drain = ends[0];
    painter->sink = fdopen(ends[1], "w");
    painter->utf8 = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    painter->screen = painter->sink ? open_screen(painter->sink) : NULL;
    if (!painter->screen || !capability("cup")[0]) {
        fail_with(why, "this terminal (TERM=%s) cannot be drawn on; try TERM=xterm",
                  getenv("TERM") ? getenv("TERM") : "");
        painter_free(painter);
        return NULL;
    }
    painter->depth = start_colours();
    painter->claims_24_bit = claims_24_bit();
    painter->modern = strncmp(termname(), "vt", 2) != 0 || strncmp(termname(), "vte", 3) == 0;
    painter->modern &= strncmp(termname(), "linux", 5) != 0;
    nonl();
    typeahead(-1);
    refresh();
    drain(painter, NULL);
    return painter;
}

void painter_free(Painter *painter)
{
    if (painter->screen) {
        endwin();
        delscreen(painter->screen);
    }
    if (painter->sink)
        fclose(painter->sink);
    close(painter->drain);
    direct_free(painter->direct);
    free(painter->shown);
    free(painter);
}

bool painter_is_modern(const Painter *painter)
{
    return painter->modern;
}

bool painter_has_unicode(const Painter *painter)
{
    return painter->utf8 && painter->modern;
}

void painter_enter(Painter *painter, Writer *out)
{
    write_capability(out, "sgr0");
    if (!painter->entered)
        write_capability(out, "smcup");
    write_capability(out, "civis");
    painter->entered = true;
    painter->cursor_shown = false;
}

void painter_leave(Painter *painter, Writer *out)
{
    painter_ending(painter, out);
    painter->entered = false;
}

void painter_start(Painter *painter, int width, int height, Writer *out)
{
    free(painter->shown);
    painter->shown = memory_alloc((size_t)width * (size_t)height, sizeof(Cell));
    direct_free(painter->direct);
    painter->direct = direct_open(width, height);
    painter->width = width;
    painter->height = height;

    /* ncurses knows nothing of the colours that were set without it. */
    if (painter->look.depth >= DEPTH_256)
        write_capability(out, "sgr0");
    resize_term(height, width);
    erase();
    clearok(curscr, TRUE);
    refresh();
    drain(painter, out);
}

void painter_ending(const Painter *painter, Writer *out)
{
    write_capability(out, "sgr0");
    if (painter->depth != DEPTH_MONO)
        write_capability(out, "op");
    write_capability(out, capability("rmcup")[0] ? "rmcup" : "clear");
    write_capability(out, "cnorm");
}

static const Pen *pen_for(Painter *painter, const Cell *cell)
{
    Pen *pen = &painter->pens[cell->ink][cell->paper];
    if (!pen->known) {
        Appearance look =
            style_appearance(painter->look.palette, painter->look.depth, cell_colouring(cell));
        pen->known = true;
        pen->attributes =
            (look.bold ? A_BOLD : 0) | (look.dim ? A_DIM : 0) | (look.reverse ? A_REVERSE : 0);
        pen->pair = painter->look.depth == DEPTH_MONO
                        ? 0
                        : max_int(0, alloc_pair(look.foreground, look.background));
    }
    return pen;
}

/* The locale may lack a character, or give it another width than the layout did. */
static bool can_show(const Painter *painter, uint32_t character, int width)
{
    return character < 0x80 || (painter->utf8 && wcwidth((wchar_t)character) == width);
}

static void paint_cell(Painter *painter, const Cell *cell, int x, int y)
{
    int width = x + 1 < painter->width && cell[1].character == WIDE_TAIL ? 2 : 1;
    bool shown = can_show(painter, cell->character, width);
    wchar_t text[MAX_COMBINING + 2] = {shown ? (wchar_t)cell->character : L'?'};
    for (int i = 0; i < MAX_COMBINING && can_show(painter, cell->marks[i], 0); i++)
        text[i + 1] = (wchar_t)cell->marks[i];
    const Pen *pen = pen_for(painter, cell);
    cchar_t painted[2];
    setcchar(&painted[0], text, pen->attributes, (short)pen->pair, NULL);
    painted[1] = painted[0];
    mvadd_wchnstr(y, x, painted, shown ? 1 : width);
}

/* Returns how many cells it changed. */
static int paint_row(Painter *painter, const Cell *row, int y)
{
    Cell *shown = &painter->shown[y * painter->width];
    size_t size = (size_t)painter->width * sizeof *row;
    if (memcmp(shown, row, size) == 0)
        return 0;
    int changed = 0;
    for (int x = 0; x < painter->width; x++)
        if (row[x].character != WIDE_TAIL && !cell_looks_same(&row[x], &shown[x])) {
            paint_cell(painter, &row[x], x, y);
            changed++;
        }
    memcpy(shown, row, size);
    return changed;
}

static void paint_by_ncurses(Painter *painter, const Cell *cells, Cursor cursor, Writer *out)
{
    for (int y = 0, changed = 0; y < painter->height; y++) {
        changed += paint_row(painter, &cells[y * painter->width], y);
        if (changed >= CELLS_PER_FLUSH || y == painter->height - 1) {
            move(cursor.y, cursor.x);
            refresh();
            drain(painter, out);
            changed = 0;
        }
    }
}

/* Without UTF-8, the terminal must be sent nothing but ASCII. */
static void keep_to_ascii(Canvas frame)
{
    for (Cell *cell = frame.cells; cell < frame.cells + frame.width * frame.height; cell++) {
        cell->character =
            cell->character == WIDE_TAIL || cell->character > '~' ? '?' : cell->character;
        memset(cell->marks, 0, sizeof cell->marks);
    }
}

void painter_paint(Painter *painter, Canvas frame, Cursor cursor, Writer *out)
{
    if (frame.look.palette != painter->look.palette || frame.look.depth != painter->look.depth) {
        painter_start(painter, painter->width, painter->height, out);
        painter->look = frame.look;
        memset(painter->pens, 0, sizeof painter->pens);
    }
    cursor.x = min_int(cursor.x, painter->width - 1);
    cursor.y = min_int(cursor.y, painter->height - 1);
    if (frame.look.depth >= DEPTH_256) {
        if (!painter->utf8)
            keep_to_ascii(frame);
        direct_paint(painter->direct, frame, out);
        direct_move(painter->direct, cursor.x, cursor.y, out);
    } else {
        paint_by_ncurses(painter, frame.cells, cursor, out);
    }
    if (cursor.shown != painter->cursor_shown)
        write_capability(out, cursor.shown ? "cnorm" : "civis");
    painter->cursor_shown = cursor.shown;
}
