#include "net/server/server_log.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "game/base/memory.h"
#include "game/base/text.h"

enum { READ_END, WRITE_END };
enum { LAST_WORDS_MS = 1000 };

struct ServerLog {
    int descriptor;
    int queue[2]; /* a pipe, which takes a write of up to _POSIX_PIPE_BUF whole or not at all */
    int done[2];  /* one that the thread writes to as it ends */
    pthread_t thread;
    int lost_lines;
};

/* What a reader that has gone cannot take is dropped. */
static void write_out(int descriptor, const char *bytes, size_t length)
{
    while (length > 0) {
        ssize_t put = write(descriptor, bytes, length);
        if (put < 0 && errno != EAGAIN && errno != EINTR)
            return;
        if (put < 0) {
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else {
            bytes += put;
            length -= (size_t)put;
        }
    }
}

static void *empty_queue(void *argument)
{
    const ServerLog *log = argument;
    char bytes[4096];
    for (ssize_t got; (got = read(log->queue[READ_END], bytes, sizeof bytes)) > 0;)
        write_out(log->descriptor, bytes, (size_t)got);
    write_out(log->done[WRITE_END], "", 1);
    return NULL;
}

/* Returns an errno, or 0. The thread takes no signals, which are for whoever runs the server. */
static int start_thread(ServerLog *log)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int error = pthread_create(&log->thread, NULL, empty_queue, log);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return error;
}

static void free_log(ServerLog *log)
{
    for (int end = READ_END; end <= WRITE_END; end++) {
        close(log->queue[end]);
        close(log->done[end]);
    }
    free(log);
}

ServerLog *server_log_open(int descriptor, Failure *why)
{
    ServerLog *log = memory_alloc(1, sizeof *log);
    *log = (ServerLog){.descriptor = descriptor, .queue = {-1, -1}, .done = {-1, -1}};
    int error = pipe(log->queue) == 0 && pipe(log->done) == 0 ? start_thread(log) : errno;
    if (error != 0) {
        fail_with(why, "cannot start the log: %s", strerror(error));
        free_log(log);
        return NULL;
    }
    fcntl(log->queue[WRITE_END], F_SETFL, O_NONBLOCK);
    return log;
}

static bool enqueue(const ServerLog *log, const char *text)
{
    char line[_POSIX_PIPE_BUF];
    text_copy(line, sizeof line, text);
    size_t length = strlen(line);
    line[length] = '\n';
    return write(log->queue[WRITE_END], line, length + 1) > 0;
}

static bool tell_of_loss(ServerLog *log)
{
    char line[100];
    text_format(line, sizeof line, "(%d lines are lost here: the log was not being read)",
                log->lost_lines);
    if (log->lost_lines > 0 && enqueue(log, line))
        log->lost_lines = 0;
    return log->lost_lines == 0;
}

void server_log_line(ServerLog *log, const char *text)
{
    if (!tell_of_loss(log) || !enqueue(log, text))
        log->lost_lines += log->lost_lines < INT_MAX;
}

void server_log_close(ServerLog *log)
{
    close(log->queue[WRITE_END]);
    log->queue[WRITE_END] = -1;
    if (poll(&(struct pollfd){.fd = log->done[READ_END], .events = POLLIN}, 1, LAST_WORDS_MS) <=
        0) {
        pthread_detach(log->thread);
        return;
    }
    pthread_join(log->thread, NULL);
    free_log(log);
}
