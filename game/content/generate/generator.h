/* A map while it is being made. Only this folder includes it. */
#pragma once

#include "game/content/generate/themes.h"

typedef struct {
    char name[40];
    char mark;
    BuiltRoom built;
    RoomUse use;
} NamedRoom;

typedef struct {
    Rng rng, scenery_rng;
    MapSize size;
    Difficulty difficulty;
    const Theme *theme;
    Building building;
    Terrain terrain; /* of the building, once it is furnished */
    char marks[MOST_PLOT_HEIGHT + 1][MOST_PLOT_WIDTH + 1];
    NamedRoom rooms[MOST_BUILT_ROOMS + 1]; /* the corridor first */
    Sky sky;
    bool breaker_indoors; /* by day there is none */
    int suspects, hostages;
    const char *intelligence[2]; /* what the briefing says of each crew, or NULL */
    Writer sections;
} Generator;

#define PICK(generator, list) ((list)[rng_below(&(generator)->rng, COUNT_OF(list))])

/* Puts people in its rooms, and writes their sections. */
void generator_populate(Generator *generator);
void generator_choose_sky(Generator *generator);
/* The keys of [map] that tell of the light, and the kit for it. */
void generator_write_conditions(const Generator *generator, Writer *out);
/* The sections of its rooms, furniture, lamps and breaker, once the people have their places. */
void generator_write_scenery(Generator *generator, Writer *out);
