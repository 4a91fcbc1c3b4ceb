#include "net/client/discovery.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>

#include "game/base/clock.h"
#include "game/base/text.h"
#include "net/address.h"
#include "net/deadline.h"
#include "net/protocol.h"

enum {
    FIRST_INTERVAL_MS = 250, /* doubled each time */
    LAST_INTERVAL_MS = 1000,
    FORGET_MS = 3500,
    MAX_ANSWERS_AT_ONCE = 256,
};

struct Discovery {
    ENetSocket socket;
    ENetAddress target; /* ENET_HOST_BROADCAST for the whole LAN */
    int interval_ms;
    int64_t ask_ms;
    int count;
    FoundRoom rooms[MAX_FOUND_ROOMS];
    struct Sighting {
        uint64_t server;
        ENetAddress address;
        int64_t at_ms;
    } sightings[MAX_FOUND_ROOMS];
};

static Discovery *open_for(ENetAddress target, Failure *why)
{
    ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (socket == ENET_SOCKET_NULL) {
        fail_with(why, "cannot open a socket: %s", strerror(errno));
        return NULL;
    }
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket, ENET_SOCKOPT_BROADCAST, 1);
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    Discovery *discovery = memory_alloc(1, sizeof *discovery);
    discovery->socket = socket;
    discovery->target = target;
    discovery->interval_ms = FIRST_INTERVAL_MS;
    return discovery;
}

Discovery *discovery_open(int port, Failure *why)
{
    return open_for((ENetAddress){.host = ENET_HOST_BROADCAST, .port = (enet_uint16)port}, why);
}

Discovery *discovery_open_host(const char *address, Failure *why)
{
    ENetAddress target;
    return address_parse(address, DEFAULT_PORT, &target, why) ? open_for(target, why) : NULL;
}

void discovery_close(Discovery *discovery)
{
    if (discovery)
        enet_socket_destroy(discovery->socket);
    free(discovery);
}

int discovery_descriptor(const Discovery *discovery)
{
    return discovery->socket;
}

int discovery_timeout_ms(const Discovery *discovery)
{
    return deadline_timeout_ms(discovery->ask_ms, clock_now_ms());
}

static void ask(const Discovery *discovery, ENetAddress address, int first)
{
    uint8_t bytes[BEACON_BYTES];
    beacon_write_query(bytes, &(Query){.stamp = (uint64_t)clock_now_ms(), .first = first});
    enet_socket_send(discovery->socket, &address,
                     &(ENetBuffer){.data = bytes, .dataLength = sizeof bytes}, 1);
}

/* Each interface by itself, since 255.255.255.255 goes out through only one, or none. */
static void ask_everyone(const Discovery *discovery)
{
    if (discovery->target.host != ENET_HOST_BROADCAST) {
        ask(discovery, discovery->target, 0);
        return;
    }
    Interface interfaces[MAX_INTERFACES];
    int count = address_interfaces(discovery->target.port, interfaces);
    for (int i = 0; i < count; i++)
        ask(discovery, interfaces[i].broadcast, 0);
    ask(discovery, address_loopback(discovery->target.port), 0);
}

static bool note_room(Discovery *discovery, FoundRoom room, struct Sighting sighting)
{
    int i = 0;
    while (i < discovery->count && (discovery->sightings[i].server != sighting.server ||
                                    strcmp(discovery->rooms[i].room, room.room) != 0))
        i++;
    if (i == MAX_FOUND_ROOMS)
        return false;
    /* Of a server's several addresses, keep to the first that other machines could use too. */
    if (i == discovery->count)
        discovery->count++;
    else if (!address_is_loopback(discovery->sightings[i].address))
        sighting.address = discovery->sightings[i].address;
    address_format(sighting.address, room.address);
    discovery->rooms[i] = room;
    discovery->sightings[i] = sighting;
    return true;
}

static bool note_answer(Discovery *discovery, Answer *answer, ENetAddress from)
{
    int64_t now_ms = clock_now_ms();
    if (answer->stamp > (uint64_t)now_ms || now_ms - (int64_t)answer->stamp > FORGET_MS)
        return false;
    bool compatible = answer->version == PROTOCOL_VERSION, noted = false;
    for (int i = 0; i < (compatible ? answer->count : 1); i++) {
        FoundRoom *room = &answer->rooms[i];
        memcpy(room->server, answer->name, NAME_SIZE);
        room->ping_ms = (int)(now_ms - (int64_t)answer->stamp);
        room->password = answer->password;
        room->compatible = compatible;
        noted |= note_room(discovery, *room, (struct Sighting){answer->server, from, now_ms});
    }
    if (noted && answer->next > 0 && answer->next < MAX_FOUND_ROOMS)
        ask(discovery, from, answer->next);
    return noted;
}

static bool forget_the_silent(Discovery *discovery, int64_t now_ms)
{
    int before = discovery->count;
    discovery->count = 0;
    for (int i = 0; i < before; i++) {
        if (now_ms - discovery->sightings[i].at_ms > FORGET_MS)
            continue;
        discovery->rooms[discovery->count] = discovery->rooms[i];
        discovery->sightings[discovery->count++] = discovery->sightings[i];
    }
    return discovery->count != before;
}

bool discovery_update(Discovery *discovery)
{
    int64_t now_ms = clock_now_ms();
    bool changed = forget_the_silent(discovery, now_ms);
    if (now_ms >= discovery->ask_ms) {
        ask_everyone(discovery);
        discovery->ask_ms = now_ms + discovery->interval_ms;
        discovery->interval_ms = min_int(2 * discovery->interval_ms, LAST_INTERVAL_MS);
    }
    for (int i = 0; i < MAX_ANSWERS_AT_ONCE; i++) {
        uint8_t bytes[BEACON_BYTES];
        ENetAddress from;
        Answer answer;
        int length = enet_socket_receive(
            discovery->socket, &from, &(ENetBuffer){.data = bytes, .dataLength = sizeof bytes}, 1);
        if (length == 0)
            break;
        if (length > 0 && beacon_read_answer(reader_over(bytes, (size_t)length), &answer))
            changed |= note_answer(discovery, &answer, from);
    }
    return changed;
}

const FoundRoom *discovery_rooms(const Discovery *discovery, int *count)
{
    *count = discovery->count;
    return discovery->rooms;
}
