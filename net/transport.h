/* Carries MessageBuffers over ENet, encrypted and set up the same way at both ends: no checksum, no
 * compression, small packets and bounded queues. */
#pragma once

#include <enet/enet.h>

#include "net/encryption.h"
#include "net/message_buffers.h"

enum {
    /* How often ENet needs attention: while it may have to send something again, and otherwise. */
    SERVICE_BUSY_MS = 20,
    SERVICE_IDLE_MS = 500,
    /* The most events to take in one go, so that a flood cannot hold up the game. */
    MAX_EVENTS_AT_ONCE = 512,
};

/* With no address it listens to nobody. On failure it gives NULL, and errno says why. */
ENetHost *transport_open(const ENetAddress *address, int peers);
/* Call it once a peer has connected. */
void transport_tune(ENetPeer *peer);
/* For a host with one peer, the server. `answers_from` is room for the server's other address, and
 * must outlast the host. */
void transport_be_client(ENetHost *host, enet_uint32 *answers_from);
/* False when nothing more has come. It never waits. */
bool transport_next_event(ENetHost *host, ENetEvent *event);
/* Hands ENet what the buffers have to send, sealed, or as much of it as should be on its way at
 * once. They must stay where they are until the peer has disconnected or been reset. */
void transport_send(ENetPeer *peer, Encryption *encryption, MessageBuffers *buffers);
/* Sends one message of the handshake, and frees it. */
void transport_shake(ENetPeer *peer, Writer *message);
/* In place of enet_host_flush. */
void transport_flush(ENetHost *host);
/* Call both after each flush, for every peer that is not disconnected. The second says how soon
 * ENet needs attention again on its account. */
void transport_limit_backoff(ENetPeer *peer);
int transport_service_ms(const ENetPeer *peer);
/* Says goodbye to every peer, and waits a moment for them to hear it. */
void transport_part(ENetHost *host, Farewell farewell);
