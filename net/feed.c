#include "net/feed.h"

#include "net/deadline.h"

enum { REPEAT_SNAPSHOT_MS = 80, CLOCK_CHECK_MS = 5000 };

void feed_free(Feed *feed)
{
    history_free(&feed->history);
    writer_free(&feed->difference);
}

void feed_refresh(Feed *feed, const View *view, int version, int64_t now_ms)
{
    if (version == feed->version && !feed->stale && now_ms < feed->taken_ms + CLOCK_CHECK_MS)
        return;
    history_add(&feed->history, ++feed->latest, view);
    feed->version = version;
    feed->taken_ms = now_ms;
    feed->stale = false;
}

void follower_start(Follower *follower, Pipe *pipe, Stream stream, ViewScope scope)
{
    stream.id = follower->stream.id + 1;
    *follower = (Follower){.stream = stream, .scope = scope, .received = stream.sequence};
    queue_add(&pipe->out, MESSAGE_STREAM, &STREAM_SHAPE, &stream);
}

void follower_acknowledge(Follower *follower, int id)
{
    if (id > follower->acknowledged && id <= follower->sent)
        follower->acknowledged = id;
}

int64_t follower_due_ms(const Follower *follower, const Feed *feed, int ping_ms)
{
    if (follower->sent != feed->latest || follower->owed)
        return follower->sent_ms;
    if (follower->acknowledged != feed->latest)
        return follower->sent_ms + REPEAT_SNAPSHOT_MS + ping_ms / 2;
    return NO_DEADLINE;
}

static const Writer *difference(Feed *feed, int base, const View *view, View *scratch)
{
    if (feed->difference_from != base || feed->difference_to != feed->latest) {
        history_load(&feed->history, base, scratch);
        feed->difference.length = 0;
        fields_write(&feed->difference, &VIEW_SHAPE, scratch, view);
        feed->difference_from = base;
        feed->difference_to = feed->latest;
    }
    return &feed->difference;
}

void follower_send(Follower *follower, Pipe *pipe, Feed *feed, const View *view, View *scratch,
                   int64_t now_ms)
{
    if (pipe->delivered < follower->bulk)
        return;
    int base = history_bytes(&feed->history, follower->acknowledged) ? follower->acknowledged : 0;
    Snapshot snapshot = {
        .stream = follower->stream.id,
        .id = feed->latest,
        .back = base ? feed->latest - base : 0,
        .tick = view->tick,
        .received = follower->received,
    };
    Writer *out = &pipe->datagram;
    out->length = 0;
    fields_write(out, &SNAPSHOT_SHAPE, NULL, &snapshot);
    /* One that he already has goes again only for its header. */
    if (base != feed->latest) {
        const Writer *body = base ? difference(feed, base, view, scratch)
                                  : history_bytes(&feed->history, feed->latest);
        write_bytes(out, body->data, body->length);
    }

    if (out->length > MAX_PACKET_BYTES) {
        queue_add_body(&pipe->out, MESSAGE_SNAPSHOT, out);
        follower->bulk = pipe->sent + queue_size(&pipe->out);
        out->length = 0;
    }
    follower->sent = feed->latest;
    follower->sent_ms = now_ms;
    follower->owed = false;
}
