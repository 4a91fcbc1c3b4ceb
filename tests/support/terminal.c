#include "tests/support/terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <cmocka.h>
#include <vterm.h>

#include "game/base/clock.h"
#include "game/base/memory.h"
#include "game/base/paths.h"
#include "game/base/text.h"

enum { PATIENCE_MS = 30000, POLL_MS = 10 };
/* A pty gives 1 to 4 kB at a time, so a read of this much may have ended within a frame. */
enum { FULL_READ_BYTES = 1000 };

struct Tty {
    pid_t pid;
    int master, slave;
    bool ended, cut_short;
    int status;
    struct termios modes;
    VTerm *emulator;
    bool answers, alternate, cursor_hidden, mouse;
    Writer output, screen;
};

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    Tty *tty = context;
    if (property == VTERM_PROP_ALTSCREEN)
        tty->alternate = value->boolean;
    else if (property == VTERM_PROP_CURSORVISIBLE)
        tty->cursor_hidden = !value->boolean;
    else if (property == VTERM_PROP_MOUSE)
        tty->mouse = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

static void set_variable(const char *assignment)
{
    char name[64];
    size_t length = strcspn(assignment, "=");
    text_copy_bytes(name, sizeof name, assignment, length);
    setenv(name, assignment + length + 1, 1);
}

static void become_program(const Tty *tty, const TtyOptions *options)
{
    char path[PATH_SIZE];
    const char *build = getenv("BREACH_BUILD"), *arguments[COUNT_OF(options->arguments) + 2] = {0};
    path_join(path, build ? build : "build", "breach");
    arguments[0] = options->program ? options->program : path;
    memcpy(arguments + 1, options->arguments, sizeof options->arguments);

    setsid();
    ioctl(tty->slave, TIOCSCTTY, 0);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(tty->slave, fd);
    unsetenv("NO_COLOR");
    set_variable("TERM=xterm-256color");
    set_variable("LC_ALL=C.UTF-8");
    for (int i = 0; i < COUNT_OF(options->environment) && options->environment[i]; i++)
        set_variable(options->environment[i]);
    execv(arguments[0], (char *const *)arguments);
    _exit(127);
}

Tty *tty_start(TtyOptions options)
{
    static const VTermScreenCallbacks CALLBACKS = {.settermprop = note_property};
    Tty *tty = memory_alloc(1, sizeof *tty);
    tty->master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(tty->master >= 0 && grantpt(tty->master) == 0 && unlockpt(tty->master) == 0);
    tty->slave = open(ptsname(tty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    fcntl(tty->master, F_SETFD, FD_CLOEXEC);
    assert_int_equal(tcgetattr(tty->slave, &tty->modes), 0);

    tty->answers = options.answers;
    tty->emulator = vterm_new(24, 80);
    vterm_set_utf8(tty->emulator, 1);
    VTermScreen *screen = vterm_obtain_screen(tty->emulator);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_set_callbacks(screen, &CALLBACKS, tty);
    vterm_screen_reset(screen, 1);
    tty_resize(tty, options.width ? options.width : 80, options.height ? options.height : 24);

    tty->pid = fork();
    assert_true(tty->pid >= 0);
    if (tty->pid == 0)
        become_program(tty, &options);
    return tty;
}

/* Returns whether there was anything to read. */
static bool pump(Tty *tty, int wait_ms)
{
    char bytes[16384];
    if (!tty->ended)
        tty->ended = waitpid(tty->pid, &tty->status, WNOHANG) == tty->pid;
    if (poll(&(struct pollfd){.fd = tty->master, .events = POLLIN}, 1, wait_ms) <= 0)
        return false;
    ssize_t count = read(tty->master, bytes, sizeof bytes);
    if (count <= 0)
        return false;
    tty->cut_short = count >= FULL_READ_BYTES;
    write_bytes(&tty->output, bytes, count);
    vterm_input_write(tty->emulator, bytes, count);
    size_t length = vterm_output_read(tty->emulator, bytes, sizeof bytes - 1);
    bytes[length] = '\0';
    if (tty->answers)
        tty_send(tty, bytes);
    return true;
}

void tty_close(Tty *tty)
{
    if (!tty->ended)
        kill(tty->pid, SIGTERM);
    tty_hang_up(tty);
    if (!tty->ended)
        waitpid(tty->pid, NULL, 0);
    close(tty->slave);
    vterm_free(tty->emulator);
    writer_free(&tty->output);
    writer_free(&tty->screen);
    free(tty);
}

const char *home_file(const char *name, const char *text)
{
    static char path[PATH_SIZE];
    Failure why;
    assert_true(path_join(path, getenv("HOME"), name));
    assert_true(file_replace(path, text, strlen(text), &why));
    return path;
}

void tty_send(Tty *tty, const char *keys)
{
    assert_int_equal(write(tty->master, keys, strlen(keys)), strlen(keys));
}

void tty_click(Tty *tty, int x, int y)
{
    char report[64];
    snprintf(report, sizeof report, "\033[<0;%d;%dM\033[<0;%d;%dm", x + 1, y + 1, x + 1, y + 1);
    tty_send(tty, report);
}

void tty_resize(Tty *tty, int width, int height)
{
    vterm_set_size(tty->emulator, height, width);
    ioctl(tty->master, TIOCSWINSZ, &(struct winsize){.ws_col = width, .ws_row = height});
}

void tty_hang_up(Tty *tty)
{
    if (tty->master >= 0)
        close(tty->master);
    tty->master = -1;
}

pid_t tty_pid(const Tty *tty)
{
    return tty->pid;
}

void tty_wait_until(Tty *tty, bool (*holds)(Tty *tty, const void *context), const void *context,
                    const char *what)
{
    int64_t deadline = clock_now_ms() + PATIENCE_MS;
    while (pump(tty, 0))
        continue;
    while (!holds(tty, context)) {
        bool had_ended = tty->ended;
        if (had_ended)
            while (pump(tty, POLL_MS))
                continue;
        else
            pump(tty, POLL_MS);
        if ((had_ended || clock_now_ms() > deadline) && !holds(tty, context)) {
            fprintf(stderr, "%s", tty_screen(tty));
            if (!tty->ended)
                kill(tty->pid, SIGTERM);
            fail_msg("waited in vain for %s", what);
        }
    }
}

static bool is_shown(Tty *tty, const void *text)
{
    return tty_shows(tty, text);
}

static bool is_gone(Tty *tty, const void *text)
{
    return !tty_shows(tty, text);
}

static bool has_ended(Tty *tty, const void *unused)
{
    (void)unused;
    return tty->ended;
}

/* A test may go on to look at the rest of the screen. */
static void finish_frame(Tty *tty)
{
    while (tty->cut_short && pump(tty, POLL_MS))
        continue;
}

void tty_wait_for(Tty *tty, const char *text)
{
    tty_wait_until(tty, is_shown, text, text);
    finish_frame(tty);
}

void tty_wait_gone(Tty *tty, const char *text)
{
    char what[200];
    text_format(what, sizeof what, "the end of %s", text);
    tty_wait_until(tty, is_gone, text, what);
    finish_frame(tty);
}

void tty_do(Tty *tty, const char *keys, const char *text)
{
    tty_send(tty, keys);
    tty_wait_for(tty, text);
}

int tty_wait_exit(Tty *tty)
{
    tty_wait_until(tty, has_ended, NULL, "the program to end");
    while (pump(tty, POLL_MS))
        continue;
    return tty->status;
}

const char *tty_screen(Tty *tty)
{
    int rows, columns;
    vterm_get_size(tty->emulator, &rows, &columns);
    tty->screen.length = 0;
    for (VTermPos at = {0}; at.row < rows; at.row++) {
        VTermScreenCell cell;
        for (at.col = 0; at.col < columns; at.col += max_int(1, cell.width)) {
            char bytes[UTF8_MAX_BYTES];
            vterm_screen_get_cell(vterm_obtain_screen(tty->emulator), at, &cell);
            write_bytes(&tty->screen, bytes,
                        codepoint_to_utf8(cell.chars[0] ? cell.chars[0] : ' ', bytes));
            for (int i = 1; i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i - 1] && cell.chars[i]; i++)
                write_bytes(&tty->screen, bytes, codepoint_to_utf8(cell.chars[i], bytes));
        }
        write_u8(&tty->screen, '\n');
    }
    write_u8(&tty->screen, '\0');
    return (const char *)tty->screen.data;
}

bool tty_shows(Tty *tty, const char *text)
{
    return strstr(tty_screen(tty), text) != NULL;
}

bool tty_find(Tty *tty, const char *text, int *x, int *y)
{
    const char *at = tty_screen(tty), *found = strstr(at, text);
    *x = *y = 0;
    while (found && at < found) {
        uint32_t character;
        at += utf8_decode(at, found - at, &character);
        *x = character == '\n' ? 0 : *x + codepoint_columns(character);
        *y += character == '\n';
    }
    return found != NULL;
}

const char *tty_output(const Tty *tty, size_t *length)
{
    *length = tty->output.length;
    return (const char *)tty->output.data;
}

bool tty_has_written(Tty *tty, const void *text)
{
    size_t size = strlen(text);
    for (size_t i = 0; i + size <= tty->output.length; i++)
        if (memcmp(tty->output.data + i, text, size) == 0)
            return true;
    return false;
}

bool tty_cursor_is_on(Tty *tty, const void *text)
{
    VTermPos cursor;
    int x, y;
    vterm_state_get_cursorpos(vterm_obtain_state(tty->emulator), &cursor);
    return tty_find(tty, text, &x, &y) && cursor.col == x && cursor.row == y;
}

bool tty_cursor_is_shown(Tty *tty, const void *unused)
{
    (void)unused;
    return !tty->cursor_hidden;
}

bool tty_is_restored(Tty *tty)
{
    struct termios now;
    /* The emulator's end outlives the session, and has the same modes. */
    return tcgetattr(tty->master, &now) == 0 && now.c_lflag == tty->modes.c_lflag &&
           now.c_iflag == tty->modes.c_iflag && now.c_oflag == tty->modes.c_oflag &&
           !tty->alternate && !tty->cursor_hidden && !tty->mouse;
}

void tty_stop_output(Tty *tty, bool stopped)
{
    assert_int_equal(tcflow(tty->slave, stopped ? TCOOFF : TCOON), 0);
}

void tty_wait_for_address(Tty *tty, char *out, size_t size)
{
    tty_wait_for(tty, "127.0.0.1:");
    while (pump(tty, POLL_MS))
        continue;
    const char *address = strstr(tty_screen(tty), "127.0.0.1:");
    text_copy_bytes(out, size, address, strspn(address, "0123456789.:"));
}

static unsigned colour_of(VTermScreen *screen, VTermColor colour)
{
    vterm_screen_convert_color_to_rgb(screen, &colour);
    return (unsigned)(colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue);
}

TtyCell tty_cell(Tty *tty, int x, int y)
{
    VTermScreen *screen = vterm_obtain_screen(tty->emulator);
    VTermScreenCell cell;
    vterm_screen_get_cell(screen, (VTermPos){.row = y, .col = x}, &cell);
    return (TtyCell){cell.chars[0] ? cell.chars[0] : ' ',
                     colour_of(screen, cell.attrs.reverse ? cell.bg : cell.fg),
                     colour_of(screen, cell.attrs.reverse ? cell.fg : cell.bg), cell.attrs.bold};
}
