/* The terminal, from taking it over to giving it back: keys and signals in, a Canvas out. It never
 * blocks, so a terminal that stops reading only misses frames. A process has at most one. */
#pragma once

#include "game/base/files.h"
#include "game/ui/canvas.h"
#include "game/ui/terminal/input.h"

enum { LEAST_COLUMNS = 80, LEAST_ROWS = 24, WAIT_FOR_EVER = -1 };

typedef struct Terminal Terminal;

typedef enum {
    TERMINAL_IDLE,
    TERMINAL_KEY,
    TERMINAL_REDRAW,  /* it changed size, or can take the frame that it missed */
    TERMINAL_SUSPEND, /* Ctrl-Z: answer with terminal_suspend */
    TERMINAL_INTERRUPT,
    TERMINAL_END /* a signal to end, or a hang-up */
} TerminalEventKind;

typedef struct {
    TerminalEventKind kind;
    Press press;
    int signal;
} TerminalEvent;

/* NULL when standard input and output are no terminal that can be drawn on. */
Terminal *terminal_open(Failure *why);
/* Leaves it as it was found. A crash does that too. */
void terminal_close(Terminal *terminal);
/* Gives it back, stops the job, and takes it again when that is continued. */
void terminal_suspend(Terminal *terminal);

/* Until there is an event, one of the other two can be read, or the time is up. Either may be -1.
 * Returns whether the second can be read. */
bool terminal_wait(Terminal *terminal, int first_fd, int second_fd, int timeout_ms);
/* The next of what terminal_wait found. A click on a hotspot comes as that key, and a paste as
 * PRESS_TEXT. */
TerminalEvent terminal_next(Terminal *terminal);
bool terminal_is_large_enough(const Terminal *terminal);
/* Whether it tells when a key is let go. */
bool terminal_tells_releases(const Terminal *terminal);

/* A blank frame to draw on, with as much of that look as the terminal can show. A depth of
 * DEPTH_COUNT asks for all that it has. */
Canvas terminal_begin(Terminal *terminal, Look wanted);
/* Writes only what differs from the frame before. */
void terminal_show(Terminal *terminal, bool show_cursor);
