/* What the player has planned for the squad on one map: steps that he laid on the blueprint, or one
 * of the map's own plans. */
#pragma once

#include "game/sim/blueprint.h"

enum { MAX_SKETCH_STEPS = 64 };

/* Zeroed, it is no plan. */
typedef struct {
    uint32_t map; /* a hash of the floor plan that it is for */
    bool follows_map_plan;
    int map_plan;
    int count;
    Command steps[MAX_SKETCH_STEPS]; /* each a COMMAND_PLAN_STEP */
} Sketch;
