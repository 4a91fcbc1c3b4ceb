#include "game/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/base/memory.h"

typedef struct {
    uint32_t first, last;
} Span;

static const Span UNSAFE[] = {{0x00, 0x1f},     {0x7f, 0x9f},     {0x061c, 0x061c},
                              {0x200e, 0x200f}, {0x2028, 0x202e}, {0x2066, 0x2069},
                              {0xfffd, 0xffff}};
static const Span COMBINING[] = {
    {0x0300, 0x036f}, {0x0483, 0x0489}, {0x0591, 0x05bd}, {0x064b, 0x065f}, {0x0e31, 0x0e31},
    {0x0e34, 0x0e3a}, {0x0e47, 0x0e4e}, {0x1ab0, 0x1aff}, {0x1dc0, 0x1dff}, {0x200b, 0x200d},
    {0x20d0, 0x20ff}, {0x3099, 0x309a}, {0xfe00, 0xfe0f}, {0xfe20, 0xfe2f}, {0xfeff, 0xfeff}};
static const Span WIDE[] = {{0x1100, 0x115f},   {0x2e80, 0x303e},   {0x3041, 0xa4cf},
                            {0xac00, 0xd7a3},   {0xf900, 0xfaff},   {0xfe30, 0xfe6f},
                            {0xff01, 0xff60},   {0xffe0, 0xffe6},   {0x1f300, 0x1f64f},
                            {0x1f680, 0x1f6ff}, {0x1f900, 0x1faff}, {0x20000, 0x3fffd}};

static bool in_spans(uint32_t codepoint, const Span *spans, int count)
{
    for (int i = 0; i < count && spans[i].first <= codepoint; i++)
        if (codepoint <= spans[i].last)
            return true;
    return false;
}

int utf8_decode(const char *text, size_t length, uint32_t *codepoint)
{
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)text;
    *codepoint = bytes[0] < 0x80 ? bytes[0] : BAD_CODEPOINT;
    int count = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4 || (size_t)count > length)
        return 1;

    uint32_t value = bytes[0] & (0x7fU >> count);
    for (int i = 1; i < count; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 1;
        value = value << 6 | (bytes[i] & 0x3fU);
    }
    if (value < SMALLEST[count] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff))
        return 1;
    *codepoint = value;
    return count;
}

int utf8_encode(uint32_t codepoint, char out[UTF8_MAX_BYTES])
{
    static const uint8_t LEAD[] = {0, 0x00, 0xc0, 0xe0, 0xf0};
    int count = codepoint < 0x80 ? 1 : codepoint < 0x800 ? 2 : codepoint < 0x10000 ? 3 : 4;
    for (int i = count - 1; i > 0; i--, codepoint >>= 6)
        out[i] = (char)(0x80 | (codepoint & 0x3f));
    out[0] = (char)(LEAD[count] | codepoint);
    return count;
}

/* Reads one character of terminated text, and moves past it. */
static uint32_t next_codepoint(const char **text)
{
    uint32_t codepoint;
    *text += utf8_decode(*text, UTF8_MAX_BYTES, &codepoint);
    return codepoint;
}

void text_copy_bytes(char *out, size_t size, const char *text, size_t length)
{
    size_t written = 0;
    /* Most text is plain ASCII, which needs no decoding. */
    for (; written < length && written + 1 < size && text[written] >= ' ' && text[written] <= '~';
         written++)
        out[written] = text[written];
    for (size_t at = written; at < length;) {
        uint32_t codepoint;
        size_t bytes = (size_t)utf8_decode(text + at, length - at, &codepoint);
        bool safe = !in_spans(codepoint, UNSAFE, COUNT_OF(UNSAFE));
        if (written + (safe ? bytes : 1) >= size)
            break;
        if (safe)
            memmove(out + written, text + at, bytes);
        else
            out[written] = codepoint == '\t' ? ' ' : '?';
        written += safe ? bytes : 1;
        at += bytes;
    }
    out[written] = '\0';
}

void text_copy(char *out, size_t size, const char *text)
{
    text_copy_bytes(out, size, text, strlen(text));
}

void text_append(char *out, size_t size, const char *text)
{
    size_t used = strlen(out);
    text_copy(out + used, size - used, text);
}

void text_vformat(char *out, size_t size, const char *format, va_list arguments)
{
    /* The spare room holds a character that straddles the limit, so that it is dropped whole. */
    char small[512];
    size_t room = size + UTF8_MAX_BYTES;
    char *draft = room <= sizeof small ? small : memory_alloc(room, 1);
    if (vsnprintf(draft, room, format, arguments) < 0)
        draft[0] = '\0';
    text_copy(out, size, draft);
    if (draft != small)
        free(draft);
}

void text_format(char *out, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(out, size, format, arguments);
    va_end(arguments);
}

/* A capital's small letter lies one of these steps on, and is the one that names take for it.
 * `way` is 1 to make a letter small, and -1 for a capital. Returns the character's length. */
static int change_case(char *text, int way)
{
    static const int STEPS[] = {0x20, 0x50, 1};
    uint32_t codepoint;
    char letter[UTF8_MAX_BYTES + 1] = "";
    int length = utf8_decode(text, UTF8_MAX_BYTES, &codepoint);
    memcpy(letter, text, (size_t)length);
    for (int i = 0; codepoint >= 'A' && i < (length == 1 ? 1 : COUNT_OF(STEPS)); i++) {
        char other[UTF8_MAX_BYTES + 1] = "";
        if (utf8_encode((uint32_t)((int)codepoint + way * STEPS[i]), other) == length &&
            text_same_name(letter, other))
            memcpy(text, other, (size_t)length);
    }
    return length;
}

void text_lower(char *text)
{
    while (*text)
        text += change_case(text, 1);
}

void text_capitalise(char *text)
{
    change_case(text, -1);
}

void text_clock(char *out, size_t size, Ticks ticks)
{
    int seconds = max_int(0, ticks) / TICKS_PER_SECOND;
    text_format(out, size, "%d:%02d", seconds / 60, seconds % 60);
}

int codepoint_columns(uint32_t codepoint)
{
    if (in_spans(codepoint, COMBINING, COUNT_OF(COMBINING)))
        return 0;
    return in_spans(codepoint, WIDE, COUNT_OF(WIDE)) ? 2 : 1;
}

int text_columns(const char *text)
{
    int columns = 0;
    while (*text)
        columns += codepoint_columns(next_codepoint(&text));
    return columns;
}

static uint32_t fold(uint32_t c)
{
    if (c < 0x80)
        return c == '-' ? '_' : (c >= 'A' && c <= 'Z') ? c + 0x20 : c;
    if ((c >= 0xc0 && c <= 0xde && c != 0xd7) || (c >= 0x391 && c <= 0x3ab) ||
        (c >= 0x410 && c <= 0x42f))
        return c + 0x20;
    if (c >= 0x400 && c <= 0x40f)
        return c + 0x50;
    /* Latin Extended-A pairs each capital with the letter after it, and slips by one twice. */
    if ((c >= 0x100 && c <= 0x137) || (c >= 0x14a && c <= 0x177))
        return c | 1;
    if ((c >= 0x139 && c <= 0x148) || (c >= 0x179 && c <= 0x17e))
        return c + (c & 1);
    return c;
}

bool text_same_name(const char *a, const char *b)
{
    while (*a && *b)
        if (fold(next_codepoint(&a)) != fold(next_codepoint(&b)))
            return false;
    return *a == *b;
}

uint32_t text_name_hash(const char *name)
{
    uint32_t hash = 2166136261U;
    while (*name)
        hash = (hash ^ fold(next_codepoint(&name))) * 16777619U;
    return hash;
}

enum { LONGEST_COMPARED = 40 };

static int fold_word(const char *word, uint32_t out[LONGEST_COMPARED])
{
    int length = 0;
    while (*word && length < LONGEST_COMPARED)
        out[length++] = fold(next_codepoint(&word));
    return length;
}

/* Insertions, deletions, changes and swaps of two neighbours. */
static int count_edits(const uint32_t *a, int a_length, const uint32_t *b, int b_length)
{
    int edits[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    edits[0][0] = 0;
    for (int i = 0; i <= a_length; i++)
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i > 0 && j > 0)
                best = min_int(min_int(edits[i - 1][j], edits[i][j - 1]) + 1,
                               edits[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = min_int(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    return edits[a_length][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *candidate)
{
    uint32_t word[LONGEST_COMPARED], other[LONGEST_COMPARED];
    int length = fold_word(suggestion->word, word), other_length = fold_word(candidate, other);
    int allowed = suggestion->best ? suggestion->best_edits - 1 : (length + 1) / 3;
    if (abs(length - other_length) > allowed)
        return;
    int edits = count_edits(word, length, other, other_length);
    if (edits <= allowed) {
        suggestion->best = candidate;
        suggestion->best_edits = edits;
    }
}
