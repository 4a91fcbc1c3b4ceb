/* The numbers that config/ sets. A row of a tuning list declares one:
 *
 *     TUNING(section, key, TYPE, least, most, "default", "help")
 *
 * which is read from `key` in `[section]` into `tuning->section_key`. The limits of a time are
 * in seconds.
 *
 * A recording holds the config/ that it was made with, and is run again with the default of any key
 * that came later. So a default is how the game behaved before it had the key, and never changes:
 * to retune, edit config/. */
#pragma once

#include <stdbool.h>

#include "game/base/units.h"
#include "game/content/words.h"
#include "game/terrain/noise_spread.h"

typedef int ValueINT;
typedef int ValuePERCENT;
typedef double ValueNUMBER;
typedef bool ValueBOOL;
typedef Ticks ValueTIME;
/* Written "1s, 0.5s, 0s", for recruit, veteran and elite. */
typedef Ticks ValueTIMES[DIFFICULTY_COUNT];
typedef int ValuePERCENTS[DIFFICULTY_COUNT];

typedef struct {
#define TUNING(section, key, type, least, most, fallback, help) Value##type section##_##key;
#include "game/content/list_tuning.h"
#undef TUNING
} Tuning;

static inline NoiseLoss noise_loss(const Tuning *tuning)
{
    return (NoiseLoss){tuning->noise_door_loss, tuning->noise_wall_loss};
}
