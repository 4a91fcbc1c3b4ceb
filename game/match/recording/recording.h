/* The layout of a recording, shared by mission.c, which writes it, and replay.c, which reads it.
 *
 * It opens with RECORDING_MAGIC and the format's number. Then come entries, each a kind, a tick and
 * a blob. Entries of an unknown kind are skipped, and the first that is incomplete ends it.
 *
 * In format 1 the entries are stored as they are. From format 2 they are zlib streams, flushed into
 * blocks of about a second, so that a file plays as far as its last whole block. A block is its
 * length twice, the CRC-32 of its stream so far, and its part of the stream. The second length
 * tells a damaged one from a file that was cut short. The map, the rules, the play and the debrief
 * may each begin a stream, so that damage to one leaves the others. */
#pragma once

#include "game/match/debrief/debrief.h"
#include "game/match/input.h"

#define RECORDING_MAGIC "Breach recording\n"

/* The limit is on a file, and on its entries once inflated. */
enum { RECORDING_FORMAT = 2, MAX_RECORDING_BYTES = 32 * 1024 * 1024 };
enum { LONGEST_MISSION = SECONDS(24 * 60 * 60) };

typedef enum {
    ENTRY_BLUEPRINT,
    ENTRY_VIEW,   /* a scope, and the change from the last View of that scope */
    ENTRY_NOTICE, /* a bit for each scope that has it, and a Notice */
    ENTRY_DEBRIEF,
    /* The rest are what it takes to run the match again. */
    ENTRY_SOURCE,   /* a SourceKind, the file's name and its text */
    ENTRY_OVERRIDE, /* its text; only read, since the files now come with them worked in */
    ENTRY_SETUP,
    ENTRY_INPUT,
} EntryKind;

typedef struct {
    EntryKind kind;
    Ticks tick;
    Reader body;
} RecordingEntry;

/* One that is being written. */
typedef struct Recording Recording;

typedef struct {
    int format;
    Writer entries; /* for recording_next */
    bool damaged;   /* a block failed its check, and `entries` lack the rest of its stream */
} OpenedRecording;

Recording *recording_begin(void);
void recording_free(Recording *recording);
/* Adds one entry. The first that would take it past its limit is dropped, with all that follow. */
void recording_add(Recording *recording, EntryKind kind, Ticks tick, Reader body);
/* Ends the block, and gives the file so far, which only ever grows. Valid until the next call. */
Reader recording_flush(Recording *recording);

/* Reads the opening of a file. Returns 0 for what is no recording, or one of a later format. */
int recording_read_format(Reader *file, Failure *why);
/* Any bytes are safe here. The caller frees `out->entries`, even after a failure. */
bool recording_open(OpenedRecording *out, Reader file, Failure *why);
bool recording_next(Reader *entries, RecordingEntry *entry);
