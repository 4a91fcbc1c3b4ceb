/* The ways into a game: `breach` alone, `career`, `play`, `host` and `join`. */
#include <poll.h>
#include <unistd.h>

#include "game/app/front.h"
#include "game/app/subcommands.h"
#include "game/content/catalogue.h"
#include "game/ui/screens/screens.h"
#include "net/server/file_watch.h"

/* clang-format off */
#define NAME_FLAG {.name = "name", .value = "NAME", .kind = FLAG_TEXT, .help = "What the others call you."}
#define ROOM_FLAG {.name = "room", .value = "NAME", .kind = FLAG_TEXT, .help = "A room other than the main one."}
#define WATCH_FLAG {.name = "watch", .help = "Watch, with no officer of your own."}
#define PASSWORD_FILE_FLAG {.name = "password-file", .value = "FILE", .kind = FLAG_PATH, .help = "Take the password from this file, and not from $BREACH_PASSWORD."}
#define BOTS_FLAG {.name = "bots", .value = "N", .kind = FLAG_NUMBER, .most = MAX_OFFICERS - 1, .help = "Take that many computer-run officers along."}
/* clang-format on */

static RoomSetup room_from_flags(const Cli *cli)
{
    return (RoomSetup){
        .map = cli->operand_count > 0 ? cli->operands[0] : NULL,
        .has_mode = cli_has(cli, "mode"),
        .mode = (Mode)cli_number(cli, "mode", 0),
        .has_difficulty = cli_has(cli, "difficulty"),
        .difficulty = (Difficulty)cli_number(cli, "difficulty", 0),
        .has_bots = cli_has(cli, "bots"),
        .bots = (int)cli_number(cli, "bots", 0),
        .has_seed = cli_has(cli, "seed"),
        .seed = (uint64_t)cli_number(cli, "seed", 0),
        .edit = cli_has(cli, "edit"),
    };
}

static bool start_home(Client *client, const Cli *cli, Failure *why)
{
    char id[MAP_ID_SIZE];
    RoomSetup room = room_from_flags(cli);
    room.map = first_map(&cli->paths, id);
    room.skip_briefing = client->shows_title = true;
    return client_play(client, &room, false, why);
}

static bool names_campaign(const Cli *cli, char path[PATH_SIZE])
{
    return cli->operand_count > 0 && catalogue_locate_campaign(&cli->paths, cli->operands[0], path);
}

/* A campaign's screen opens over the station, where friends can gather meanwhile. */
static bool start_operand(Client *client, const Cli *cli, RoomSetup room, bool shared, Failure *why)
{
    char path[PATH_SIZE];
    if (names_campaign(cli, path)) {
        if (!campaign_begin_with(client, path, room.skip_briefing, why))
            return false;
        room.map = NULL;
    }
    return client_play(client, &room, shared, why);
}

static bool start_play(Client *client, const Cli *cli, Failure *why)
{
    RoomSetup room = room_from_flags(cli);
    room.skip_briefing = room.edit || cli_has(cli, "no-briefing");
    return start_operand(client, cli, room, false, why);
}

static bool start_career(Client *client, const Cli *cli, Failure *why)
{
    char path[PATH_SIZE];
    RoomSetup room = room_from_flags(cli);
    client->campaigns.slot = (int)cli_number(cli, "slot", NO_SLOT);
    if (!catalogue_locate_career(&cli->paths, path))
        return fail_with(why, "the game's maps/career/ is missing");
    return campaign_begin_with(client, path, false, why) && client_play(client, &room, false, why);
}

static bool start_host(Client *client, const Cli *cli, Failure *why)
{
    return start_operand(client, cli, room_from_flags(cli), true, why);
}

static bool start_join(Client *client, const Cli *cli, Failure *why)
{
    if (cli->operand_count > 0)
        return client_join(client, cli->operands[0], NULL, why);
    /* The search broadcasts, so it must not begin when there is no terminal to show it on. */
    if (!client_open(client, why))
        return false;
    servers_open(client);
    return true;
}

static ExitStatus run_home(const Cli *cli)
{
    return front_run(cli, start_home);
}

static ExitStatus run_career(const Cli *cli)
{
    return front_run(cli, start_career);
}

/* Adds every file that has a mistake to `watch`. */
static bool map_loads(const Cli *cli, const char *path, FileWatch *watch)
{
    Diagnostics problems = {0};
    content_free(content_load(&(ContentRequest){.paths = &cli->paths, .map = path}, &problems));
    bool loads = problems.errors == 0;
    diagnostics_print(&problems, stderr);
    for (int i = 0; i < problems.count; i++)
        file_watch_add(watch, problems.problems[i].origin.file);
    diagnostics_free(&problems);
    return loads;
}

/* There is no last good map to show yet. With no such file, or nobody watching, it does not wait.
 */
static void await_good_save(const Cli *cli)
{
    enum { POLL_MS = 150 };
    char path[PATH_SIZE];
    Failure unused;
    if (!isatty(STDIN_FILENO) || !isatty(STDERR_FILENO) ||
        !catalogue_locate(&cli->paths, cli->operands[0], path, &unused) || !file_exists(path))
        return;
    FileWatch watch = {0};
    file_watch_add(&watch, path);
    while (!map_loads(cli, path, &watch)) {
        fputs("Waiting for a save with no errors; Ctrl-C gives up.\n\n", stderr);
        while (!file_watch_poll(&watch))
            poll(NULL, 0, POLL_MS);
    }
    file_watch_free(&watch);
}

/* Better now, with all its errors, than some chapters in. */
static bool refuses_campaign(const Cli *cli)
{
    char path[PATH_SIZE];
    if (!names_campaign(cli, path))
        return false;
    Diagnostics problems = {0};
    Campaign *campaign = campaign_load(
        &(CampaignRequest){.paths = &cli->paths, .path = path, .check = true}, &problems);
    bool broken = problems.errors > 0;
    bool idle_bots = !broken && campaign_is_career(campaign) && cli_has(cli, "bots");
    if (broken)
        diagnostics_print(&problems, stderr);
    if (idle_bots)
        cli_fail(cli, "--bots does nothing in a career, whose squad you choose at each call");
    diagnostics_free(&problems);
    campaign_free(campaign);
    return broken || idle_bots;
}

static ExitStatus run_play(const Cli *cli)
{
    if (cli_has(cli, "edit"))
        await_good_save(cli);
    return refuses_campaign(cli) ? EXIT_FAILED : front_run(cli, start_play);
}

static ExitStatus run_host(const Cli *cli)
{
    return refuses_campaign(cli) ? EXIT_FAILED : front_run(cli, start_host);
}

static ExitStatus run_join(const Cli *cli)
{
    return front_run(cli, start_join);
}

static const Flag HOME_FLAGS[] = {NAME_FLAG, DIFFICULTY_FLAG, MODE_FLAG, SEED_FLAG};

const Subcommand HOME_COMMAND = {
    .name = "",
    .operands = "",
    .summary = "Go to the station, or to the first lesson if you are new.",
    .example = "breach",
    .flags = HOME_FLAGS,
    .flag_count = COUNT_OF(HOME_FLAGS),
    .run = run_home,
};

static const Flag CAREER_FLAGS[] = {
    {.name = "slot",
     .value = "N",
     .kind = FLAG_NUMBER,
     .least = 1,
     .most = CAREER_SLOTS,
     .help = "That saved career, without asking."},
    NAME_FLAG,
    DIFFICULTY_FLAG,
    SEED_FLAG,
};

const Subcommand CAREER_COMMAND = {
    .name = "career",
    .operands = "",
    .summary = "Lead one squad through the story, call by call.",
    .example = "breach career",
    .flags = CAREER_FLAGS,
    .flag_count = COUNT_OF(CAREER_FLAGS),
    .run = run_career,
};

static const Flag PLAY_FLAGS[] = {
    BOTS_FLAG,
    {.name = "edit", .help = "Reload the map on every save, and offer an author's tools."},
    {.name = "no-briefing", .help = "Start at once."},
    NAME_FLAG,
    DIFFICULTY_FLAG,
    MODE_FLAG,
    SEED_FLAG,
};

const Subcommand PLAY_COMMAND = {
    .name = "play",
    .operands = "MAP",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Play a map or a campaign, alone or with computer-run officers.",
    .example = "breach play bank --bots 3",
    .flags = PLAY_FLAGS,
    .flag_count = COUNT_OF(PLAY_FLAGS),
    .run = run_play,
};

static const Flag HOST_FLAGS[] = {
    NAME_FLAG,
    ROOM_FLAG,
    WATCH_FLAG,
    {.name = "bind", .value = "ADDR", .kind = FLAG_TEXT, .help = "Listen only on this address."},
    {.name = "port",
     .value = "N",
     .kind = FLAG_NUMBER,
     .most = 65535,
     .help = "The UDP port; 0 for any that is free."},
    {.name = "ask-password",
     .help = "Ask for a password that joiners must know.",
     .not_with = "password-file"},
    PASSWORD_FILE_FLAG,
    BOTS_FLAG,
    DIFFICULTY_FLAG,
    MODE_FLAG,
    SEED_FLAG,
};

const Subcommand HOST_COMMAND = {
    .name = "host",
    .operands = "[MAP]",
    .most_operands = 1,
    .summary = "Play, and let others on the LAN join.",
    .example = "breach host bank",
    .flags = HOST_FLAGS,
    .flag_count = COUNT_OF(HOST_FLAGS),
    .run = run_host,
};

static const Flag JOIN_FLAGS[] = {NAME_FLAG, ROOM_FLAG, WATCH_FLAG, PASSWORD_FILE_FLAG};

const Subcommand JOIN_COMMAND = {
    .name = "join",
    .operands = "[HOST[:PORT]]",
    .most_operands = 1,
    .summary = "Join a game; with no host, choose one from the LAN.",
    .example = "breach join --name Ash",
    .flags = JOIN_FLAGS,
    .flag_count = COUNT_OF(JOIN_FLAGS),
    .run = run_join,
};
