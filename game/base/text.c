#include "game/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* Turkish has a capital I with a dot and a small one without. Unicode would make the first an i,
 * from which no title could get it back, so names take these two for a pair. */
enum { CAPITAL_DOTTED_I = 0x130, SMALL_DOTLESS_I = 0x131 };

bool codepoint_is_safe(uint32_t codepoint)
{
    return !(codepoint < ' ' || (codepoint >= 0x7f && codepoint <= 0x9f) || codepoint == 0x061c ||
             codepoint == 0x200e || codepoint == 0x200f ||
             (codepoint >= 0x2028 && codepoint <= 0x202e) ||
             (codepoint >= 0x2066 && codepoint <= 0x2069) ||
             (codepoint >= BAD_CODEPOINT && codepoint <= 0xffff));
}

int utf8_decode(const char *text, size_t length, uint32_t *codepoint)
{
    utf8proc_int32_t value = (uint8_t)text[0];
    utf8proc_ssize_t used =
        value < 0x80 ? 1
                     : utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)length, &value);
    *codepoint = used > 0 ? (uint32_t)value : BAD_CODEPOINT;
    return used > 0 ? (int)used : 1;
}

int codepoint_to_utf8(uint32_t codepoint, char out[UTF8_MAX_BYTES])
{
    return (int)utf8proc_encode_char((utf8proc_int32_t)codepoint, (uint8_t *)out);
}

/* Reads one character of terminated text, and moves past it. */
static uint32_t next_codepoint(const char **text)
{
    uint32_t codepoint = (uint8_t) * *text;
    *text += codepoint < 0x80 ? 1 : utf8_decode(*text, UTF8_MAX_BYTES, &codepoint);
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
        bool safe = codepoint_is_safe(codepoint);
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

char *arena_safe_text(Arena *arena, const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = arena_alloc(arena, size, 1);
    text_copy(copy, size, text);
    return copy;
}

void text_append(char *out, size_t size, const char *text)
{
    size_t used = strlen(out);
    text_copy(out + used, size - used, text);
}

void text_append_item(char *list, size_t size, const char *item)
{
    text_append(list, size, list[0] ? ", " : "");
    text_append(list, size, item);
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

static uint32_t to_small(uint32_t c)
{
    if (c < 0x80)
        return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
    return c == CAPITAL_DOTTED_I ? SMALL_DOTLESS_I
                                 : (uint32_t)utf8proc_tolower((utf8proc_int32_t)c);
}

static uint32_t to_capital(uint32_t c)
{
    return c == SMALL_DOTLESS_I ? CAPITAL_DOTTED_I
                                : (uint32_t)utf8proc_totitle((utf8proc_int32_t)c);
}

/* Changes the first character, and returns its length. */
static int change_case(char *text, uint32_t (*change)(uint32_t))
{
    uint32_t before;
    int length = utf8_decode(text, UTF8_MAX_BYTES, &before);
    uint32_t after = change(before);
    char bytes[UTF8_MAX_BYTES];
    if (after != before && to_small(after) == to_small(before) &&
        codepoint_to_utf8(after, bytes) == length)
        memcpy(text, bytes, (size_t)length);
    return length;
}

void text_trim(char *text)
{
    const char *start = text + strspn(text, " ");
    size_t length = strlen(start);
    while (length > 0 && start[length - 1] == ' ')
        length--;
    memmove(text, start, length);
    text[length] = '\0';
}

void text_lower(char *text)
{
    while (*text)
        text += change_case(text, to_small);
}

void text_capitalise(char *text)
{
    change_case(text, to_capital);
}

void text_clock(char *out, size_t size, Ticks ticks)
{
    int seconds = max_int(0, ticks) / TICKS_PER_SECOND;
    text_format(out, size, "%d:%02d", seconds / 60, seconds % 60);
}

/* The signs, lines, blocks, shapes and card suits that maps are drawn with. Knowing these keeps
 * utf8proc's tables out of a server's memory. */
static bool is_narrow_symbol(uint32_t c)
{
    return (c >= 0x2200 && c <= 0x22ff) || (c >= 0x2500 && c <= 0x25fc) ||
           (c >= 0x2660 && c <= 0x2667);
}

int codepoint_columns(uint32_t codepoint)
{
    if (codepoint < 0x80 || is_narrow_symbol(codepoint))
        return 1;
    /* ncurses goes by wcwidth, which differs from utf8proc on the vowel signs of Indian scripts,
     * and on Korean that is spelt letter by letter. */
    const utf8proc_property_t *it = utf8proc_get_property((utf8proc_int32_t)codepoint);
    if (it->category == UTF8PROC_CATEGORY_MC)
        return max_int(1, it->charwidth);
    if (it->boundclass == UTF8PROC_BOUNDCLASS_V || it->boundclass == UTF8PROC_BOUNDCLASS_T)
        return 0;
    return it->charwidth;
}

int text_columns(const char *text)
{
    int columns = 0;
    while (*text)
        columns += codepoint_columns(next_codepoint(&text));
    return columns;
}

static char fold_ascii(char c)
{
    return c == '-' ? '_' : c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

static uint32_t fold(uint32_t c)
{
    return c < 0x80 ? (uint32_t)fold_ascii((char)c) : to_small(c);
}

bool text_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool same_in_any_script(const char *a, const char *b)
{
    while (*a && *b)
        if (fold(next_codepoint(&a)) != fold(next_codepoint(&b)))
            return false;
    return *a == *b;
}

bool text_same_name(const char *a, const char *b)
{
    /* Most names are plain ASCII, which needs no decoding. */
    for (; (signed char)(*a | *b) > 0; a++, b++)
        if (*a != *b && fold_ascii(*a) != fold_ascii(*b))
            return false;
    return *a == '\0' || *b == '\0' ? *a == *b : same_in_any_script(a, b);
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
