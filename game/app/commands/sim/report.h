/* What `breach sim` prints of one batch, as text and as JSON. */
#pragma once

#include "game/app/json_output.h"
#include "game/app/output.h"
#include "game/match/batch.h"

enum { BLAME_TEXT_SIZE = 2048 };

void sim_print_summary(const BatchSummary *summary, const Content *content);
/* Of a batch that has made that many runs. */
void sim_print_failed_steps(const Batch *batch, int64_t runs);
void sim_print_failures(const BatchSummary *summary, const MapDef *map);
/* "boss (fleeing) was killed by an officer with smg, in yard" */
void sim_describe_blame(const FailureCause *blame, char out[BLAME_TEXT_SIZE]);

json_t *sim_summary_json(const BatchSummary *summary, const Content *content);
json_t *sim_interval_json(Interval interval);
json_t *sim_event_json(int64_t run, const World *world, const Event *event);
