#include "game/app/local_server.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/base/text.h"
#include "net/secret.h"
#include "net/server/server.h"

enum { HOSTED_ROOMS = 4, MOST_DESCRIPTORS = 1024 };

/* The parent's handlers would put its terminal back, and a full disk must not be fatal. */
static void reset_signals(void)
{
    static const int HANDLED[] = {SIGINT,  SIGTERM, SIGHUP, SIGQUIT, SIGABRT, SIGTSTP,
                                  SIGCONT, SIGSEGV, SIGBUS, SIGFPE,  SIGILL,  SIGWINCH};
    sigset_t none;
    for (int i = 0; i < COUNT_OF(HANDLED); i++)
        signal(HANDLED[i], SIG_DFL);
    signal(SIGXFSZ, SIG_IGN);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

static void close_all_but(int socket, int lifeline)
{
    int null = open("/dev/null", O_RDWR);
    for (int descriptor = 0; descriptor < MOST_DESCRIPTORS; descriptor++) {
        if (descriptor == socket || descriptor == lifeline)
            continue;
        if (descriptor > STDERR_FILENO)
            close(descriptor);
        else if (descriptor != STDERR_FILENO || isatty(descriptor))
            dup2(null, descriptor);
    }
}

static _Noreturn void serve(Server *server, int lifeline, int parents_end)
{
    setsid();
    reset_signals();
    close(parents_end);
    send(lifeline, "", 1, MSG_NOSIGNAL);
    close_all_but(server_descriptor(server), lifeline);
    server_run(server, lifeline, FAREWELL_HOST_LEFT);
    server_close(server);
    _exit(0);
}

/* Until it has a session of its own, a Ctrl-Z meant for the parent would stop it too. */
static void await_detachment(int lifeline)
{
    char word;
    while (read(lifeline, &word, 1) < 0 && errno == EINTR)
        continue;
}

static bool fork_server(LocalServer *local, Server *server, Failure *why)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return fail_with(why, "cannot start the server: %s", strerror(errno));
    pid_t pid = fork();
    if (pid == 0)
        serve(server, ends[0], ends[1]);
    if (pid < 0) {
        fail_with(why, "cannot start the server: %s", strerror(errno));
        close(ends[1]);
    } else {
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        local->pid = pid;
        local->lifeline = ends[1];
    }
    close(ends[0]);
    if (pid > 0)
        await_detachment(ends[1]);
    return pid > 0;
}

bool local_server_start(LocalServer *server, const LocalServerOptions *options,
                        Diagnostics *problems, Failure *why)
{
    CryptoKey secret = secret_key();
    *server = (LocalServer){0};
    if (!options->shared)
        key_to_text(&secret, server->password);
    else if (options->password)
        text_copy(server->password, sizeof server->password, options->password);

    ServerOptions settings = {
        .core = {.paths = options->paths,
                 .room = options->room,
                 .name = options->name,
                 .password = server->password,
                 .recordings_folder = options->recordings_folder,
                 .solo = !options->shared,
                 .max_rooms = options->shared ? HOSTED_ROOMS : 1},
        .bind = options->shared ? options->bind : "127.0.0.1",
        .port = options->shared ? options->port : 0,
    };
    Server *real = server_open(&settings, problems, why);
    if (!real)
        return false;
    server_local_address(real, server->address);
    bool started = fork_server(server, real, why);
    server_close(real);
    return started;
}

void local_server_stop(LocalServer *server)
{
    if (server->pid <= 0)
        return;
    close(server->lifeline);
    while (waitpid(server->pid, NULL, 0) < 0 && errno == EINTR)
        continue;
    server->pid = 0;
}

bool local_server_is_running(LocalServer *server, Failure *why)
{
    int status = 0;
    if (server->pid > 0 && waitpid(server->pid, &status, WNOHANG) == 0)
        return true;
    if (server->pid > 0)
        close(server->lifeline);
    server->pid = 0;
    return fail_with(why, "the game's own server has stopped (%s)",
                     WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "it ended");
}
