#include "ai/inspection.h"

static const Field ACTION_FIELDS[] = {
    TEXT_FIELD(InspectedAction, name),
    INT_FIELD(InspectedAction, score_milli, INT32_MIN, INT32_MAX),
    TEXT_FIELD(InspectedAction, closed_gate),
    BOOL_FIELD(InspectedAction, chosen),
    BOOL_FIELD(InspectedAction, held_off),
};
static const Shape ACTION_SHAPE = SHAPE(InspectedAction, ACTION_FIELDS);

static const Field LINE_FIELDS[] = {TEXT_FIELD(InspectedLine, text)};
static const Shape LINE_SHAPE = SHAPE(InspectedLine, LINE_FIELDS);

static const Field INSPECTION_FIELDS[] = {
    ENUM_FIELD(Inspection, who, MAX_PERSON_IDS),
    TEXT_FIELD(Inspection, title),
    TEXT_FIELD(Inspection, archetype),
    TICKS_FIELD(Inspection, committed_until),
    LIST_FIELD(Inspection, actions, action_count, ACTION_SHAPE),
    LIST_FIELD(Inspection, beliefs, belief_count, LINE_SHAPE),
    LIST_FIELD(Inspection, rolls, roll_count, LINE_SHAPE),
    LIST_FIELD(Inspection, plot, plot_count, LINE_SHAPE),
};
const Shape INSPECTION_SHAPE = SHAPE(Inspection, INSPECTION_FIELDS);
