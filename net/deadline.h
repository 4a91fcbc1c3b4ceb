/* Moments on the monotonic clock at which something is next due. */
#pragma once

#include "game/base/units.h"

#define NO_DEADLINE INT64_MAX

static inline int64_t deadline_sooner(int64_t a_ms, int64_t b_ms)
{
    return min_int64(a_ms, b_ms);
}

/* As a timeout for poll(). */
static inline int deadline_timeout_ms(int64_t deadline_ms, int64_t now_ms)
{
    if (deadline_ms == NO_DEADLINE)
        return -1;
    return deadline_ms <= now_ms ? 0 : (int)min_int64(deadline_ms - now_ms, INT32_MAX);
}
