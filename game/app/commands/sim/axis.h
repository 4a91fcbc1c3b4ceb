/* What a sweep varies: a key, and the values that it takes in turn. Each value is one more flag on
 * the command line, so a key of the map and a flag of `sim` are swept alike. */
#pragma once

#include "game/app/cli.h"

enum { MOST_SWEEP_VALUES = 1000 };

typedef struct {
    const char *label;       /* safe text */
    const char *flag, *text; /* as cli_give takes them */
    bool is_number;
    double number; /* a time in seconds, or a chance without its sign */
} AxisValue;

typedef struct {
    const char *key; /* safe text */
    AxisValue *values;
    int count;
} SweepAxis;

/* `KEY=FROM:TO:STEP` or `KEY=A,B,C`. False unless it has such a form, with no more than
 * MOST_SWEEP_VALUES values. */
bool axis_parse(const char *text, Arena *arena, SweepAxis *axis);
/* The map's plans, and then the tactics. */
SweepAxis axis_of_approaches(const MapDef *map, Arena *arena);
SweepAxis axis_of_difficulties(Arena *arena);
