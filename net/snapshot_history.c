#include "net/snapshot_history.h"

#include <string.h>

void snapshot_history_add(SnapshotHistory *history, int id, const View *view)
{
    Writer *bytes = &history->entries[id % HISTORY_LENGTH].bytes;
    history->entries[id % HISTORY_LENGTH].id = id;
    bytes->length = 0;
    fields_write(bytes, &VIEW_SHAPE, NULL, view);
}

const Writer *snapshot_history_bytes(const SnapshotHistory *history, int id)
{
    bool kept = id > 0 && history->entries[id % HISTORY_LENGTH].id == id;
    return kept ? &history->entries[id % HISTORY_LENGTH].bytes : NULL;
}

bool snapshot_history_load(const SnapshotHistory *history, int id, View *view)
{
    /* Emptying the lists is far cheaper than zeroing all their room. */
    static const View EMPTY;
    fields_copy(&VIEW_SHAPE, view, &EMPTY);

    const Writer *bytes = snapshot_history_bytes(history, id);
    if (!bytes)
        return id == 0;
    Reader reader = reader_over(bytes->data, bytes->length);
    return fields_read_changes(&reader, &VIEW_SHAPE, view);
}

void snapshot_history_free(SnapshotHistory *history)
{
    for (int i = 0; i < HISTORY_LENGTH; i++)
        writer_free(&history->entries[i].bytes);
    memset(history, 0, sizeof *history);
}
