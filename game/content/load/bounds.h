/* The bounds of an [expect]: `0`, `70-90%`, `>= 80`. */
#pragma once

#include "game/content/expectation_defs.h"
#include "game/content/ini/values.h"

#define BOUND_FORM "a bound"

/* Whether all of `text` is written as one. */
bool is_bound(const char *text);
/* On a metric of that kind, over that many runs. One that no result could meet, or that every
 * result would, is an error. */
bool read_bound(const Value *value, MetricKind kind, int runs, SumBound *bound);
