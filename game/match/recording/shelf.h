/* The player's saved recordings. The game names each "YYYYMMDD-HHMMSS-MAP.breach", and prunes the
 * oldest of those. It never removes one in the subfolder `kept`, nor one with any other name. */
#pragma once

#include "game/base/paths.h"

#define RECORDING_SUFFIX ".breach"

enum { SHELF_MOST_BYTES = 64 * 1024 * 1024, RECORDING_NAME_SIZE = 256 };

typedef struct {
    char name[RECORDING_NAME_SIZE]; /* of the file, as it stands on disk */
    int64_t bytes;
    int64_t saved_s; /* since 1970 */
    bool kept;
} SavedRecording;

/* Newest first. */
typedef struct {
    char folder[PATH_SIZE]; /* empty with no home */
    SavedRecording *recordings;
    int count, capacity;
    Failure trouble; /* empty unless the folder is there and cannot be read */
} RecordingShelf;

/* A folder that is missing is an empty shelf. */
void shelf_open(RecordingShelf *shelf, const Paths *paths);
void shelf_close(RecordingShelf *shelf);

void shelf_path(const RecordingShelf *shelf, const SavedRecording *recording, char out[PATH_SIZE]);
/* From its name. False unless that is one that the game gave. */
bool shelf_map_id(const SavedRecording *recording, char out[RECORDING_NAME_SIZE]);
/* The one with just these bytes, or NULL. */
SavedRecording *shelf_find(const RecordingShelf *shelf, Reader bytes);
bool shelf_keep(const RecordingShelf *shelf, SavedRecording *recording, bool kept, Failure *why);
/* Removes the oldest until those that may be removed take at most that much. The newest stays. */
void shelf_prune(RecordingShelf *shelf, int64_t most_bytes);
