/* The notices and chat meant for one participant. They are numbered, and the latest are kept, so
 * that a client that reconnects gets each that it missed, and none twice. */
#pragma once

#include "net/message_buffers.h"

/* Zeroed, it is empty. */
typedef struct {
    Queue kept;
    int first, count; /* the number of the oldest that is kept, and of the next to come */
    size_t unsent;    /* bytes at the end of `kept` */
} Backlog;

void backlog_free(Backlog *backlog);
void backlog_add(Backlog *backlog, MessageKind kind, const Shape *shape, const void *value);
/* Sends from that number on, or as near as is kept; NO_INDEX means only what is yet to come.
 * Returns the number from which it will send. */
int backlog_resume(Backlog *backlog, int told);
void backlog_send(Backlog *backlog, MessageBuffers *buffers);
