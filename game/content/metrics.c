#include "game/content/metrics.h"

#include <math.h>

const MetricInfo METRICS[METRIC_COUNT] = {
#define METRIC(id, key, its_kind, ...) {.name = #key, .kind = METRIC_IS_##its_kind},
#include "game/content/list_metrics.h"
#undef METRIC
};

double metric_sum_of_one(MetricKind kind, int64_t runs, bool in_percent)
{
    double whole = (double)runs * (kind == METRIC_IS_MEAN_CHANCE ? MILLIONTHS : 1);
    if (in_percent)
        return whole / 100;
    return metric_is_mean(kind) ? whole : 1;
}

double metric_highest_sum(MetricKind kind, int64_t runs)
{
    static const double OF_ONE_RUN[] = {[METRIC_IS_RUNS] = 1,
                                        [METRIC_IS_SUM] = INFINITY,
                                        [METRIC_IS_MEAN_POINTS] = 100,
                                        [METRIC_IS_MEAN_CHANCE] = MILLIONTHS};
    return OF_ONE_RUN[kind] * (double)runs;
}
