#include "game/match/recording.h"

#include <string.h>

static const Field INPUT_FIELDS[] = {
    ENUM_FIELD(MatchInput, who, FIRST_OTHER),
    STRUCT_FIELD(MatchInput, command, COMMAND_SHAPE),
    INT_FIELD(MatchInput, sequence, 0, NEVER),
    ENUM_FIELD(MatchInput, kind, FROM_COUNT),
    STRUCT_FIELD(MatchInput, officer, OFFICER_SETUP_SHAPE),
    U64_FIELD(MatchInput, seed),
};
const Shape MATCH_INPUT_SHAPE = SHAPE(MatchInput, INPUT_FIELDS);

void recording_begin(Writer *recording)
{
    write_bytes(recording, RECORDING_MAGIC, strlen(RECORDING_MAGIC));
    write_uint(recording, RECORDING_FORMAT);
}

void recording_add(Writer *recording, EntryKind kind, Ticks tick, Writer *body)
{
    enum { LONGEST_HEADING = 16 };
    if (recording->length + body->length + LONGEST_HEADING > MAX_RECORDING_BYTES)
        recording->failed = true;
    write_uint(recording, kind);
    write_uint(recording, (uint64_t)tick);
    write_blob(recording, body->data, body->length);
    body->length = 0;
}

bool recording_open(Reader *recording, Failure *why)
{
    char magic[sizeof RECORDING_MAGIC - 1];
    read_bytes(recording, magic, sizeof magic);
    int format = (int)read_uint(recording, INT32_MAX);
    if (format == 0 || memcmp(magic, RECORDING_MAGIC, sizeof magic) != 0)
        return fail_with(why, "this is not a Breach recording");
    return format <= RECORDING_FORMAT ||
           fail_with(why,
                     "this recording is in format %d, from a later Breach; this one reads up to %d",
                     format, RECORDING_FORMAT);
}

bool recording_next(Reader *recording, RecordingEntry *entry)
{
    entry->kind = (EntryKind)read_uint(recording, UINT8_MAX);
    entry->tick = (Ticks)read_uint(recording, LONGEST_MISSION);
    entry->body = read_blob(recording);
    return !recording->failed;
}
