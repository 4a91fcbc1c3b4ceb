/* The metrics of list_metrics.h. Each is kept as a sum of whole numbers, one from each run. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
#define METRIC(id, ...) METRIC_##id,
#include "game/content/list_metrics.h"
#undef METRIC
    METRIC_COUNT
} Metric;

/* By what one run adds to the sum. */
typedef enum {
    METRIC_IS_RUNS,        /* 0 or 1 */
    METRIC_IS_SUM,         /* any count */
    METRIC_IS_MEAN_POINTS, /* 0 to 100 */
    METRIC_IS_MEAN_CHANCE, /* 0 to 1, in millionths */
} MetricKind;

enum { MILLIONTHS = 1000000 };

typedef struct {
    const char *name;
    MetricKind kind;
} MetricInfo;

extern const MetricInfo METRICS[METRIC_COUNT];

static inline bool metric_is_mean(MetricKind kind)
{
    return kind == METRIC_IS_MEAN_POINTS || kind == METRIC_IS_MEAN_CHANCE;
}

/* The sum over that many runs at which the metric reads 1, or 1%. */
double metric_sum_of_one(MetricKind kind, int64_t runs, bool in_percent);
/* Infinite if nothing limits it. */
double metric_highest_sum(MetricKind kind, int64_t runs);
