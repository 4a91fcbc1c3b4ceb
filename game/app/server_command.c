#include "game/app/server_command.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "game/app/password.h"
#include "net/server/server_config.h"

static const Flag FLAGS[] = {
    {.name = "bind", .value = "ADDR", .kind = FLAG_TEXT, .help = "Listen on this address only."},
    {.name = "port",
     .value = "N",
     .kind = FLAG_NUMBER,
     .most = 65535,
     .help = "The UDP port: 27414 unless set, and 0 for any that is free."},
    {.name = "map", .value = "MAP", .kind = FLAG_PATH, .help = "Where a new room begins."},
    {.name = "maps-folder",
     .value = "DIR",
     .kind = FLAG_PATH,
     .help = "A folder of more maps to offer."},
    {.name = "config", .value = "FILE", .kind = FLAG_PATH, .help = "Settings, as in server.ini."},
    {.name = "name", .value = "NAME", .kind = FLAG_TEXT, .help = "What searches of the LAN show."},
    {.name = "password-file",
     .value = "FILE",
     .kind = FLAG_PATH,
     .help = "Take a password from its first line, instead of from $BREACH_PASSWORD."},
    {.name = "ask-password",
     .help = "Ask for a password on the terminal.",
     .not_with = "password-file"},
    DIFFICULTY_FLAG,
    MODE_FLAG,
    SEED_FLAG,
};

static void apply_flags(const Cli *cli, ServerOptions *options)
{
    ServerCoreOptions *core = &options->core;
    RoomSetup *room = &core->room;
    options->bind = cli_text(cli, "bind", options->bind);
    options->port = (int)cli_number(cli, "port", options->port);
    core->name = cli_text(cli, "name", core->name);
    core->maps_folder = cli_text(cli, "maps-folder", core->maps_folder);
    room->map = cli_text(cli, "map", room->map);
    room->has_mode = room->has_mode || cli_has(cli, "mode");
    room->mode = (Mode)cli_number(cli, "mode", room->mode);
    room->has_difficulty = room->has_difficulty || cli_has(cli, "difficulty");
    room->difficulty = (Difficulty)cli_number(cli, "difficulty", room->difficulty);
    room->has_seed = cli_has(cli, "seed");
    room->seed = (uint64_t)cli_number(cli, "seed", 0);
}

typedef struct {
    sigset_t signals;
    int ends[2];
} StopPipe;

/* A thread can be given the pipe, where a signal handler would need a global. */
static void *close_on_signal(void *argument)
{
    StopPipe *stop = argument;
    int number;
    sigwait(&stop->signals, &number);
    close(stop->ends[1]);
    return NULL;
}

static ExitStatus serve(const Cli *cli, Server *server, const ServerOptions *options)
{
    ServerLog *log = options->core.log;
    StopPipe stop;
    pthread_t thread;
    sigemptyset(&stop.signals);
    sigaddset(&stop.signals, SIGINT);
    sigaddset(&stop.signals, SIGTERM);
    sigaddset(&stop.signals, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &stop.signals, NULL);
    signal(SIGPIPE, SIG_IGN);
    /* Neither a full disk nor a read of the console from the background is to stop the games. */
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGTTIN, SIG_IGN);
    if (pipe(stop.ends) != 0)
        return cli_fail(cli, "cannot make a pipe: %s", strerror(errno));
    int error = pthread_create(&thread, NULL, close_on_signal, &stop);
    if (error)
        return cli_fail(cli, "cannot wait for signals: %s", strerror(error));

    char line[200];
    text_format(line, sizeof line, "Serving%s. To play: breach join %s",
                options->core.password[0] ? ", with a password" : "",
                server_public_address(server));
    server_log_line(log, line);
    if (options->has_console)
        server_log_line(log, "Type `help` for the admin's commands.");
    server_run(server, stop.ends[0], FAREWELL_SHUT_DOWN);
    pthread_join(thread, NULL);
    close(stop.ends[0]);
    server_log_line(log, "Goodbye.");
    return EXIT_FINE;
}

/* Or the log's own pipe, or the socket, would be taken for standard output. */
static void fill_closed_descriptors(void)
{
    int null;
    do
        null = open("/dev/null", O_RDWR);
    while (null >= 0 && null <= STDERR_FILENO);
    close(null);
}

static ExitStatus run_with(const Cli *cli, Diagnostics *problems)
{
    ServerConfig config;
    if (!server_config_load(&config, &cli->paths, cli_text(cli, "config", NULL), problems))
        return EXIT_FAILED;
    ServerOptions options = server_config_options(&config, &cli->paths);
    apply_flags(cli, &options);
    if (options.core.maps_folder && file_is_missing(options.core.maps_folder))
        return cli_fail(cli, "there is no folder of maps at '%s'", options.core.maps_folder);

    Failure why;
    char password[PASSWORD_SIZE];
    const char *file =
        cli_text(cli, "password-file", config.password_file[0] ? config.password_file : NULL);
    if (!password_get(password, cli_has(cli, "ask-password"), file, &why))
        return cli_fail(cli, "%s", why.text);
    options.core.password = password;
    char admin_password[PASSWORD_SIZE];
    if (!password_get_admins(admin_password, false,
                             config.admin_password_file[0] ? config.admin_password_file : NULL,
                             &why))
        return cli_fail(cli, "%s", why.text);
    if (admin_password[0] && strcmp(admin_password, password) == 0)
        return cli_fail(cli, "the admin's password is the players' too; give him one of his own");
    options.admin_password = admin_password;
    options.has_console = isatty(STDIN_FILENO);
    fill_closed_descriptors();
    options.core.log = server_log_open(STDOUT_FILENO, &why);
    if (!options.core.log)
        return cli_fail(cli, "%s", why.text);

    Server *server = server_open(&options, problems, &why);
    ExitStatus status = server                 ? serve(cli, server, &options)
                        : problems->errors > 0 ? EXIT_FAILED
                                               : cli_fail(cli, "%s", why.text);
    if (server)
        server_close(server);
    server_log_close(options.core.log);
    return status;
}

static ExitStatus run(const Cli *cli)
{
    Diagnostics problems = {0};
    ExitStatus status = run_with(cli, &problems);
    if (problems.errors > 0)
        diagnostics_print(&problems, stderr);
    diagnostics_free(&problems);
    return status;
}

const Subcommand DEDICATED_SERVER_COMMAND = {
    .name = "",
    .operands = "",
    .summary = "Serve games of Breach, with no screen.",
    .example = "breach-server --name Precinct --maps-folder ~/maps",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
