/* A real ServerCore and real ClientCores, joined in memory and run on a clock of their own, so that
 * minutes of play take no time. The encryption lies outside both, and is left out. */
#pragma once

#include "game/base/rng.h"
#include "net/client/client_core.h"
#include "net/server/server_core.h"
#include "tests/support/net_data.h"

enum { MAX_TABLE_PLAYERS = 40 };

typedef struct {
    ClientCore *client;
    Connection *connection; /* NULL while he is not connected */
    Farewell farewell;
    uint32_t host;
    CryptoKey key;
    bool knows_password;
    bool cut;         /* nothing gets through either way, and neither end knows */
    int loss;         /* percent of datagrams, both ways */
    Writer messages;  /* all that came on that channel */
    Writer snapshots; /* a blob for each that came, on either channel */
    Writer sent;      /* a Channel and a blob for each packet */
} Player;

typedef struct {
    Paths paths;
    ServerCore *core;
    int64_t now_ms;
    Rng dice;
    Player players[MAX_TABLE_PLAYERS];
    int count;
} Table;

/* `options.paths` may be left out, for a new net_data_make. */
Table *table_open(ServerCoreOptions options);
void table_close(Table *table);
/* Each with an address and a key of his own. They run until he is in, or refused. */
Player *table_join(Table *table, const char *name);
Player *table_join_with(Table *table, LinkOptions options, uint32_t host);
void table_reconnect(Table *table, Player *player);
void table_disconnect(Table *table, Player *player, bool left);
void table_run(Table *table, int ms);

/* Each runs until it has been answered. */
void table_request(Table *table, Player *player, Request request);
void table_ask(Table *table, Player *player, RequestKind kind, int number);
void table_ask_text(Table *table, Player *player, RequestKind kind, const char *text);
void table_do(Table *table, Player *player, Command command);
void table_walk(Table *table, Player *player, Dir dir, int steps);

Room *player_room(const Player *player);
/* As his client has it from the server, and not as predicted. */
Point player_sees(const Player *player, PersonId who);
void assert_has_the_servers_view(const Player *player);
/* Takes all his chat, and counts the lines that hold that text. */
int player_heard(Player *player, const char *text);
/* Takes all his notices, and counts those of that kind. */
int player_noticed(Player *player, EventKind kind);
