#include "game/app/front.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "game/app/local_server.h"
#include "game/app/password.h"
#include "game/base/text.h"

/* The Launcher's context. */
typedef struct {
    const Cli *cli;
    const Settings *settings;
    LocalServer server;
    bool running;
    char password[PASSWORD_SIZE];
    Diagnostics problems; /* of the latest start */
} Hosting;

static void stop_server(void *context)
{
    Hosting *hosting = context;
    if (hosting->running)
        local_server_stop(&hosting->server);
    hosting->running = false;
}

static bool server_is_running(void *context, Failure *why)
{
    Hosting *hosting = context;
    return local_server_is_running(&hosting->server, why);
}

/* When it cannot be written, the debrief says so; the server need not. */
static bool make_recordings_folder(const Paths *paths, char folder[PATH_SIZE])
{
    char inside[PATH_SIZE];
    Failure unused;
    return path_join(folder, paths->user_data, "recordings") && path_join(inside, folder, "any") &&
           file_make_parents(inside, &unused) && access(folder, W_OK) == 0;
}

static bool start_server(void *context, const RoomSetup *room, bool shared, LinkOptions *link,
                         Failure *why)
{
    Hosting *hosting = context;
    const Cli *cli = hosting->cli;
    char recordings[PATH_SIZE], player[PLAYER_NAME_SIZE], name[2 * PLAYER_NAME_SIZE];
    settings_player_name(hosting->settings, player);
    text_format(name, sizeof name, "%s's game", cli_text(cli, "name", player));
    LocalServerOptions options = {
        .paths = &cli->paths,
        .room = *room,
        .recordings_folder = make_recordings_folder(&cli->paths, recordings) ? recordings : NULL,
        .shared = shared,
        .name = name,
        .bind = cli_text(cli, "bind", NULL),
        .port = (int)cli_number(cli, "port", DEFAULT_PORT),
        .password = hosting->password[0] ? hosting->password : NULL,
    };
    LocalServer started;
    diagnostics_free(&hosting->problems);
    if (!local_server_start(&started, &options, &hosting->problems, why))
        return false;

    stop_server(hosting);
    hosting->server = started;
    hosting->running = true;
    link->address = hosting->server.address;
    link->password = hosting->server.password;
    return true;
}

static ExitStatus run_client(Client *client, Hosting *hosting, FrontStart *start)
{
    const Cli *cli = hosting->cli;
    Failure why;
    if (!settings_load(&client->settings, &cli->paths, &hosting->problems)) {
        diagnostics_print(&hosting->problems, stderr);
        return EXIT_FAILED;
    }
    client->saved_settings = client->settings;
    if (!password_get(hosting->password, cli_has(cli, "ask-password"),
                      cli_text(cli, "password-file", NULL), &why))
        return cli_fail(cli, "%s", why.text);
    client->wishes.password = hosting->password[0] ? hosting->password : NULL;

    /* What is wrong with the map or the port is worth more than that there is no terminal. */
    bool started = start(client, cli, &why) && client_open(client, &why);
    if (started)
        client_run(client);
    client_close(client);
    if (started && client->daily.share[0]) {
        puts(client->daily.share);
        fflush(stdout);
    }

    if (!started && hosting->problems.errors > 0) {
        diagnostics_print(&hosting->problems, stderr);
        return EXIT_FAILED;
    }
    if (!started)
        return cli_fail(cli, "%s", why.text);
    return client->failure.text[0] ? cli_fail(cli, "%s", client->failure.text) : EXIT_FINE;
}

ExitStatus front_run(const Cli *cli, FrontStart *start)
{
    Client *client = memory_alloc(1, sizeof *client);
    Hosting hosting = {.cli = cli, .settings = &client->settings};
    client_init(client, &cli->paths,
                (Launcher){&hosting, start_server, stop_server, server_is_running});
    client->wishes = (LinkOptions){.name = cli_text(cli, "name", NULL),
                                   .room = cli_text(cli, "room", NULL),
                                   .watch = cli_has(cli, "watch")};
    ExitStatus status = run_client(client, &hosting, start);
    int signal_number = client->signal;
    diagnostics_free(&hosting.problems);
    free(client);

    /* The shell tells a program that was interrupted from one that ended. */
    if (signal_number != 0)
        raise(signal_number);
    return status;
}
