#include "game/app/commands/sim/sweep_text.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "game/app/output.h"

enum { LEAST_LABEL_COLUMNS = 8 };

SweepCell sweep_cell(const BatchSummary *summary)
{
    return (SweepCell){.runs = summary->runs,
                       .wins = summary->results[RESULT_WIN],
                       .runs_with_hostage_killed = summary->runs_with_hostage_killed,
                       .score = batch_metric(summary, METRIC_SCORE),
                       .risk = batch_metric(summary, METRIC_RISK)};
}

static int widest_label(const SweepAxis *axis, int least)
{
    for (int i = 0; i < axis->count; i++)
        least = max_int(least, text_columns(axis->values[i].label));
    return least;
}

/* With half the width of its interval. */
static void print_share(int64_t count, int64_t runs)
{
    Interval interval = share_interval(count, runs);
    printf("%3.0f%% +-%-2.0f", 100 * ((double)count / (double)runs),
           50 * (interval.high - interval.low));
}

enum { MOST_BAR_COLUMNS = 15, LEAST_BAR_COLUMNS = 9, SHARE_COLUMNS = 11 };

/* Solid up to the share, and dashed on to the top of its interval. */
static void print_bar(int64_t count, int64_t runs, int columns)
{
    char bar[MOST_BAR_COLUMNS + 1] = {0};
    memset(bar, '-', (size_t)lround(share_interval(count, runs).high * columns));
    memset(bar, '#', (size_t)lround((double)count / (double)runs * columns));
    printf("  ");
    print_share(count, runs);
    printf(" |%-*s", columns, bar);
}

/* The two bars give up what long labels take, to stay within the page. */
void sweep_print_bars(const SweepAxis *axis, int nth, const SweepCell *cell)
{
    int label = widest_label(axis, LEAST_LABEL_COLUMNS);
    int bar = max_int(LEAST_BAR_COLUMNS, MOST_BAR_COLUMNS - (label - LEAST_LABEL_COLUMNS + 1) / 2);
    if (nth == 0)
        printf("%s\n%*s  %-*s  %-*s  score   risk\n", axis->key, label, "value",
               bar + SHARE_COLUMNS, "won", bar + SHARE_COLUMNS, "a hostage was killed");
    print_to_the_right(axis->values[nth].label, label);
    print_bar(cell->wins, cell->runs, bar);
    print_bar(cell->runs_with_hostage_killed, cell->runs, bar);
    printf("  %5.1f   %3.0f%%\n", cell->score, 100 * cell->risk);
    fflush(stdout);
}

static const char CELL_HEADING[] = " won      dead score";

enum { CELL_COLUMNS = sizeof CELL_HEADING - 1 };

typedef struct {
    const SweepAxis *rows, *columns;
    const SweepCell *cells;
    int label_columns, cell_columns;
} SweepTable;

static void print_cell(const SweepCell *cell, int columns)
{
    printf("%*s", columns - CELL_COLUMNS, "");
    print_share(cell->wins, cell->runs);
    printf(" %3.0f%% %5.0f", 100 * (double)cell->runs_with_hostage_killed / (double)cell->runs,
           cell->score);
}

/* The columns from `first` up to `end`. */
static void print_band(const SweepTable *table, int first, int end)
{
    printf("\n%*s", table->label_columns, "");
    for (int column = first; column < end; column++)
        print_to_the_right(table->columns->values[column].label, table->cell_columns);
    printf("\n%*s", table->label_columns, "");
    for (int column = first; column < end; column++)
        print_to_the_right(CELL_HEADING, table->cell_columns);
    putchar('\n');
    for (int row = 0; row < table->rows->count; row++) {
        const SweepCell *cells = &table->cells[row * table->columns->count];
        print_padded(table->rows->values[row].label, table->label_columns);
        for (int column = first; column < end && cells[column].runs > 0; column++)
            print_cell(&cells[column], table->cell_columns);
        putchar('\n');
    }
}

/* Columns that do not fit across the page go below. */
void sweep_print_table(const SweepAxis *rows, const SweepAxis *columns, const SweepCell *cells)
{
    SweepTable table = {.rows = rows,
                        .columns = columns,
                        .cells = cells,
                        .label_columns = widest_label(rows, 0),
                        .cell_columns = widest_label(columns, CELL_COLUMNS) + 1};
    char about[2048];
    text_format(about, sizeof about,
                "%s down, %s across; %" PRId64 " runs of each. 'dead' is the runs in which a "
                "hostage was killed.",
                rows->key, columns->key, cells[0].runs);
    print_wrapped("", about);
    int across = max_int(1, (PAGE_COLUMNS - table.label_columns) / table.cell_columns);
    for (int first = 0; first < columns->count; first += across)
        print_band(&table, first, min_int(first + across, columns->count));
}
