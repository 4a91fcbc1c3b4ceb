/* The numbers that config/ sets. A row of a tuning list declares one:
 *
 *     TUNING(section, key, TYPE, least, most, "help")
 *
 * which is read from `key` in `[section]` into `tuning->section_key`. Every one must be set.
 * The limits of a time are in seconds. */
#pragma once

#include <stdbool.h>

#include "game/base/units.h"
#include "game/content/words.h"

typedef int ValueINT;
typedef int ValuePERCENT;
typedef double ValueNUMBER;
typedef bool ValueBOOL;
typedef Ticks ValueTIME;
/* Written "1s, 0.5s, 0s", for recruit, veteran and elite. */
typedef Ticks ValueTIMES[DIFFICULTY_COUNT];
typedef int ValuePERCENTS[DIFFICULTY_COUNT];

typedef struct {
#define TUNING(section, key, type, least, most, help) Value##type section##_##key;
#include "game/content/list_tuning.h"
#undef TUNING
} Tuning;
