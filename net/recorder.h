/* Keeps a file up to date with a recording as it grows, so that a crash leaves one that plays. */
#pragma once

#include "game/match/recording/shelf.h"

/* Zeroed, it writes nothing. After a failure it writes no more. */
typedef struct {
    bool open;
    int descriptor;
    size_t written;
    char path[PATH_SIZE];
} Recorder;

/* Makes a new file, "YYYYMMDD-HHMMSS-MAP" RECORDING_SUFFIX. */
bool recorder_start(Recorder *recorder, const char *folder, const char *map_id, Failure *why);
/* If the first of these fails, the file is removed, since it would not play. */
bool recorder_catch_up(Recorder *recorder, Reader recording, Failure *why);
void recorder_stop(Recorder *recorder);
/* All three, for a recording that is whole. */
bool recorder_write(const char *folder, const char *map_id, Reader recording, Failure *why);
