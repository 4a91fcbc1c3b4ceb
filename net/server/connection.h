/* One connection to a server, from its first packet to its last. */
#pragma once

#include "net/encryption.h"
#include "net/server/allowance.h"
#include "net/server/snapshots.h"

typedef struct Room Room;

typedef struct {
    MessageBuffers buffers;
    uint32_t host; /* the address, without its port */
    char address[ADDRESS_SIZE];
    Encryption encryption; /* the transport's own */
    int ping_ms;           /* for the transport to set */
    Farewell farewell;     /* once it is set, the transport is to hang up */
    int64_t hung_up_ms;    /* when it did */

    bool identified; /* the handshake is over, and has given these two */
    Caller caller;
    CryptoKey key; /* the public one */
    int64_t hello_due_ms;
    Room *room;      /* NULL until it is admitted, and after it is dismissed */
    int participant; /* his id in that room */
    Allowance packets;

    /* What it has been sent. */
    int map_list_version, blueprint_version, map_errors_version, debrief_version, evening_version;
    bool has_lobby;
    int shared_version;
    Lobby lobby;
    Board board;
    bool owed_board; /* changed or not, since its client has guessed at an edit */
    SnapshotCursor cursor;
    size_t recording_sent;
    Writer inspection;
} Connection;
