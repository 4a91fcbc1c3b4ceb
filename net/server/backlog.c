#include "net/server/backlog.h"

enum { KEPT_BYTES = 24 * 1024 };

void backlog_free(Backlog *backlog)
{
    queue_free(&backlog->kept);
}

void backlog_add(Backlog *backlog, MessageKind kind, const Shape *shape, const void *value)
{
    size_t before = queue_size(&backlog->kept);
    queue_add(&backlog->kept, kind, shape, value);
    backlog->unsent += queue_size(&backlog->kept) - before;
    backlog->count++;

    for (Message oldest; queue_size(&backlog->kept) > KEPT_BYTES; backlog->first++)
        queue_take(&backlog->kept, KEPT_BYTES, &oldest);
    if (backlog->unsent > queue_size(&backlog->kept))
        backlog->unsent = queue_size(&backlog->kept);
}

int backlog_resume(Backlog *backlog, int told)
{
    int next = told == NO_INDEX ? backlog->count : clamp_int(told, backlog->first, backlog->count);
    Queue rest = backlog->kept;
    Message skipped;
    for (int number = backlog->first; number < next; number++)
        queue_take(&rest, KEPT_BYTES, &skipped);
    backlog->unsent = queue_size(&rest);
    return next;
}

void backlog_send(Backlog *backlog, MessageBuffers *buffers)
{
    if (backlog->unsent == 0)
        return;
    const Writer *bytes = &backlog->kept.bytes;
    queue_add_bytes(&buffers->out, bytes->data + bytes->length - backlog->unsent, backlog->unsent);
    backlog->unsent = 0;
}
