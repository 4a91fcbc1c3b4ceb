/* The snapshots of one viewpoint on a room's mission, and each connection's position in them. A
 * snapshot is sent as its difference from the one before. To a client that is losing some, and when
 * it is repeated, it is the difference from the newest that has been acknowledged; or it goes
 * whole, if that one is forgotten. */
#pragma once

#include "net/message_buffers.h"
#include "net/snapshot_history.h"

/* Zeroed, it has no snapshot. */
typedef struct {
    SnapshotHistory history;
    int latest;
    int version; /* of the View in `latest` */
    int64_t taken_ms;
    bool stale; /* the next refresh takes one even of the same View, to set the clients' clocks */
    /* The difference that was last asked for, which most connections then want too. */
    Writer difference;
    int difference_from, difference_to;
} SnapshotSource;

typedef struct {
    Stream stream;
    Viewpoint viewpoint;
    int sent, acknowledged;
    bool losing;     /* as its latest Input said */
    int received;    /* the sequence of the client's last command */
    bool owed;       /* the client does not know that yet */
    int64_t sent_ms; /* when the last snapshot went */
    uint64_t bulk;   /* a large snapshot is on its way until this much has been delivered */
} SnapshotCursor;

void snapshot_source_free(SnapshotSource *source);
void snapshot_source_refresh(SnapshotSource *source, const View *view, int version, int64_t now_ms);

/* Begins the next stream, and tells the client. */
void snapshot_cursor_start(SnapshotCursor *cursor, MessageBuffers *buffers, Stream stream,
                           Viewpoint viewpoint);
void snapshot_cursor_acknowledge(SnapshotCursor *cursor, const Input *input);
/* When the next snapshot is to be sent, which may be a moment in the past. */
int64_t snapshot_cursor_due_ms(const SnapshotCursor *cursor, const SnapshotSource *source,
                               int ping_ms);
/* `view` is that of the latest refresh; `scratch` is overwritten. */
void snapshot_cursor_send(SnapshotCursor *cursor, MessageBuffers *buffers, SnapshotSource *source,
                          const View *view, View *scratch, int64_t now_ms);
