#include "net/sketch.h"

#include <string.h>

static const Field SKETCH_FIELDS[] = {
    LIST_FIELD(Sketch, steps, count, COMMAND_SHAPE),
    BOOL_FIELD(Sketch, follows_map_plan),
    AMOUNT_FIELD(Sketch, map_plan),
};
const Shape SKETCH_SHAPE = SHAPE(Sketch, SKETCH_FIELDS);

static const Field EDIT_FIELDS[] = {
    BOOL_FIELD(SketchEdit, afresh),
    BOOL_FIELD(SketchEdit, undoes),
    ENUM_FIELD(SketchEdit, team, TEAM_COUNT),
    STRUCT_FIELD(SketchEdit, added, SKETCH_SHAPE),
};
const Shape SKETCH_EDIT_SHAPE = SHAPE(SketchEdit, EDIT_FIELDS);

const Command *sketch_last_step(const Sketch *sketch, Team team)
{
    for (int i = sketch->count - 1; i >= 0; i--)
        if (sketch->steps[i].team == team)
            return &sketch->steps[i];
    return NULL;
}

bool sketch_edit(Sketch *sketch, const SketchEdit *edit)
{
    const Command *undone = edit->undoes ? sketch_last_step(sketch, edit->team) : NULL;
    if (edit->afresh) {
        *sketch = edit->added;
        return true;
    }
    if (sketch->count - (undone != NULL) + edit->added.count > MAX_SKETCH_STEPS)
        return false;
    if (undone) {
        int place = (int)(undone - sketch->steps);
        memmove(&sketch->steps[place], undone + 1,
                (size_t)(--sketch->count - place) * sizeof *undone);
    }
    for (int i = 0; i < edit->added.count; i++)
        sketch->steps[sketch->count++] = edit->added.steps[i];
    sketch->follows_map_plan = false;
    return true;
}

static bool is_on_or_nowhere(const Blueprint *blueprint, Point at)
{
    return point_equal(at, NOWHERE) ||
           rect_has((Rect){1, 1, blueprint->width, blueprint->height}, at);
}

static bool step_fits(const Command *step, const Blueprint *blueprint)
{
    bool has_code =
        step->option == STEP_AWAIT || step->option == STEP_SIGNAL || step->option == STEP_MARKSMAN;
    return step->kind == COMMAND_PLAN_STEP && step->option < STEP_KIND_COUNT && !step->flag &&
           step->item < blueprint->item_count && is_on_or_nowhere(blueprint, step->at) &&
           is_on_or_nowhere(blueprint, step->to) &&
           (!has_code || step->code < blueprint->go_code_count) &&
           (step->option != STEP_PACE || step->code < PACE_COUNT);
}

void sketch_fit(Sketch *sketch, const Blueprint *blueprint)
{
    int kept = 0;
    for (int i = 0; i < sketch->count; i++)
        if (step_fits(&sketch->steps[i], blueprint))
            sketch->steps[kept++] = sketch->steps[i];
    sketch->count = kept;
    sketch->follows_map_plan &= sketch->map_plan < blueprint->plan_count;
}
