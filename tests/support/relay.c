#include "tests/support/relay.h"

#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/base/clock.h"
#include "game/base/rng.h"
#include "net/address.h"
#include "net/deadline.h"
#include "tests/support/net_data.h"

enum { MAX_CLIENTS = 32, MAX_HELD = 4096, PARENT_CHECK_MS = 200 };

typedef struct {
    int64_t due_ms;
    ENetSocket from;
    ENetAddress to;
    size_t length;
    uint8_t bytes[ENET_HOST_DEFAULT_MTU];
} Held;

/* waits[0] faces the clients; each of the rest faces the server for one of them. */
typedef struct {
    Weather weather;
    Rng dice;
    ENetAddress server, clients[1 + MAX_CLIENTS];
    struct pollfd waits[1 + MAX_CLIENTS];
    int wait_count, held_count;
    Held held[MAX_HELD];
} Crossing;

static struct pollfd open_socket(void)
{
    ENetAddress anywhere = address_loopback(0);
    ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    assert_int_equal(enet_socket_bind(socket, &anywhere), 0);
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    return (struct pollfd){.fd = socket, .events = POLLIN};
}

static ENetSocket socket_for(Crossing *crossing, ENetAddress client)
{
    int i = 1;
    while (i < crossing->wait_count && crossing->clients[i].port != client.port)
        i++;
    if (i == COUNT_OF(crossing->waits))
        return ENET_SOCKET_NULL;
    if (i == crossing->wait_count) {
        crossing->clients[i] = client;
        crossing->waits[crossing->wait_count++] = open_socket();
    }
    return crossing->waits[i].fd;
}

static void hold(Crossing *crossing, Held *datagram)
{
    const Weather *weather = &crossing->weather;
    if (rng_chance(&crossing->dice, weather->loss_percent))
        return;
    int copies = 1 + rng_chance(&crossing->dice, weather->duplicate_percent);
    while (copies-- > 0 && crossing->held_count < MAX_HELD) {
        datagram->due_ms = clock_now_ms() + weather->delay_ms +
                           rng_between(&crossing->dice, -weather->jitter_ms, weather->jitter_ms);
        crossing->held[crossing->held_count++] = *datagram;
    }
}

static void take_in(Crossing *crossing, int side)
{
    Held datagram;
    ENetAddress sender;
    ENetBuffer buffer = {.data = datagram.bytes, .dataLength = sizeof datagram.bytes};
    for (int length;
         (length = enet_socket_receive(crossing->waits[side].fd, &sender, &buffer, 1)) > 0;) {
        datagram.length = (size_t)length;
        datagram.from = side == 0 ? socket_for(crossing, sender) : crossing->waits[0].fd;
        datagram.to = side == 0 ? crossing->server : crossing->clients[side];
        hold(crossing, &datagram);
    }
}

/* Returns when the next is due. */
static int64_t let_go(Crossing *crossing)
{
    int64_t now_ms = clock_now_ms(), next_ms = now_ms + PARENT_CHECK_MS;
    for (int i = crossing->held_count - 1; i >= 0; i--) {
        Held *held = &crossing->held[i];
        if (held->due_ms > now_ms) {
            next_ms = deadline_sooner(next_ms, held->due_ms);
            continue;
        }
        enet_socket_send(held->from, &held->to,
                         &(ENetBuffer){.data = held->bytes, .dataLength = held->length}, 1);
        *held = crossing->held[--crossing->held_count];
    }
    return next_ms;
}

Relay relay_start(const char *server_address, Weather weather)
{
    Relay relay;
    Failure why;
    ENetAddress own;
    Crossing *crossing = memory_alloc(1, sizeof *crossing);
    crossing->weather = weather;
    crossing->dice = rng_stream(1, 0, 0);
    crossing->waits[crossing->wait_count++] = open_socket();
    assert_true(address_parse(server_address, DEFAULT_PORT, &crossing->server, &why));
    assert_int_equal(enet_socket_get_address(crossing->waits[0].fd, &own), 0);
    address_format(own, relay.address);

    pid_t parent = getpid();
    relay.pid = fork();
    assert_true(relay.pid >= 0);
    while (relay.pid == 0) {
        int64_t next_ms = let_go(crossing);
        poll(crossing->waits, crossing->wait_count, deadline_timeout_ms(next_ms, clock_now_ms()));
        for (int side = 0; side < crossing->wait_count; side++)
            if (crossing->waits[side].revents)
                take_in(crossing, side);
        if (getppid() != parent)
            _exit(0);
    }
    close(crossing->waits[0].fd);
    free(crossing);
    return relay;
}

void relay_stop(const Relay *relay)
{
    kill(relay->pid, SIGKILL);
    waitpid(relay->pid, NULL, 0);
}
