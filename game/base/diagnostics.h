/* Errors and warnings about a file, gathered so that one run reports all of them. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "game/base/failure.h"
#include "game/base/memory.h"
#include "game/base/units.h"

/* A place in a file. Line and column count from 1, the column in characters; line 0 means the
 * whole file. */
typedef struct {
    const char *file;
    int line, column;
    const char *source; /* the text of that line, or NULL */
} Origin;

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

typedef struct {
    Severity severity;
    Origin origin;
    const char *message;
} Problem;

/* Past this many, problems are counted but not kept. */
enum { MAX_PROBLEMS = 200 };

/* Zeroed, it is empty. It holds its own safe copies of all text. */
typedef struct {
    Problem problems[MAX_PROBLEMS];
    int count, errors, warnings;
    Arena arena;
} Diagnostics;

void diagnostics_error(Diagnostics *all, Origin origin, const char *format, ...) PRINTF_LIKE(3, 4);
void diagnostics_warn(Diagnostics *all, Origin origin, const char *format, ...) PRINTF_LIKE(3, 4);
/* "file:line:column: error: message" */
void problem_describe(const Problem *problem, char *out, size_t size);
/* NULL when none was kept. */
const Problem *diagnostics_first_error(const Diagnostics *all);
/* With its file and line. Always false. */
bool fail_with_first_error(Failure *why, const Diagnostics *all);
/* Each problem as a compiler gives it, with its line and a caret. */
void diagnostics_print(const Diagnostics *all, FILE *out);
void diagnostics_free(Diagnostics *all);
