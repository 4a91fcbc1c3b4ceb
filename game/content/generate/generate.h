/* Random buildings, written as ordinary maps. The same request always gives the same text. */
#pragma once

#include "game/base/bytes.h"
#include "game/content/words.h"

typedef enum { SIZE_SMALL, SIZE_MEDIUM, SIZE_LARGE, MAP_SIZE_COUNT } MapSize;

extern const char *const MAP_SIZE_NAMES[MAP_SIZE_COUNT];

/* Appends the map's INI text, and a terminator that `out->length` does not count. */
void generate_map(Writer *out, uint64_t seed, MapSize size, Difficulty difficulty);
