/* `--sweep KEY=FROM:TO:STEP`: the values that one key takes in turn. */
#pragma once

#include <stdbool.h>

enum { MOST_SWEEP_VALUES = 1000 };

typedef struct {
    char key[400];
    double from, step;
    int count;
} Sweep;

/* False unless it has that form, and from 1 to MOST_SWEEP_VALUES values. */
bool sweep_parse(const char *text, Sweep *sweep);
