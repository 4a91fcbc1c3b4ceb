/* Text is UTF-8. Text that is "safe" is valid and holds no control or direction-changing
 * character, so it can go to a terminal or a log as it is. Nothing here depends on the locale. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "game/base/memory.h"
#include "game/base/units.h"

enum { UTF8_MAX_BYTES = 4, BAD_CODEPOINT = 0xfffd };

/* Reads one character of at least one byte, and returns its length. A malformed byte gives
 * BAD_CODEPOINT and a length of 1. */
int utf8_decode(const char *text, size_t length, uint32_t *codepoint);
int codepoint_to_utf8(uint32_t codepoint, char out[UTF8_MAX_BYTES]);

/* These write safe, terminated text: `?` stands for what is unsafe and a space for a tab, and
 * what does not fit is cut between characters. */
void text_copy(char *out, size_t size, const char *text);
void text_copy_bytes(char *out, size_t size, const char *text, size_t length);
void text_append(char *out, size_t size, const char *text);
/* After a comma, unless the list is empty so far. */
void text_append_item(char *list, size_t size, const char *item);
void text_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_vformat(char *out, size_t size, const char *format, va_list arguments) PRINTF_LIKE(3, 0);
/* Likewise, with room for all of it. */
char *arena_safe_text(Arena *arena, const char *text);
/* In place: takes the spaces off both ends. */
void text_trim(char *text);
/* In place. A letter stays as it is if its other case has another length, or makes another name. */
void text_lower(char *text);
void text_capitalise(char *text);
/* "1:07" */
void text_clock(char *out, size_t size, Ticks ticks);

/* Terminal columns: 0 for a combining mark, 2 for Chinese, Japanese, Korean and emoji. */
int codepoint_columns(uint32_t codepoint);
/* Not so are controls, line breaks, whatever changes the direction of text, and what is no
 * character. */
bool codepoint_is_safe(uint32_t codepoint);
int text_columns(const char *text);

bool text_starts_with(const char *text, const char *start);
/* Names match whatever their letter case, and `-` matches `_`. */
bool text_same_name(const char *a, const char *b);
/* Equal for names that match. */
uint32_t text_name_hash(const char *name);

/* Finds the "did you mean" for a word: offer every candidate, then read `best`, which stays NULL
 * when none is close. Start from {.word = ...}. */
typedef struct {
    const char *word, *best;
    int best_edits;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *candidate);
