/* A server with no socket and no clock: it admits connections, and passes what they send to their
 * rooms. Any bytes are safe here. */
#pragma once

#include "net/beacon.h"
#include "net/server/admin/bans.h"
#include "net/server/room.h"

enum { MAX_GUESSERS = 256 };

typedef struct {
    ServerContext context;
    uint64_t id;
    char idle_map[MAP_NAME_SIZE]; /* the name of the map that a new room begins with */
    Room *rooms[MOST_ROOMS];
    int room_count;
    bool entered; /* anyone has ever been admitted */
    Connection **connections;
    int connection_count, connection_capacity;
    struct {
        uint32_t host;
        Allowance guesses;
    } guessers[MAX_GUESSERS];
    Bans bans;
    Allowance answers, openings, refusals_logged;
} ServerCore;

/* Loads the first room's map, so that a broken one is found at once. */
ServerCore *server_core_open(const ServerCoreOptions *options, Diagnostics *problems, Failure *why);
void server_core_free(ServerCore *core);

/* The connection lasts until server_core_disconnect. Whenever its `farewell` is set, hang up. */
Connection *server_core_connect(ServerCore *core, uint32_t host, const char *address,
                                uint32_t version, int64_t now_ms);
/* What the handshake came to: the caller's public key, or NULL if he did not prove the password. It
 * comes before anything is received. */
void server_core_identify(ServerCore *core, Connection *connection, Caller caller,
                          const CryptoKey *key, int64_t now_ms);
void server_core_refuse(ServerCore *core, Connection *connection, Farewell farewell,
                        int64_t now_ms);
void server_core_receive(ServerCore *core, Connection *connection, Channel channel, Reader packet,
                         int64_t now_ms);
/* Unless its participant `left` of his own will, his place is kept. */
void server_core_disconnect(ServerCore *core, Connection *connection, bool left, int64_t now_ms);

/* Runs the ticks that are due, and fills each connection's buffers. */
void server_core_update(ServerCore *core, int64_t now_ms);
/* When it next needs an update, if nothing comes before. */
int64_t server_core_deadline_ms(const ServerCore *core);
/* Nothing that its connections send would be answered before that. */
bool server_core_waits_for_turns(const ServerCore *core);
/* False when the query is to go unanswered. */
bool server_core_answer(ServerCore *core, const Query *query, Answer *answer, int64_t now_ms);
