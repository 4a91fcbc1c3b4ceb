/* A sweep as text: bars for one key, and a table for two. */
#pragma once

#include "game/app/commands/sim/axis.h"
#include "game/match/batch.h"

/* What is shown of one batch. */
typedef struct {
    int64_t runs, wins, runs_with_hostage_killed;
    double score, risk;
} SweepCell;

SweepCell sweep_cell(const BatchSummary *summary);
/* The first row brings the heading with it. */
void sweep_print_bars(const SweepAxis *axis, int nth, const SweepCell *cell);
/* `cells` go row by row. One with no runs is left blank. */
void sweep_print_table(const SweepAxis *rows, const SweepAxis *columns, const SweepCell *cells);
