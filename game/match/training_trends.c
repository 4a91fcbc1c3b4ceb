#include "game/match/training_trends.h"

#include <stdlib.h>

int training_run_mistakes(const TrainingRun *run, Habit habit)
{
    int count = 0;
    for (int i = 0; i < run->mistake_count; i++)
        count += run->mistakes[i].habit == habit;
    return count;
}

static int commonest_first(const void *one, const void *other)
{
    const HabitTrend *a = one, *b = other;
    return a->lately != b->lately   ? b->lately - a->lately
           : a->in_all != b->in_all ? b->in_all - a->in_all
                                    : (int)a->habit - (int)b->habit;
}

int training_trends(const TrainingRecord *record, HabitTrend out[HABIT_COUNT])
{
    int count = 0;
    for (Habit habit = HABIT_NONE + 1; habit < HABIT_COUNT; habit++) {
        HabitTrend trend = {.habit = habit};
        for (int age = 0; age < record->run_count; age++) {
            int made = training_run_mistakes(&record->runs[record->run_count - 1 - age], habit);
            trend.lately += age / RUNS_FOR_WEAKNESS == 0 ? made : 0;
            trend.before += age / RUNS_FOR_WEAKNESS == 1 ? made : 0;
            trend.in_all += made;
        }
        if (trend.in_all > 0)
            out[count++] = trend;
    }
    qsort(out, (size_t)count, sizeof *out, commonest_first);
    return count;
}

Habit training_worst_habit(const TrainingRecord *record)
{
    HabitTrend trends[HABIT_COUNT];
    return training_trends(record, trends) > 0 && trends[0].lately > 0 ? trends[0].habit
                                                                       : HABIT_NONE;
}

/* A puzzle that he has solved since makes up for a little of it. */
RoomKind training_room_weights(const TrainingRecord *record, int weights[ROOM_KIND_COUNT])
{
    enum { USUAL = 2, FOR_A_MISTAKE = 3, FOR_A_WRONG_ANSWER = 2, TRIES_THAT_COUNT = 20 };
    int extra[ROOM_KIND_COUNT] = {0};
    for (int i = max_int(0, record->run_count - RUNS_FOR_WEAKNESS); i < record->run_count; i++)
        for (int n = 0; n < record->runs[i].mistake_count; n++)
            extra[record->runs[i].mistakes[n].room] += FOR_A_MISTAKE;
    for (int i = max_int(0, record->try_count - TRIES_THAT_COUNT); i < record->try_count; i++)
        extra[record->tries[i].room] += record->tries[i].solved ? -1 : FOR_A_WRONG_ANSWER;

    RoomKind likeliest = ROOM_KIND_NONE;
    weights[ROOM_KIND_NONE] = USUAL;
    for (RoomKind kind = ROOM_KIND_NONE + 1; kind < ROOM_KIND_COUNT; kind++) {
        weights[kind] = USUAL + max_int(0, extra[kind]);
        likeliest = weights[kind] > weights[likeliest] ? kind : likeliest;
    }
    return likeliest;
}
