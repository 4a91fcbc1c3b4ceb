/* Real Links on real sockets, run together, and a real server for them to join. */
#pragma once

#include <pthread.h>

#include "game/base/clock.h"
#include "net/client/link.h"
#include "net/server/server.h"
#include "tests/support/net_data.h"

/* A server in a thread of the test, on a free loopback port. */
typedef struct {
    Paths paths;
    Server *server;
    char address[ADDRESS_SIZE];
    int stop[2];
    pthread_t thread;
} Serving;

/* `options.paths` may be left out, for a new net_data_make. */
Serving *serving_start(ServerCoreOptions options);
void serving_stop(Serving *serving);

typedef struct {
    Link *links[2 * MAX_PARTICIPANTS];
    int count;
} Party;

/* It is still connecting on return. */
Link *party_add(Party *party, LinkOptions options);
/* Waits for it to be in, with a View if a mission is on; or closed. */
Link *party_join(Party *party, LinkOptions options);
/* Waits a moment for any of them, and updates all. */
void party_turn(Party *party);
void party_close(Party *party);

enum { PARTY_PATIENCE_MS = 90000 };

/* Takes turns, running the statement that follows before each, until the condition holds. Fails the
 * test if it never does. */
#define PARTY_UNTIL(party, condition)                                       \
    for (int64_t end_ms = clock_now_ms() + PARTY_PATIENCE_MS; !(condition); \
         assert_true(clock_now_ms() < end_ms), party_turn(party))
#define PARTY_AWAIT(party, condition) \
    PARTY_UNTIL (party, condition)    \
    continue

/* Takes a step if one is due. */
void party_step(Link *link, Dir dir);
/* Where the server has told `link` that he is; NOWHERE before it has. */
Point party_sees(const Link *link, PersonId who);
