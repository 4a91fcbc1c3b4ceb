#include "tests/bench/report.h"

#include <stdio.h>
#include <stdlib.h>

#include "game/base/text.h"

#define COLUMNS "%-42s %14s %22s %6s  %s\n"

enum { CELL_SIZE = 64 };

void report_heading(const char *part, const char *title)
{
    char heading[CELL_SIZE];
    text_format(heading, sizeof heading, "%s: %s", part, title);
    printf("\n" COLUMNS, heading, "Breach", "beside", "ratio", "target");
}

/* About three significant digits. */
static int decimals_for(double value)
{
    return value >= 100 || value == (int)value ? 0 : value >= 10 ? 1 : 2;
}

static void judge(const Row *row, char out[CELL_SIZE])
{
    BoundKind kind = row->target.kind;
    bool of_ratio = kind == RATIO_AT_MOST || kind == RATIO_AT_LEAST;
    bool at_most = kind == AT_MOST || kind == RATIO_AT_MOST;
    if (kind == NO_TARGET || (of_ratio && !row->beside))
        return;
    double limit = row->target.limit, figure = of_ratio ? row->value / row->other : row->value;
    bool holds = at_most ? figure <= limit : figure >= limit;
    text_format(out, CELL_SIZE, "%-4s %s%s %.*f", holds ? "ok" : "MISS", of_ratio ? "ratio " : "",
                at_most ? "<=" : ">=", decimals_for(limit), limit);
}

void report_row(Row row)
{
    char what[CELL_SIZE], value[CELL_SIZE];
    char other[CELL_SIZE] = "", ratio[CELL_SIZE] = "", verdict[CELL_SIZE] = "";
    text_format(what, CELL_SIZE, "  %s", row.what);
    text_format(value, CELL_SIZE, "%.*f %-5s", decimals_for(row.value), row.value, row.unit);
    if (row.beside)
        text_format(other, CELL_SIZE, "%s %.*f", row.beside, decimals_for(row.other), row.other);
    if (row.beside && row.other > 0)
        text_format(ratio, CELL_SIZE, "%.2f", row.value / row.other);
    judge(&row, verdict);
    printf(COLUMNS, what, value, other, ratio, verdict);
}

void report_note(const char *format, ...)
{
    char note[200];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(note, sizeof note, format, arguments);
    va_end(arguments);
    printf("  (%s)\n", note);
}

static int ascending(const void *a, const void *b)
{
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

double percentile(double *samples, int count, int percent)
{
    qsort(samples, count, sizeof *samples, ascending);
    return samples[(count * percent + 99) / 100 - 1];
}
