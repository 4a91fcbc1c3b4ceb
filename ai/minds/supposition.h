/* An agent who exists only as the values of his inputs, for asking what an archetype would choose
 * if things stood so. Every action has one target. */
#pragma once

#include "ai/utility.h"

typedef struct {
    double values[INPUT_COUNT];
} Supposition;

/* As for that archetype freshly placed: armed if his role is, unhurt, and knowing of nothing.  */
void supposition_start(Supposition *supposed, const Content *content, int archetype);
Brain supposition_brain(Supposition *supposed, const Content *content, int archetype);
