/* A map while it is being made. Only this folder includes it. */
#pragma once

#include "game/content/generate/themes.h"

typedef struct {
    Rng rng;
    MapSize size;
    Difficulty difficulty;
    const Theme *theme;
    Building building;
    Terrain terrain; /* of the building, once it is furnished */
    char marks[MOST_PLOT_HEIGHT + 1][MOST_PLOT_WIDTH + 1];
    int suspects, hostages;
    const char *intelligence[2]; /* what the briefing says of each crew, or NULL */
    Writer sections;
} Generator;

#define PICK(generator, list) ((list)[rng_below(&(generator)->rng, COUNT_OF(list))])

/* Puts people in its rooms, and writes their sections. */
void generator_populate(Generator *map);
