/* One agent's mind laid open, as plain data for the inspector to draw. */
#pragma once

#include "game/base/fields.h"
#include "game/content/words.h"
#include "game/sim/ids.h"

typedef struct {
    char name[32];
    int score_milli;      /* thousandths */
    char closed_gate[40]; /* the first that is closed; empty when all are open */
    bool chosen;
    bool held_off; /* it may not interrupt the action that is being held */
} InspectedAction;

typedef struct {
    char text[80];
} InspectedLine;

typedef struct {
    PersonId who; /* NOBODY when there is no mind to show */
    char title[TITLE_SIZE], archetype[32];
    Ticks committed_until;
    InspectedAction actions[MAX_ARCHETYPE_ACTIONS];
    InspectedLine beliefs[12], rolls[6];
    InspectedLine plot[8]; /* what is pending, whoever is shown */
    int action_count, belief_count, roll_count, plot_count;
} Inspection;

extern const Shape INSPECTION_SHAPE;
