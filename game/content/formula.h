/* An author's formula in x, compiled once into steps for a small stack. */
#pragma once

#include "game/content/ini/values.h"

enum { MAX_FORMULA_DEPTH = 32, MAX_FORMULA_STEPS = 256 };

typedef struct Formula Formula;

/* In the kept arena. NULL after an error. */
const Formula *formula_compile(const Value *value);
double formula_value(const Formula *formula, double x);
