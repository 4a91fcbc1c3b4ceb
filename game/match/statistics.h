/* What can be said of a number that each of many runs gives. Only whole numbers are kept, so the
 * order in which the runs are added changes nothing. */
#pragma once

#include <stdint.h>

#include "game/base/units.h"

typedef struct {
    int64_t value;
    uint64_t seed; /* the lowest that gave it */
} RunValue;

/* Zeroed, it is empty. */
typedef struct {
    int64_t runs, sum;
    uint64_t square_sum;
    RunValue lowest, highest;
} RunSamples;

typedef struct {
    double low, high;
} Interval;

void samples_add(RunSamples *samples, RunValue run);
/* 95% intervals: Wilson's for a share, and the normal one for a mean. The mean's is cut to what is
 * `possible`, and is all of that for a single run. */
Interval share_interval(int64_t count, int64_t runs);
Interval mean_interval(const RunSamples *samples, Interval possible);

/* How many runs took each number of seconds, rounded up. Zeroed, it is empty. */
typedef struct {
    int64_t *runs;
    int length, capacity;
} Histogram;

enum { PERCENTILE_COUNT = 6 };

extern const int PERCENTILES[PERCENTILE_COUNT];

typedef struct {
    int64_t runs;
    int seconds[PERCENTILE_COUNT]; /* the fewest that were enough for that share of them */
} TimePercentiles;

void histogram_add(Histogram *histogram, Ticks time);
TimePercentiles histogram_percentiles(const Histogram *histogram);
void histogram_free(Histogram *histogram);
