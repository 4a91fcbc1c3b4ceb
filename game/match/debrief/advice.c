/* Puts each risk and each mishap of a run down to a habit, and picks the one or two habits whose
 * change would have done most. */
#include <math.h>
#include <string.h>

#include "game/base/text.h"
#include "game/match/debrief/history.h"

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
    HABIT_COUNT
} Habit;

static const struct {
    Skill skill;
    const char *cure;
} HABITS[HABIT_COUNT] = {
    [HABIT_LOUD_STEPS] = {SKILL_NOISE, "Sneak near rooms that you have not cleared."},
    [HABIT_LOUD_DOORS] = {SKILL_BREACHING,
                          "Pick the lock or ease the door, unless you go in behind a stun."},
    [HABIT_SHOUTING] = {SKILL_TRIGGERS,
                        "A shout carries 20 m. With other guards near, cuff the stunned by force."},
    [HABIT_GUNFIRE] = {SKILL_TRIGGERS,
                       "Stun them before it comes to shooting, or carry a quiet weapon."},
    [HABIT_SHOWING_YOURSELF] =
        {SKILL_FLASHBANG, "Crack and bang from the door frame, and stay unseen until the burst."},
    [HABIT_SLOW_ENTRY] = {SKILL_FLASHBANG,
                          "Go in on the burst, and take the guard within five seconds."},
    [HABIT_ONE_ROOM_AT_A_TIME] =
        {SKILL_GO_CODES, "Guards who can warn each other must be taken at the same moment."},
    [HABIT_ALARMING_A_RUNNER] = {SKILL_RUNNERS,
                                 "Take the runner first, or get between him and what he runs for."},
    [HABIT_SHOOTING_FIRST] =
        {SKILL_ARRESTS, "Shout first, and fire only when the target line says that it is lawful."},
    [HABIT_OPENING_BLIND] = {SKILL_MIRROR, "Mirror a door before you open it."},
    [HABIT_BEING_NOTICED] =
        {SKILL_NOISE, "Sneak, and keep out of their cones: whoever hears you turns to look."},
    [HABIT_FIGHTING_ALONE] =
        {SKILL_SQUAD, "Do not trade shots in the open: flash the room, and go in together."},
    [HABIT_LETTING_EVENTS_RUN] =
        {SKILL_TRIGGERS,
         "Mind the clock and the radio, and take the guard before events push him."},
};

static Habit habit_behind_noise(const char *cause)
{
    if (word_find(GAIT_NAMES, PACE_COUNT, cause) != NO_INDEX)
        return HABIT_LOUD_STEPS;
    return strcmp(cause, SHOUTING) == 0 ? HABIT_SHOUTING : HABIT_LOUD_DOORS;
}

static Habit habit_behind_roll(Cause cause)
{
    switch (cause.trigger) {
    case TRIGGER_FLASH:
        return HABIT_SLOW_ENTRY;
    case TRIGGER_SIGHT:
    case TRIGGER_INTERRUPTED:
        return HABIT_SHOWING_YOURSELF;
    case TRIGGER_GUNFIRE:
    case TRIGGER_LOCATED:
        return HABIT_GUNFIRE;
    case TRIGGER_MOVEMENT:
        return habit_behind_noise(cause.doing ? cause.doing : "");
    case TRIGGER_SCRIPT:
        return HABIT_LETTING_EVENTS_RUN;
    default:
        return HABIT_ONE_ROOM_AT_A_TIME;
    }
}

/* The habit behind an event, and how much it weighs, as a chance in percent. */
static Habit blame(const History *history, const Event *event, int *weight)
{
    if (event->kind == EVENT_ROLL) {
        *weight = event->roll.die.chance;
        return habit_behind_roll(event->roll.cause);
    }
    if (event->kind == EVENT_PENALTY && world_is_officer(history->world, event->who)) {
        *weight = event->penalty.points;
        return event->penalty.kind == PENALTY_TRIPPED_TRAP ? HABIT_OPENING_BLIND
                                                           : HABIT_SHOOTING_FIRST;
    }
    *weight = event->kind == EVENT_DOWNED ? 25 : 50;
    if (event->kind == EVENT_SPOTTED && event == history_stealth_lost(history))
        return HABIT_BEING_NOTICED;
    if (event->kind == EVENT_OBJECT_USED && event->who != NOBODY)
        return HABIT_ALARMING_A_RUNNER;
    if (event->kind == EVENT_DOWNED && world_is_officer(history->world, event->who) &&
        history->world->people[event->harm.by].side == SIDE_SUSPECTS)
        return HABIT_FIGHTING_ALONE;
    return HABIT_NONE;
}

typedef struct {
    double harmless; /* the product of 1 - weight over its events */
    const Event *worst;
    int worst_weight, rolls;
} Blame;

static void write_one(Advice *advice, const History *history, Habit habit, const Blame *blamed)
{
    double safe = 1;
    for (const Event *event = history->first; event < history->end; event++)
        if (event->kind == EVENT_ROLL && habit_behind_roll(event->roll.cause) != habit)
            safe *= 1 - event->roll.die.chance / 100.0;
    advice->skill = HABITS[habit].skill;
    advice->risk_without_permille = (int)lround(1000 * (1 - safe));

    char when[16], what[100], more[32] = "";
    const Event *worst = blamed->worst;
    text_clock(when, sizeof when, worst->tick);
    if (blamed->rolls == 0) {
        text_format(advice->text, sizeof advice->text, "%s (See %s.)", HABITS[habit].cure, when);
        return;
    }
    describe_perception(history->world, worst->who, worst->roll.cause, what, sizeof what);
    if (blamed->rolls > 1)
        text_format(more, sizeof more, ", one of %d such rolls", blamed->rolls);
    text_format(advice->text, sizeof advice->text, "%s At %s %s %s%s.", HABITS[habit].cure, when,
                history->world->people[worst->who].title, what, more);
}

void advice_write(Debrief *debrief, const History *history)
{
    Blame blamed[HABIT_COUNT];
    for (Habit habit = HABIT_NONE; habit < HABIT_COUNT; habit++)
        blamed[habit] = (Blame){.harmless = 1};
    for (const Event *event = history->first; event < history->end; event++) {
        int weight;
        Blame *it = &blamed[blame(history, event, &weight)];
        if (it == &blamed[HABIT_NONE] || weight == 0)
            continue;
        it->harmless *= 1 - weight / 100.0;
        it->rolls += event->kind == EVENT_ROLL;
        if (weight > it->worst_weight)
            it->worst = event;
        it->worst_weight = max_int(it->worst_weight, weight);
    }

    debrief->skill_count = SKILL_COUNT;
    for (Habit habit = HABIT_NONE + 1; habit < HABIT_COUNT; habit++) {
        int *fault = &debrief->skills[HABITS[habit].skill].fault;
        *fault = (int)lround(100 - (100 - *fault) * blamed[habit].harmless);
    }
    while (debrief->advice_count < MAX_ADVICE) {
        Habit worst = HABIT_NONE;
        for (Habit habit = HABIT_NONE + 1; habit < HABIT_COUNT; habit++)
            if (blamed[habit].harmless < blamed[worst].harmless)
                worst = habit;
        if (worst == HABIT_NONE)
            break;
        write_one(&debrief->advice[debrief->advice_count++], history, worst, &blamed[worst]);
        blamed[worst].harmless = 1;
    }
}
