#include "net/server/snapshots.h"

#include "net/deadline.h"

enum { REPEAT_SNAPSHOT_MS = 80, CLOCK_CHECK_MS = 5000 };

void snapshot_source_free(SnapshotSource *source)
{
    snapshot_history_free(&source->history);
    writer_free(&source->difference);
}

void snapshot_source_refresh(SnapshotSource *source, const View *view, int version, int64_t now_ms)
{
    if (version == source->version && !source->stale && now_ms < source->taken_ms + CLOCK_CHECK_MS)
        return;
    snapshot_history_add(&source->history, ++source->latest, view);
    source->version = version;
    source->taken_ms = now_ms;
    source->stale = false;
}

void snapshot_cursor_start(SnapshotCursor *cursor, MessageBuffers *buffers, Stream stream,
                           Viewpoint viewpoint)
{
    stream.id = cursor->stream.id + 1;
    *cursor =
        (SnapshotCursor){.stream = stream, .viewpoint = viewpoint, .received = stream.sequence};
    queue_add(&buffers->out, MESSAGE_STREAM, &STREAM_SHAPE, &stream);
}

void snapshot_cursor_acknowledge(SnapshotCursor *cursor, const Input *input)
{
    if (input->acknowledged > cursor->acknowledged && input->acknowledged <= cursor->sent)
        cursor->acknowledged = input->acknowledged;
    cursor->losing = input->losing;
}

/* Whether the client is taken to have what it has been sent, until it says otherwise. */
static bool is_trusted(const SnapshotCursor *cursor)
{
    return cursor->acknowledged != 0 && !cursor->losing;
}

int64_t snapshot_cursor_due_ms(const SnapshotCursor *cursor, const SnapshotSource *source,
                               int ping_ms)
{
    if (cursor->sent != source->latest || cursor->owed)
        return cursor->sent_ms;
    if (cursor->acknowledged != source->latest)
        return cursor->sent_ms + REPEAT_SNAPSHOT_MS + ping_ms / 2 +
               (is_trusted(cursor) ? ACKNOWLEDGE_AFTER_MS : 0);
    return NO_DEADLINE;
}

static const Writer *difference(SnapshotSource *source, int base, const View *view, View *scratch)
{
    if (source->difference_from != base || source->difference_to != source->latest) {
        snapshot_history_load(&source->history, base, scratch);
        source->difference.length = 0;
        fields_write(&source->difference, &VIEW_SHAPE, scratch, view);
        source->difference_from = base;
        source->difference_to = source->latest;
    }
    return &source->difference;
}

/* That saves sealing a second packet. With none on its way before, it waits behind no loss. */
static bool can_join_messages(const MessageBuffers *buffers)
{
    size_t waiting = queue_size(&buffers->out);
    return waiting > 0 && waiting + buffers->datagram.length < MAX_PACKET_BYTES &&
           buffers->delivered == buffers->sent;
}

void snapshot_cursor_send(SnapshotCursor *cursor, MessageBuffers *buffers, SnapshotSource *source,
                          const View *view, View *scratch, int64_t now_ms)
{
    if (buffers->delivered < cursor->bulk)
        return;
    int base =
        is_trusted(cursor) && cursor->sent != source->latest ? cursor->sent : cursor->acknowledged;
    base = snapshot_history_bytes(&source->history, base) ? base : 0;
    Snapshot snapshot = {
        .stream = cursor->stream.id,
        .id = source->latest,
        .back = base ? source->latest - base : 0,
        .tick = view->tick,
        .received = cursor->received,
    };
    Writer *out = &buffers->datagram;
    out->length = 0;
    fields_write(out, &SNAPSHOT_SHAPE, NULL, &snapshot);
    /* One that the client already has goes again only for its header. */
    if (base != source->latest) {
        const Writer *body = base ? difference(source, base, view, scratch)
                                  : snapshot_history_bytes(&source->history, source->latest);
        write_bytes(out, body->data, body->length);
    }

    bool large = out->length > MAX_PACKET_BYTES;
    if (large || can_join_messages(buffers)) {
        queue_add_body(&buffers->out, MESSAGE_SNAPSHOT, out);
        cursor->bulk = large ? buffers->sent + queue_size(&buffers->out) : 0;
        out->length = 0;
    }
    cursor->sent = source->latest;
    cursor->sent_ms = now_ms;
    cursor->owed = false;
}
