/* Parts of a plot that do nothing, and objectives that it leaves out of reach. */
#include <string.h>

#include "game/content/check/check.h"
#include "game/content/check/plot/causes.h"

enum { LONGEST_SILENT_WAIT = SECONDS(30) };

static bool any_of_them(const MapDef *map, People people,
                        bool (*is)(const MapDef *, const PersonDef *))
{
    for (int i = 0; i < map->person_count; i++)
        if (people_include_section(map, people, i) && is(map, &map->people[i]))
            return true;
    return false;
}

static bool is_disguised(const MapDef *map, const PersonDef *person)
{
    (void)map;
    return person->appears_as != person->role;
}

static bool has_a_stake(const MapDef *map, const PersonDef *suspect)
{
    bool has_victim = map->mode == MODE_RESCUE || suspect->hostages.count > 0;
    return suspect->object != NO_INDEX || plot_may(suspect, VERB_SET) ||
           (has_victim && suspect->weapon != NO_ITEM);
}

static bool is_one_man(const MapDef *map, People people)
{
    return people.kind == PEOPLE_OF_SECTION &&
           (people.copy || map->people[people.index].count_most == 1);
}

/* Whether each of its events is the end of him. */
static bool follows_his_fall(const MapDef *map, const WhenDef *when, People man)
{
    for (const EventPattern *on = when->on; on < when->on + when->on_count; on++) {
        bool ends = on->kind == EVENT_KILLED || on->kind == EVENT_DOWNED ||
                    on->kind == EVENT_LEFT || (on->kind == EVENT_CUFFED && when->after == 0);
        if (!ends || on->term_count == 0 || on->terms[0].may_be_doer ||
            memcmp(&on->terms[0].people, &man, sizeof man) != 0)
            return false;
    }
    return is_one_man(map, man);
}

/* The first step of the section that has that verb and names him alone; or NULL. */
static const PlotStep *find_step(const WhenDef *when, Verb verb, People man)
{
    for (const PlotStep *it = when->steps; it < when->steps + when->step_count; it++)
        if (it->verb == verb && memcmp(&it->with.people, &man, sizeof man) == 0)
            return it;
    return NULL;
}

/* For a step that needs him there, and on his feet. */
static const char *why_out_of_reach(const MapDef *map, const WhenDef *when, const PlotStep *step)
{
    People man = step->with.people;
    const PlotStep *spawn = find_step(when, VERB_SPAWN, man),
                   *leave = find_step(when, VERB_LEAVE, man);
    const PlotStep *send = find_step(when, VERB_SEND, man);
    if (spawn && spawn > step && !when->repeats)
        return "he is yet to come; put it after the 'spawn'";
    bool leaves_at_once = leave && (!send || send > leave);
    if (leaves_at_once && leave < step)
        return "he has left by then; put it before the 'leave'";
    if (leaves_at_once && step->verb == VERB_TRIGGER)
        return "he leaves before he can act on it; have him leave in a later [when]";
    return !spawn && follows_his_fall(map, when, man) ? "he is out of action by then" : NULL;
}

static const char *why_idle(const MapDef *map, const WhenDef *when, const PlotStep *step)
{
    const PlotArguments *with = &step->with;
    bool needs_him = step->verb >= VERB_TRIGGER && step->verb <= VERB_LEAVE;
    const char *out_of_reach = needs_him ? why_out_of_reach(map, when, step) : NULL;
    if (out_of_reach)
        return out_of_reach;
    if (step->verb == VERB_UNMASK && !any_of_them(map, with->people, is_disguised))
        return "he has no disguise; give him 'appears_as'";
    if (step->verb == VERB_TRIGGER && !any_of_them(map, with->people, has_a_stake))
        return "he has nothing to roll for; give him an 'object', or 'hostages' and a weapon";
    if (step->verb == VERB_REVEAL && !map->objectives[with->index].hidden)
        return "that objective is shown from the start; give it 'hidden = yes'";
    if (step->verb == VERB_SET && map->mode == MODE_RESCUE &&
        strcmp(with->setting.key, "hostage_shoot_chance") == 0)
        return "in rescue mode everyone rolls at the map's 'rescue_shoot_chance'";
    return NULL;
}

/* By another's event, condition or step, or by a hint. */
static bool is_followed(const MapDef *map, const WhenDef *when)
{
    const PlotDef *plot = &map->plot;
    for (const WhenDef *other = plot->whens; other < plot->whens + plot->when_count; other++) {
        for (int i = 0; i < other->on_count; i++)
            if (when_may_cause(map, when, &other->on[i]))
                return true;
        for (const Condition *it = other->conditions;
             it < other->conditions + other->condition_count; it++)
            if ((it->fact == PLOT_FACT_FIRED || it->fact == PLOT_FACT_PENDING) &&
                it->of.index == when - plot->whens)
                return true;
    }
    for (int i = 0; i < map->hint_count; i++)
        if (when_may_cause(map, when, &map->hints[i].on))
            return true;
    return false;
}

/* One that nothing here sets may come from an earlier chapter, unless it is nearly one that does.
 */
static void warn_of_flag(Loader *loader, const Condition *condition)
{
    const PlotDef *plot = &loader->map->plot;
    Suggestion suggestion = {.word = plot->flags[condition->of.index]};
    if (plot_has_step(plot, VERB_REMEMBER, condition->of.index))
        return;
    for (int i = 0; i < plot->flag_count; i++)
        if (plot_has_step(plot, VERB_REMEMBER, i))
            suggestion_offer(&suggestion, plot->flags[i]);
    if (suggestion.best && suggestion.best_edits == 1)
        WARN(loader, condition->origin, "nothing here remembers '%s'; did you mean '%s'?",
             suggestion.word, suggestion.best);
}

/* The mission is not won meanwhile, and the team would not know what it is waiting for. */
static void warn_of_silent_wait(Loader *loader, const WhenDef *when, const PlotStep *step)
{
    if (step->verb == VERB_REVEAL && !loader->map->objectives[step->with.index].optional &&
        when->after > LONGEST_SILENT_WAIT && !when->countdown[0] && !when->repeats &&
        when->condition_count == 0)
        WARN(loader, step->origin,
             "a team that has done the rest waits up to %.0f s for this, and is not told why; give "
             "'%s' a 'countdown'",
             ticks_to_seconds(when->after), when->name);
}

static void warn_of_when(Loader *loader, const WhenDef *when)
{
    if (when->step_count == 0 && !when->countdown[0] && !is_followed(loader->map, when))
        WARN(loader, when->origin, "'%s' has no 'do', and nothing follows from it", when->name);
    for (const PlotStep *step = when->steps; step < when->steps + when->step_count; step++) {
        const char *reason = why_idle(loader->map, when, step);
        if (reason)
            WARN(loader, step->origin, "'%s' does nothing: %s", step->text, reason);
        else
            warn_of_silent_wait(loader, when, step);
    }
    for (int i = 0; i < when->condition_count; i++)
        if (when->conditions[i].fact == PLOT_FACT_REMEMBERED)
            warn_of_flag(loader, &when->conditions[i]);
}

/* NO_INDEX where that is not plain from its targets. */
static int most_subjects(const MapDef *map, const ObjectiveDef *objective)
{
    Role role = objective->kind == OBJECTIVE_RESCUE ? ROLE_HOSTAGE : ROLE_SUSPECT;
    if (objective->targets.count == 0)
        return objective->kind <= OBJECTIVE_CLEAR
                   ? people_most(map, (People){PEOPLE_OF_ROLE, .index = (int)role})
                   : NO_INDEX;
    int most = 0;
    for (int i = 0; i < objective->targets.count; i++) {
        const Place *target = &objective->targets.places[i];
        if (objective->kind == OBJECTIVE_CLEAR && target->kind == PLACE_ROOM)
            return NO_INDEX;
        most += objective->kind <= OBJECTIVE_CLEAR
                    ? people_most(map, (People){PEOPLE_OF_SECTION, target->index, target->copy})
                    : 1;
    }
    return most;
}

static bool is_never_shown(const MapDef *map, int index)
{
    const ObjectiveDef *objective = &map->objectives[index];
    return objective->hidden && objective->after == NO_INDEX &&
           !plot_has_step(&map->plot, VERB_REVEAL, index) &&
           !plot_has_step(&map->plot, VERB_COMPLETE, index) &&
           !plot_has_step(&map->plot, VERB_FAIL, index);
}

static void warn_of_staging(Loader *loader, int index)
{
    const MapDef *map = loader->map;
    const ObjectiveDef *objective = &map->objectives[index];
    const Section *section = loader->of[SECTION_OBJECTIVE].sections[index];
    bool completed = plot_has_step(&map->plot, VERB_COMPLETE, index);
    int most = most_subjects(map, objective);
    if (objective->kind == OBJECTIVE_PLOT && !completed)
        WARN(loader, objective->origin, "'%s' can never be done: no [when] has 'do = complete %s'",
             objective->name, objective->name);
    else if (!objective->optional && is_never_shown(map, index))
        WARN(
            loader, key_origin(section, "hidden"),
            "'%s' is never revealed, so it is not required; write 'do = reveal %s' in a [when], or "
            "make it 'optional'",
            objective->name, objective->name);
    if (objective->after != NO_INDEX && !objective->optional &&
        is_never_shown(map, objective->after))
        WARN(loader, key_origin(section, "after"),
             "'%s' waits for '%s', which the team is never shown", objective->name,
             map->objectives[objective->after].name);
    if (most != NO_INDEX && objective->at_least > most)
        WARN(loader, key_origin(section, "at_least"), "'%s' asks for %d, and there are at most %d",
             objective->name, objective->at_least, most);
}

void warn_of_plot(Loader *loader)
{
    const PlotDef *plot = &loader->map->plot;
    if (!kinds_are_sound(loader, ANY_SITE | KIND_BIT(SECTION_WHEN) | KIND_BIT(SECTION_MAP) |
                                     KIND_BIT(SECTION_OBJECTIVE) | KIND_BIT(SECTION_HINT)))
        return;
    warn_of_plot_flow(loader);
    for (int i = 0; i < plot->when_count; i++)
        warn_of_when(loader, &plot->whens[i]);
    for (int i = 0; i < loader->map->objective_count; i++)
        warn_of_staging(loader, i);
}
