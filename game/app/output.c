#include "game/app/output.h"

#include <string.h>

#include "game/base/text.h"

void json_print(json_t *value)
{
    json_dumpf(value, stdout, JSON_COMPACT | JSON_REAL_PRECISION(12));
    putchar('\n');
    json_decref(value);
}

void print_padded(const char *text, int columns)
{
    int spare = columns - text_columns(text);
    printf("%s%*s", text, spare > 0 ? spare : 0, "");
}

void append_shell_word(char *out, size_t size, const char *word)
{
    const char *quote = strpbrk(word, " \"'$&;|<>()[]{}*?!#~`\\") ? "'" : "";
    text_append(out, size, quote);
    for (const char *rest = word; *rest;) {
        size_t plain = strcspn(rest, "'"), used = strlen(out);
        text_copy_bytes(out + used, size - used, rest, plain);
        text_append(out, size, rest[plain] ? "'\\''" : "");
        rest += plain + (rest[plain] != '\0');
    }
    text_append(out, size, quote);
}
