/* Finding servers on the LAN. A search broadcasts a query about once a second, and keeps a list of
 * the rooms that answer. Drive it as a Link is driven: poll, then update. */
#pragma once

#include "net/beacon.h"

enum { MAX_FOUND_ROOMS = 64 };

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
