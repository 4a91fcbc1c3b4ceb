#include "game/ui/terminal/direct_colour.h"

#include <string.h>

#include "game/base/text.h"

enum { LOWER_HALF = 0x2584 };

/* The longest for one cell: a move, a weight, two colours, a character and its marks. */
typedef struct {
    char bytes[96];
    size_t length;
} Sequence;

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

static void add_colour(Sequence *sequence, const char *which, Rgb colour)
{
    add_text(sequence, which);
    add_number(sequence, rgb_red(colour), ';');
    add_number(sequence, rgb_green(colour), ';');
    add_number(sequence, rgb_blue(colour), ';');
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

void direct_move(DirectPen *pen, int x, int y, Writer *out)
{
    Sequence sequence = {.length = 0};
    add_move(&sequence, pen, x, y);
    write_bytes(out, sequence.bytes, sequence.length);
}

static bool is_near(Rgb a, Rgb b)
{
    enum { UNNOTICED = 4 };
    return abs(rgb_red(a) - rgb_red(b)) <= UNNOTICED &&
           abs(rgb_green(a) - rgb_green(b)) <= UNNOTICED &&
           abs(rgb_blue(a) - rgb_blue(b)) <= UNNOTICED;
}

/* Takes the pen's own colours where those will do. Returns for how many they will. */
static int make_do(const DirectPen *pen, Appearance *look)
{
    bool front = pen->has_front && is_near(pen->appearance.foreground, look->foreground);
    bool back = pen->has_back && is_near(pen->appearance.background, look->background);
    look->foreground = front ? pen->appearance.foreground : look->foreground;
    look->background = back ? pen->appearance.background : look->background;
    return front + back;
}

/* A colour is 17 bytes. So two pixels are drawn by whichever character needs the fewest, and in a
 * gradient a colour that nobody could tell from the last is not sent. */
static uint32_t cheapest_pixels(const DirectPen *pen, Appearance *look)
{
    Appearance turned = {.foreground = look->background, .background = look->foreground};
    if (is_near(look->foreground, look->background)) {
        make_do(pen, look);
        return ' ';
    }
    if (make_do(pen, &turned) <= make_do(pen, look))
        return UPPER_HALF;
    *look = turned;
    return LOWER_HALF;
}

static void add_appearance(Sequence *sequence, DirectPen *pen, Appearance wanted, bool is_blank)
{
    Appearance *set = &pen->appearance;
    size_t start = sequence->length;
    add_text(sequence, "\033[");
    if (!is_blank && !(pen->has_weight && set->bold == wanted.bold))
        add_text(sequence, wanted.bold ? "1;" : "22;");
    if (!is_blank && !(pen->has_front && set->foreground == wanted.foreground))
        add_colour(sequence, "38;2;", wanted.foreground);
    if (!(pen->has_back && set->background == wanted.background))
        add_colour(sequence, "48;2;", wanted.background);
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

static void paint_cell(DirectPen *pen, const Canvas *frame, int x, int y, Writer *out)
{
    const Cell *cell = &frame->cells[y * frame->stride + x];
    Appearance look = style_appearance(frame->look.palette, DEPTH_24_BIT, cell_colouring(cell));
    uint32_t character = cell->character == UPPER_HALF && cell->front ? cheapest_pixels(pen, &look)
                                                                      : cell->character;
    Sequence sequence;
    sequence.length = 0;
    add_move(&sequence, pen, x, y);
    add_appearance(&sequence, pen, look, character == ' ' && !cell->marks[0]);
    add_character(&sequence, character);
    for (int i = 0; i < MAX_COMBINING && cell->marks[i]; i++)
        add_character(&sequence, cell->marks[i]);
    write_bytes(out, sequence.bytes, sequence.length);

    /* Terminals differ on where the cursor is after the last column, and after a wide character. */
    pen->x++;
    pen->placed = pen->x < frame->width && cell[1].character != WIDE_TAIL;
}

void direct_paint(DirectPen *pen, Cell *shown, Canvas frame, Writer *out)
{
    size_t row_size = (size_t)frame.width * sizeof *shown;
    for (int y = 0; y < frame.height; y++, shown += frame.width) {
        const Cell *row = &frame.cells[y * frame.stride];
        if (memcmp(shown, row, row_size) == 0)
            continue;
        for (int x = 0; x < frame.width; x++)
            if (row[x].character != WIDE_TAIL && !cell_looks_same(&row[x], &shown[x]))
                paint_cell(pen, &frame, x, y, out);
        memcpy(shown, row, row_size);
    }
}
