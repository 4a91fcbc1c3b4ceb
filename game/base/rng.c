#include "game/base/rng.h"

/* SplitMix64: a counter passed through a scrambler, so that neighbouring seeds share nothing. */
uint64_t rng_next(Rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = rng->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

Rng rng_stream(uint64_t seed, int owner, int purpose)
{
    Rng root = {seed};
    Rng branch = {rng_next(&root) ^ ((uint64_t)owner << 32 | (uint32_t)purpose)};
    return (Rng){rng_next(&branch)};
}

int rng_below(Rng *rng, int limit)
{
    uint64_t draw = rng_next(rng) >> 32;
    return limit <= 1 ? 0 : (int)(draw * (uint64_t)limit >> 32);
}

int rng_between(Rng *rng, int low, int high)
{
    return low + rng_below(rng, high - low + 1);
}

bool rng_chance(Rng *rng, int percent)
{
    return rng_below(rng, 100) < percent;
}

double rng_unit(Rng *rng)
{
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}
