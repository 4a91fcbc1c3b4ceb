/* The layout of a recording, shared by mission.c, which writes it, and replay.c, which reads it.
 *
 * It opens with RECORDING_MAGIC and the format's number. Then come entries, each a kind, a tick and
 * a blob. Entries of an unknown kind are skipped, and the first that is incomplete ends it. */
#pragma once

#include "game/match/debrief.h"

#define RECORDING_MAGIC "Breach recording\n"

enum { RECORDING_FORMAT = 1, MAX_RECORDING_BYTES = 32 * 1024 * 1024 };
enum { LONGEST_MISSION = SECONDS(24 * 60 * 60) };

typedef enum {
    ENTRY_BLUEPRINT,
    ENTRY_VIEW,   /* a scope, and the change from the last View of that scope */
    ENTRY_NOTICE, /* a bit for each scope that has it, and a Notice */
    ENTRY_DEBRIEF,
    /* The rest are what it takes to run the match again. */
    ENTRY_SOURCE,   /* a SourceKind, the file's name and its text */
    ENTRY_OVERRIDE, /* its text */
    ENTRY_SETUP,
    ENTRY_INPUT,
} EntryKind;

typedef enum {
    FROM_COMMAND,
    FROM_JOINING,
    FROM_LEAVING,
    FROM_CONTROL,
    FROM_RESEEDING,
    FROM_ABANDONING,
    FROM_COUNT
} InputKind;

/* Anything that reaches a match from outside, between two ticks. */
typedef struct {
    InputKind kind;
    PersonId who;
    Command command;
    int sequence;
    OfficerSetup officer;
    uint64_t seed;
} MatchInput;

typedef struct {
    EntryKind kind;
    Ticks tick;
    Reader body;
} RecordingEntry;

extern const Shape MATCH_INPUT_SHAPE;

void recording_begin(Writer *recording);
/* Moves `body` into the recording as one entry, unless that would take it past its limit. */
void recording_add(Writer *recording, EntryKind kind, Ticks tick, Writer *body);
/* Leaves the reader at the first entry. */
bool recording_open(Reader *recording, Failure *why);
bool recording_next(Reader *recording, RecordingEntry *entry);
