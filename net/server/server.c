#include "net/server/server.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "game/base/clock.h"
#include "game/base/text.h"
#include "net/address.h"
#include "net/deadline.h"
#include "net/server/admin/admin.h"
#include "net/server/server_core.h"
#include "net/transport.h"

/* ENet ignores a connection for which it has no peer. With some to spare, it can be told why. */
enum { SPARE_PEERS = 16 };
/* How long a goodbye is given to arrive. */
enum { LINGER_MS = 5000 };
/* The most to let pile up during a nap, which is well within what the socket holds. */
enum { NAP_DATAGRAMS = 64 };
enum { TICK_MS = 1000 / TICKS_PER_SECOND + 1 };

struct Server {
    /* First, because ENet's intercept is given this and nothing else of ours. */
    ENetEvent event;
    ENetHost *host;
    ServerCore *core;
    Lock locks[CALLER_COUNT];
    size_t most_peers;
    bool has_console;
    bool awaits_answer; /* to something that ENet will otherwise send again */
};

static int answer_query(ENetHost *host, ENetEvent *event)
{
    Query query;
    Answer answer;
    if (!beacon_read_query(reader_over(host->receivedData, host->receivedDataLength), &query))
        return 0;
    if (server_core_answer(((Server *)event)->core, &query, &answer, clock_now_ms())) {
        uint8_t bytes[BEACON_BYTES];
        ENetBuffer buffer = {.data = bytes, .dataLength = beacon_write_answer(bytes, &answer)};
        enet_socket_send(host->socket, &host->receivedAddress, &buffer, 1);
    }
    return 1;
}

static ENetHost *listen_at(const ServerOptions *options, const ServerCoreOptions *limits,
                           Failure *why)
{
    ENetAddress address = {.host = ENET_HOST_ANY, .port = (enet_uint16)options->port};
    if (options->bind && !address_parse(options->bind, options->port, &address, why))
        return NULL;
    ENetHost *host = transport_open(&address, limits->max_rooms * MAX_PARTICIPANTS + SPARE_PEERS);
    if (host) {
        host->duplicatePeers = (size_t)limits->max_connections_per_address + SPARE_PEERS / 2;
        host->intercept = answer_query;
    } else if (errno == EADDRINUSE) {
        fail_with(why, "port %d is in use, perhaps by another game; choose one with --port",
                  address.port);
    } else {
        fail_with(why, "cannot listen on %s, port %d: %s",
                  options->bind ? options->bind : "any address", address.port, strerror(errno));
    }
    return host;
}

static void find_public_address(const Server *server, char out[ADDRESS_SIZE])
{
    ENetAddress address = server->host->address;
    address_format(address.host == ENET_HOST_ANY ? address_for_friends(address.port) : address,
                   out);
}

Server *server_open(const ServerOptions *options, Diagnostics *problems, Failure *why)
{
    ServerCore *core = server_core_open(&options->core, problems, why);
    if (!core)
        return NULL;
    ENetHost *host = listen_at(options, &core->context.options, why);
    if (!host) {
        server_core_free(core);
        return NULL;
    }
    Server *server = memory_alloc(1, sizeof *server);
    *server = (Server){.host = host,
                       .core = core,
                       .most_peers = host->peerCount,
                       .has_console = options->has_console};
    if (!options->core.solo)
        find_public_address(server, core->context.address);
    if (lock_make(&server->locks[CALLER_PLAYER], options->core.password, options->core.solo) &&
        lock_make(&server->locks[CALLER_ADMIN], options->admin_password, false))
        return server;
    fail_with(why, "there is not enough memory to make a key from the password");
    server_close(server);
    return NULL;
}

void server_close(Server *server)
{
    enet_host_destroy(server->host);
    server_core_free(server->core);
    free(server);
}

int server_descriptor(const Server *server)
{
    return server->host->socket;
}

void server_local_address(const Server *server, char out[ADDRESS_SIZE])
{
    ENetAddress address = server->host->address;
    address_format(address.host == ENET_HOST_ANY ? address_loopback(address.port) : address, out);
}

const char *server_public_address(const Server *server)
{
    return server->core->context.address;
}

static void shake_hands(Server *server, ENetPeer *peer, Reader message, int64_t now_ms)
{
    Connection *connection = peer->data;
    Encryption *encryption = &connection->encryption;
    Writer answer = {0};
    if (encryption->handshake.messages > 0) {
        bool proved = encryption_check_proof(encryption, message);
        server_core_identify(server->core, connection, encryption->caller,
                             proved ? &encryption->handshake.player : NULL, now_ms);
    } else if (!encryption_answer(encryption, message, server->locks, &answer)) {
        server_core_refuse(server->core, connection, FAREWELL_NONSENSE, now_ms);
    } else if (encryption->caller == CALLER_ADMIN && !server->locks[CALLER_ADMIN].has_password) {
        server_core_refuse(server->core, connection, FAREWELL_NO_ADMIN, now_ms);
    }
    transport_shake(peer, &answer);
}

/* ENet has acknowledged a message packet that does not open, so the true one will never come. The
 * connection is ended as if it were lost, and its client comes back by itself. */
static void receive(Server *server, ENetPeer *peer, Channel channel, Reader packet, int64_t now_ms)
{
    Connection *connection = peer->data;
    uint8_t bytes[MAX_SEALED_BYTES];
    Writer plain = writer_over(bytes, sizeof bytes);
    if (encryption_open(&connection->encryption, channel, packet, &plain)) {
        server_core_receive(server->core, connection, channel, reader_over(bytes, plain.length),
                            now_ms);
    } else if (channel != CHANNEL_MESSAGES || connection->farewell != FAREWELL_NONE) {
        return;
    } else if (!connection->encryption.established) {
        shake_hands(server, peer, packet, now_ms);
    } else {
        enet_peer_disconnect_now(peer, FAREWELL_NONE);
        server_core_disconnect(server->core, connection, false, now_ms);
        peer->data = NULL;
    }
}

static void handle_event(Server *server, int64_t now_ms)
{
    const ENetEvent *event = &server->event;
    ENetPeer *peer = event->peer;
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        char address[ADDRESS_SIZE];
        address_format(peer->address, address);
        transport_tune(peer);
        peer->data =
            server_core_connect(server->core, peer->address.host, address, event->data, now_ms);
    } else if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        if (peer->data)
            receive(server, peer, (Channel)event->channelID,
                    reader_over(event->packet->data, event->packet->dataLength), now_ms);
        enet_packet_destroy(event->packet);
    } else if (peer->data) {
        server_core_disconnect(server->core, peer->data, event->data == FAREWELL_LEFT, now_ms);
        peer->data = NULL;
    }
}

static void tend_connection(Server *server, ENetPeer *peer, int64_t now_ms)
{
    Connection *connection = peer->data;
    if (connection->farewell == FAREWELL_NONE) {
        connection->ping_ms = (int)min_int64(peer->roundTripTime, MAX_PING_MS);
        transport_send(peer, &connection->encryption, &connection->buffers);
        return;
    }
    if (connection->hung_up_ms == 0) {
        connection->hung_up_ms = now_ms;
        enet_peer_disconnect_later(peer, connection->farewell);
    }
    /* ENet lets some peers go with no event, and a stubborn one might never go. */
    if (peer->state == ENET_PEER_STATE_DISCONNECTED ||
        now_ms > connection->hung_up_ms + LINGER_MS) {
        enet_peer_reset(peer);
        server_core_disconnect(server->core, connection, false, now_ms);
        peer->data = NULL;
    }
}

/* Returns when ENet next needs attention. */
static int64_t tend_peers(Server *server, int64_t now_ms)
{
    ENetPeer *peers = server->host->peers, *end = peers + server->host->peerCount;
    for (ENetPeer *peer = peers; peer < end; peer++)
        if (peer->data)
            tend_connection(server, peer, now_ms);
    transport_flush(server->host);

    int service_ms = INT32_MAX;
    size_t in_use = 0;
    for (ENetPeer *peer = peers; peer < end; peer++) {
        if (peer->state == ENET_PEER_STATE_DISCONNECTED && !peer->data)
            continue;
        transport_limit_backoff(peer);
        service_ms = min_int(service_ms, transport_service_ms(peer));
        in_use = (size_t)(peer - peers) + 1;
    }
    /* ENet walks all its peers several times a turn, so it is shown only those that matter. */
    server->host->peerCount =
        in_use + SPARE_PEERS < server->most_peers ? in_use + SPARE_PEERS : server->most_peers;
    server->awaits_answer = service_ms == SERVICE_BUSY_MS;
    return in_use > 0 ? now_ms + service_ms : NO_DEADLINE;
}

/* Returns the deadline for the next turn. */
static int64_t take_turn(Server *server, int64_t now_ms)
{
    int events = 0;
    server->host->totalReceivedPackets = 0;
    for (; events < MAX_EVENTS_AT_ONCE && transport_next_event(server->host, &server->event);
         events++)
        handle_event(server, now_ms);
    server_core_update(server->core, now_ms);
    int64_t deadline_ms =
        deadline_sooner(tend_peers(server, now_ms), server_core_deadline_ms(server->core));
    return events == MAX_EVENTS_AT_ONCE ? now_ms : deadline_ms;
}

/* A command does nothing before the next tick, and waking for each of a crowd's would cost more
 * than the ticks do. So it may leave the socket unwatched until then; but not while it is timing a
 * round trip, nor when so much is coming that some would be lost. Returns how long, or 0. */
static int nap_ms(const Server *server, int timeout_ms, int64_t since_turn_ms)
{
    if (server->core->connection_count < CROWD || server->awaits_answer || timeout_ms < 0 ||
        timeout_ms > CROWD_TICKS * TICK_MS)
        return 0;
    int ms = server_core_waits_for_turns(server->core) ? timeout_ms : min_int(timeout_ms, TICK_MS);
    int64_t received = server->host->totalReceivedPackets;
    return received * ms <= NAP_DATAGRAMS * (since_turn_ms + 1) ? ms : 0;
}

/* A terminal gives a line at a time. False once it gives no more, as to a server in the background.
 */
static bool obey_console(Server *server, int console)
{
    char typed[4096], command[CHAT_SIZE];
    ssize_t length = read(console, typed, sizeof typed - 1);
    if (length <= 0)
        return length < 0 && (errno == EINTR || errno == EAGAIN);
    typed[length] = '\0';
    text_copy_bytes(command, sizeof command, typed, strcspn(typed, "\r\n"));

    Writer reply = {0};
    admin_obey(server->core, command, clock_now_ms(), &reply);
    for (Reader lines = reader_over(reply.data, reply.length); reader_left(&lines) > 0;) {
        char line[ADMIN_LINE_SIZE];
        read_text(&lines, line, sizeof line);
        server_log_line(server->core->context.options.log, line);
    }
    writer_free(&reply);
    return true;
}

/* Most of a Match or a View is never touched, and costs nothing so long as it is fresh pages. Left
 * alone, glibc stops mapping blocks of a size once one has been freed, and clears old ones instead:
 * by its third mission a room took twice the memory. */
static void keep_large_blocks_mapped(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 64 * 1024);
    malloc_trim(0);
#endif
}

void server_run(Server *server, int stop_descriptor, Farewell farewell)
{
    enum { STOP, CONSOLE, SOCKET };
    struct pollfd waits[] = {
        [STOP] = {.fd = stop_descriptor, .events = POLLIN},
        [CONSOLE] = {.fd = server->has_console ? STDIN_FILENO : -1, .events = POLLIN},
        [SOCKET] = {.fd = server->host->socket, .events = POLLIN}};
    keep_large_blocks_mapped();
    for (int64_t before_ms = clock_now_ms(); waits[STOP].revents == 0;) {
        int64_t now_ms = clock_now_ms(), deadline_ms = take_turn(server, now_ms);
        int timeout_ms = deadline_timeout_ms(deadline_ms, clock_now_ms());
        int nap = nap_ms(server, timeout_ms, now_ms - before_ms);
        poll(waits, nap > 0 ? SOCKET : SOCKET + 1, nap > 0 ? nap : timeout_ms);
        if (waits[CONSOLE].revents && !obey_console(server, waits[CONSOLE].fd))
            waits[CONSOLE].fd = -1;
        before_ms = now_ms;
    }
    server->host->intercept = NULL;
    transport_part(server->host, farewell);
}
