/* Rate limits that allow a burst. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* `burst` at once, and then one every `interval_ms`. */
typedef struct {
    int burst, interval_ms;
} Rate;

/* Zeroed, none of it is spent. */
typedef struct {
    int64_t restored_at_ms;
} Allowance;

static inline bool allowance_left(const Allowance *allowance, Rate rate, int64_t now_ms)
{
    return allowance->restored_at_ms - now_ms <= (int64_t)(rate.burst - 1) * rate.interval_ms;
}

/* False when none is left. */
static inline bool allowance_spend(Allowance *allowance, Rate rate, int64_t now_ms)
{
    if (!allowance_left(allowance, rate, now_ms))
        return false;
    if (allowance->restored_at_ms < now_ms)
        allowance->restored_at_ms = now_ms;
    allowance->restored_at_ms += rate.interval_ms;
    return true;
}
