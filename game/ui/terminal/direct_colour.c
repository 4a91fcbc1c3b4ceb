#include "game/ui/terminal/direct_colour.h"

#include <string.h>

#include "game/base/memory.h"
#include "game/base/text.h"

enum { LOWER_HALF = 0x2584 };

typedef struct {
    bool placed, has_front, has_back, has_weight;
    int x, y;
    Appearance appearance;
} DirectPen;

/* A colour in 24 bits is 17 bytes, so among shades one that is near the last will do. */
typedef enum { FIDELITY_EXACT, FIDELITY_NEAR } Fidelity;

/* A cell as the terminal shows it. Two pixels are UPPER_HALF, however they were sent. */
typedef struct {
    uint32_t character; /* 0 if it is not known, or has marks */
    Appearance appearance;
    Fidelity fidelity;
} Imprint;

struct DirectScreen {
    DirectPen pen;
    Cell *last_frame;
    Imprint *imprints;
};

/* The longest for one cell: a move, a weight, two colours, a character and its marks. */
typedef struct {
    char bytes[96];
    size_t length;
} Sequence;

DirectScreen *direct_open(int width, int height)
{
    size_t area = (size_t)width * (size_t)height;
    DirectScreen *screen = memory_alloc(1, sizeof *screen);
    screen->last_frame = memory_alloc(area, sizeof(Cell));
    screen->imprints = memory_alloc(area, sizeof(Imprint));
    return screen;
}

void direct_free(DirectScreen *screen)
{
    if (!screen)
        return;
    free(screen->last_frame);
    free(screen->imprints);
    free(screen);
}

static void add_text(Sequence *sequence, const char *text)
{
    while (*text)
        sequence->bytes[sequence->length++] = *text++;
}

/* A frame has tens of thousands of these, for which printf is too slow. */
static void add_number(Sequence *sequence, int number, char then)
{
    if (number >= 100)
        sequence->bytes[sequence->length++] = (char)('0' + number / 100);
    if (number >= 10)
        sequence->bytes[sequence->length++] = (char)('0' + number / 10 % 10);
    sequence->bytes[sequence->length++] = (char)('0' + number % 10);
    sequence->bytes[sequence->length++] = then;
}

static void add_colour(Sequence *sequence, const char *which, ColourDepth depth, int colour)
{
    add_text(sequence, which);
    if (depth == DEPTH_24_BIT) {
        add_text(sequence, "8;2;");
        add_number(sequence, rgb_red(colour), ';');
        add_number(sequence, rgb_green(colour), ';');
        add_number(sequence, rgb_blue(colour), ';');
    } else {
        add_text(sequence, "8;5;");
        add_number(sequence, colour, ';');
    }
}

static void add_move(Sequence *sequence, DirectPen *pen, int x, int y)
{
    bool on_the_row = pen->placed && pen->y == y && pen->x <= x;
    if (on_the_row && pen->x == x)
        return;
    add_text(sequence, "\033[");
    if (!on_the_row)
        add_number(sequence, y + 1, ';');
    add_number(sequence, on_the_row ? x - pen->x : x + 1, on_the_row ? 'C' : 'H');
    pen->placed = true;
    pen->x = x;
    pen->y = y;
}

void direct_move(DirectScreen *screen, int x, int y, Writer *out)
{
    Sequence sequence = {.length = 0};
    add_move(&sequence, &screen->pen, x, y);
    write_bytes(out, sequence.bytes, sequence.length);
}

/* What is lost among shades shows as a ghost on a panel, or on any even stretch of colour. */
static Fidelity fidelity_at(const Canvas *frame, int x, int y)
{
    enum { EVEN_STRETCH = 8 };
    const Cell *row = &frame->cells[y * frame->stride];
    if (frame->look.depth != DEPTH_24_BIT || !row[x].back)
        return FIDELITY_EXACT;
    int first = x, end = x + 1;
    while (end - first < EVEN_STRETCH && first > 0 && cell_looks_same(&row[first - 1], &row[x]))
        first--;
    while (end - first < EVEN_STRETCH && end < frame->width && cell_looks_same(&row[end], &row[x]))
        end++;
    return end - first < EVEN_STRETCH ? FIDELITY_NEAR : FIDELITY_EXACT;
}

static bool is_near(Fidelity fidelity, int a, int b)
{
    enum { UNNOTICED_RED = 5, UNNOTICED_GREEN = 4, UNNOTICED_BLUE = 7 };
    return a == b || (fidelity == FIDELITY_NEAR && abs(rgb_red(a) - rgb_red(b)) <= UNNOTICED_RED &&
                      abs(rgb_green(a) - rgb_green(b)) <= UNNOTICED_GREEN &&
                      abs(rgb_blue(a) - rgb_blue(b)) <= UNNOTICED_BLUE);
}

static bool looks_alike(Fidelity fidelity, Imprint a, Imprint b)
{
    return a.character != 0 && a.character == b.character &&
           a.appearance.bold == b.appearance.bold &&
           is_near(fidelity, a.appearance.foreground, b.appearance.foreground) &&
           is_near(fidelity, a.appearance.background, b.appearance.background);
}

static Imprint pixels(int upper, int lower)
{
    return (Imprint){.character = UPPER_HALF,
                     .appearance = {.foreground = upper, .background = lower}};
}

static Imprint imprint_of(uint32_t character, Appearance look)
{
    return character == ' '          ? pixels(look.background, look.background)
           : character == UPPER_HALF ? pixels(look.foreground, look.background)
           : character == LOWER_HALF ? pixels(look.background, look.foreground)
                                     : (Imprint){.character = character, .appearance = look};
}

/* Takes the pen's own colours where those will do. Returns for how many they will. */
static int make_do(const DirectPen *pen, Fidelity fidelity, Appearance *look)
{
    bool front = pen->has_front && is_near(fidelity, pen->appearance.foreground, look->foreground);
    bool back = pen->has_back && is_near(fidelity, pen->appearance.background, look->background);
    look->foreground = front ? pen->appearance.foreground : look->foreground;
    look->background = back ? pen->appearance.background : look->background;
    return front + back;
}

/* The character that draws two pixels with the fewest new colours. */
static uint32_t cheapest_pixels(const DirectPen *pen, Fidelity fidelity, Appearance *look)
{
    Appearance turned = {.foreground = look->background, .background = look->foreground};
    if (is_near(fidelity, look->foreground, look->background)) {
        make_do(pen, fidelity, look);
        return ' ';
    }
    if (make_do(pen, fidelity, &turned) <= make_do(pen, fidelity, look))
        return UPPER_HALF;
    *look = turned;
    return LOWER_HALF;
}

static void add_appearance(Sequence *sequence, DirectPen *pen, ColourDepth depth, Appearance wanted,
                           bool is_blank)
{
    Appearance *set = &pen->appearance;
    size_t start = sequence->length;
    add_text(sequence, "\033[");
    if (!is_blank && !(pen->has_weight && set->bold == wanted.bold))
        add_text(sequence, wanted.bold ? "1;" : "22;");
    if (!is_blank && !(pen->has_front && set->foreground == wanted.foreground))
        add_colour(sequence, "3", depth, wanted.foreground);
    if (!(pen->has_back && set->background == wanted.background))
        add_colour(sequence, "4", depth, wanted.background);
    if (sequence->bytes[sequence->length - 1] == ';')
        sequence->bytes[sequence->length - 1] = 'm';
    else
        sequence->length = start;

    pen->has_back = true;
    set->background = wanted.background;
    if (!is_blank) {
        pen->has_front = pen->has_weight = true;
        *set = wanted;
    }
}

static void add_character(Sequence *sequence, uint32_t character)
{
    sequence->length += (size_t)codepoint_to_utf8(character, sequence->bytes + sequence->length);
}

static void paint_cell(DirectScreen *screen, const Canvas *frame, int x, int y, Fidelity fidelity,
                       Writer *out)
{
    DirectPen *pen = &screen->pen;
    ColourDepth depth = frame->look.depth;
    const Cell *cell = &frame->cells[y * frame->stride + x];
    Imprint *shown = &screen->imprints[y * frame->width + x];
    Appearance look = style_appearance(frame->look.palette, depth, cell_colouring(cell));
    uint32_t character = cell->character;
    bool has_marks = cell->marks[0] != 0;
    if (!has_marks && looks_alike(fidelity, *shown, imprint_of(character, look)))
        return;
    if (character == UPPER_HALF && cell->front)
        character = cheapest_pixels(pen, fidelity, &look);
    *shown = has_marks ? (Imprint){0} : imprint_of(character, look);

    Sequence sequence;
    sequence.length = 0;
    add_move(&sequence, pen, x, y);
    add_appearance(&sequence, pen, depth, look, character == ' ' && !has_marks);
    add_character(&sequence, character);
    for (int i = 0; i < MAX_COMBINING && cell->marks[i]; i++)
        add_character(&sequence, cell->marks[i]);
    write_bytes(out, sequence.bytes, sequence.length);

    /* Terminals differ on where the cursor is after the last column, and after a wide character. */
    pen->x++;
    pen->placed = pen->x < frame->width && cell[1].character != WIDE_TAIL;
}

/* One that has not changed is sent again if it was only near, and now has to be exact. */
static void update_cell(DirectScreen *screen, const Canvas *frame, int x, int y, Writer *out)
{
    const Cell *cell = &frame->cells[y * frame->stride + x];
    Imprint *shown = &screen->imprints[y * frame->width + x];
    if (cell->character == WIDE_TAIL) {
        *shown = (Imprint){0};
        return;
    }
    bool changed = !cell_looks_same(cell, &screen->last_frame[y * frame->width + x]);
    if (!changed && shown->fidelity == FIDELITY_EXACT)
        return;
    Fidelity fidelity = fidelity_at(frame, x, y);
    if (changed || fidelity == FIDELITY_EXACT)
        paint_cell(screen, frame, x, y, fidelity, out);
    shown->fidelity = fidelity;
}

void direct_paint(DirectScreen *screen, Canvas frame, Writer *out)
{
    size_t row_size = (size_t)frame.width * sizeof(Cell);
    for (int y = 0; y < frame.height; y++) {
        const Cell *row = &frame.cells[y * frame.stride];
        Cell *last = &screen->last_frame[y * frame.width];
        if (memcmp(last, row, row_size) == 0)
            continue;
        for (int x = 0; x < frame.width; x++)
            update_cell(screen, &frame, x, y, out);
        memcpy(last, row, row_size);
    }
}
