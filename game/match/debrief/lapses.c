#include "game/match/debrief/lapses.h"

#include <stdlib.h>
#include <string.h>

#include "ai/minds/crew.h"
#include "game/base/text.h"

enum {
    EPISODE = SECONDS(10), /* what a man does this soon after a lapse still comes of it */
    ON_THE_BURST = SECONDS(6),
    TIME_TO_CUFF = SECONDS(15),     /* a man who has given up */
    TIME_TO_REACH = SECONDS(3) / 2, /* a stunned man, once he has been seen */
    TOO_SOON_TO_CUFF = SECONDS(3),
    AT_ONCE = SECONDS(2), /* for two men's shots to be a crossfire */
    WEAKEST_STUN_S = 2,
};

/* What a suspect has been through so far. Each is the latest of its kind, or NULL. */
typedef struct {
    const Event *stunned, *met, *gave_up, *fired;
    Lapse lapse; /* with HABIT_NONE until there is one */
} Past;

typedef struct {
    const History *history;
    const World *world;
    Past pasts[MAX_PERSON_IDS];
    const Event *burst;                    /* of a grenade that stuns */
    const Event *crossfires[MAX_OFFICERS]; /* the shot with which each was last caught in one */
    const Event *barricade, *beam;         /* the first of each */
    Lapse *lapses;
    int count, capacity;
} LapseSearch;

static bool is_recent(const Event *earlier, const Event *event, Ticks within)
{
    return earlier && event->tick - earlier->tick <= within;
}

static void keep(LapseSearch *search, Lapse lapse)
{
    search->lapses =
        memory_grow(search->lapses, &search->capacity, search->count + 1, sizeof lapse);
    search->lapses[search->count++] = lapse;
}

static void add(LapseSearch *search, Lapse lapse)
{
    lapse.origin = lapse.origin ? lapse.origin : lapse.event;
    if (!world_is_officer(search->world, lapse.event->who))
        search->pasts[lapse.event->who].lapse = lapse;
    if (lapse.weight > 0)
        keep(search, lapse);
}

/* What warns a crew counts once, however many of them it warns, and explains no later roll. */
static void add_first(LapseSearch *search, const Event **first, Habit habit, const Event *event)
{
    if (*first)
        return;
    *first = event;
    keep(search, (Lapse){habit, 15, event, event});
}

static bool grenade_missed_him(const LapseSearch *search, const Event *roll)
{
    const MapDef *map = &search->world->content->map;
    const Event *burst = search->burst, *stunned = search->pasts[roll->who].stunned;
    return is_recent(burst, roll, ON_THE_BURST) &&
           map_space(map, burst->at) == map_space(map, roll->at) &&
           (!is_recent(stunned, roll, EPISODE) || stunned->harm.seconds < WEAKEST_STUN_S);
}

static Lapse lapse_behind_roll(const LapseSearch *search, const Event *roll)
{
    const Past *past = &search->pasts[roll->who];
    Lapse lapse = {habit_behind_trigger(roll->roll.cause), roll->roll.die.chance, roll, NULL};
    bool within_reach = lapse.habit == HABIT_SLOW_ENTRY && past->met && past->met > past->stunned &&
                        !is_recent(past->met, roll, TIME_TO_REACH);
    bool follows = is_recent(past->lapse.origin, roll, EPISODE) && lapse.habit != HABIT_SLOW_ENTRY;
    if (past->lapse.habit == HABIT_LEAVING_UNCUFFED || follows)
        return (Lapse){past->lapse.habit, lapse.weight, roll, past->lapse.origin};
    if (within_reach)
        lapse.habit = HABIT_LEAVING_UNCUFFED;
    else if (grenade_missed_him(search, roll))
        return (Lapse){HABIT_MISSED_THROW, lapse.weight, roll, search->burst};
    return lapse;
}

/* He has stopped kneeling, one way or another. */
static void end_surrender(LapseSearch *search, PersonId who, Ticks now, bool got_up)
{
    Past *past = &search->pasts[who];
    if (past->gave_up && now - past->gave_up->tick > (got_up ? TOO_SOON_TO_CUFF : TIME_TO_CUFF))
        add(search, (Lapse){HABIT_LEAVING_UNCUFFED, got_up ? 40 : 10, past->gave_up, NULL});
    past->gave_up = NULL;
}

/* Another man's shot at the same officer just before, or NULL. */
static const Event *crossing_shot(const LapseSearch *search, const Event *shot)
{
    FOR_EACH_IN_SET (other, &search->world->members[SIDE_SUSPECTS]) {
        const Event *fired = search->pasts[other].fired;
        if (other != shot->who && is_recent(fired, shot, AT_ONCE) &&
            fired->shot.target == shot->shot.target)
            return fired;
    }
    return NULL;
}

static void note_shot(LapseSearch *search, const Event *shot)
{
    search->pasts[shot->who].fired = shot;
    if (!world_is_officer(search->world, shot->shot.target))
        return;
    const Event **caught = &search->crossfires[officer_place(shot->shot.target)];
    const Event *other = crossing_shot(search, shot);
    if (other && !is_recent(*caught, shot, EPISODE))
        add(search, (Lapse){HABIT_CROSSFIRE, 30, shot, other});
    *caught = other ? shot : *caught;
}

/* A man with something to do, whom nobody had seen or stunned, and who happened to give up. */
static void note_gamble(LapseSearch *search, const Event *event)
{
    const Past *past = &search->pasts[event->who];
    const PersonDef *def = world_person_def(search->world, event->who);
    if (event->kind != EVENT_SHOUT_ROLL || !event->shout_roll.die.passed || past->met ||
        past->stunned || def->known)
        return;
    int at_stake = def->object != NO_INDEX ? def->object_chance
                   : def->hostages.count > 0
                       ? map_shoot_chance(&search->world->content->map, def, search->world->mode,
                                          search->world->difficulty)
                       : 0;
    add(search, (Lapse){def->object != NO_INDEX ? HABIT_ALARMING_A_RUNNER : HABIT_SHOUTING,
                        at_stake * (100 - event->shout_roll.die.chance) / 200, event, NULL});
}

static void note_suspect(LapseSearch *search, const Event *event)
{
    Past *past = &search->pasts[event->who];
    switch (event->kind) {
    case EVENT_ROLL:
        add(search, lapse_behind_roll(search, event));
        break;
    case EVENT_OBJECT_ROLL:
        add(search,
            (Lapse){HABIT_ALARMING_A_RUNNER, event->object_roll.die.chance / 2, event, NULL});
        break;
    case EVENT_OBJECT_USED:
        add(search,
            (Lapse){HABIT_ALARMING_A_RUNNER, 50, event,
                    past->lapse.habit == HABIT_ALARMING_A_RUNNER ? past->lapse.origin : NULL});
        break;
    case EVENT_SPOTTED:
        if (event == history_stealth_lost(search->history))
            add(search, (Lapse){HABIT_BEING_NOTICED, 50, event, NULL});
        break;
    case EVENT_BARRICADED:
        add_first(search, &search->barricade, HABIT_LETTING_THEM_DIG_IN, event);
        break;
    case EVENT_CREW_ALERT:
        if (strcmp(event->crew_alert.cause, CAUSE_TORCH) == 0)
            add_first(search, &search->beam, HABIT_SHOWING_A_LIGHT, event);
        break;
    case EVENT_STUNNED:
        past->stunned = event;
        break;
    case EVENT_CONTACT:
    case EVENT_SHOUT_ROLL:
        note_gamble(search, event);
        past->met = past->met && past->stunned && past->met > past->stunned ? past->met : event;
        break;
    case EVENT_SURRENDERED:
        past->gave_up = event;
        break;
    case EVENT_RESUMED:
    case EVENT_CUFFED:
    case EVENT_DOWNED:
    case EVENT_KILLED:
        end_surrender(search, event->who, event->tick, event->kind == EVENT_RESUMED);
        break;
    case EVENT_SHOT:
        note_shot(search, event);
        break;
    default:
        break;
    }
}

static void note_officer(LapseSearch *search, const Event *event)
{
    const World *world = search->world;
    if (event->kind == EVENT_BURST && event->burst.source == BURST_OF_ITEM &&
        world_item(world, event->burst.item)->kind == ITEM_FLASHBANG)
        search->burst = event;
    if (event->kind == EVENT_PENALTY)
        add(search,
            (Lapse){habit_behind_penalty(event->penalty.kind), event->penalty.points, event, NULL});
    if (event->kind != EVENT_DOWNED || world->people[event->harm.by].side != SIDE_SUSPECTS)
        return;
    const Lapse *his = &search->pasts[event->harm.by].lapse;
    bool caught = is_recent(search->crossfires[officer_place(event->who)], event, EPISODE);
    add(search, his->habit == HABIT_LEAVING_UNCUFFED
                    ? (Lapse){his->habit, 25, event, his->origin}
                    : (Lapse){caught ? HABIT_CROSSFIRE : HABIT_FIGHTING_ALONE, 25, event, NULL});
}

Lapse *lapses_find(const History *history, int *count)
{
    const World *world = history->world;
    LapseSearch *search = memory_alloc(1, sizeof *search);
    search->history = history;
    search->world = world;
    for (const Event *event = history->first; event < history->end; event++)
        if (world_is_officer(world, event->who))
            note_officer(search, event);
        else if (world->people[event->who].role == ROLE_SUSPECT)
            note_suspect(search, event);
    FOR_EACH_IN_SET (who, &world->members[SIDE_SUSPECTS])
        end_surrender(search, who, world->tick, false);
    Lapse *lapses = search->lapses;
    *count = search->count;
    free(search);
    return lapses;
}

static void describe_origin(const World *world, const Lapse *lapse, char *out, size_t size)
{
    const Event *origin = lapse->origin;
    const char *man = world->people[lapse->event->who].title;
    char perceived[100];
    if (origin->kind == EVENT_ROLL && lapse->habit == HABIT_LEAVING_UNCUFFED) {
        text_format(out, size, "%s came out of the stun, seen and not cuffed", man);
    } else if (origin->kind == EVENT_ROLL) {
        describe_perception(world, origin->who, origin->roll.cause, perceived, sizeof perceived);
        text_format(out, size, "%s %s", man, perceived);
    } else if (origin->kind == EVENT_OBJECT_ROLL) {
        describe_perception(world, origin->who, origin->object_roll.cause, perceived,
                            sizeof perceived);
        text_format(out, size, "%s %s, which %s him to %s", man, perceived,
                    origin->object_roll.die.passed ? "sent" : "could have sent",
                    object_phrase(world, origin->object_roll.object).text);
    } else if (origin->kind == EVENT_BARRICADED) {
        text_format(out, size, "%s barricaded a door", man);
    } else if (origin->kind == EVENT_CREW_ALERT) {
        text_format(out, size, "%s noticed a beam", man);
    } else if (origin->kind == EVENT_BURST) {
        text_format(out, size, "it left %s standing", man);
    } else if (origin->kind == EVENT_SHOUT_ROLL) {
        text_format(out, size, "%s gave up to a shout that could as well have set him off", man);
    } else if (origin->kind == EVENT_SURRENDERED) {
        text_format(out, size, "%s gave up, and was left", world->people[origin->who].title);
    } else if (origin->kind == EVENT_SHOT) {
        text_format(out, size, "%s and %s both fired on %s", world->people[origin->who].title, man,
                    world->people[origin->shot.target].title);
    } else {
        out[0] = '\0';
    }
}

void lapse_describe(const History *history, const Lapse *lapse, char *out, size_t size)
{
    char when[16], what[160];
    text_clock(when, sizeof when, lapse->origin->tick);
    describe_origin(history->world, lapse, what, sizeof what);
    if (what[0])
        text_format(out, size, "At %s %s", when, what);
    else
        text_format(out, size, "See %s", when);
}

/* A man who gives up to a shout is the shouter's to cuff. */
static PersonId taker_of(const History *history, const Event *surrender)
{
    for (const Event *it = surrender; it > history->first && it->tick == surrender->tick; it--)
        if (it->kind == EVENT_SHOUT_ROLL && it->who == surrender->who)
            return deeds_doer(history->world, it);
    return NOBODY;
}

PersonId lapse_officer(const History *history, const Lapse *lapse)
{
    const Event *origin = lapse->origin;
    switch (origin->kind) {
    case EVENT_SURRENDERED:
        return taker_of(history, origin);
    case EVENT_SHOT:
        return origin->shot.target;
    case EVENT_DOWNED:
        return origin->who;
    default:
        return deeds_doer(history->world, origin);
    }
}
