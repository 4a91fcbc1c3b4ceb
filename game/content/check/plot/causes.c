#include "game/content/check/plot/causes.h"

#include "game/base/text.h"

#define EVENT_BIT(id) [EVENT_##id] = true

static const bool CAUSES[VERB_COUNT][EVENT_KIND_COUNT] = {
    [VERB_SPAWN] = {EVENT_BIT(SPAWNED)},
    [VERB_TRIGGER] = {EVENT_BIT(TRIGGER), EVENT_BIT(ROLL), EVENT_BIT(OBJECT_ROLL)},
    [VERB_SEND] = {EVENT_BIT(ARRIVED)},
    [VERB_LEAVE] = {EVENT_BIT(LEFT)},
    [VERB_OPEN] = {EVENT_BIT(OPENED)},
    [VERB_CLOSE] = {EVENT_BIT(CLOSED)},
    [VERB_LOCK] = {EVENT_BIT(LOCKED)},
    [VERB_UNLOCK] = {EVENT_BIT(UNLOCKED)},
    [VERB_SAY] = {EVENT_BIT(ANNOUNCED), EVENT_BIT(SAID)},
    [VERB_REMEMBER] = {EVENT_BIT(REMEMBERED)},
};

int people_most(const MapDef *map, People people)
{
    if (people.kind == PEOPLE_OF_ROLE && people.index == ROLE_OFFICER)
        return MAX_MAP_PEOPLE;
    int most = 0;
    for (int i = 0; i < map->person_count; i++) {
        const PersonDef *def = &map->people[i];
        if (people_include_section(map, people, i) && def->spawn_chance > 0)
            most += def->count_most * (plot_may(def, VERB_SPAWN) ? MAX_MAP_PEOPLE : 1);
    }
    return min_int(most, people.copy ? 1 : MAX_MAP_PEOPLE);
}

static bool people_overlap(const MapDef *map, People a, People b)
{
    for (int i = 0; i < map->person_count; i++)
        if (people_include_section(map, a, i) && people_include_section(map, b, i))
            return a.copy == 0 || b.copy == 0 || a.copy == b.copy;
    return false;
}

bool event_takes_a_plot(EventKind kind)
{
    return kind == EVENT_WHEN || kind == EVENT_SPAWNED || kind == EVENT_ARRIVED ||
           kind == EVENT_LEFT || kind == EVENT_ANNOUNCED || kind == EVENT_REMEMBERED;
}

bool event_is_certain(EventKind kind)
{
    return event_takes_a_plot(kind) && kind != EVENT_ARRIVED && kind != EVENT_LEFT;
}

static bool step_may_carry(const MapDef *map, const PlotStep *step, const EventTerm *term)
{
    if (step->verb == VERB_REMEMBER)
        return text_same_name(map->plot.flags[step->with.index], term->word);
    if (step->verb >= VERB_OPEN && step->verb <= VERB_UNLOCK)
        return place_holds(map, &term->place, step->with.place.tiles[0]);
    if (term->people.kind != PEOPLE_NONE)
        return people_overlap(map, term->people, step->with.people);
    /* Of a check, only the trigger's name is certain. */
    int trigger = word_find(TRIGGER_NAMES, TRIGGER_COUNT, term->word);
    return step->verb != VERB_TRIGGER || trigger == NO_INDEX || trigger == TRIGGER_SCRIPT;
}

static bool step_may_cause(const MapDef *map, const PlotStep *step, const EventPattern *pattern)
{
    bool has_speaker = step->with.people.kind != PEOPLE_NONE;
    bool fits = CAUSES[step->verb][pattern->kind] &&
                (step->verb != VERB_SAY || has_speaker == (pattern->kind == EVENT_SAID));
    for (int i = 0; fits && i < pattern->term_count; i++)
        fits = step_may_carry(map, step, &pattern->terms[i]);
    return fits;
}

bool when_may_cause(const MapDef *map, const WhenDef *when, const EventPattern *pattern)
{
    bool fits = pattern->kind == EVENT_WHEN;
    for (int i = 0; fits && i < pattern->term_count; i++)
        fits = text_same_name(pattern->terms[i].word, when->name);
    for (int i = 0; !fits && i < when->step_count; i++)
        fits = step_may_cause(map, &when->steps[i], pattern);
    return fits;
}

bool plot_has_step(const PlotDef *plot, Verb verb, int index)
{
    FOR_EACH_PLOT_STEP (when, step, plot)
        if (step->verb == verb && step->with.index == index)
            return true;
    return false;
}

bool plot_unlocks(const MapDef *map, Point door)
{
    FOR_EACH_PLOT_STEP (when, step, &map->plot)
        if ((step->verb == VERB_OPEN || step->verb == VERB_UNLOCK) &&
            place_holds(map, &step->with.place, door))
            return true;
    return false;
}
