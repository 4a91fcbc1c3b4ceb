/* The snapshots of one scope of a room's mission, and how far each connection has followed them. A
 * snapshot is sent as its difference from the newest that the client has acknowledged, or whole
 * when that one is forgotten. */
#pragma once

#include "net/history.h"
#include "net/pipe.h"

/* Zeroed, it has no snapshot. */
typedef struct {
    SnapshotHistory history;
    int latest;
    int version; /* of the View in `latest` */
    int64_t taken_ms;
    bool stale; /* the next refresh takes one even of the same View, to set the clients' clocks */
    /* The difference that was last asked for, which most followers then want too. */
    Writer difference;
    int difference_from, difference_to;
} Feed;

typedef struct {
    Stream stream;
    ViewScope scope;
    int sent, acknowledged;
    int received;    /* the sequence of his last command */
    bool owed;       /* he does not know that yet */
    int64_t sent_ms; /* when the last snapshot went */
    uint64_t bulk;   /* a large snapshot is on its way until the pipe has delivered this much */
} Follower;

void feed_free(Feed *feed);
void feed_refresh(Feed *feed, const View *view, int version, int64_t now_ms);

/* Begins the next stream, and tells the client. */
void follower_start(Follower *follower, Pipe *pipe, Stream stream, ViewScope scope);
void follower_acknowledge(Follower *follower, int id);
/* When he is next to be sent a snapshot, which may be a moment in the past. */
int64_t follower_due_ms(const Follower *follower, const Feed *feed, int ping_ms);
/* `view` is that of the latest refresh; `scratch` is overwritten. */
void follower_send(Follower *follower, Pipe *pipe, Feed *feed, const View *view, View *scratch,
                   int64_t now_ms);
