/* Key tables. One row gives a key's parsing, limits, default, help and line in the reference:
 *
 *     {"port", KEY_AT(Settings, port), VALUE_INT, .least = 1, .most = 65535, .fallback = "7777",
 *      .section = "server", .help = "The UDP port to listen on."}
 *
 * ini_file.h reads a whole file by such a table. */
#pragma once

#include <stddef.h>

#include "game/base/text.h"
#include "game/content/ini/values.h"

typedef enum {
    VALUE_INT,      /* int */
    VALUE_PERCENT,  /* int */
    VALUE_NUMBER,   /* double */
    VALUE_BOOL,     /* bool */
    VALUE_TIME,     /* Ticks; the limits are in seconds */
    VALUE_TIMES,    /* Ticks for each difficulty */
    VALUE_PERCENTS, /* int for each difficulty */
    VALUE_WORD,     /* an enum or int: the index among `words` */
    VALUE_CHARS,    /* an array of char, which the text must fit */
    VALUE_TEXT,     /* const char *, in Reading.kept */
    VALUE_CUSTOM,   /* whatever `read` makes of it */
    VALUE_APART     /* its section's reader fetches it, since order matters */
} ValueType;

typedef struct Key {
    const char *key;
    size_t offset, size;
    ValueType type;
    double least, most;
    const char *const *words;
    /* Reports its own errors, with value_fail. `member` is at the row's offset. */
    bool (*read)(const Value *value, void *member);
    const char *form;     /* of a custom value, in words, for the reference */
    const char *fallback; /* read when the key is absent; NULL leaves the member alone */
    const char *section;  /* in a table for several sections, the one that has this key */
    const char *help;
    int word_count;
    bool required;
    bool repeats;   /* `read` is called for each entry, in order */
    bool free_text; /* `Room #3; go left` holds no comment */
} Key;

#define KEY_AT(type, member) offsetof(type, member), sizeof(((type *)0)->member)
#define KEY_WORDS(names) VALUE_WORD, .words = (names), .word_count = COUNT_OF(names)

/* The `format` key of a file, of which this program reads versions up to `latest`. */
/* clang-format off */
#define FORMAT_KEY(in_section, latest)                                                       \
    {"format", .type = VALUE_CUSTOM, .most = (latest), .read = keys_read_format,             \
     .form = "a whole number", .fallback = "1", .section = (in_section),                     \
     .help = "The version of the format that this file is written in."}
/* clang-format on */
bool keys_read_format(const Value *value, void *unused);

typedef struct KeyTable {
    const Key *rows;
    int count;
    const struct KeyTable *more; /* further keys of the same section, which fill another struct */
} KeyTable;

/* clang-format off */
#define KEY_TABLE(table) {.rows = (table), .count = COUNT_OF(table)}
/* clang-format on */

/* Finds each entry's row. Reports unknown, repeated and missing keys. */
void keys_match(const Reading *reading, const KeyTable *table, Section *section);
void keys_read_fallbacks(const Reading *reading, const KeyTable *table, void *record);
/* Reads the matched entries that belong to `table` itself, in file order. False on any error. */
bool keys_read_entries(const Reading *reading, const KeyTable *table, const Section *section,
                       void *record);
/* Reads a value that was written elsewhere as if it were that row's. */
bool keys_read_value(const Key *row, Value value, void *record);
/* All three. False when a value was bad. */
bool keys_read(const Reading *reading, const KeyTable *table, Section *section, void *record);

/* For the `read` of a key that repeats: the next element of the list that `member` points to, which
 * is made on the first call. NULL, with an error, past `most`. */
void *value_next_repeat(const Value *value, void *member, int *count, size_t size, int most);
bool keys_have_section(const KeyTable *table, const char *kind);

/* As text_same_name, but quicker: a keyword begins with a small ASCII letter, which rules out most.
 */
static inline bool text_is_keyword(const char *keyword, const char *text)
{
    enum { SMALL_LETTER_BIT = 0x20 };
    return keyword[0] == (text[0] | SMALL_LETTER_BIT) && text_same_name(keyword, text);
}
