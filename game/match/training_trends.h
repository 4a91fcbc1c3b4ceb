/* What a training record says of a player's mistakes. */
#pragma once

#include "game/match/training_record.h"

typedef struct {
    Habit habit;
    int lately; /* in his last RUNS_FOR_WEAKNESS missions */
    int before; /* in as many before those */
    int in_all; /* that the record still has */
} HabitTrend;

/* Of each habit that he has shown, the commonest lately first. Returns how many. */
int training_trends(const TrainingRecord *record, HabitTrend out[HABIT_COUNT]);
int training_run_mistakes(const TrainingRun *run, Habit habit);
/* The commonest lately, or HABIT_NONE. */
Habit training_worst_habit(const TrainingRecord *record);
/* How likely each kind of room should be in his next puzzle. Returns the likeliest, or
 * ROOM_KIND_NONE if they are all alike. */
RoomKind training_room_weights(const TrainingRecord *record, int weights[ROOM_KIND_COUNT]);
