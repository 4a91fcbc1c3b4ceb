#include "game/content/ini/decode.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "game/base/text.h"
#include "game/content/words.h"

enum { BYTE_ORDER_MARK = 0xfeff, NO_BREAK_SPACE = 0xa0, DOS_END_OF_FILE = 0x1a };
/* From any of these encodings to UTF-8. */
enum { MOST_GROWTH = 3 };

/* NULL for a file that is not UTF-16. With no byte order mark, that shows by its first character,
 * which in an INI file is ASCII. */
static const char *utf16_kind(const uint8_t *bytes, size_t length)
{
    if (length < 2)
        return NULL;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] != 0 && bytes[1] == 0))
        return "UTF-16LE";
    if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (bytes[0] == 0 && bytes[1] != 0))
        return "UTF-16BE";
    return NULL;
}

/* Adds the text to `out`, which must have room. What is no character costs only itself: a byte
 * is read as Latin-1, as Windows does, and half a pair as BAD_CODEPOINT. False if this system lacks
 * the encoding. */
static bool convert(const char *encoding, size_t unit_bytes, const char *text, size_t length,
                    Writer *out)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    char *from = (char *)text, *to = (char *)out->data + out->length;
    size_t room = out->capacity - out->length;
    while (iconv(converter, &from, &length, &to, &room) == (size_t)-1 && length >= unit_bytes) {
        int written = codepoint_to_utf8(unit_bytes == 1 ? (uint8_t)*from : BAD_CODEPOINT, to);
        to += written;
        room -= (size_t)written;
        from += unit_bytes;
        length -= unit_bytes;
    }
    out->length = out->capacity - room;
    iconv_close(converter);
    return true;
}

/* Of the ASCII at its start that needs no tidying, as nearly all of a file is. */
static size_t plain_length(const char *text, size_t length)
{
    size_t at = 0;
    while (at < length && ((signed char)text[at] >= ' ' || text[at] == '\n'))
        at++;
    return at;
}

/* A byte that is no part of a UTF-8 character is Windows-1252, so a file that has been through two
 * editors reads well too. */
static bool convert_stray_bytes(const char *text, size_t length, Writer *out)
{
    for (size_t at = 0, used; at < length; at += used) {
        uint32_t codepoint = 0;
        used = plain_length(text + at, length - at);
        if (used == 0)
            used = (size_t)utf8_decode(text + at, length - at, &codepoint);
        if (used > 1 || codepoint != BAD_CODEPOINT)
            write_bytes(out, text + at, used);
        else if (!convert("CP1252", 1, text + at, 1, out))
            return false;
    }
    return true;
}

/* In place, since it only shrinks. Returns the new length. */
static size_t tidy(char *text, size_t length)
{
    char *out = text;
    for (size_t at = 0; at < length;) {
        size_t plain = plain_length(text + at, length - at);
        out = (char *)memmove(out, text + at, plain) + plain;
        at += plain;
        if (at == length)
            break;
        uint32_t codepoint;
        at += (size_t)utf8_decode(text + at, length - at, &codepoint);
        if (codepoint == '\r') {
            *out++ = '\n';
            at += at < length && text[at] == '\n';
        } else if (codepoint != BYTE_ORDER_MARK && (codepoint != DOS_END_OF_FILE || at < length)) {
            out += codepoint_to_utf8(codepoint == NO_BREAK_SPACE ? ' ' : codepoint, out);
        }
    }
    return (size_t)(out - text);
}

char *decode_text(const void *bytes, size_t length, Arena *arena, Failure *why)
{
    if (length > MAX_FILE_BYTES) {
        fail_with(why, "the file is larger than the limit of 1 MiB");
        return NULL;
    }
    const char *utf16 = utf16_kind(bytes, length);
    char *draft = memory_alloc(length, MOST_GROWTH), *text = NULL;
    Writer out = writer_over(draft, length * MOST_GROWTH);
    if (!(utf16 ? convert(utf16, 2, bytes, length, &out)
                : convert_stray_bytes(bytes, length, &out)))
        fail_with(why, "this system cannot read the file's encoding; save it as UTF-8");
    else if (memchr(draft, '\0', out.length) || (utf16 && length % 2 != 0))
        fail_with(why, "this is a binary file, not INI text");
    else
        text = arena_text(arena, draft, tidy(draft, out.length));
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
