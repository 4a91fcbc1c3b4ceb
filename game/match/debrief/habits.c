#include "game/match/debrief/habits.h"

#include <string.h>

/* clang-format off */
const HabitInfo HABITS[HABIT_COUNT] = {
    [HABIT_NONE] = {"none", "", SKILL_DOORS, ""},
    [HABIT_LOUD_STEPS] = {"loud_steps", "Loud steps", SKILL_NOISE,
        "Sneak near rooms that you have not cleared: walking and running are heard."},
    [HABIT_LOUD_DOORS] = {"loud_doors", "Loud door work", SKILL_BREACHING,
        "A kick is heard: pick the lock or ease the door, unless you go in behind a stun."},
    [HABIT_SHOUTING] = {"shouting", "Shouting", SKILL_TRIGGERS,
        "A shout carries 20 m. Near a guard, call nobody out, and cuff the stunned by force."},
    [HABIT_GUNFIRE] = {"gunfire", "Gunfire", SKILL_TRIGGERS,
        "Stun them before it comes to shooting, or carry a quiet weapon."},
    [HABIT_SHOWING_YOURSELF] = {"showing_yourself", "Showing yourself", SKILL_FLASHBANG,
        "Each glimpse of you rolls again: peek by mirror, and stay unseen until the burst."},
    [HABIT_SLOW_ENTRY] = {"slow_entry", "Slow entries", SKILL_FLASHBANG,
        "Go in on the burst, and take the guard within five seconds."},
    [HABIT_ONE_ROOM_AT_A_TIME] = {"one_room_at_a_time", "One room at a time", SKILL_GO_CODES,
        "Guards who can warn each other must be taken at the same moment."},
    [HABIT_ALARMING_A_RUNNER] = {"alarming_a_runner", "Alarming a runner", SKILL_RUNNERS,
        "Take the runner first, or get between him and what he runs for."},
    [HABIT_SHOOTING_FIRST] = {"shooting_first", "Unlawful force", SKILL_ARRESTS,
        "Shout first, and fire only when the target line says that it is lawful."},
    [HABIT_OPENING_BLIND] = {"opening_blind", "Opening blind", SKILL_MIRROR,
        "Mirror a door before you open it."},
    [HABIT_FIGHTING_ALONE] = {"trading_shots", "Trading shots", SKILL_SQUAD,
        "Do not trade shots in the open: flash the room, and go in together."},
    [HABIT_BEING_NOTICED] = {"being_noticed", "Being noticed", SKILL_NOISE,
        "Sneak, and keep out of their cones: whoever hears you turns to look."},
    [HABIT_LETTING_EVENTS_RUN] = {"losing_time", "Losing time", SKILL_TRIGGERS,
        "Mind the clock and the radio, and take the guard before events push him."},
    [HABIT_LEAVING_UNCUFFED] = {"leaving_uncuffed", "Leaving men uncuffed", SKILL_ARRESTS,
        "Cuff a man before you turn your back: left uncuffed, he gets up and fights on."},
    [HABIT_MISSED_THROW] = {"missed_throw", "Missed throws", SKILL_FLASHBANG,
        "Throw the flashbang to within 3 m of the guard: one that falls short or wide only warns him."},
    [HABIT_CROSSFIRE] = {"crossfire", "Walking into a crossfire", SKILL_MIRROR,
        "Do not walk into a crossfire: mirror the room, and flash it before you go in."},
    [HABIT_WRONG_WAY_IN] = {"wrong_way_in", "The wrong way in", SKILL_BREACHING,
        "Look first, and choose the way in that gets you to the guard soonest."},
    [HABIT_LETTING_HIM_RUN] = {"letting_him_run", "Not stopping a threat", SKILL_RUNNERS,
        "When a man sets off for a hostage or a bomb, drop everything and stop him."},
    [HABIT_WRONG_ROOM_FIRST] = {"wrong_room_first", "The wrong room first", SKILL_TRIGGERS,
        "Every fight warns the guards, so take their rooms first."},
    [HABIT_LETTING_THEM_DIG_IN] = {"letting_them_dig_in", "Letting them dig in", SKILL_CREW_ALERT,
        "A crew that has been warned digs in: take the man with the radio first, and keep moving."},
    [HABIT_SHOWING_A_LIGHT] = {"showing_a_light", "Showing a light", SKILL_LIGHT,
        "A torch's beam gives you away: keep dark, or wear night vision."},
    [HABIT_GOING_IN_AFTER_THEM] = {"going_in_after_them", "Going in after them", SKILL_CALL_OUT,
        "Men who cover a door can be brought out of it: call them out, knock, or feed in gas."},
    [HABIT_OVERLOOKING_A_WINDOW] = {"overlooking_a_window", "Overlooking a window", SKILL_WINDOWS,
        "A guard far from the door may be near a window: flash him through it, or post the marksman."},
};
/* clang-format on */

static Habit habit_behind_noise(const char *cause)
{
    if (word_find(GAIT_NAMES, PACE_COUNT, cause) != NO_INDEX)
        return HABIT_LOUD_STEPS;
    if (strcmp(cause, KNOCKING_DOWN_BOTTLES) == 0)
        return HABIT_OPENING_BLIND;
    return strcmp(cause, SHOUTING) == 0 ? HABIT_SHOUTING : HABIT_LOUD_DOORS;
}

Habit habit_behind_trigger(Cause cause)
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
    case TRIGGER_SIEGE:
        return HABIT_LETTING_THEM_DIG_IN;
    case TRIGGER_SCRIPT:
        return HABIT_LETTING_EVENTS_RUN;
    default:
        return HABIT_ONE_ROOM_AT_A_TIME;
    }
}

Habit habit_behind_penalty(PenaltyKind kind)
{
    return kind == PENALTY_TRIPPED_TRAP ? HABIT_OPENING_BLIND : HABIT_SHOOTING_FIRST;
}

int habit_add_fault(int fault, int more)
{
    return 100 - ((100 - fault) * (100 - clamp_int(more, 0, 100)) + 50) / 100;
}
