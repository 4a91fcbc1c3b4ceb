/* Plays up to the moment after a flashbang, and prints that screen as SVG. */
#include <stdio.h>

#include "tests/support/terminal.h"

enum { COLUMNS = 80, ROWS = 24, CELL_WIDTH = 10, CELL_HEIGHT = 20, FULL_BLOCK = 0x2588 };

/* A font leaves gaps between blocks, so they are painted as paper. */
static unsigned paper_of(TtyCell cell)
{
    return cell.codepoint == FULL_BLOCK ? cell.ink : cell.paper;
}

static void print_paper(Tty *tty, int y)
{
    for (int start = 0, end = 0; start < COLUMNS; start = end) {
        unsigned paper = paper_of(tty_cell(tty, start, y));
        while (end < COLUMNS && paper_of(tty_cell(tty, end, y)) == paper)
            end++;
        printf("<rect x='%d' y='%d' width='%d' height='%d' fill='#%06x'/>", start * CELL_WIDTH,
               y * CELL_HEIGHT, (end - start) * CELL_WIDTH, CELL_HEIGHT, paper);
    }
    putchar('\n');
}

static void print_ink(Tty *tty, int y)
{
    for (int x = 0; x < COLUMNS; x++) {
        TtyCell cell = tty_cell(tty, x, y);
        if (cell.codepoint != ' ' && cell.codepoint != FULL_BLOCK)
            printf("<text x='%d' y='%d' fill='#%06x'%s>&#%u;</text>", x * CELL_WIDTH,
                   y * CELL_HEIGHT + 15, cell.ink, cell.bold ? " font-weight='bold'" : "",
                   cell.codepoint);
    }
    putchar('\n');
}

int main(void)
{
    Tty *tty = TTY_RUN("play", "flat", "--no-briefing", "--seed", "2", "--bots", "2");
    tty_wait_for(tty, "q stack on a door");
    tty_do(tty, "zq", "g crack and bang");
    tty_do(tty, "g", "Flashbang:");
    tty_do(tty, "g ", "Space cuff");
    tty_wait_for(tty, "stun 3.");

    printf(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' width='%d' font-size='16.6' "
        "font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' shape-rendering='crispEdges'>\n",
        COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT, COLUMNS * CELL_WIDTH);
    for (int y = 0; y < ROWS; y++)
        print_paper(tty, y);
    for (int y = 0; y < ROWS; y++)
        print_ink(tty, y);
    puts("</svg>");
    tty_close(tty);
    return 0;
}
