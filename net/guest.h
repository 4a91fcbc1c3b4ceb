/* One connection to a server, from its first packet to its last. */
#pragma once

#include "net/allowance.h"
#include "net/feed.h"

typedef struct Room Room;

typedef struct {
    Pipe pipe;
    uint32_t host; /* the address, without its port */
    char address[ADDRESS_SIZE];
    int ping_ms;        /* for the transport to set */
    Farewell farewell;  /* once it is set, the transport is to hang up */
    int64_t hung_up_ms; /* when it did */

    Challenge challenge;
    int64_t hello_due_ms;
    Room *room; /* NULL until he is admitted, and after he is dismissed */
    int participant;
    Allowance packets;

    /* What he has been sent. */
    int map_list_version, blueprint_version, map_errors_version, debrief_version;
    bool has_lobby;
    Follower follower;
    size_t recording_sent;
    Writer inspection;
} Guest;
