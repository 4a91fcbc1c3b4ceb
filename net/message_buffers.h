/* One end of a connection, as bytes: the messages on their way in and out, and the datagram that is
 * to go next. Messages are joined into one run of bytes, so that many small ones share a packet and
 * a large one needs no large packet. Nothing here knows of sockets. */
#pragma once

#include "net/protocol.h"

/* Each message is a blob that holds its kind and its body. Zeroed, it is empty. */
typedef struct {
    Writer bytes;
    size_t taken;
} Queue;

void queue_free(Queue *queue);
size_t queue_size(const Queue *queue);
/* What has not been taken. */
Reader queue_peek(const Queue *queue);
void queue_add_bytes(Queue *queue, const void *bytes, size_t length);
void queue_add_body(Queue *queue, MessageKind kind, const Writer *body);
void queue_add(Queue *queue, MessageKind kind, const Shape *shape, const void *value);

typedef struct {
    MessageKind kind;
    Reader body; /* valid until something is added to its queue */
} Message;

typedef enum { TAKE_MESSAGE, TAKE_NOTHING_YET, TAKE_NONSENSE } Take;

/* A message of more than `limit` bytes is nonsense from its first bytes. */
Take queue_take(Queue *queue, size_t limit, Message *message);

/* Zeroed, it is ready. */
typedef struct {
    Queue in, out;
    Writer datagram; /* a newer one replaces one that has not gone */
    /* Of `out`: bytes handed to the transport, and those of them that are known to have come. */
    uint64_t sent, delivered;
} MessageBuffers;

void message_buffers_free(MessageBuffers *buffers);
/* The next packet of messages, taken from `out`; empty when there is none. */
Reader message_buffers_next_packet(MessageBuffers *buffers);
