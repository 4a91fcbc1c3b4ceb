/* The latest snapshots, which both ends keep as the bases for differences. They are kept as bytes,
 * which for most Views are a hundredth of the struct. */
#pragma once

#include "game/sim/view/view.h"

enum { HISTORY_LENGTH = 64 };

/* Zeroed, it is empty. Ids count from 1. */
typedef struct {
    struct {
        int id;
        Writer bytes;
    } entries[HISTORY_LENGTH];
} SnapshotHistory;

void snapshot_history_add(SnapshotHistory *history, int id, const View *view);
/* The whole View as fields_write gives it; NULL for one that is forgotten, or never was. */
const Writer *snapshot_history_bytes(const SnapshotHistory *history, int id);
/* Id 0 gives the empty View. */
bool snapshot_history_load(const SnapshotHistory *history, int id, View *view);
/* Leaves it empty. */
void snapshot_history_free(SnapshotHistory *history);
