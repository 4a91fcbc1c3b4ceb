/* What one officer did in a mission, or in a part of it. */
#pragma once

#include "game/base/fields.h"

typedef struct {
    int arrests, shots, hits, rolls_caused;
    int penalties; /* how many, not their points */
} Deeds;

extern const Shape DEEDS_SHAPE;
