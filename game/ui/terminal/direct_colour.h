/* Cells to escape sequences, in 256 colours or 24 bits. For 24 bits ncurses needs a `-direct`
 * entry, a pair for each two colours, and a terminal, which a cast has not; for 256 it takes five
 * times as long. Every terminal that has such colour takes the same few sequences of ECMA-48. */
#pragma once

#include "game/base/bytes.h"
#include "game/ui/canvas.h"

/* What a terminal has been told. When new, nothing is known of it. */
typedef struct DirectScreen DirectScreen;

DirectScreen *direct_open(int width, int height);
void direct_free(DirectScreen *screen);

/* Appends the cells that look other than the terminal shows them. Every frame has the screen's size
 * and the same Look. */
void direct_paint(DirectScreen *screen, Canvas frame, Writer *out);
void direct_move(DirectScreen *screen, int x, int y, Writer *out);
