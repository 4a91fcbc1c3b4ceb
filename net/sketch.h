/* What a room has planned on one map: steps that its players laid on the blueprint, or one of the
 * map's own plans. The server keeps it, and anyone on the team may edit it. */
#pragma once

#include "game/content/catalogue.h"
#include "game/sim/view/blueprint.h"

enum { MAX_SKETCH_STEPS = 64 };

/* Zeroed, it is no plan. */
typedef struct {
    bool follows_map_plan;
    int map_plan;
    int count;
    Command steps[MAX_SKETCH_STEPS]; /* each a COMMAND_PLAN_STEP */
} Sketch;

/* A change, and not a new whole, so that two who plan at once lose nothing of each other's. */
typedef struct {
    bool afresh; /* it replaces all that there is */
    bool undoes; /* the last step of `team`, before any is added */
    Team team;
    Sketch added;
} SketchEdit;

extern const Shape SKETCH_SHAPE, SKETCH_EDIT_SHAPE;

/* False, and nothing changes, when the steps would not fit. */
bool sketch_edit(Sketch *sketch, const SketchEdit *edit);
static inline bool sketch_is_blank(const Sketch *sketch)
{
    return sketch->count == 0 && !sketch->follows_map_plan;
}

/* NULL when that team has none. */
const Command *sketch_last_step(const Sketch *sketch, Team team);
/* Drops whatever in it means nothing on that map. */
void sketch_fit(Sketch *sketch, const Blueprint *blueprint);
