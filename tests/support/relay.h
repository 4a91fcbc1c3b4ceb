/* A bad network on the loopback address: a child process that passes UDP datagrams between clients
 * and a server, and loses, repeats and delays them, which also reorders them. */
#pragma once

#include <sys/types.h>

#include "net/lobby.h"

typedef struct {
    int loss_percent, duplicate_percent; /* each way */
    int delay_ms, jitter_ms;             /* each way: the delay, give or take the jitter */
} Weather;

typedef struct {
    pid_t pid;
    char address[ADDRESS_SIZE]; /* for clients to join */
} Relay;

/* It ends by itself if the test does. */
Relay relay_start(const char *server_address, Weather weather);
void relay_stop(const Relay *relay);
