/* The client's side of the protocol, with no socket and no clock: packets in, a picture of the room
 * and packets out. It outlives a connection, and resumes on the next. Any bytes are safe here. */
#pragma once

#include "net/client/prediction.h"
#include "net/message_buffers.h"
#include "net/snapshot_history.h"

/* Large: keep it on the heap. */
typedef struct {
    MessageBuffers buffers;
    Hello hello;
    struct {
        bool asks, done;
        char command[CHAT_SIZE];
        Writer reply;
    } admin;
    Farewell farewell; /* set when it wants the connection ended */
    unsigned changes;  /* CHANGED_ bits, for its owner to clear */
    int ping_ms;       /* for its owner to set */

    /* How far this connection has come. */
    bool welcomed, joined;
    bool ever_joined;
    int participant;

    Lobby lobby, lobby_base; /* the second is what the next difference applies to */
    Participant self;
    Board board, board_base; /* likewise */
    MapList maps;
    Evening evening;
    MapErrors map_errors;
    Debrief debrief;
    Inspection inspection;
    Queue notices, chat;
    Writer recording;
    bool recording_whole;

    Writer blueprint_bytes;
    Blueprint blueprint;
    Terrain terrain;

    Stream stream;
    SnapshotHistory history;
    int snapshot; /* the id of `view`, or 0 before the first of this stream */
    bool has_view;
    View view;
    Ticks known_tick;
    int64_t known_tick_ms;

    Prediction prediction;
    int given_when_sent;
    int64_t input_due_ms, losing_until_ms;
} ClientCore;

ClientCore *client_core_new(const LinkOptions *options);
void client_core_free(ClientCore *client);
/* The first word on a new connection. */
void client_core_greet(ClientCore *client);
/* Forgets the connection, ready for another. */
void client_core_disconnect(ClientCore *client);
void client_core_receive(ClientCore *client, Channel channel, Reader packet, int64_t now_ms);
/* Takes a waiting step and writes the datagram, when they are due. */
void client_core_update(ClientCore *client, int64_t now_ms);
int64_t client_core_deadline_ms(const ClientCore *client, int64_t now_ms);

/* As their namesakes in link.h. */
Ticks client_core_tick(const ClientCore *client, int64_t now_ms);
void client_core_request(ClientCore *client, const Request *request);
Refusal client_core_command(ClientCore *client, const Command *command, int64_t now_ms);
bool client_core_can_step(const ClientCore *client, int64_t now_ms);
bool client_core_take_notice(ClientCore *client, Notice *notice);
bool client_core_take_chat(ClientCore *client, ChatLine *line);
