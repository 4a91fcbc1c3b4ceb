#include "game/base/diagnostics.h"

#include <string.h>

#include "game/base/text.h"

enum { MESSAGE_SIZE = 600, LONGEST_SOURCE = 1200 };

static const char *keep(Diagnostics *all, const char *text)
{
    size_t size = strnlen(text, LONGEST_SOURCE) + 1;
    char *copy = arena_alloc(&all->arena, size, 1);
    text_copy(copy, size, text);
    return copy;
}

static bool comes_after(const Problem *problem, Origin origin)
{
    return strcmp(problem->origin.file, origin.file) == 0 && problem->origin.line > origin.line;
}

PRINTF_LIKE(4, 0)
static void add(Diagnostics *all, Severity severity, Origin origin, const char *format,
                va_list arguments)
{
    all->errors += severity == SEVERITY_ERROR;
    all->warnings += severity == SEVERITY_WARNING;
    if (all->count == MAX_PROBLEMS)
        return;

    char message[MESSAGE_SIZE];
    text_vformat(message, sizeof message, format, arguments);
    origin.file = keep(all, origin.file ? origin.file : "");
    origin.source = origin.source ? keep(all, origin.source) : NULL;

    /* They are found in several passes, and read best in the order of their lines. */
    int at = 0;
    while (at < all->count && !comes_after(&all->problems[at], origin))
        at++;
    memmove(&all->problems[at + 1], &all->problems[at],
            (size_t)(all->count++ - at) * sizeof(Problem));
    all->problems[at] = (Problem){severity, origin, keep(all, message)};
}

void diagnostics_error(Diagnostics *all, Origin origin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(all, SEVERITY_ERROR, origin, format, arguments);
    va_end(arguments);
}

void diagnostics_warn(Diagnostics *all, Origin origin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(all, SEVERITY_WARNING, origin, format, arguments);
    va_end(arguments);
}

void problem_describe(const Problem *problem, char *out, size_t size)
{
    const char *severity = problem->severity == SEVERITY_ERROR ? "error" : "warning";
    const Origin *origin = &problem->origin;
    if (origin->line == 0)
        text_format(out, size, "%s: %s: %s", origin->file, severity, problem->message);
    else
        text_format(out, size, "%s:%d:%d: %s: %s", origin->file, origin->line,
                    max_int(1, origin->column), severity, problem->message);
}

static void print_caret(const Origin *origin, FILE *out)
{
    int indent = 0;
    const char *text = origin->source;
    for (int column = 1; column < origin->column && *text; column++) {
        uint32_t codepoint;
        text += utf8_decode(text, UTF8_MAX_BYTES, &codepoint);
        indent += codepoint_columns(codepoint);
    }
    fprintf(out, "%5d | %s\n      | %*s^\n", origin->line, origin->source, indent, "");
}

void diagnostics_print(const Diagnostics *all, FILE *out)
{
    for (int i = 0; i < all->count; i++) {
        char line[MESSAGE_SIZE + LONGEST_SOURCE];
        problem_describe(&all->problems[i], line, sizeof line);
        fprintf(out, "%s\n", line);
        if (all->problems[i].origin.source)
            print_caret(&all->problems[i].origin, out);
    }
    if (all->errors + all->warnings > all->count)
        fprintf(out, "...and %d more\n", all->errors + all->warnings - all->count);
}

const Problem *diagnostics_first_error(const Diagnostics *all)
{
    for (int i = 0; i < all->count; i++)
        if (all->problems[i].severity == SEVERITY_ERROR)
            return &all->problems[i];
    return NULL;
}

bool fail_with_first_error(Failure *why, const Diagnostics *all)
{
    const Problem *error = diagnostics_first_error(all);
    why->text[0] = '\0';
    if (error)
        problem_describe(error, why->text, sizeof why->text);
    return false;
}

void diagnostics_free(Diagnostics *all)
{
    arena_free(&all->arena);
    all->count = all->errors = all->warnings = 0;
}
