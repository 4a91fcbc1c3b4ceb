/* What the team is told of a puzzle, which is all that its map holds beyond the drawing. */
#pragma once

#include "game/content/content.h"

enum { MAX_INTEL_LINES = 8, INTEL_SIZE = 400 };

typedef struct {
    char lines[MAX_INTEL_LINES][INTEL_SIZE];
    int count;
} Intel;

/* A line for each suspect, or for several who are alike, and then one for the kit. */
void intel_write(Intel *intel, const Content *content);
