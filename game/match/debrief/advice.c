/* What the events alone can say of a run: the one or two habits whose change would have done most,
 * and how much of the result was skill. */
#include <math.h>
#include <stdlib.h>

#include "game/base/text.h"
#include "game/match/debrief/lapses.h"

enum { SMALL_RISK = 25 }; /* in percent: to lose to less is unlucky, and to win with it is not */

/* All the lapses of one habit. */
typedef struct {
    double harmless;        /* the product of 1 - weight over them */
    double safe_from_rolls; /* the same, over only the rolls for a hostage */
    const Lapse *worst;
    int rolls;
} HabitLapses;

static bool is_shared(const Stints *stints)
{
    for (int i = 1; i < stints->count; i++)
        if (stints->all[i].officer != stints->all[0].officer &&
            stints->all[i].from < stints->all[0].until)
            return true;
    return false;
}

static void write_one(Advice *advice, const History *history, const HabitLapses blamed[HABIT_COUNT],
                      Habit habit)
{
    double safe = 1;
    for (Habit other = HABIT_NONE; other < HABIT_COUNT; other++)
        safe *= other == habit ? 1 : blamed[other].safe_from_rolls;
    advice->habit = habit;
    advice->skill = HABITS[habit].skill;
    advice->risk_without_permille = (int)lround(1000 * (1 - safe));

    char when[180], more[40] = "";
    lapse_describe(history, blamed[habit].worst, when, sizeof when);
    if (blamed[habit].rolls > 1)
        text_format(more, sizeof more, ", and it came to %d rolls", blamed[habit].rolls);
    PersonId whose =
        is_shared(history->stints) ? lapse_officer(history, blamed[habit].worst) : NOBODY;
    text_format(advice->text, sizeof advice->text, "%s%s%s %s%s.",
                history->world->people[whose].title, whose == NOBODY ? "" : ": ",
                HABITS[habit].cure, when, more);
}

static void mark_stint(Debrief *debrief, const History *history, const Lapse *lapse)
{
    int stint = stints_find(history->stints, lapse_officer(history, lapse), lapse->origin->tick);
    if (stint == NO_INDEX || lapse->habit == HABIT_NONE)
        return;
    StintReport *report = &debrief->stints[stint];
    int at = 0;
    while (at < report->habit_count && report->habits[at].habit != lapse->habit)
        at++;
    report->habit_count = max_int(report->habit_count, at + 1);
    report->habits[at] =
        (HabitMark){lapse->habit, habit_add_fault(report->habits[at].fault, lapse->weight)};
}

static void write_advice(Debrief *debrief, const History *history, HabitLapses blamed[HABIT_COUNT])
{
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
        write_one(&debrief->advice[debrief->advice_count++], history, blamed, worst);
        blamed[worst].harmless = 1;
    }
}

static bool lost_to_a_roll(const History *history)
{
    for (const Event *event = history->first; event < history->end; event++)
        if (event->kind == EVENT_KILLED &&
            history->world->people[event->who].role == ROLE_HOSTAGE &&
            history->world->people[event->harm.by].side == SIDE_SUSPECTS)
            return true;
    return false;
}

static bool got_there(const World *world, const Event *roll)
{
    const Object *object = &world->objects[roll->object_roll.index];
    return roll->object_roll.die.passed && object->state == OBJECT_USED &&
           object->used_by == roll->who;
}

static int gravity_of(const World *world, const Event *roll)
{
    return 4 * got_there(world, roll) + 2 * roll->object_roll.die.passed +
           (roll->object_roll.kind == OBJECT_BOMB);
}

/* The roll for a bomb or evidence that did most; or NULL. */
static const Event *worst_object_roll(const History *history)
{
    const Event *worst = NULL;
    for (const Event *event = history->first; event < history->end; event++)
        if (event_risks_object(event) &&
            (!worst || gravity_of(history->world, event) > gravity_of(history->world, worst)))
            worst = event;
    return worst;
}

static int count_hits_taken(const History *history)
{
    int hits = 0;
    for (const Event *event = history->first; event < history->end; event++)
        hits += event->kind == EVENT_WOUNDED && world_is_officer(history->world, event->who) &&
                history->world->people[event->harm.by].side == SIDE_SUSPECTS;
    return hits;
}

static void judge_runner(Debrief *debrief, const World *world, const Event *roll)
{
    bool used = got_there(world, roll), passed = roll->object_roll.die.passed;
    PersonId by = roll->object_roll.cause.by;
    text_format(debrief->verdict, sizeof debrief->verdict, "%s %s set %s off, and he %s %s%s.",
                debrief->result != RESULT_WIN ? "Not bad luck:"
                : used                        ? "A costly win:"
                : passed                      ? "A close call:"
                                              : "A piece of luck:",
                world_is_officer(world, by) ? world->people[by].title : "the team",
                world->people[roll->who].title,
                used     ? "got to"
                : passed ? "was stopped short of"
                         : "did not run for",
                object_phrase(world, roll->object_roll.object).text,
                used || roll->object_roll.kind != OBJECT_BOMB ? "" : ", which would have gone off");
}

static void judge_rolls(Debrief *debrief, const Tally *tally, bool by_dice)
{
    int risk = risk_percent(debrief->risk_permille);
    char *out = debrief->verdict;
    const size_t size = sizeof debrief->verdict;
    bool won = debrief->result == RESULT_WIN;
    if (won && tally->rolls_passed > 0)
        text_format(out, size,
                    "A close call. You ran a risk of %d%%, a guard took it, and you stopped him.",
                    risk);
    else if (won)
        text_format(out, size, "%s Played this way, a guard goes for a hostage %d times in 100.",
                    risk < SMALL_RISK ? "Mostly skill." : "A lucky win.", risk);
    else if (by_dice && risk < SMALL_RISK)
        text_format(out, size, "An unlucky loss. You gave them a chance of %d%%, and it came up.",
                    risk);
    else if (by_dice)
        text_format(out, size, "Not bad luck: you gave the guards a chance of %d%% at a hostage.",
                    risk);
    else
        text_format(out, size, "The dice did not decide this one, though you ran a risk of %d%%.",
                    risk);
}

static bool has_hostage(const World *world)
{
    FOR_EACH_IN_SET (who, &world->from_map)
        if (world->people[who].role == ROLE_HOSTAGE)
            return true;
    return false;
}

/* No hostage was put at risk, but that is not all that can go wrong. */
static void judge_the_rest(Debrief *debrief, const History *history,
                           const HabitLapses blamed[HABIT_COUNT])
{
    char *out = debrief->verdict;
    const size_t size = sizeof debrief->verdict;
    bool won = debrief->result == RESULT_WIN;
    int hits = count_hits_taken(history);
    const Lapse *gamble = debrief->advice_count > 0 ? blamed[debrief->advice[0].habit].worst : NULL;
    const char *safe = has_hostage(history->world) ? "no guard got a chance at a hostage"
                                                   : "no hostage was at stake";
    if (blamed[HABIT_CROSSFIRE].worst)
        text_copy(out, size,
                  won ? "A lucky win: you stood in a crossfire, and came out of it."
                      : "Not bad luck: you stood in a crossfire.");
    else if (won && gamble && gamble->event->kind == EVENT_SHOUT_ROLL)
        text_format(out, size,
                    "A lucky win: %s gave up to a shout, where he might have been set off.",
                    history->world->people[gamble->event->who].title);
    else if (won && hits > 0)
        text_format(out, size, "Not a clean win: the team took %d hit%s.", hits,
                    hits == 1 ? "" : "s");
    else if (won && debrief->advice_count > 0)
        text_format(out, size, "Not a clean win, though %s.", safe);
    else if (won)
        text_format(out, size, "Skill, not luck: %s.",
                    has_hostage(history->world) ? safe : "nobody laid a finger on the team");
    else
        text_format(out, size, "No roll decided this one: %s.", safe);
}

void advice_write(Debrief *debrief, const History *history, const Tally *tally)
{
    int count;
    Lapse *lapses = lapses_find(history, &count);
    HabitLapses blamed[HABIT_COUNT];
    for (Habit habit = HABIT_NONE; habit < HABIT_COUNT; habit++)
        blamed[habit] = (HabitLapses){.harmless = 1, .safe_from_rolls = 1};
    for (int i = 0; i < count; i++) {
        const Lapse *lapse = &lapses[i];
        HabitLapses *it = &blamed[lapse->habit];
        bool roll = lapse->event->kind == EVENT_ROLL;
        it->harmless *= 1 - lapse->weight / 100.0;
        it->safe_from_rolls *= roll ? 1 - lapse->weight / 100.0 : 1;
        it->rolls += roll;
        mark_stint(debrief, history, lapse);
        it->worst = !it->worst || lapse->weight > it->worst->weight ? lapse : it->worst;
    }
    write_advice(debrief, history, blamed);

    bool by_dice = tally->rolls_passed > 0 && lost_to_a_roll(history);
    const Event *runner = worst_object_roll(history);
    bool won = debrief->result == RESULT_WIN;
    if (runner && (won ? debrief->object_risk_permille > debrief->risk_permille
                       : !by_dice && got_there(history->world, runner)))
        judge_runner(debrief, history->world, runner);
    else if (debrief->risk_permille > 0)
        judge_rolls(debrief, tally, by_dice);
    else
        judge_the_rest(debrief, history, blamed);
    free(lapses);
}
