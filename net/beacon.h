/* The two packets of discovery, which share the game's port. A query is padded to the size of the
 * largest answer, so that a forged one amplifies nothing. Any bytes are safe to read. */
#pragma once

#include "net/lobby.h"

enum { BEACON_BYTES = 1200, ROOMS_PER_ANSWER = 8 };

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

typedef struct {
    uint64_t stamp; /* comes back in the answer */
    int first;      /* the rooms to skip */
} Query;

typedef struct {
    uint64_t stamp;
    uint64_t server; /* random: one server may answer from several addresses */
    int version;     /* with any but PROTOCOL_VERSION, the members below are zero */
    char name[NAME_SIZE];
    bool password;
    int next; /* the `first` with which to ask for more, or 0 */
    int count;
    FoundRoom rooms[ROOMS_PER_ANSWER]; /* only room, map, phase, players and watchers */
} Answer;

void beacon_write_query(uint8_t out[BEACON_BYTES], const Query *query);
bool beacon_read_query(Reader packet, Query *query);
/* Returns its length. */
size_t beacon_write_answer(uint8_t out[BEACON_BYTES], const Answer *answer);
bool beacon_read_answer(Reader packet, Answer *answer);
