/* Cells to escape sequences: by ncurses, or from 256 colours up by direct_colour.h. It writes into
 * a buffer and never to the terminal, where a write could block. */
#pragma once

#include "game/base/files.h"
#include "game/ui/canvas.h"

typedef struct Painter Painter;

/* For $TERM, or for the nearest kind that is known here. */
Painter *painter_open(Failure *why);
void painter_free(Painter *painter);

/* Whether the locale and the terminal can show the pictures that are not ASCII. */
bool painter_has_unicode(const Painter *painter);
/* Whether it is a kind of terminal that may be sent xterm's private modes. */
bool painter_is_modern(const Painter *painter);

/* The most that it can show: by $NO_COLOR, $COLORTERM and $TERM, or else as `wanted` says, for
 * which DEPTH_COUNT leaves it to those. */
ColourDepth painter_depth(const Painter *painter, ColourDepth wanted);

/* Each appends to `out`. */
void painter_enter(Painter *painter, Writer *out);
void painter_leave(Painter *painter, Writer *out);
/* Clears the screen, at its new size. */
void painter_start(Painter *painter, int width, int height, Writer *out);
/* `frame` is the whole screen, and its depth one that painter_depth gave. */
void painter_paint(Painter *painter, Canvas frame, Cursor cursor, Writer *out);
/* What painter_leave will write, whatever has been painted since. */
void painter_ending(const Painter *painter, Writer *out);
