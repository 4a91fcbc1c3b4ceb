/* What the commands that report have in common: JSON, tables, and commands to paste. */
#pragma once

#include <jansson.h>

/* One line on standard output, after which the value is released. */
void json_print(json_t *value);
/* To six places. */
json_t *json_decimal(double value);
/* `text`, and spaces up to that many columns of the screen, which printf would count in bytes. */
void print_padded(const char *text, int columns);
/* Prints `lead` and then `text`, broken between words to fit 80 columns and indented to match. */
void print_wrapped(const char *lead, const char *text);
/* Appends `word` so that a shell reads it back as it is. */
void append_shell_word(char *out, size_t size, const char *word);
