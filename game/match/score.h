/* The grade of a mission, and the risk that the team ran, counted from Events. */
#pragma once

#include "game/sim/world.h"

typedef struct {
    int penalty_points;
    int rolls, rolls_passed;
    double chance_of_no_pass; /* the product of 1 - chance over the rolls */
    double chance_of_no_run;  /* the same, over those for a bomb or evidence */
    bool officer_down, officer_hurt;
    PersonSet stopped_in_the_act; /* killed on the way to a hostage or an object */
} Tally;

typedef enum {
    PART_OBJECTIVES,
    PART_SUSPECTS,
    PART_CIVILIANS,
    PART_NO_OFFICER_DOWN,
    PART_UNHURT,
    PART_EVIDENCE,
    PART_COUNT
} ScorePart;

typedef struct {
    int earned[PART_COUNT], possible[PART_COUNT];
    int total; /* 0 to 100 after penalties; 0 for anything but a win */
} Score;

static inline bool score_passes(Result result, int score, int pass_mark)
{
    return result == RESULT_WIN && score >= pass_mark;
}

void tally_start(Tally *tally);
void tally_count(Tally *tally, const World *world, const Event *event);
double tally_risk(const Tally *tally);
double tally_object_risk(const Tally *tally);
/* Whether it is a roll that could send a man to a bomb or to evidence. */
bool event_risks_object(const Event *event);
Score score_mission(const Tally *tally, const World *world);
