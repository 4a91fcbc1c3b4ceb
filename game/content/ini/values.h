/* The value of a key, or a part of one, and how to read numbers, times, words and lists from it.
 * Each reader reports its own error at the value's place, and then leaves `out` alone. */
#pragma once

#include "game/base/text.h"
#include "game/content/ini/document.h"

/* Ends a format in place of choices that are too many to list, and takes the topic. */
#define SEE_REFERENCE "; 'breach reference %s' lists them"

enum { MAX_LIST_ITEMS = 512 };

/* What reading needs throughout a file. */
typedef struct {
    Diagnostics *problems;
    Arena *scratch; /* for the time of reading */
    Arena *kept;    /* for what the result points to */
    void *context;  /* the caller's */
} Reading;

typedef struct {
    const char *text; /* without comment, quotes or surrounding blanks */
    Origin origin;
    const Reading *reading;
    const struct Key *key; /* the row being read, and the struct being filled */
    void *record;
    int index, count; /* among the entries of a key that may repeat */
    const Removal *removals;
} Value;

/* In free text, a comment needs white space on both sides of its `;` or `#`. */
Value value_of_entry(const Reading *reading, const Entry *entry, bool free_text);
/* Where that value ends in `raw`, closing quote and all. What follows is only a comment. */
const char *entry_value_end(const Entry *entry, bool free_text);
/* The part of a value from `start` to `end`, trimmed. */
Value value_part(const Value *whole, const char *start, const char *end);
/* These move the front of `rest` to `part`, and are false when nothing is left. */
bool value_next_item(Value *rest, Value *part);
bool value_next_place(Value *rest,
                      Value *part); /* as an item, but `3,4` and `3,4-6,5` stay whole */
bool value_next_word(Value *rest, Value *part);
/* At least the number of items in a list. Past MAX_LIST_ITEMS it is an error, and 0. */
int value_list_room(const Value *list);
bool value_is(const Value *value, const char *word);
/* A safe copy in the kept arena. */
const char *reading_keep(const Reading *reading, const char *text);
Origin reading_keep_origin(const Reading *reading, Origin origin);

/* Always false. */
bool value_fail(const Value *value, const char *format, ...) PRINTF_LIKE(2, 3);
/* "there is no WHAT 'x'", with the suggestion, or with where that was removed. Always false. */
bool value_fail_unknown(const Value *value, const char *what, const Suggestion *suggestion);
/* The same, but with no suggestion it refers to that topic of the reference, which may be NULL. */
bool value_fail_unlisted(const Value *value, const char *what, const Suggestion *suggestion,
                         const char *topic);
/* Looking for a near match is slow, and stops once nobody would read it. */
bool reading_wants_suggestions(const Reading *reading);

bool value_number(const Value *value, double least, double most, double *out);
bool value_int(const Value *value, int least, int most, int *out);
bool value_percent(const Value *value, int least, int most, int *out);
bool value_time(const Value *value, double least_s, double most_s, Ticks *out);
bool value_bool(const Value *value, bool *out);
/* One of `words`; `what` names their kind in the error. */
bool value_word(const Value *value, const char *what, const char *const *words, int count,
                int *out);

/* These report nothing. scan_number returns the end of a leading number, or NULL; it does not
 * depend on the locale, and takes a comma for a point if `comma` is set. */
const char *scan_number(const char *text, bool comma, double *out);
bool scan_seconds(const char *text, double *out);
bool scan_bool(const char *text, bool *out);
/* "a, b or c" */
void words_join(char *out, size_t size, const char *const *words, int count);
