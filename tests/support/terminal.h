/* The real `breach` in a pseudo-terminal, seen through a real terminal emulator. Whatever waits
 * fails the test after a generous time, and prints the screen. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define ENTER "\r"
/* In the kitty protocol's form, which no key that follows can be mistaken for a part of. */
#define ESCAPE "\033[27u"

typedef struct Tty Tty;

typedef struct {
    const char *arguments[12];  /* after `breach` */
    const char *environment[6]; /* "NAME=value", over TERM=xterm-256color and LC_ALL=C.UTF-8 */
    int width, height;          /* 80 × 24 unless set */
    const char *program;        /* instead of `breach` */
    bool answers;               /* the emulator answers questions, as of where its cursor is */
} TtyOptions;

#define TTY_RUN(...) tty_start((TtyOptions){.arguments = {__VA_ARGS__}})

Tty *tty_start(TtyOptions options);
/* Ends the program if it still runs. */
void tty_close(Tty *tty);
/* Writes a file of that name in $HOME, and returns its path, which lasts until the next call. */
const char *home_file(const char *name, const char *text);

void tty_send(Tty *tty, const char *keys);
/* From 0,0. */
void tty_click(Tty *tty, int x, int y);
void tty_resize(Tty *tty, int width, int height);
/* Closes the emulator's end, as when a window is closed. */
void tty_hang_up(Tty *tty);
pid_t tty_pid(const Tty *tty);

void tty_wait_for(Tty *tty, const char *text);
void tty_wait_gone(Tty *tty, const char *text);
/* Until `holds` does. */
void tty_wait_until(Tty *tty, bool (*holds)(Tty *tty, const void *context), const void *context,
                    const char *what);
/* Sends the keys, and waits for the text. */
void tty_do(Tty *tty, const char *keys, const char *text);
/* As waitpid gives it. */
int tty_wait_exit(Tty *tty);

/* These go by what has been read so far. The screen has a '\n' after each row. */
const char *tty_screen(Tty *tty);
bool tty_shows(Tty *tty, const char *text);
/* The column and row where the text first stands. */
bool tty_find(Tty *tty, const char *text, int *x, int *y);
/* Every byte that the program has written. */
const char *tty_output(const Tty *tty, size_t *length);
/* These three suit tty_wait_until. The second is for the start of the text, where it first stands.
 */
bool tty_has_written(Tty *tty, const void *text);
bool tty_cursor_is_on(Tty *tty, const void *text);
bool tty_cursor_is_shown(Tty *tty, const void *unused);
/* Its modes, screen, cursor and mouse are as they were at the start. */
bool tty_is_restored(Tty *tty);
/* As flow control does: the program's writes then block, or fail. */
void tty_stop_output(Tty *tty, bool stopped);
/* The loopback address and port that a host's screen shows. */
void tty_wait_for_address(Tty *tty, char *out, size_t size);

typedef struct {
    unsigned codepoint, ink, paper; /* the colours as 0xRRGGBB */
    bool bold;
} TtyCell;

TtyCell tty_cell(Tty *tty, int x, int y);
