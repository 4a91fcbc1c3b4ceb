/* What only real sockets can show: refusals, searches, and a peer that sends junk. */
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/app/local_server.h"
#include "game/base/text.h"
#include "net/address.h"
#include "net/client/discovery.h"
#include "net/transport.h"
#include "tests/support/net_party.h"

#ifdef __SANITIZE_ADDRESS__
#define KEEPS_FREED_MEMORY true
#elif defined(__has_feature)
#define KEEPS_FREED_MEMORY __has_feature(address_sanitizer)
#else
#define KEEPS_FREED_MEMORY false
#endif

static ENetAddress parsed(const char *text)
{
    ENetAddress address;
    Failure why;
    assert_true(address_parse(text, DEFAULT_PORT, &address, &why));
    return address;
}

static void a_malformed_address_is_refused_in_words(void **state)
{
    (void)state;
    static const char *const BAD[][2] = {
        {"127.0.0.1:0", "port"}, {"127.0.0.1:70000", "port"}, {"127.0.0.1:x", "port"},
        {"::1", "IPv4"},         {":5", "no machine"},
    };
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        Failure why;
        assert_null(link_open(&(LinkOptions){.address = BAD[i][0]}, &why));
        assert_non_null(strstr(why.text, BAD[i][1]));
    }
}

static void a_port_that_stays_silent_is_called_so(void **state)
{
    (void)state;
    char text[ADDRESS_SIZE];
    ENetAddress loopback = address_loopback(0);
    ENetHost *silent = transport_open(&loopback, 1);
    address_format(silent->address, text);
    Party party = {0};
    Link *link = party_join(&party, (LinkOptions){.address = text});
    assert_non_null(strstr(link_status(link), "Nobody answers"));
    assert_null(link_lobby(link));
    party_close(&party);
    enet_host_destroy(silent);
}

static void another_version_is_told_so(void **state)
{
    (void)state;
    Serving *serving = serving_start((ServerCoreOptions){0});
    ENetAddress address = parsed(serving->address), loopback = address_loopback(0);
    ENetHost *host = transport_open(&loopback, 1);
    ENetEvent event = {0};
    enet_host_connect(host, &address, CHANNEL_COUNT, 1 /* that of release 1.0.0 */);
    while (event.type != ENET_EVENT_TYPE_DISCONNECT)
        assert_true(enet_host_service(host, &event, PARTY_PATIENCE_MS) > 0);
    assert_int_equal(event.data, FAREWELL_VERSION);
    enet_host_destroy(host);
    serving_stop(serving);
}

static void a_full_server_a_kick_and_a_shutdown_are_told_in_words(void **state)
{
    (void)state;
    Serving *serving = serving_start((ServerCoreOptions){.max_rooms = 1});
    LinkOptions options = {.address = serving->address};
    Party party = {0};
    for (int i = 0; i < MAX_OFFICERS; i++)
        party_join(&party, options);
    assert_non_null(strstr(link_status(party_join(&party, options)), "is full"));

    Link *leader = party.links[0], *kicked = party.links[1];
    link_ask(leader, REQUEST_KICK, link_participant(kicked)->id);
    PARTY_AWAIT(&party, link_state(kicked) == LINK_CLOSED);
    assert_non_null(strstr(link_status(kicked), "kicked"));
    serving_stop(serving);
    PARTY_AWAIT(&party, link_state(leader) == LINK_CLOSED);
    assert_non_null(strstr(link_status(leader), "shut down"));
    party_close(&party);
}

static void two_clients_see_each_other_move_and_talk(void **state)
{
    (void)state;
    Serving *serving = serving_start((ServerCoreOptions){0});
    Party party = {0};
    Link *ash = party_join(&party, (LinkOptions){.address = serving->address, .name = "Ash"});
    Link *bo = party_join(&party, (LinkOptions){.address = serving->address, .name = "Bo"});
    assert_string_equal(link_lobby(bo)->address, serving->address);
    assert_int_equal(terrain_tile(link_terrain(bo), (Point){1, 1}), TILE_WALL);
    assert_int_equal(link_blueprint(bo)->width, 12);
    assert_int_equal(link_maps(bo)->count, 3);

    party_step(bo, DIR_SOUTHEAST);
    Predicted self = link_predicted(bo);
    PARTY_AWAIT(&party, point_equal(party_sees(ash, self.id), self.at));
    assert_true(link_tick(ash) > 0);

    ChatLine line = {.kind = CHAT_NEWS};
    link_ask_text(ash, REQUEST_CHAT, "On me.");
    PARTY_AWAIT(&party, link_take_chat(bo, &line) && line.kind == CHAT_SAID);
    assert_string_equal(line.from, "Ash");
    link_close(party.links[--party.count]);
    PARTY_AWAIT(&party, link_lobby(ash)->participant_count == 1);
    party_close(&party);
    serving_stop(serving);
}

static int count_rooms(Discovery *discovery)
{
    int count;
    discovery_update(discovery);
    discovery_rooms(discovery, &count);
    return count;
}

static void a_search_lists_a_hosts_rooms_while_it_answers(void **state)
{
    (void)state;
    Serving *serving = serving_start((ServerCoreOptions){.name = "Precinct", .password = "x"});
    Party party = {0};
    LinkOptions options = {.address = serving->address, .password = "x"};
    party_join(&party, options);
    options.room = "drill";
    party_join(&party, options);

    Failure why;
    int count;
    Discovery *discovery = discovery_open_host(serving->address, &why);
    PARTY_AWAIT(&party, count_rooms(discovery) == 2);
    const FoundRoom *room = &discovery_rooms(discovery, &count)[1];
    assert_string_equal(room->address, serving->address);
    assert_string_equal(room->server, "Precinct");
    assert_string_equal(room->room, "drill");
    assert_true(room->players == 1 && room->password && room->compatible);

    party_close(&party);
    serving_stop(serving);
    PARTY_AWAIT(&party, count_rooms(discovery) == 0);
    discovery_close(discovery);
}

/* A well-formed hello, request or input; or that cut short, or far too long; or noise. */
static void send_junk(ENetHost *host, ENetPeer *peer, Rng *dice)
{
    uint8_t bytes[8000];
    for (size_t i = 0; i < sizeof bytes; i += sizeof(uint64_t))
        memcpy(bytes + i, &(uint64_t){rng_next(dice)}, sizeof(uint64_t));
    ENetBuffer raw = {.data = bytes, .dataLength = rng_below(dice, sizeof bytes)};
    enet_socket_send(host->socket, &peer->address, &raw, 1);
    if (peer->state != ENET_PEER_STATE_CONNECTED)
        return;

    Queue queue = {0};
    int choice = rng_below(dice, 4);
    if (choice == 0)
        queue_add(&queue, MESSAGE_HELLO, &HELLO_SHAPE, &(Hello){.watch = true});
    else if (choice == 1)
        queue_add(&queue, MESSAGE_REQUEST, &REQUEST_SHAPE, &(Request){.kind = REQUEST_START});
    else if (choice == 2)
        fields_write(&queue.bytes, &INPUT_SHAPE, NULL, &(Input){.stream = 1, .count = 9});
    else
        queue_add_bytes(&queue, bytes, 1 + rng_below(dice, sizeof bytes));
    size_t length = queue.bytes.length - rng_chance(dice, 20);
    ENetPacket *packet = enet_packet_create(queue.bytes.data, length, rng_below(dice, 2));
    if (enet_peer_send(peer, choice == 2 || rng_chance(dice, 10), packet) != 0)
        enet_packet_destroy(packet);
    queue_free(&queue);
}

/* Writes a byte to `report` for each connection that it makes. */
static _Noreturn void send_junk_until_killed(ENetAddress server, int report)
{
    ENetAddress loopback = address_loopback(0);
    ENetHost *host = enet_host_create(&loopback, 1, CHANNEL_COUNT, 0, 0);
    Rng dice = rng_stream(1, 0, 0);
    ENetPeer *peer = &host->peers[0];
    for (int64_t end_ms = clock_now_ms() + PARTY_PATIENCE_MS, turn = 0; clock_now_ms() < end_ms;) {
        if (peer->state == ENET_PEER_STATE_DISCONNECTED || ++turn % 500 == 0) {
            enet_peer_disconnect_now(peer, FAREWELL_LEFT);
            enet_host_connect(host, &server, CHANNEL_COUNT, PROTOCOL_VERSION);
        }
        send_junk(host, peer, &dice);
        for (ENetEvent event; enet_host_service(host, &event, 0) > 0;) {
            enet_packet_destroy(event.packet);
            if (event.type == ENET_EVENT_TYPE_CONNECT && write(report, "", 1) != 1)
                _exit(1);
        }
    }
    _exit(0);
}

/* 0 where the system does not say. */
static long resident_kb(pid_t pid)
{
    char path[64], line[128];
    long kb = 0;
    text_format(path, sizeof path, "/proc/%d/status", (int)pid);
    FILE *status = fopen(path, "r");
    while (status && fgets(line, sizeof line, status))
        if (strncmp(line, "VmRSS:", 6) == 0)
            kb = strtol(line + 6, NULL, 10);
    if (status)
        fclose(status);
    return kb;
}

static void walk_to(Party *party, int column)
{
    Link *walker = party->links[0], *other = party->links[1];
    PARTY_UNTIL (party, party_sees(other, FIRST_OFFICER).x == column)
        if (link_predicted(walker).at.x < column)
            party_step(walker, DIR_EAST);
}

static void the_game_goes_on_and_memory_stays_flat_beside_a_peer_that_sends_junk(void **state)
{
    (void)state;
    Paths paths = net_data_make();
    LocalServerOptions options = {.paths = &paths,
                                  .room = {.map = "yard", .skip_briefing = true},
                                  .shared = true,
                                  .bind = "127.0.0.1"};
    LocalServer server;
    Diagnostics problems = {0};
    Failure why;
    int report[2];
    assert_true(local_server_start(&server, &options, &problems, &why));
    Party party = {0};
    party_join(&party, (LinkOptions){.address = server.address});
    Link *other = party_join(&party, (LinkOptions){.address = server.address});

    assert_int_equal(pipe(report), 0);
    pid_t sender = fork();
    if (sender == 0)
        send_junk_until_killed(parsed(server.address), report[1]);
    walk_to(&party, 5);
    long before_kb = resident_kb(server.pid);
    walk_to(&party, 11);
    long after_kb = resident_kb(server.pid);
    kill(sender, SIGKILL);
    waitpid(sender, NULL, 0);
    close(report[1]);

    char connections[4096];
    assert_true(read(report[0], connections, sizeof connections) > 1);
    assert_int_equal(link_state(other), LINK_JOINED);
    assert_int_equal(link_lobby(other)->round, 1);
    if (!KEEPS_FREED_MEMORY)
        assert_in_range(after_kb, 0, before_kb + 1024);
    party_close(&party);
    local_server_stop(&server);
    diagnostics_free(&problems);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_malformed_address_is_refused_in_words),
        cmocka_unit_test(a_port_that_stays_silent_is_called_so),
        cmocka_unit_test(another_version_is_told_so),
        cmocka_unit_test(a_full_server_a_kick_and_a_shutdown_are_told_in_words),
        cmocka_unit_test(two_clients_see_each_other_move_and_talk),
        cmocka_unit_test(a_search_lists_a_hosts_rooms_while_it_answers),
        cmocka_unit_test(the_game_goes_on_and_memory_stays_flat_beside_a_peer_that_sends_junk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
