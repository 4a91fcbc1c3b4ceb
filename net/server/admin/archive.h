/* What a dedicated server keeps of each mission that ends: its lines of results.csv, and its
 * recording. */
#pragma once

#include "net/evening.h"

typedef struct {
    const char *folder;
    int64_t most_bytes; /* for both together; the oldest give way */
} Archive;

bool archive_keep_results(const Archive *archive, const char *room, const ResultLine *lines,
                          int count, Failure *why);
bool archive_keep_recording(const Archive *archive, const char *map_id, Reader recording,
                            Failure *why);
