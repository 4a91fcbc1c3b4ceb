/* Seeded random streams. A stream is a plain value: a copy draws the same numbers. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

/* Streams of one seed are independent, so a draw for one owner or purpose moves no other. */
Rng rng_stream(uint64_t seed, int owner, int purpose);

uint64_t rng_next(Rng *rng);
/* 0 to limit - 1; 0 when limit is 1 or less. */
int rng_below(Rng *rng, int limit);
/* low to high, both included. */
int rng_between(Rng *rng, int low, int high);
bool rng_chance(Rng *rng, int percent);
/* At least 0 and below 1. */
double rng_unit(Rng *rng);
