/* `breach servers`: what is on the LAN. */
#include <poll.h>

#include "game/app/json_output.h"
#include "game/app/output.h"
#include "game/app/subcommands.h"
#include "game/base/clock.h"
#include "game/base/text.h"
#include "net/client/discovery.h"
#include "net/deadline.h"

/* Long enough to ask three times. */
enum { SEARCH_MS = 1000 };

static const Flag FLAGS[] = {
    {.name = "port",
     .value = "N",
     .kind = FLAG_NUMBER,
     .least = 1,
     .most = 65535,
     .help = "Search on this UDP port instead of 27414."},
    JSON_FLAG,
};

static void search(Discovery *discovery)
{
    struct pollfd wait = {.fd = discovery_descriptor(discovery), .events = POLLIN};
    for (int64_t end_ms = clock_now_ms() + SEARCH_MS; clock_now_ms() < end_ms;) {
        discovery_update(discovery);
        poll(&wait, 1,
             min_int(discovery_timeout_ms(discovery), deadline_timeout_ms(end_ms, clock_now_ms())));
    }
}

static void print_json(const FoundRoom *rooms, int count)
{
    json_t *list = json_array();
    for (const FoundRoom *room = rooms; room < rooms + count; room++)
        json_array_append_new(
            list, json_pack("{ss ss ss ss ss si si si sb sb}", "address", room->address, "name",
                            room->server, "room", room->room, "map", room->map, "phase",
                            PHASE_NAMES[room->phase], "players", room->players, "watchers",
                            room->watchers, "ping_ms", room->ping_ms, "password", room->password,
                            "compatible", room->compatible));
    json_t *all = json_pack("{so}", "servers", list);
    json_print(all);
}

static void print_cell(const char *text, int columns)
{
    print_padded(text, columns);
    putchar(' ');
}

static void print_table(const FoundRoom *rooms, int count)
{
    printf("%-21s %-15s %-8s %-18s %s\n", "ADDRESS", "NAME", "ROOM", "MAP", "PLAYERS PING");
    for (const FoundRoom *room = rooms; room < rooms + count; room++) {
        print_cell(room->address, 21);
        if (!room->compatible) {
            printf("another version of Breach\n");
            continue;
        }
        print_cell(room->server, 15);
        print_cell(room->room, 8);
        print_cell(room->map, 18);
        printf("%d/%d     %d ms%s\n", room->players, MAX_OFFICERS, room->ping_ms,
               room->password ? "  password" : "");
    }
}

static ExitStatus run(const Cli *cli)
{
    if (cli->operand_count > 0 && cli_has(cli, "port"))
        return cli_misuse(cli, "give a host's port as HOST:PORT");
    Failure why;
    Discovery *discovery = cli->operand_count > 0
                               ? discovery_open_host(cli->operands[0], &why)
                               : discovery_open((int)cli_number(cli, "port", DEFAULT_PORT), &why);
    if (!discovery)
        return cli_fail(cli, "%s", why.text);

    int count;
    search(discovery);
    const FoundRoom *rooms = discovery_rooms(discovery, &count);
    if (cli_has(cli, "json"))
        print_json(rooms, count);
    else if (count > 0)
        print_table(rooms, count);
    else
        printf("No games were found. Start one with 'breach host'. Where the network blocks\n"
               "searches, use the address on the host's screen: 'breach join ADDRESS'.\n");
    discovery_close(discovery);
    return EXIT_FINE;
}

const Subcommand SERVERS_COMMAND = {
    .name = "servers",
    .operands = "[HOST[:PORT]]",
    .most_operands = 1,
    .summary = "List the games on the LAN, or on one host.",
    .example = "breach servers --json",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
