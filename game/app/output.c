#include "game/app/output.h"

#include <stdio.h>
#include <string.h>

#include "game/base/text.h"

const char *join_texts(Arena *arena, const char *first, const char *between, const char *second)
{
    size_t size = strlen(first) + strlen(between) + strlen(second) + 1;
    char *text = arena_alloc(arena, size, 1);
    text_format(text, size, "%s%s%s", first, between, second);
    return text;
}

void print_padded(const char *text, int columns)
{
    int spare = columns - text_columns(text);
    printf("%s%*s", text, spare > 0 ? spare : 0, "");
}

void print_to_the_right(const char *text, int columns)
{
    printf("%*s%s", max_int(0, columns - text_columns(text)), "", text);
}

void print_wrapped(const char *lead, const char *text)
{
    int indent = text_columns(lead), column = indent;
    fputs(lead, stdout);
    while (*text) {
        char word[1024];
        size_t length = strcspn(text, " ");
        text_copy_bytes(word, sizeof word, text, length);
        if (column > indent && column + 1 + text_columns(word) > PAGE_COLUMNS)
            column = printf("\n%*s", indent, "") - 1;
        else if (column > indent)
            column += printf(" ");
        fputs(word, stdout);
        column += text_columns(word);
        text += length + strspn(text + length, " ");
    }
    putchar('\n');
}

void append_shell_word(char *out, size_t size, const char *word)
{
    const char *quote = strpbrk(word, " \t\"'$&;|<>()[]{}*?!#~`\\") ? "'" : "";
    text_append(out, size, quote);
    for (const char *rest = word; *rest;) {
        size_t plain = strcspn(rest, "'"), used = strlen(out);
        text_copy_bytes(out + used, size - used, rest, plain);
        text_append(out, size, rest[plain] ? "'\\''" : "");
        rest += plain + (rest[plain] != '\0');
    }
    text_append(out, size, quote);
}
