#include "game/ui/terminal/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "game/base/clock.h"
#include "game/base/memory.h"
#include "game/base/text.h"
#include "game/ui/terminal/painter.h"
#include "game/ui/terminal/signals.h"

enum {
    ESCAPE_WAIT_MS = 25,    /* for the rest of a sequence, before Esc is taken alone */
    SEQUENCE_WAIT_MS = 500, /* for the rest of one that has surely begun */
    LAST_WORDS_MS = 500,    /* for a stalled terminal to take what restores it */
    PASTE_WAIT_MS = 2000,   /* for more of a paste whose end has not come */
    MOST_COLUMNS = 500,
    MOST_ROWS = 250,
};

/* Clicks, in the SGR form; and brackets round a paste. */
static const char MODES_ON[] = "\033[?1000h\033[?1006h\033[?2004h",
                  MODES_OFF[] = "\033[?2004l\033[?1006l\033[?1000l";
/* All five flags. With fewer, a letter that is held repeats as if it were pressed again, and
 * nothing tells which key lies under a Cyrillic one. */
static const char KITTY_ASK[] = "\033[?u", KITTY_ON[] = "\033[>31u", KITTY_OFF[] = "\033[<u";
/* Many of the game's pictures are of ambiguous width, and only the terminal knows whether it draws
 * them double. So it is given three on its second row, and asked where its cursor is. */
static const char WIDTH_ASK[] = "\033[2;1H█·→\033[6n";
enum { WIDTH_ASK_COLUMNS = 3 };
static const char READY_ASK[] = "\033[5n";

struct Terminal {
    Painter *painter;
    int output, signals;
    struct termios found;
    bool kitty, hung_up, signalled;
    bool answers, draws_wide;
    bool pasting, line_ended; /* the second: a pasted line has, and no more text has come yet */

    uint8_t typed[1024];
    size_t typed_length;
    int64_t typed_ms;

    Writer unsent;
    size_t sent;
    bool frame_missed;

    Cell *cells;
    int width, height;
    Look look;
    Cursor cursor;
};

static Canvas whole_screen(const Terminal *terminal)
{
    return canvas_over(terminal->cells, terminal->width, terminal->height, terminal->look);
}

static void queue(Writer *out, const char *text)
{
    write_bytes(out, text, strlen(text));
}

static bool is_backed_up(const Terminal *terminal)
{
    return terminal->unsent.length > 0;
}

static void send_what_fits(Terminal *terminal)
{
    Writer *unsent = &terminal->unsent;
    if (!is_backed_up(terminal))
        return;
    ssize_t count =
        write(terminal->output, unsent->data + terminal->sent, unsent->length - terminal->sent);
    if (count >= 0)
        terminal->sent += (size_t)count;
    else if (errno != EAGAIN && errno != EINTR)
        terminal->hung_up = true;
    if (terminal->sent == unsent->length || terminal->hung_up)
        terminal->sent = unsent->length = 0;
}

static void write_modes_off(const Terminal *terminal, Writer *out)
{
    if (terminal->kitty)
        queue(out, KITTY_OFF);
    if (painter_is_modern(terminal->painter))
        queue(out, MODES_OFF);
}

static void prepare_for_crash(const Terminal *terminal)
{
    Writer ending = {0};
    write_modes_off(terminal, &ending);
    painter_ending(terminal->painter, &ending);
    signals_rescue(terminal->output, &terminal->found, &ending);
    writer_free(&ending);
}

static void start_afresh(Terminal *terminal)
{
    struct winsize size = {0};
    ioctl(terminal->output, TIOCGWINSZ, &size);
    terminal->width = size.ws_col > 0 ? min_int(size.ws_col, MOST_COLUMNS) : LEAST_COLUMNS;
    terminal->height = size.ws_row > 0 ? min_int(size.ws_row, MOST_ROWS) : LEAST_ROWS;
    free(terminal->cells);
    terminal->cells =
        memory_alloc((size_t)terminal->width * (size_t)terminal->height, sizeof(Cell));
    painter_start(terminal->painter, terminal->width, terminal->height, &terminal->unsent);
    terminal->frame_missed = true;
    send_what_fits(terminal);
}

static void take_over(Terminal *terminal)
{
    struct termios modes = terminal->found;
    modes.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | ISTRIP);
    modes.c_oflag &= ~(tcflag_t)OPOST;
    /* With ISIG, a Ctrl-C in the middle of a paste would count. */
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN | ISIG);
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(terminal->output, TCSANOW, &modes);
    if (painter_is_modern(terminal->painter)) {
        queue(&terminal->unsent, MODES_ON);
        queue(&terminal->unsent, terminal->kitty ? "" : KITTY_ASK);
    }
    painter_enter(terminal->painter, &terminal->unsent);
    if (painter_has_unicode(terminal->painter))
        queue(&terminal->unsent, WIDTH_ASK);
    start_afresh(terminal);
    prepare_for_crash(terminal);
}

static void read_typed(Terminal *terminal)
{
    size_t room = sizeof terminal->typed - terminal->typed_length;
    ssize_t count = read(STDIN_FILENO, terminal->typed + terminal->typed_length, room);
    if (count > 0) {
        terminal->typed_length += (size_t)count;
        terminal->typed_ms = clock_now_ms();
    } else if (room > 0 && (count == 0 || (errno != EAGAIN && errno != EINTR))) {
        terminal->hung_up = true;
    }
}

/* Until the start of a key is taken for all there is of it. */
static int patience_ms(const Terminal *terminal)
{
    int wait_ms = terminal->pasting             ? PASTE_WAIT_MS
                  : terminal->typed_length == 1 ? ESCAPE_WAIT_MS
                                                : SEQUENCE_WAIT_MS;
    int64_t left_ms = terminal->typed_ms + wait_ms - clock_now_ms();
    return left_ms > 0 ? (int)left_ms : 0;
}

/* False when there is no whole key yet. */
static bool take_press(Terminal *terminal, Press *press)
{
    size_t used = (terminal->pasting ? input_parse_pasted : input_parse)(
        terminal->typed, terminal->typed_length, patience_ms(terminal) == 0, press);
    terminal->typed_length -= used;
    memmove(terminal->typed, terminal->typed + used, terminal->typed_length);
    if (press->code == PRESS_PASTE_BEGIN || press->code == PRESS_PASTE_END) {
        terminal->pasting = press->code == PRESS_PASTE_BEGIN;
        terminal->line_ended = false;
    }
    return used > 0;
}

/* The rest of a paste, or the release of the last key, may still be on its way, and must not reach
 * the shell. The terminal answers READY_ASK only after those. */
static void discard_input(Terminal *terminal, bool asked)
{
    enum { LONGEST_MS = 5000 };
    int64_t deadline_ms = clock_now_ms() + LONGEST_MS;
    while ((asked || terminal->pasting) && !terminal->hung_up && clock_now_ms() < deadline_ms) {
        Press press;
        if (take_press(terminal, &press))
            asked = asked && press.code != PRESS_READY;
        else if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, LAST_WORDS_MS) > 0)
            read_typed(terminal);
        else
            break;
    }
    tcflush(STDIN_FILENO, TCIFLUSH);
    terminal->typed_length = 0;
    terminal->pasting = false;
}

static void give_back(Terminal *terminal)
{
    write_modes_off(terminal, &terminal->unsent);
    painter_leave(terminal->painter, &terminal->unsent);
    queue(&terminal->unsent, terminal->answers ? READY_ASK : "");
    terminal->kitty = false;
    int64_t deadline = clock_now_ms() + LAST_WORDS_MS;
    while (is_backed_up(terminal) && clock_now_ms() < deadline) {
        poll(&(struct pollfd){.fd = terminal->output, .events = POLLOUT}, 1, LAST_WORDS_MS);
        send_what_fits(terminal);
    }
    discard_input(terminal, terminal->answers && !is_backed_up(terminal));
    tcsetattr(terminal->output, TCSANOW, &terminal->found);
}

/* Opened anew, because O_NONBLOCK on standard output would be the shell's too. */
static int open_output(void)
{
    const char *name = ttyname(STDOUT_FILENO);
    int fd = name ? open(name, O_WRONLY | O_NONBLOCK | O_NOCTTY) : -1;
    if (fd < 0)
        fd = open("/dev/tty", O_WRONLY | O_NONBLOCK);
    return fd >= 0 ? fd : dup(STDOUT_FILENO);
}

Terminal *terminal_open(Failure *why)
{
    struct termios found;
    if (!isatty(STDIN_FILENO) || tcgetattr(STDOUT_FILENO, &found) != 0) {
        fail_with(why, "this needs a terminal, and standard input or output is not one");
        return NULL;
    }
    /* Before ncurses starts, which then installs no handlers of its own. */
    int signals = signals_catch();
    if (signals < 0) {
        fail_with(why, "too many files are open");
        return NULL;
    }
    Painter *painter = painter_open(why);
    if (!painter) {
        signals_release();
        return NULL;
    }
    Terminal *terminal = memory_alloc(1, sizeof *terminal);
    *terminal =
        (Terminal){.painter = painter, .output = open_output(), .signals = signals, .found = found};
    take_over(terminal);
    return terminal;
}

void terminal_close(Terminal *terminal)
{
    give_back(terminal);
    painter_free(terminal->painter);
    signals_release();
    close(terminal->output);
    writer_free(&terminal->unsent);
    free(terminal->cells);
    free(terminal);
}

void terminal_suspend(Terminal *terminal)
{
    give_back(terminal);
    signals_stop_job();
    take_over(terminal);
}

bool terminal_wait(Terminal *terminal, int first_fd, int second_fd, int timeout_ms)
{
    enum { INPUT, OUTPUT, SIGNALS, FIRST, SECOND, WATCHED };
    struct pollfd watched[WATCHED] = {
        [INPUT] = {.fd = STDIN_FILENO, .events = POLLIN},
        [OUTPUT] = {.fd = is_backed_up(terminal) ? terminal->output : -1, .events = POLLOUT},
        [SIGNALS] = {.fd = terminal->signals, .events = POLLIN},
        [FIRST] = {.fd = first_fd, .events = POLLIN},
        [SECOND] = {.fd = second_fd, .events = POLLIN},
    };
    if (terminal->hung_up || (terminal->frame_missed && !is_backed_up(terminal)))
        timeout_ms = 0;
    else if ((terminal->typed_length > 0 || terminal->pasting) &&
             (timeout_ms == WAIT_FOR_EVER || timeout_ms > patience_ms(terminal)))
        timeout_ms = patience_ms(terminal);
    int ready = poll(watched, WATCHED, timeout_ms);
    if (ready >= 0 && !watched[INPUT].revents && patience_ms(terminal) == 0 &&
        terminal->typed_length == 0)
        terminal->pasting = false;
    if (ready <= 0)
        return false;

    terminal->signalled |= watched[SIGNALS].revents != 0;
    if (watched[INPUT].revents & (POLLHUP | POLLERR | POLLNVAL))
        terminal->hung_up = true;
    else if (watched[INPUT].revents & POLLIN)
        read_typed(terminal);
    if (watched[OUTPUT].revents)
        send_what_fits(terminal);
    return watched[SECOND].revents != 0;
}

static TerminalEvent signal_event(Terminal *terminal, int number)
{
    switch (number) {
    case SIGCONT:
        take_over(terminal);
        return (TerminalEvent){.kind = TERMINAL_REDRAW};
    case SIGWINCH:
        start_afresh(terminal);
        return (TerminalEvent){.kind = TERMINAL_REDRAW};
    case SIGTSTP:
        return (TerminalEvent){.kind = TERMINAL_SUSPEND};
    default:
        return (TerminalEvent){.kind = number == SIGINT ? TERMINAL_INTERRUPT : TERMINAL_END,
                               .signal = number};
    }
}

static void heed(Terminal *terminal, Press word)
{
    terminal->answers |= word.code == PRESS_KITTY || word.code == PRESS_POSITION;
    if (word.code == PRESS_KITTY && !terminal->kitty) {
        terminal->kitty = true;
        queue(&terminal->unsent, KITTY_ON);
        prepare_for_crash(terminal);
    }
    if (word.code == PRESS_POSITION && terminal->draws_wide != (word.x > WIDTH_ASK_COLUMNS)) {
        terminal->draws_wide = !terminal->draws_wide;
        start_afresh(terminal);
    }
}

/* Lines are joined by a space. A break at the end, as a password often has, adds nothing. */
static TerminalEvent pasted_event(Terminal *terminal, Press pasted)
{
    Press press = {.code = PRESS_TEXT};
    text_format(press.text, sizeof press.text, "%s%s", terminal->line_ended ? " " : "",
                pasted.text);
    terminal->line_ended = pasted.code == PRESS_ENTER;
    return (TerminalEvent){.kind = terminal->line_ended ? TERMINAL_IDLE : TERMINAL_KEY,
                           .press = press};
}

/* The signal that the terminal's driver would have made of it, or 0. */
static int signal_of(Press press)
{
    uint32_t code = press.code >= 0x80 ? press.physical : press.code;
    if (!press.control || press.stroke != STROKE_PRESS)
        return 0;
    return code == 'c'    ? SIGINT
           : code == 'z'  ? SIGTSTP
           : code == '\\' ? SIGQUIT
           : code == 'l'  ? SIGWINCH
                          : 0;
}

static TerminalEvent key_event(Terminal *terminal, Press press)
{
    if (press.code >= PRESS_KITTY || press.code == PRESS_NONE) {
        heed(terminal, press);
        return (TerminalEvent){.kind = TERMINAL_IDLE};
    }
    if (terminal->pasting)
        return pasted_event(terminal, press);
    int asked = signal_of(press);
    /* The job stops only once the terminal is given back, or its shell would take it too soon. */
    if (asked == SIGTSTP)
        return signal_event(terminal, SIGTSTP);
    if (asked != 0) {
        /* To the whole job, as the driver does. */
        kill(0, asked);
        int number = signals_next();
        return signal_event(terminal, number != 0 ? number : asked);
    }

    Canvas whole = whole_screen(terminal);
    const Cell *clicked = press.code == PRESS_CLICK ? canvas_cell(&whole, press.x, press.y) : NULL;
    if (clicked && clicked->hotspot != PRESS_NONE)
        press.code = clicked->hotspot;
    return (TerminalEvent){.kind = TERMINAL_KEY, .press = press};
}

TerminalEvent terminal_next(Terminal *terminal)
{
    int number = terminal->signalled ? signals_next() : 0;
    terminal->signalled = number != 0;
    if (number != 0 || terminal->hung_up)
        return signal_event(terminal, number != 0 ? number : SIGHUP);

    for (Press press; terminal->typed_length > 0 && take_press(terminal, &press);) {
        TerminalEvent event = key_event(terminal, press);
        if (event.kind != TERMINAL_IDLE)
            return event;
    }
    if (!terminal->frame_missed || is_backed_up(terminal))
        return (TerminalEvent){.kind = TERMINAL_IDLE};
    terminal->frame_missed = false;
    return (TerminalEvent){.kind = TERMINAL_REDRAW};
}

bool terminal_tells_releases(const Terminal *terminal)
{
    return terminal->kitty;
}

Canvas terminal_begin(Terminal *terminal, Look wanted)
{
    terminal->look = wanted;
    terminal->look.depth = painter_depth(terminal->painter, wanted.depth);
    terminal->look.ascii |= terminal->draws_wide || !painter_has_unicode(terminal->painter);
    Canvas canvas = whole_screen(terminal);
    canvas.cursor = &terminal->cursor;
    canvas_fill(canvas, PAPER_SCREEN);
    return canvas;
}

void terminal_show(Terminal *terminal, bool show_cursor)
{
    terminal->cursor.shown = show_cursor;
    terminal->frame_missed = is_backed_up(terminal);
    if (!terminal->frame_missed)
        painter_paint(terminal->painter, whole_screen(terminal), terminal->cursor,
                      &terminal->unsent);
    send_what_fits(terminal);
}

bool terminal_is_large_enough(const Terminal *terminal)
{
    return terminal->width >= LEAST_COLUMNS && terminal->height >= LEAST_ROWS;
}
