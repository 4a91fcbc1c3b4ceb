#include "net/transport.h"

#include <fcntl.h>

#include "game/base/clock.h"

enum {
    WINDOW_BYTES = 32 * 1024,
    PING_INTERVAL_MS = 1500,
    LONGEST_BACKOFF_MS = 200, /* on top of the round trip */
    GIVE_UP_MS = 4000,
    PARTING_MS = 500,
};

ENetHost *transport_open(const ENetAddress *address, int peers)
{
    /* enet_initialize does nothing on POSIX systems, so it needs no pairing. */
    if (enet_initialize() != 0)
        return NULL;
    ENetHost *host = enet_host_create(address, (size_t)peers, CHANNEL_COUNT, 0, 0);
    if (!host)
        return NULL;
    /* Both are 32 MB for each peer otherwise. */
    host->maximumPacketSize = MAX_SEALED_BYTES;
    host->maximumWaitingData = 4 * WINDOW_BYTES;
    fcntl(host->socket, F_SETFD, FD_CLOEXEC);
    return host;
}

void transport_tune(ENetPeer *peer)
{
    /* Left alone, the throttle drops datagrams whenever the round trip wobbles. */
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
    enet_peer_ping_interval(peer, PING_INTERVAL_MS);
}

/* ENet's own reads the wall clock, whose jumps would drop or silence every peer. A shared library
 * calls this one in its place. It is weak, so as not to clash with a static one. */
__attribute__((weak)) enet_uint32 enet_time_get(void)
{
    return (enet_uint32)clock_now_ms();
}

/* For a library that keeps to its own: set before each call, only a jump within that call shows. */
static void steady_clock(void)
{
    enet_time_set((enet_uint32)clock_now_ms());
}

void transport_flush(ENetHost *host)
{
    steady_clock();
    enet_host_flush(host);
}

/* A server that listens on all its addresses answers from the one that its routes prefer, and ENet
 * drops what does not come from the one that was dialled. So whichever address answers the knock
 * passes for that. ENet still wants the right port, and the random number that the knock carried.
 */
static int allow_other_address(ENetHost *host, ENetEvent *event)
{
    (void)event;
    const ENetPeer *server = &host->peers[0];
    enet_uint32 *answers_from = server->data;
    if (host->receivedAddress.port != server->address.port)
        return 0;
    if (server->state == ENET_PEER_STATE_CONNECTING)
        *answers_from = host->receivedAddress.host;
    if (host->receivedAddress.host == *answers_from)
        host->receivedAddress.host = server->address.host;
    return 0;
}

void transport_be_client(ENetHost *host, enet_uint32 *answers_from)
{
    host->intercept = allow_other_address;
    host->peers[0].data = answers_from;
}

bool transport_next_event(ENetHost *host, ENetEvent *event)
{
    for (int tries = 0; tries < MAX_EVENTS_AT_ONCE; tries++) {
        if (enet_host_check_events(host, event) > 0)
            return true;
        steady_clock();
        /* It fails for one oversized datagram, and there may be good ones behind that. */
        int outcome = enet_host_service(host, event, 0);
        if (outcome >= 0)
            return outcome > 0;
    }
    return false;
}

static void count_delivered(ENetPacket *packet)
{
    MessageBuffers *buffers = packet->userData;
    buffers->delivered += encryption_plain_length(reader_over(packet->data, packet->dataLength));
}

static void send_packet(ENetPeer *peer, Channel channel, ENetPacket *packet)
{
    if (packet && enet_peer_send(peer, (enet_uint8)channel, packet) != 0)
        enet_packet_destroy(packet);
}

static ENetPacket *sealed_packet(Encryption *encryption, Channel channel, Reader plain)
{
    uint8_t bytes[MAX_SEALED_BYTES];
    Writer sealed = writer_over(bytes, sizeof bytes);
    encryption_seal(encryption, channel, plain, &sealed);
    return enet_packet_create(bytes, sealed.length,
                              channel == CHANNEL_MESSAGES ? ENET_PACKET_FLAG_RELIABLE : 0);
}

void transport_send(ENetPeer *peer, Encryption *encryption, MessageBuffers *buffers)
{
    if (!encryption->established)
        return;
    while (queue_size(&buffers->out) > 0 && buffers->sent - buffers->delivered < WINDOW_BYTES) {
        ENetPacket *packet =
            sealed_packet(encryption, CHANNEL_MESSAGES, message_buffers_next_packet(buffers));
        if (packet) {
            packet->userData = buffers;
            packet->freeCallback = count_delivered;
        }
        send_packet(peer, CHANNEL_MESSAGES, packet);
    }
    Reader datagram = reader_over(buffers->datagram.data, buffers->datagram.length);
    if (datagram.length > 0)
        send_packet(peer, CHANNEL_DATAGRAMS,
                    sealed_packet(encryption, CHANNEL_DATAGRAMS, datagram));
    buffers->datagram.length = 0;
}

void transport_shake(ENetPeer *peer, Writer *message)
{
    if (message->length > 0)
        send_packet(peer, CHANNEL_MESSAGES,
                    enet_packet_create(message->data, message->length, ENET_PACKET_FLAG_RELIABLE));
    writer_free(message);
}

/* ENet doubles its wait after each loss, as if every loss meant congestion. On bad Wi-Fi, four in a
 * row would hold up all messages for seconds, and then end the connection. */
void transport_limit_backoff(ENetPeer *peer)
{
    bool measured = peer->state != ENET_PEER_STATE_ACKNOWLEDGING_CONNECT;
    enet_uint32 longest_ms = LONGEST_BACKOFF_MS + (measured ? peer->roundTripTime : 0);
    for (ENetListIterator each = enet_list_begin(&peer->sentReliableCommands);
         each != enet_list_end(&peer->sentReliableCommands); each = enet_list_next(each)) {
        ENetOutgoingCommand *command = (ENetOutgoingCommand *)each;
        if (command->roundTripTimeout > longest_ms) {
            command->roundTripTimeout = longest_ms;
            peer->nextTimeout = peer->host->serviceTime;
        }
    }
    enet_peer_timeout(peer, 0, GIVE_UP_MS, GIVE_UP_MS);
}

int transport_service_ms(const ENetPeer *peer)
{
    bool settled =
        peer->state == ENET_PEER_STATE_CONNECTED && enet_list_empty(&peer->sentReliableCommands);
    return settled ? SERVICE_IDLE_MS : SERVICE_BUSY_MS;
}

static bool anyone_is_parting(const ENetHost *host)
{
    for (size_t i = 0; i < host->peerCount; i++)
        if (host->peers[i].state != ENET_PEER_STATE_DISCONNECTED)
            return true;
    return false;
}

void transport_part(ENetHost *host, Farewell farewell)
{
    for (size_t i = 0; i < host->peerCount; i++)
        enet_peer_disconnect_later(&host->peers[i], farewell);

    for (int64_t end_ms = clock_now_ms() + PARTING_MS;
         anyone_is_parting(host) && clock_now_ms() < end_ms;) {
        ENetEvent event;
        steady_clock();
        if (enet_host_service(host, &event, SERVICE_BUSY_MS) > 0 && event.packet)
            enet_packet_destroy(event.packet);
    }
    /* One last word, unacknowledged, for those who are slow to answer. */
    for (size_t i = 0; i < host->peerCount; i++)
        enet_peer_disconnect_now(&host->peers[i], farewell);
}
