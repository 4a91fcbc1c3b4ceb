#include "game/content/ini/decode.h"

#include <stdlib.h>
#include <string.h>

#include "game/base/text.h"
#include "game/content/words.h"

typedef enum { ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

enum { BYTE_ORDER_MARK = 0xfeff, NO_BREAK_SPACE = 0xa0, DOS_END_OF_FILE = 0x1a };

/* Windows-1252 is Latin-1 but for these, from 0x80 up. */
static const uint16_t WINDOWS_1252[32] = {
    0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178};

/* With no byte order mark, UTF-16 shows by its first character, which in an INI file is ASCII. */
static Encoding guess_encoding(const uint8_t *bytes, size_t length)
{
    if (length < 2)
        return ENCODING_BYTES;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] != 0 && bytes[1] == 0))
        return ENCODING_UTF16_LITTLE;
    if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (bytes[0] == 0 && bytes[1] != 0))
        return ENCODING_UTF16_BIG;
    return ENCODING_BYTES;
}

static uint32_t utf16_unit(const uint8_t *bytes, Encoding encoding)
{
    int high = encoding == ENCODING_UTF16_BIG ? 0 : 1;
    return (uint32_t)bytes[high] << 8 | bytes[1 - high];
}

static size_t read_utf16(const uint8_t *bytes, size_t left, Encoding encoding, uint32_t *codepoint)
{
    *codepoint = left < 2 ? 0 : utf16_unit(bytes, encoding);
    if (*codepoint < 0xd800 || *codepoint > 0xdfff)
        return 2;
    uint32_t low = left < 4 ? 0 : utf16_unit(bytes + 2, encoding);
    bool paired = *codepoint < 0xdc00 && low >= 0xdc00 && low <= 0xdfff;
    *codepoint = paired ? 0x10000 + ((*codepoint - 0xd800) << 10) + (low - 0xdc00) : BAD_CODEPOINT;
    return paired ? 4 : 2;
}

/* A byte that is no part of a UTF-8 character is Windows-1252, so a file that has been through two
 * editors reads well too. */
static size_t read_byte_or_utf8(const uint8_t *bytes, size_t left, uint32_t *codepoint)
{
    int length = bytes[0] < 0x80 ? 1 : utf8_decode((const char *)bytes, left, codepoint);
    if (length == 1)
        *codepoint = bytes[0] >= 0x80 && bytes[0] < 0xa0 ? WINDOWS_1252[bytes[0] - 0x80] : bytes[0];
    return (size_t)length;
}

/* False on meeting a zero, which no text holds. */
static bool transcode(const uint8_t *bytes, size_t length, char *out)
{
    Encoding encoding = guess_encoding(bytes, length);
    uint32_t previous = 0, codepoint = 0;
    for (size_t at = 0; at < length; previous = codepoint) {
        at += encoding == ENCODING_BYTES
                  ? read_byte_or_utf8(bytes + at, length - at, &codepoint)
                  : read_utf16(bytes + at, length - at, encoding, &codepoint);
        if (codepoint == 0)
            return false;
        if (codepoint == BYTE_ORDER_MARK || (codepoint == '\n' && previous == '\r') ||
            (codepoint == DOS_END_OF_FILE && at == length))
            continue;
        if (codepoint < 0x80)
            *out++ = (char)(codepoint == '\r' ? '\n' : codepoint);
        else
            out += codepoint_to_utf8(codepoint == NO_BREAK_SPACE ? ' ' : codepoint, out);
    }
    return true;
}

char *decode_text(const void *bytes, size_t length, Arena *arena, Failure *why)
{
    enum { MOST_GROWTH = 3 };
    if (length > MAX_FILE_BYTES) {
        fail_with(why, "the file is larger than the limit of 1 MiB");
        return NULL;
    }
    char *draft = memory_alloc(length + 1, MOST_GROWTH), *text = NULL;
    if (transcode(bytes, length, draft))
        text = arena_text(arena, draft, strlen(draft));
    else
        fail_with(why, "this is a binary file, not INI text");
    free(draft);
    return text;
}

char *decode_file(const char *path, Arena *arena, Failure *why)
{
    Writer bytes = {0};
    char *text = file_read(path, MAX_FILE_BYTES, &bytes, why)
                     ? decode_text(bytes.data, bytes.length, arena, why)
                     : NULL;
    writer_free(&bytes);
    return text;
}
