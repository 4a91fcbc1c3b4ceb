/* What the commands that print text have in common: tables, paragraphs, and commands to paste. */
#pragma once

#include "game/base/memory.h"

enum { PAGE_COLUMNS = 80 };

/* As safe text. */
const char *join_texts(Arena *arena, const char *first, const char *between, const char *second);
/* `text`, and spaces up to that many columns of the screen, which printf would count in bytes. */
void print_padded(const char *text, int columns);
/* The same, with the spaces first. */
void print_to_the_right(const char *text, int columns);
/* Prints `lead` and then `text`, broken between words to fit the page and indented to match. */
void print_wrapped(const char *lead, const char *text);
/* Appends `word` so that a shell reads it back as it is. */
void append_shell_word(char *out, size_t size, const char *word);
