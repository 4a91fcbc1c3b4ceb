#include "game/base/bytes.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "game/base/memory.h"
#include "game/base/text.h"

Writer writer_over(void *buffer, size_t capacity)
{
    return (Writer){.data = buffer, .capacity = capacity, .fixed = true};
}

void writer_free(Writer *writer)
{
    if (!writer->fixed)
        free(writer->data);
    *writer = (Writer){0};
}

static bool make_room(Writer *writer, size_t length)
{
    if (length <= writer->capacity - writer->length)
        return true;
    if (writer->fixed || length > INT_MAX / 2 - writer->length)
        return false;
    int capacity = (int)writer->capacity;
    writer->data = memory_grow(writer->data, &capacity, (int)(writer->length + length), 1);
    writer->capacity = (size_t)capacity;
    return true;
}

void write_bytes(Writer *writer, const void *bytes, size_t length)
{
    writer->failed = writer->failed || !make_room(writer, length);
    if (writer->failed || length == 0)
        return;
    memcpy(writer->data + writer->length, bytes, length);
    writer->length += length;
}

void write_u8(Writer *writer, uint8_t value)
{
    if (writer->length < writer->capacity && !writer->failed)
        writer->data[writer->length++] = value;
    else
        write_bytes(writer, &value, 1);
}

void write_uint(Writer *writer, uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        write_u8(writer, (uint8_t)(value | 0x80));
    write_u8(writer, (uint8_t)value);
}

/* The sign goes in the lowest bit, so that small negative numbers are short too. */
void write_int(Writer *writer, int64_t value)
{
    write_uint(writer, value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1);
}

void write_blob(Writer *writer, const void *bytes, size_t length)
{
    write_uint(writer, length);
    write_bytes(writer, bytes, length);
}

void write_text(Writer *writer, const char *text)
{
    write_blob(writer, text, strlen(text));
}

Reader reader_over(const void *bytes, size_t length)
{
    return (Reader){.data = bytes, .length = length};
}

size_t reader_left(const Reader *reader)
{
    return reader->failed ? 0 : reader->length - reader->position;
}

bool reader_finished(const Reader *reader)
{
    return !reader->failed && reader->position == reader->length;
}

static Reader take(Reader *reader, size_t length)
{
    if (reader->failed || length > reader_left(reader)) {
        reader->failed = true;
        return (Reader){.data = (const uint8_t *)"", .failed = true};
    }
    reader->position += length;
    return reader_over(length ? reader->data + reader->position - length : (const uint8_t *)"",
                       length);
}

void read_bytes(Reader *reader, void *out, size_t length)
{
    Reader part = take(reader, length);
    if (part.failed)
        memset(out, 0, length);
    else
        memcpy(out, part.data, length);
}

uint8_t read_u8(Reader *reader)
{
    return take(reader, 1).data[0];
}

uint64_t read_uint(Reader *reader, uint64_t max)
{
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        uint8_t byte = read_u8(reader);
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80 && !reader->failed && value <= max)
            return value;
        if (byte < 0x80)
            break;
    }
    reader->failed = true;
    return 0;
}

int64_t read_int(Reader *reader, int64_t min, int64_t max)
{
    uint64_t bits = read_uint(reader, UINT64_MAX);
    int64_t value = (bits & 1) ? -(int64_t)(bits >> 1) - 1 : (int64_t)(bits >> 1);
    reader->failed = reader->failed || value < min || value > max;
    return reader->failed ? 0 : value;
}

Reader read_blob(Reader *reader)
{
    return take(reader, (size_t)read_uint(reader, reader_left(reader)));
}

void read_text(Reader *reader, char *out, size_t size)
{
    Reader text = read_blob(reader);
    reader->failed = reader->failed || text.length >= size;
    text_copy_bytes(out, size, (const char *)text.data, reader->failed ? 0 : text.length);
}
