#include "game/match/statistics.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

#include "game/base/memory.h"

static const double Z_95 = 1.959964;

const int PERCENTILES[PERCENTILE_COUNT] = {10, 50, 75, 90, 95, 100};

static bool ties_with_a_lower_seed(RunValue run, RunValue held)
{
    return run.value == held.value && run.seed < held.seed;
}

void samples_add(RunSamples *samples, RunValue run)
{
    bool first = samples->runs++ == 0;
    samples->sum += run.value;
    samples->square_sum += (uint64_t)(run.value * run.value);
    if (first || run.value < samples->lowest.value || ties_with_a_lower_seed(run, samples->lowest))
        samples->lowest = run;
    if (first || run.value > samples->highest.value ||
        ties_with_a_lower_seed(run, samples->highest))
        samples->highest = run;
}

Interval share_interval(int64_t count, int64_t runs)
{
    double hits = (double)count, all = (double)runs, z2 = Z_95 * Z_95;
    if (runs == 0)
        return (Interval){0, 1};
    double middle = (hits + z2 / 2) / (all + z2);
    double reach = Z_95 / (all + z2) * sqrt(hits * (all - hits) / all + z2 / 4);
    return (Interval){fmax(0, middle - reach), fmin(1, middle + reach)};
}

Interval mean_interval(const RunSamples *samples, Interval possible)
{
    if (samples->runs < 2)
        return possible;
    double runs = (double)samples->runs, mean = (double)samples->sum / runs;
    double variance = fmax(0, (double)samples->square_sum / runs - mean * mean);
    double reach = Z_95 * sqrt(variance / (runs - 1));
    return (Interval){fmax(possible.low, mean - reach), fmin(possible.high, mean + reach)};
}

void histogram_add(Histogram *histogram, Ticks time)
{
    int seconds = (time + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    histogram->runs =
        memory_grow(histogram->runs, &histogram->capacity, seconds + 1, sizeof *histogram->runs);
    while (histogram->length <= seconds)
        histogram->runs[histogram->length++] = 0;
    histogram->runs[seconds]++;
}

TimePercentiles histogram_percentiles(const Histogram *histogram)
{
    TimePercentiles times = {0};
    for (int seconds = 0; seconds < histogram->length; seconds++)
        times.runs += histogram->runs[seconds];
    int64_t within = 0;
    for (int seconds = 0, next = 0; seconds < histogram->length; seconds++) {
        within += histogram->runs[seconds];
        while (next < PERCENTILE_COUNT && 100 * within >= PERCENTILES[next] * times.runs)
            times.seconds[next++] = seconds;
    }
    return times;
}

void histogram_free(Histogram *histogram)
{
    free(histogram->runs);
    *histogram = (Histogram){0};
}
