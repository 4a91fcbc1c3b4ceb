#include "net/message_buffers.h"

#include <string.h>

void queue_free(Queue *queue)
{
    writer_free(&queue->bytes);
    queue->taken = 0;
}

size_t queue_size(const Queue *queue)
{
    return queue->bytes.length - queue->taken;
}

Reader queue_peek(const Queue *queue)
{
    size_t size = queue_size(queue);
    return reader_over(size ? queue->bytes.data + queue->taken : NULL, size);
}

/* Only once half of it is taken, so that each byte is moved about once. */
static void drop_taken(Queue *queue)
{
    size_t left = queue_size(queue);
    if (queue->taken == 0 || queue->taken < left)
        return;
    memmove(queue->bytes.data, queue->bytes.data + queue->taken, left);
    queue->bytes.length = left;
    queue->taken = 0;
}

void queue_add_bytes(Queue *queue, const void *bytes, size_t length)
{
    drop_taken(queue);
    write_bytes(&queue->bytes, bytes, length);
}

void queue_add_body(Queue *queue, MessageKind kind, const Writer *body)
{
    drop_taken(queue);
    write_uint(&queue->bytes, body->length + 1);
    write_u8(&queue->bytes, (uint8_t)kind);
    write_bytes(&queue->bytes, body->data, body->length);
}

void queue_add(Queue *queue, MessageKind kind, const Shape *shape, const void *value)
{
    Writer body = {0};
    fields_write(&body, shape, NULL, value);
    queue_add_body(queue, kind, &body);
    writer_free(&body);
}

Take queue_take(Queue *queue, size_t limit, Message *message)
{
    enum { LONGEST_LENGTH_BYTES = 4 };
    Reader reader = queue_peek(queue);
    size_t length = (size_t)read_uint(&reader, limit);
    if (reader.failed)
        return queue_size(queue) < LONGEST_LENGTH_BYTES ? TAKE_NOTHING_YET : TAKE_NONSENSE;
    if (reader_left(&reader) < length)
        return TAKE_NOTHING_YET;

    queue->taken += reader.position + length;
    message->body = reader_over(reader.data + reader.position, length);
    message->kind = (MessageKind)read_uint(&message->body, MESSAGE_KIND_COUNT - 1);
    return message->body.failed ? TAKE_NONSENSE : TAKE_MESSAGE;
}

void message_buffers_free(MessageBuffers *buffers)
{
    queue_free(&buffers->in);
    queue_free(&buffers->out);
    writer_free(&buffers->datagram);
    *buffers = (MessageBuffers){0};
}

Reader message_buffers_next_packet(MessageBuffers *buffers)
{
    Reader packet = queue_peek(&buffers->out);
    if (packet.length > MAX_PACKET_BYTES)
        packet.length = MAX_PACKET_BYTES;
    buffers->out.taken += packet.length;
    buffers->sent += packet.length;
    return packet;
}
