#include "net/beacon.h"

#include <string.h>

#include "net/protocol.h"

/* To ENet the first two bytes would mean a compressed packet, which Breach never sends. */
enum { MAGIC_BYTES = 9 };
static const char QUERY_MAGIC[] = "\377\377BREACH?", ANSWER_MAGIC[] = "\377\377BREACH!";

/* These two are the same in every version. */
static const Field QUERY_FIELDS[] = {U64_FIELD(Query, stamp), INT_FIELD(Query, first, 0, 65535)};
static const Shape QUERY_SHAPE = SHAPE(Query, QUERY_FIELDS);

static const Field HEADING_FIELDS[] = {
    U64_FIELD(Answer, stamp),
    U64_FIELD(Answer, server),
    INT_FIELD(Answer, version, 0, INT32_MAX),
};
static const Shape HEADING_SHAPE = SHAPE(Answer, HEADING_FIELDS);

static const Field ROOM_FIELDS[] = {
    TEXT_FIELD(FoundRoom, room),
    TEXT_FIELD(FoundRoom, map),
    ENUM_FIELD(FoundRoom, phase, PHASE_COUNT),
    INT_FIELD(FoundRoom, players, 0, MAX_OFFICERS),
    INT_FIELD(FoundRoom, watchers, 0, MAX_WATCHERS),
};
static const Shape ROOM_SHAPE = SHAPE(FoundRoom, ROOM_FIELDS);

static const Field DETAIL_FIELDS[] = {
    TEXT_FIELD(Answer, name),
    BOOL_FIELD(Answer, password),
    INT_FIELD(Answer, next, 0, 65535),
    LIST_FIELD(Answer, rooms, count, ROOM_SHAPE),
};
static const Shape DETAIL_SHAPE = SHAPE(Answer, DETAIL_FIELDS);

static bool read_magic(Reader *packet, const char *magic)
{
    char found[MAGIC_BYTES];
    read_bytes(packet, found, MAGIC_BYTES);
    return !packet->failed && memcmp(found, magic, MAGIC_BYTES) == 0;
}

void beacon_write_query(uint8_t out[BEACON_BYTES], const Query *query)
{
    memset(out, 0, BEACON_BYTES);
    Writer writer = writer_over(out, BEACON_BYTES);
    write_bytes(&writer, QUERY_MAGIC, MAGIC_BYTES);
    fields_write(&writer, &QUERY_SHAPE, NULL, query);
}

bool beacon_read_query(Reader packet, Query *query)
{
    return packet.length == BEACON_BYTES && read_magic(&packet, QUERY_MAGIC) &&
           fields_read(&packet, &QUERY_SHAPE, query);
}

size_t beacon_write_answer(uint8_t out[BEACON_BYTES], const Answer *answer)
{
    Writer writer = writer_over(out, BEACON_BYTES);
    write_bytes(&writer, ANSWER_MAGIC, MAGIC_BYTES);
    fields_write(&writer, &HEADING_SHAPE, NULL, answer);
    fields_write(&writer, &DETAIL_SHAPE, NULL, answer);
    return writer.length;
}

bool beacon_read_answer(Reader packet, Answer *answer)
{
    if (!read_magic(&packet, ANSWER_MAGIC) || !fields_read(&packet, &HEADING_SHAPE, answer))
        return false;
    return answer->version != PROTOCOL_VERSION ||
           (fields_read_changes(&packet, &DETAIL_SHAPE, answer) && reader_finished(&packet));
}
