/* What a curve is made of, and the ones that are built in. */
#pragma once

#include "game/content/brain_defs.h"
#include "game/content/formula.h"

typedef struct {
    double x, y;
} CurvePoint;

/* An easing is one function, run forward, mirrored, or half each way. */
typedef enum { EASE_IN, EASE_OUT, EASE_IN_OUT } Ease;

struct CurveDef {
    const char *name;
    double (*function)(double x); /* of a built-in one */
    const char *help;
    Ease ease;
    int point_count;
    const CurvePoint *points; /* x rising */
    const Formula *formula;
};

enum { BUILT_IN_CURVE_COUNT = 19 };

/* `linear` is the first. */
extern const CurveDef BUILT_IN_CURVES[BUILT_IN_CURVE_COUNT];
