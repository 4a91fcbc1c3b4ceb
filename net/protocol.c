#include "net/protocol.h"

#include "game/match/recording/replay.h"

const char *const FAREWELL_TEXTS[FAREWELL_COUNT] = {
#define FAREWELL(id, text) text,
#include "net/list_farewells.h"
#undef FAREWELL
};

/* Leaves room to count on from whatever the other end claims. */
#define COUNTER_FIELD(type, name) INT_FIELD(type, name, 0, NEVER)

static const Field HELLO_FIELDS[] = {
    TEXT_FIELD(Hello, name), TEXT_FIELD(Hello, room),    BOOL_FIELD(Hello, watch),
    U64_FIELD(Hello, place), COUNTER_FIELD(Hello, told),
};
const Shape HELLO_SHAPE = SHAPE(Hello, HELLO_FIELDS);

static const Field WELCOME_FIELDS[] = {
    COUNTER_FIELD(Welcome, participant),
    U64_FIELD(Welcome, place),
    COUNTER_FIELD(Welcome, told),
};
const Shape WELCOME_SHAPE = SHAPE(Welcome, WELCOME_FIELDS);

static const Field STREAM_FIELDS[] = {
    COUNTER_FIELD(Stream, id),
    COUNTER_FIELD(Stream, round),
    ENUM_FIELD(Stream, officer, MAX_PERSON_IDS),
    COUNTER_FIELD(Stream, sequence),
};
const Shape STREAM_SHAPE = SHAPE(Stream, STREAM_FIELDS);

static const Field SNAPSHOT_FIELDS[] = {
    COUNTER_FIELD(Snapshot, stream),   COUNTER_FIELD(Snapshot, id),
    COUNTER_FIELD(Snapshot, back),     COUNTER_FIELD(Snapshot, tick),
    COUNTER_FIELD(Snapshot, received),
};
const Shape SNAPSHOT_SHAPE = SHAPE(Snapshot, SNAPSHOT_FIELDS);

static const Field INPUT_FIELDS[] = {
    COUNTER_FIELD(Input, stream), COUNTER_FIELD(Input, acknowledged),
    COUNTER_FIELD(Input, first),  LIST_FIELD(Input, commands, count, COMMAND_SHAPE),
    BOOL_FIELD(Input, losing),
};
const Shape INPUT_SHAPE = SHAPE(Input, INPUT_FIELDS);

static const Field CHUNK_FIELDS[] = {
    INT_FIELD(Chunk, offset, 0, MAX_RECORDING_BYTES),
    INT_FIELD(Chunk, total, 0, MAX_RECORDING_BYTES),
};
const Shape CHUNK_SHAPE = SHAPE(Chunk, CHUNK_FIELDS);

bool protocol_read(Reader *reader, const Shape *shape, void *value)
{
    return fields_read(reader, shape, value) && reader_finished(reader);
}
