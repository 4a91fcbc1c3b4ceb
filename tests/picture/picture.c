/* Plays up to the moment after an entry, and prints that screen as SVG. */
#include <stdio.h>

#include "tests/support/frozen.h"
#include "tests/support/playing.h"

enum { COLUMNS = 160, ROWS = 50, PIXELS = 2 * ROWS * COLUMNS, SCALE = 10, PAINTED = 1 << 24 };
enum { UPPER_HALF = 0x2580, LOWER_HALF = 0x2584, FULL_BLOCK = 0x2588 };

/* A font leaves gaps between blocks, so they are painted and not written. */
static bool is_block(TtyCell cell)
{
    return cell.codepoint == UPPER_HALF || cell.codepoint == LOWER_HALF ||
           cell.codepoint == FULL_BLOCK;
}

static unsigned pixel_of(TtyCell cell, bool lower)
{
    return is_block(cell) && cell.codepoint != (lower ? UPPER_HALF : LOWER_HALF) ? cell.ink
                                                                                 : cell.paper;
}

/* As far along the row as its colour lasts. Those pixels are then PAINTED. */
static void print_stroke(unsigned *pixels, int start)
{
    unsigned colour = pixels[start];
    int x = start % COLUMNS, length = 0;
    while (x + length < COLUMNS && pixels[start + length] == colour)
        pixels[start + length++] = PAINTED;
    printf("M%d %dh%d", x, start / COLUMNS, length);
}

/* One path for each colour, of strokes along the rows. */
static void print_pixels(Tty *tty)
{
    static unsigned pixels[PIXELS];
    for (int i = 0; i < PIXELS; i++)
        pixels[i] = pixel_of(tty_cell(tty, i % COLUMNS, i / COLUMNS / 2), i / COLUMNS % 2);
    printf("<g transform='scale(%d) translate(0 .5)' shape-rendering='crispEdges'>\n", SCALE);
    for (int first = 0; first < PIXELS; first++) {
        unsigned colour = pixels[first];
        if (colour == PAINTED)
            continue;
        printf("<path stroke='#%06x' d='", colour);
        for (int at = first; at < PIXELS; at++)
            if (pixels[at] == colour)
                print_stroke(pixels, at);
        puts("'/>");
    }
    puts("</g>");
}

static void print_text(Tty *tty, int y)
{
    for (int x = 0; x < COLUMNS; x++) {
        TtyCell cell = tty_cell(tty, x, y);
        if (cell.codepoint != ' ' && !is_block(cell))
            printf("<text x='%d' y='%d' fill='#%06x'%s>&#%u;</text>", x * SCALE, 2 * y * SCALE + 15,
                   cell.ink, cell.bold ? " font-weight='bold'" : "", cell.codepoint);
    }
    putchar('\n');
}

int main(void)
{
    Tty *tty = tty_start((TtyOptions){
        .arguments = {"play", FROZEN("bank"), "--no-briefing", "--seed", "3", "--bots", "3"},
        .environment = {"COLORTERM=truecolor"},
        .width = COLUMNS,
        .height = ROWS});
    tty_wait_for(tty, "q stack on a door");
    tty_do(tty, "z", "sneak");
    playing_click_on(tty, "━━");
    tty_wait_for(tty, "Space pick");
    tty_do(tty, " ", "Space ease open");
    tty_do(tty, " ", "Space go in");
    tty_do(tty, " ", "q stack on a door");
    playing_idle(tty, 1000);
    tty_do(tty, "q", "g crack and bang");
    tty_wait_for(tty, "stacked");
    tty_do(tty, "g", "Flashbang:");
    tty_do(tty, "g ", "Space cuff");
    tty_do(tty, "zc", "Hands up!");
    playing_idle(tty, 500);

    printf(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' width='%d' font-size='16.6' "
        "font-family='DejaVu Sans Mono,Menlo,Consolas,monospace'>\n",
        COLUMNS * SCALE, 2 * ROWS * SCALE, COLUMNS * SCALE);
    print_pixels(tty);
    for (int y = 0; y < ROWS; y++)
        print_text(tty, y);
    puts("</svg>");
    tty_close(tty);
    return 0;
}
