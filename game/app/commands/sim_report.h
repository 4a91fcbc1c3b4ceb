/* What `breach sim` prints, as text and as JSON. */
#pragma once

#include "game/app/output.h"
#include "game/match/batch.h"

void sim_print_summary(const BatchSummary *summary, const Content *content);
/* Of a batch that has made that many runs. */
void sim_print_failed_steps(const Batch *batch, int64_t runs);
/* `again` is the command that repeats one of its runs, less the seed. */
void sim_print_failures(const BatchSummary *summary, const MapDef *map, const char *again);
void sim_print_sweep_heading(const char *key);
void sim_print_sweep_row(const char *value, const BatchSummary *summary);

json_t *sim_summary_json(const BatchSummary *summary, const Content *content);
json_t *sim_event_json(int64_t run, const World *world, const Event *event);
