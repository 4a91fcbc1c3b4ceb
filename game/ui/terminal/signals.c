#include "game/ui/terminal/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "game/base/units.h"

static const int CAUGHT[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};
static const int FATAL[] = {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL};

/* A handler takes no argument of ours, so what it needs has to be global. */
static struct {
    int pipe[2];
    struct sigaction before_caught[COUNT_OF(CAUGHT)], before_fatal[COUNT_OF(FATAL)];
    volatile sig_atomic_t rescuing;
    int fd;
    struct termios modes;
    char ending[256];
    size_t ending_length;
} handlers;

static void write_if_possible(int fd, const void *bytes, size_t length)
{
    int saved = errno;
    if (write(fd, bytes, length) < 0)
        errno = saved;
}

static void on_caught(int number)
{
    write_if_possible(handlers.pipe[1], &(uint8_t){(uint8_t)number}, 1);
}

static void on_fatal(int number)
{
    if (handlers.rescuing) {
        write_if_possible(handlers.fd, handlers.ending, handlers.ending_length);
        tcsetattr(handlers.fd, TCSANOW, &handlers.modes);
    }
    for (int i = 0; i < COUNT_OF(FATAL); i++)
        sigaction(FATAL[i], &handlers.before_fatal[i], NULL);
    raise(number);
}

static void handle(int number, void (*handler)(int), struct sigaction *before)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, before);
}

int signals_catch(void)
{
    if (pipe(handlers.pipe) != 0)
        return -1;
    fcntl(handlers.pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(handlers.pipe[1], F_SETFL, O_NONBLOCK);
    for (int i = 0; i < COUNT_OF(CAUGHT); i++)
        handle(CAUGHT[i], on_caught, &handlers.before_caught[i]);
    for (int i = 0; i < COUNT_OF(FATAL); i++)
        handle(FATAL[i], on_fatal, &handlers.before_fatal[i]);
    return handlers.pipe[0];
}

int signals_next(void)
{
    uint8_t number;
    return read(handlers.pipe[0], &number, 1) == 1 ? number : 0;
}

void signals_rescue(int fd, const struct termios *modes, const Writer *ending)
{
    handlers.rescuing = false;
    handlers.fd = fd;
    handlers.modes = *modes;
    handlers.ending_length = ending->length <= sizeof handlers.ending ? ending->length : 0;
    memcpy(handlers.ending, ending->data, handlers.ending_length);
    handlers.rescuing = true;
}

void signals_stop_job(void)
{
    handle(SIGTSTP, SIG_DFL, NULL);
    kill(0, SIGTSTP);
    handle(SIGTSTP, on_caught, NULL);
}

void signals_release(void)
{
    handlers.rescuing = false;
    for (int i = 0; i < COUNT_OF(CAUGHT); i++)
        sigaction(CAUGHT[i], &handlers.before_caught[i], NULL);
    for (int i = 0; i < COUNT_OF(FATAL); i++)
        sigaction(FATAL[i], &handlers.before_fatal[i], NULL);
    close(handlers.pipe[0]);
    close(handlers.pipe[1]);
}
