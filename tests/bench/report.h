/* The benchmark's table: a figure, what it stands beside, their ratio, and whether the target
 * holds. A miss is printed and is no failure, since it may be the machine's. */
#pragma once

#include "game/base/units.h"

typedef enum { NO_TARGET, AT_MOST, AT_LEAST, RATIO_AT_MOST, RATIO_AT_LEAST } BoundKind;

typedef struct {
    BoundKind kind;
    double limit;
} Bound;

typedef struct {
    const char *what, *unit;
    double value;
    const char *beside; /* what `other` is a figure of; NULL when there is none */
    double other;
    Bound target; /* a ratio is value / other */
} Row;

void report_heading(const char *part, const char *title);
void report_row(Row row);
void report_note(const char *format, ...) PRINTF_LIKE(1, 2);

/* The least sample that this percentage of them do not exceed. Sorts them. */
double percentile(double *samples, int count, int percent);
