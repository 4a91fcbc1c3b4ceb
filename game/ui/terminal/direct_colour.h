/* Cells to escape sequences in 24-bit colour. ncurses can do this only where a `-direct` entry is
 * installed, with a pair for each two colours, and only for a terminal; a cast has none. Every
 * terminal that has such colour takes the same few sequences of ECMA-48. */
#pragma once

#include "game/base/bytes.h"
#include "game/ui/canvas.h"

/* What the terminal has last been told. Zeroed, nothing is known of it. */
typedef struct {
    bool placed, has_front, has_back, has_weight;
    int x, y;
    Appearance appearance;
} DirectPen;

/* Appends the cells that differ from those in `shown`, and brings that up to date. */
void direct_paint(DirectPen *pen, Cell *shown, Canvas frame, Writer *out);
void direct_move(DirectPen *pen, int x, int y, Writer *out);
