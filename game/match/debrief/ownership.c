#include "game/match/debrief/ownership.h"

#include <string.h>

void ownership_note(Ownership *ownership, PersonId officer, Ticks tick)
{
    int last = ownership->count - 1;
    if (last < 0 || ownership->seen[last].officer != officer) {
        if (ownership->count == MAX_STINTS)
            return;
        last = ownership->count++;
        ownership->seen[last].officer = officer;
        ownership->seen[last].first = tick;
    }
    ownership->seen[last].last = tick;
}

static bool is_his(const Ownership *ownership, const Stint *stint)
{
    for (int i = 0; i < ownership->count; i++)
        if (ownership->seen[i].officer == stint->officer &&
            ownership->seen[i].first < stint->until && ownership->seen[i].last >= stint->from)
            return true;
    return false;
}

bool ownership_covers(const Ownership *ownership, const Debrief *debrief, PersonId officer,
                      Ticks tick)
{
    for (int i = 0; i < debrief->stint_count; i++) {
        const Stint *stint = &debrief->stints[i].stint;
        if (stint->officer == officer && stint->from <= tick && tick < stint->until)
            return is_his(ownership, stint);
    }
    return false;
}

static bool played_alone(const Ownership *ownership, const Debrief *debrief)
{
    for (int i = 0; i < debrief->stint_count; i++)
        if (!is_his(ownership, &debrief->stints[i].stint))
            return false;
    return debrief->stint_count > 0 && debrief->stints[0].stint.from == 0;
}

static void keep_worst_habits(Debrief *debrief, int faults[HABIT_COUNT])
{
    faults[HABIT_NONE] = 0;
    for (debrief->advice_count = 0; debrief->advice_count < MAX_ADVICE;) {
        Habit worst = HABIT_NONE;
        for (Habit habit = HABIT_NONE + 1; habit < HABIT_COUNT; habit++)
            if (faults[habit] > faults[worst])
                worst = habit;
        if (worst == HABIT_NONE)
            return;
        debrief->advice[debrief->advice_count++] = (Advice){HABITS[worst].skill, .habit = worst};
        faults[worst] = 0;
    }
}

void ownership_narrow(const Ownership *ownership, Debrief *debrief)
{
    int faults[HABIT_COUNT] = {0};
    if (played_alone(ownership, debrief))
        return;
    debrief->arrests = 0;
    for (const StintReport *it = debrief->stints; it < debrief->stints + debrief->stint_count;
         it++) {
        if (!is_his(ownership, &it->stint))
            continue;
        debrief->arrests += it->arrests;
        for (const HabitMark *mark = it->habits; mark < it->habits + it->habit_count; mark++)
            faults[mark->habit] = habit_add_fault(faults[mark->habit], mark->fault);
    }
    memset(debrief->skills, 0, sizeof debrief->skills);
    for (Habit habit = HABIT_NONE + 1; habit < HABIT_COUNT; habit++) {
        int *fault = &debrief->skills[HABITS[habit].skill].fault;
        *fault = habit_add_fault(*fault, faults[habit]);
    }
    keep_worst_habits(debrief, faults);
}
