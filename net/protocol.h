/* What the two ends say to each other; docs/protocol.md tells it as a story. Messages are reliable
 * and ordered. Datagrams, which carry snapshots one way and commands the other, are neither. */
#pragma once

#include "net/board.h"
#include "net/evening.h"
#include "net/farewell.h"

enum {
    /* Raise it with any change to this file, or to a Shape that travels. */
    PROTOCOL_VERSION = 13,
    /* Well below the size at which ENet would make an unreliable packet reliable. */
    MAX_PACKET_BYTES = 1150,
    MAX_CLIENT_MESSAGE_BYTES = 2048, /* a whole plan fits */
    MAX_SERVER_MESSAGE_BYTES = 512 * 1024,
    MAX_INPUT_COMMANDS = 16,
    RECORDING_CHUNK_BYTES = 8 * 1024,
    ADMIN_LINE_SIZE = 400,
    /* A client that is missing no snapshots acknowledges them only once they have paused so long.
     */
    ACKNOWLEDGE_AFTER_MS = 100,
    REJOIN_WINDOW_MS = 2 * 60 * 1000,
};

typedef enum { CHANNEL_MESSAGES, CHANNEL_DATAGRAMS, CHANNEL_COUNT } Channel;

typedef enum {
    /* From the client. */
    MESSAGE_HELLO,
    MESSAGE_REQUEST,
    /* From an admin in place of a hello, a Request's text; and back, whether it was done, and
       lines. */
    MESSAGE_ADMIN,
    /* From the server. */
    MESSAGE_WELCOME,
    MESSAGE_LOBBY, /* as it differs from the one before */
    MESSAGE_MAPS,
    MESSAGE_BLUEPRINT,
    MESSAGE_STREAM,
    MESSAGE_SNAPSHOT, /* one that is too large for a datagram, or goes with other messages */
    MESSAGE_NOTICE,
    MESSAGE_CHAT,
    MESSAGE_DEBRIEF,
    MESSAGE_RECORDING, /* a Chunk, then its bytes */
    MESSAGE_INSPECTION,
    MESSAGE_MAP_ERRORS,
    MESSAGE_BOARD, /* as it differs from the one before */
    MESSAGE_EVENING,
    MESSAGE_KIND_COUNT
} MessageKind;

typedef struct {
    char name[NAME_SIZE], room[NAME_SIZE];
    bool watch;
    uint64_t place; /* from an earlier Welcome, or 0 */
    int told;       /* how many notices and chat lines he has had there */
} Hello;

typedef struct {
    int participant;
    uint64_t place; /* random, and the same for as long as he has it */
    int told;       /* the number of the next notice or chat line */
} Welcome;

/* Begins a run of snapshots and commands. There is a new one for each round, officer and scope,
 * and datagrams of any other are ignored. */
typedef struct {
    int id, round;
    PersonId officer;
    int sequence; /* his commands are numbered from the one after this */
} Stream;

/* Followed by the View, as it differs from snapshot `id - back`; or whole, when `back` is 0. */
typedef struct {
    int stream, id, back;
    Ticks tick;
    int received; /* the sequence of the last command that the server has */
} Snapshot;

/* Repeats every command that the server is not known to have, so that none waits for a resend. */
typedef struct {
    int stream;
    int acknowledged; /* the newest snapshot that the client has */
    int first;        /* the sequence of commands[0] */
    int count;
    Command commands[MAX_INPUT_COMMANDS];
    bool losing; /* it has lately missed a snapshot, and acknowledges each */
} Input;

typedef struct {
    int offset, total;
} Chunk;

extern const Shape HELLO_SHAPE, WELCOME_SHAPE, STREAM_SHAPE, SNAPSHOT_SHAPE, INPUT_SHAPE,
    CHUNK_SHAPE;

/* Reads a value that must be all that is left. */
bool protocol_read(Reader *reader, const Shape *shape, void *value);
