/* Finding servers on the LAN. A search broadcasts a query about once a second, and keeps a list of
 * the rooms that answer. Drive it as a Link is driven: poll, then update. */
#pragma once

#include "net/lobby.h"

enum { MAX_FOUND_ROOMS = 64 };

/* A server with nobody on it shows as its main room, empty. */
typedef struct {
    char address[ADDRESS_SIZE]; /* for LinkOptions, as is `room` */
    char server[NAME_SIZE], room[NAME_SIZE], map[MAP_NAME_SIZE];
    Phase phase;
    int players, watchers; /* of MAX_OFFICERS and MAX_WATCHERS */
    int ping_ms;
    bool password;
    bool compatible; /* otherwise only the address and the ping are known */
} FoundRoom;

typedef struct Discovery Discovery;

/* Asks on that port, usually DEFAULT_PORT. */
Discovery *discovery_open(int port, Failure *why);
/* Asks only "HOST[:PORT]", and broadcasts nothing. */
Discovery *discovery_open_host(const char *address, Failure *why);
void discovery_close(Discovery *discovery);

int discovery_descriptor(const Discovery *discovery);
int discovery_timeout_ms(const Discovery *discovery);
/* True when the list changed. A room that stops answering drops out after a few seconds. */
bool discovery_update(Discovery *discovery);
/* In the order in which they were found. */
const FoundRoom *discovery_rooms(const Discovery *discovery, int *count);
