/* The kinds of mistake. The debrief's advice, the coach and the training record all go by these. */
#pragma once

#include "game/content/skills.h"
#include "game/sim/event.h"

/* Recordings and training records store these values: add only at the end. */
typedef enum {
    HABIT_NONE,
    HABIT_LOUD_STEPS,
    HABIT_LOUD_DOORS,
    HABIT_SHOUTING,
    HABIT_GUNFIRE,
    HABIT_SHOWING_YOURSELF,
    HABIT_SLOW_ENTRY,
    HABIT_ONE_ROOM_AT_A_TIME,
    HABIT_ALARMING_A_RUNNER,
    HABIT_SHOOTING_FIRST,
    HABIT_OPENING_BLIND,
    HABIT_FIGHTING_ALONE,
    HABIT_BEING_NOTICED,
    HABIT_LETTING_EVENTS_RUN,
    HABIT_LEAVING_UNCUFFED,
    HABIT_MISSED_THROW,
    HABIT_CROSSFIRE,
    HABIT_WRONG_WAY_IN,
    HABIT_LETTING_HIM_RUN,
    HABIT_WRONG_ROOM_FIRST,
    HABIT_LETTING_THEM_DIG_IN,
    HABIT_SHOWING_A_LIGHT,
    HABIT_GOING_IN_AFTER_THEM,
    HABIT_OVERLOOKING_A_WINDOW,
    HABIT_COUNT
} Habit;

typedef struct {
    const char *name;  /* in JSON */
    const char *title; /* in a table */
    Skill skill;       /* whose lesson treats it */
    const char *cure;
} HabitInfo;

extern const HabitInfo HABITS[HABIT_COUNT];

/* Going only by what the guard perceived. */
Habit habit_behind_trigger(Cause cause);
Habit habit_behind_penalty(PenaltyKind kind);
/* Faults run from 0 to 100, and add up as chances do. */
int habit_add_fault(int fault, int more);
