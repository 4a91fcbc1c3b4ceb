/* The units that every layer counts in, and arithmetic on them. A tile is one metre. */
#pragma once

#include <stdint.h>

typedef int32_t Ticks;

enum { TICKS_PER_SECOND = 30 };

#define SECONDS(n) ((Ticks)((n)*TICKS_PER_SECOND))
/* Far from every real tick, yet safe to add a duration to or subtract a tick from. */
#define LONG_AGO ((Ticks)-1000000000)
#define NEVER ((Ticks)1000000000)

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

static inline double ticks_to_seconds(Ticks ticks)
{
    return (double)ticks / TICKS_PER_SECOND;
}

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int64_t min_int64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* NaN gives `low`. */
static inline double clamp_double(double value, double low, double high)
{
    return value > high ? high : value > low ? value : low;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

static inline int sign_of(int value)
{
    return (value > 0) - (value < 0);
}

static inline int percent_of(int value, int percent)
{
    return (int)((int64_t)value * percent / 100);
}
