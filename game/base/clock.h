/* Elapsed time, which a change of the wall clock does not move. */
#pragma once

#include <stdint.h>

/* From an arbitrary start. */
int64_t clock_now_us(void);
int64_t clock_now_ms(void);
