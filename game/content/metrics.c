#include "game/content/metrics.h"

const MetricInfo METRICS[METRIC_COUNT] = {
#define METRIC(id, key, its_kind, ...) {.name = #key, .kind = METRIC_IS_##its_kind},
#include "game/content/list_metrics.h"
#undef METRIC
};

int64_t metric_unit(MetricKind kind, int64_t runs)
{
    if (!metric_is_mean(kind))
        return 1;
    return kind == METRIC_IS_MEAN_CHANCE ? runs * MILLIONTHS : runs;
}
