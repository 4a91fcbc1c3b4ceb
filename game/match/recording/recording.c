#include "game/match/recording/recording.h"

#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

enum { BLOCK_TICKS = SECONDS(1), PIECE_BYTES = 16 * 1024 };

struct Recording {
    Writer file;
    Writer waiting; /* the entries of the next block */
    Ticks waiting_since;
    z_stream stream;
    uLong checksum;
    EntryKind last_kind;
    size_t packed_bytes; /* of the entries that are in blocks */
    bool full;
};

/* With this, zlib cannot fail for want of memory. */
static void *allocate(void *context, uInt count, uInt size)
{
    (void)context;
    return memory_alloc(count, size);
}

static void release(void *context, void *memory)
{
    (void)context;
    free(memory);
}

Recording *recording_begin(void)
{
    Recording *recording = memory_alloc(1, sizeof *recording);
    recording->stream = (z_stream){.zalloc = allocate, .zfree = release};
    deflateInit(&recording->stream, Z_DEFAULT_COMPRESSION);
    write_bytes(&recording->file, RECORDING_MAGIC, strlen(RECORDING_MAGIC));
    write_uint(&recording->file, RECORDING_FORMAT);
    return recording;
}

void recording_free(Recording *recording)
{
    if (!recording)
        return;
    deflateEnd(&recording->stream);
    writer_free(&recording->file);
    writer_free(&recording->waiting);
    free(recording);
}

/* Runs deflate or inflate over `input`. False if that is no part of the stream, or once `out` is
 * past the limit. */
static bool pump(int (*step)(z_streamp, int), z_stream *stream, Reader input, Writer *out)
{
    stream->next_in = input.data;
    stream->avail_in = (uInt)input.length;
    do {
        uint8_t piece[PIECE_BYTES];
        stream->next_out = piece;
        stream->avail_out = sizeof piece;
        int status = step(stream, Z_SYNC_FLUSH);
        write_bytes(out, piece, sizeof piece - stream->avail_out);
        stream->next_out = NULL;
        if ((status != Z_OK && status != Z_BUF_ERROR) || out->length > MAX_RECORDING_BYTES)
            return false;
    } while (stream->avail_out == 0);
    return true;
}

static void write_block(Recording *recording)
{
    Writer block = {0}, *waiting = &recording->waiting;
    if (waiting->length == 0)
        return;
    pump(deflate, &recording->stream, reader_over(waiting->data, waiting->length), &block);
    recording->packed_bytes += waiting->length;
    waiting->length = 0;
    recording->checksum = crc32(recording->checksum, block.data, (uInt)block.length);
    write_uint(&recording->file, block.length);
    write_uint(&recording->file, block.length);
    write_uint(&recording->file, recording->checksum);
    write_bytes(&recording->file, block.data, block.length);
    writer_free(&block);
}

static bool begins_a_stream(EntryKind before, EntryKind kind)
{
    return (before == ENTRY_BLUEPRINT && kind == ENTRY_SOURCE) || before == ENTRY_SETUP ||
           kind == ENTRY_DEBRIEF;
}

static void begin_stream(Recording *recording)
{
    write_block(recording);
    deflateReset(&recording->stream);
    recording->checksum = 0;
}

void recording_add(Recording *recording, EntryKind kind, Ticks tick, Reader body)
{
    enum { LONGEST_HEADING = 16 };
    Writer *waiting = &recording->waiting;
    size_t total = recording->packed_bytes + waiting->length + LONGEST_HEADING + body.length;
    recording->full = recording->full || total > MAX_RECORDING_BYTES;
    if (recording->full)
        return;
    if (begins_a_stream(recording->last_kind, kind))
        begin_stream(recording);
    else if (tick > recording->waiting_since + BLOCK_TICKS)
        write_block(recording);
    recording->last_kind = kind;
    if (waiting->length == 0)
        recording->waiting_since = tick;
    write_uint(waiting, kind);
    write_uint(waiting, (uint64_t)tick);
    write_blob(waiting, body.data, body.length);
}

Reader recording_flush(Recording *recording)
{
    write_block(recording);
    return reader_over(recording->file.data, recording->file.length);
}

int recording_read_format(Reader *file, Failure *why)
{
    char magic[sizeof RECORDING_MAGIC - 1];
    read_bytes(file, magic, sizeof magic);
    int format = (int)read_uint(file, INT32_MAX);
    if (format == 0 || memcmp(magic, RECORDING_MAGIC, sizeof magic) != 0)
        fail_with(why, "this is not a Breach recording");
    else if (format > RECORDING_FORMAT)
        fail_with(why,
                  "this recording is in format %d, from a later Breach; this one reads up to %d",
                  format, RECORDING_FORMAT);
    else
        return format;
    return 0;
}

typedef enum { BLOCK_WHOLE, BLOCK_CUT_SHORT, BLOCK_DAMAGED } BlockState;

typedef struct {
    Reader bytes;
    uint64_t checksum;
} Block;

static BlockState read_block(Reader *file, Block *block)
{
    uint64_t length = read_uint(file, MAX_RECORDING_BYTES);
    uint64_t again = read_uint(file, MAX_RECORDING_BYTES);
    block->checksum = read_uint(file, UINT32_MAX);
    if (file->position == file->length)
        return BLOCK_CUT_SHORT;
    if (file->failed || length != again || length == 0)
        return BLOCK_DAMAGED;
    if (length > reader_left(file))
        return BLOCK_CUT_SHORT;
    block->bytes = reader_over(file->data + file->position, (size_t)length);
    file->position += block->bytes.length;
    return BLOCK_WHOLE;
}

static bool follows(const Block *block, uint64_t checksum_before)
{
    return crc32(checksum_before, block->bytes.data, (uInt)block->bytes.length) == block->checksum;
}

/* Reads blocks up to the first that is no sound part of the stream, and leaves `file` at that. */
static void inflate_stream(Reader *file, Writer *entries)
{
    z_stream stream = {.zalloc = allocate, .zfree = release};
    uint64_t checksum = 0;
    Block block;
    inflateInit(&stream);
    for (Reader ahead = *file;
         read_block(&ahead, &block) == BLOCK_WHOLE && follows(&block, checksum); *file = ahead) {
        size_t sound_bytes = entries->length;
        if (!pump(inflate, &stream, block.bytes, entries)) {
            entries->length = entries->length > MAX_RECORDING_BYTES ? entries->length : sound_bytes;
            break;
        }
        checksum = block.checksum;
    }
    inflateEnd(&stream);
}

/* Moves on to where a stream begins, or to the end. `patience` is in bytes checked in vain. */
static void find_next_stream(Reader *file, size_t *patience)
{
    for (file->position++; file->position < file->length; file->position++) {
        Reader ahead = *file;
        Block block;
        if (read_block(&ahead, &block) != BLOCK_WHOLE || block.bytes.length > *patience)
            continue;
        *patience -= block.bytes.length;
        if (follows(&block, 0))
            return;
    }
}

/* False if they come to more than the limit. */
static bool inflate_blocks(OpenedRecording *out, Reader file)
{
    enum { MOST_STREAMS = 16 };
    size_t patience = 4 * file.length;
    for (int tries = 0; tries < MOST_STREAMS && out->entries.length <= MAX_RECORDING_BYTES;
         tries++) {
        Reader ahead = file;
        Block block;
        if (read_block(&ahead, &block) == BLOCK_CUT_SHORT)
            break;
        size_t start = file.position;
        inflate_stream(&file, &out->entries);
        if (file.position > start)
            continue;
        out->damaged = true;
        find_next_stream(&file, &patience);
    }
    return out->entries.length <= MAX_RECORDING_BYTES;
}

bool recording_open(OpenedRecording *out, Reader file, Failure *why)
{
    *out = (OpenedRecording){.format = recording_read_format(&file, why)};
    if (out->format == 0)
        return false;
    if (out->format == 1) {
        write_bytes(&out->entries, file.data + file.position, reader_left(&file));
        return true;
    }
    return inflate_blocks(out, file) ||
           fail_with(why, "this recording unpacks to more than the limit of %d MiB",
                     MAX_RECORDING_BYTES >> 20);
}

bool recording_next(Reader *entries, RecordingEntry *entry)
{
    entry->kind = (EntryKind)read_uint(entries, UINT8_MAX);
    entry->tick = (Ticks)read_uint(entries, LONGEST_MISSION);
    entry->body = read_blob(entries);
    return !entries->failed;
}
