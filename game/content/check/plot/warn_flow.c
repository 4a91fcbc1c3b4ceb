/* A [when] that can never fire, and one that can never stop. */
#include <string.h>

#include "game/content/check/check.h"
#include "game/content/check/plot/causes.h"

typedef struct {
    Loader *loader;
    const MapDef *map;
    const PlotDef *plot;
    /* For each pattern of each [when], the sections that could make its event. */
    bool (*caused_by)[MAX_WHEN_EVENTS][MAX_WHENS];
    bool can_fire[MAX_WHENS];
    WhenList sets_off[MAX_WHENS]; /* at once, and again and again */
} Flow;

/* Of a [when]: what is wrong, and where that is written. NULL for nothing. */
typedef struct {
    const char *reason;
    Origin origin;
} Hindrance;

#define ROLE_BIT(role) (1U << (role))

/* Those to whom it can happen, for the events that are about one person alone; else 0. */
static unsigned roles_in(EventKind kind)
{
    switch (kind) {
    case EVENT_CUFFED:
        return ROLE_BIT(ROLE_SUSPECT) | ROLE_BIT(ROLE_CIVILIAN);
    case EVENT_FREED:
    case EVENT_EXTRACTED:
        return ROLE_BIT(ROLE_HOSTAGE) | ROLE_BIT(ROLE_CIVILIAN);
    case EVENT_SURRENDERED:
    case EVENT_UNMASKED:
    case EVENT_TRIGGER:
    case EVENT_OBJECT_ROLL:
    case EVENT_THREAT:
    case EVENT_SPOTTED:
    case EVENT_CREW_ALERT:
        return ROLE_BIT(ROLE_SUSPECT);
    case EVENT_DOWNED:
        return ROLE_BIT(ROLE_SUSPECT) | ROLE_BIT(ROLE_OFFICER);
    default:
        return 0;
    }
}

static bool may_come(const Flow *flow, int section)
{
    if (!plot_may(&flow->map->people[section], VERB_SPAWN))
        return true;
    FOR_EACH_PLOT_STEP (when, step, flow->plot)
        if (step->verb == VERB_SPAWN && flow->can_fire[when - flow->plot->whens] &&
            people_include_section(flow->map, step->with.people, section))
            return true;
    return false;
}

static const char *why_not_to_them(const Flow *flow, EventKind kind, People people)
{
    const char *reason = "there is nobody of that name on any seed";
    if (people.kind == PEOPLE_OF_ROLE && people.index == ROLE_OFFICER)
        return roles_in(kind) == 0 || roles_in(kind) & ROLE_BIT(ROLE_OFFICER)
                   ? NULL
                   : "that does not happen to an officer; for his doing, write 'by=officer'";
    for (int i = 0; i < flow->map->person_count; i++) {
        const PersonDef *def = &flow->map->people[i];
        if (!people_include_section(flow->map, people, i) ||
            def->spawn_chance * def->count_most == 0)
            continue;
        if (roles_in(kind) && !(roles_in(kind) & ROLE_BIT(def->role)))
            reason = "that does not happen to someone of that role";
        else if (kind == EVENT_UNMASKED && def->appears_as == def->role)
            reason = "he has no disguise; give him 'appears_as'";
        else if (!may_come(flow, i))
            reason = "he is absent until a 'spawn' that can never be done";
        else
            return NULL;
    }
    return reason;
}

static bool may_be_set_off(const MapDef *map, int object)
{
    for (const PersonDef *def = map->people; def < map->people + map->person_count; def++)
        if (def->object == object || plot_may(def, VERB_SET))
            return map->objects[object].kind != OBJECT_SWITCH;
    return map->objects[object].timer > 0;
}

static const char *why_not_settled(const Flow *flow, int objective)
{
    if (objective == NO_INDEX || flow->map->objectives[objective].kind != OBJECTIVE_PLOT)
        return NULL;
    FOR_EACH_PLOT_STEP (when, step, flow->plot)
        if ((step->verb == VERB_COMPLETE || step->verb == VERB_FAIL) &&
            step->with.index == objective && flow->can_fire[when - flow->plot->whens])
            return NULL;
    return "nothing that can fire first completes or fails that objective";
}

static const char *why_not_carried(const Flow *flow, EventKind kind, const EventTerm *term)
{
    int object = loader_find(flow->loader, SECTION_OBJECT, term->word);
    bool is_subject = !term->may_be_doer || strcmp(term->field, "who") == 0;
    if (term->people.kind != PEOPLE_NONE && !event_takes_a_plot(kind))
        return why_not_to_them(flow, is_subject ? kind : EVENT_START, term->people);
    if (kind == EVENT_OBJECTIVE)
        return why_not_settled(flow, loader_find(flow->loader, SECTION_OBJECTIVE, term->word));
    if (kind != EVENT_OBJECT_USED || object == NO_INDEX || may_be_set_off(flow->map, object))
        return NULL;
    return flow->map->objects[object].kind == OBJECT_SWITCH
               ? "the event for a switch is 'switched'"
               : "no suspect has it as his 'object'; an officer's doing is 'object_secured'";
}

static const char *why_no_event(const Flow *flow, int when, int nth)
{
    const EventPattern *pattern = &flow->plot->whens[when].on[nth];
    for (int i = 0; i < pattern->term_count; i++) {
        const char *lacking = why_not_carried(flow, pattern->kind, &pattern->terms[i]);
        if (lacking)
            return lacking;
    }
    if (pattern->kind == EVENT_ENTERED && flow->map->room_count == 0)
        return "the map has no [room]";
    if (!event_takes_a_plot(pattern->kind))
        return NULL;
    const char *reason = "no [when] does that";
    for (int cause = 0; cause < flow->plot->when_count; cause++) {
        if (flow->caused_by[when][nth][cause] && flow->can_fire[cause])
            return NULL;
        if (flow->caused_by[when][nth][cause])
            reason = "it comes only of a [when] that can never fire";
    }
    return reason;
}

static bool may_leave(const MapDef *map, People people)
{
    for (int i = 0; i < map->person_count; i++)
        if (people_include_section(map, people, i) && plot_may(&map->people[i], VERB_LEAVE))
            return true;
    return false;
}

/* The highest that it could be; NO_INDEX for one that is not a small whole number. */
static int highest_value(const Flow *flow, const Condition *condition)
{
    const MapDef *map = flow->map;
    switch (condition->fact) {
    case PLOT_FACT_TIME:
        return NO_INDEX;
    case PLOT_FACT_HOSTAGES_FREED:
    case PLOT_FACT_HOSTAGES_KILLED:
        return people_most(map, (People){PEOPLE_OF_ROLE, .index = ROLE_HOSTAGE});
    case PLOT_FACT_SUSPECTS_FREE:
        return people_most(map, (People){PEOPLE_OF_ROLE, .index = ROLE_SUSPECT});
    case PLOT_FACT_OFFICERS_DOWN:
        return people_most(map, (People){PEOPLE_OF_ROLE, .index = ROLE_OFFICER});
    case PLOT_FACT_LEFT:
        return may_leave(map, condition->of.people) ? people_most(map, condition->of.people) : 0;
    case PLOT_FACT_ALERT:
        return CREW_SIEGE;
    case PLOT_FACT_DIFFICULTY:
        return DIFFICULTY_ELITE;
    case PLOT_FACT_OPEN:
    case PLOT_FACT_LOCKED:
        return condition->of.place.tile_count;
    case PLOT_FACT_FIRED:
        return !flow->can_fire[condition->of.index]             ? 0
               : flow->plot->whens[condition->of.index].repeats ? NO_INDEX
                                                                : 1;
    default:
        return condition->of.people.kind != PEOPLE_NONE ? people_most(map, condition->of.people)
                                                        : 1;
    }
}

static bool ask_the_same(const Condition *a, const Condition *b)
{
    const People *one = &a->of.people, *other = &b->of.people;
    return a->fact == b->fact && a->of.index == b->of.index &&
           a->of.place.tiles == b->of.place.tiles && one->kind == other->kind &&
           one->index == other->index && one->copy == other->copy;
}

/* Along with the earlier ones that ask about the same thing. */
static bool may_hold(const Flow *flow, const WhenDef *when, const Condition *condition)
{
    int highest = highest_value(flow, condition);
    for (int value = 0; value <= highest; value++) {
        bool holds = true;
        for (const Condition *it = when->conditions; it <= condition && holds; it++)
            holds = !ask_the_same(it, condition) || gate_admits(&it->gate, value);
        if (holds)
            return true;
    }
    return highest == NO_INDEX;
}

/* For a [when] with no event but the start, which has one try. */
static bool comes_too_early(const Flow *flow, int index, const Condition *condition)
{
    const WhenDef *when = &flow->plot->whens[index];
    bool from_the_start = when->after == 0 || condition >= when->conditions + when->first_while;
    if (!when_is_only_on(when, EVENT_START) || when->is_clock)
        return false;
    switch (condition->fact) {
    case PLOT_FACT_TIME:
        return !plot_has_step(flow->plot, VERB_DELAY, index) &&
               !gate_admits(&condition->gate, from_the_start ? 0 : ticks_to_seconds(when->after));
    case PLOT_FACT_DEAD:
    case PLOT_FACT_CUFFED:
    case PLOT_FACT_SECURED:
    case PLOT_FACT_HOSTAGES_FREED:
    case PLOT_FACT_HOSTAGES_KILLED:
    case PLOT_FACT_OFFICERS_DOWN:
    case PLOT_FACT_TEAM_HAS:
    case PLOT_FACT_SPOTTED:
        return from_the_start && !gate_admits(&condition->gate, 0);
    default:
        return false;
    }
}

static Hindrance find_hindrance(const Flow *flow, int index)
{
    const WhenDef *when = &flow->plot->whens[index];
    const Section *section = flow->loader->of[SECTION_WHEN].sections[index];
    Ticks limit = flow->map->time_limit;
    if (when->chance == 0)
        return (Hindrance){"its chance is 0", key_origin(section, "chance")};
    /* A `delay` may hurry it. */
    if (limit > 0 && when->after > limit && !plot_has_step(flow->plot, VERB_DELAY, index))
        return (Hindrance){"the time limit comes first", key_origin(section, "after")};
    for (const Condition *it = when->conditions; it < when->conditions + when->condition_count;
         it++)
        if (!may_hold(flow, when, it))
            return (Hindrance){"this can never hold", it->origin};
        else if (comes_too_early(flow, index, it))
            return (Hindrance){
                "this is tested before it can hold, and not again; give it an 'on', or "
                "keep asking with 'if', 'after = 1s' and 'repeat = yes'",
                it->origin};
    for (int nth = 0; nth < when->on_count; nth++)
        if (!why_no_event(flow, index, nth))
            return (Hindrance){0};
    return (Hindrance){why_no_event(flow, index, 0), when->on[0].origin};
}

static void warn_of_the_dead(Flow *flow)
{
    for (bool news = true; news;) {
        news = false;
        for (int i = 0; i < flow->plot->when_count; i++)
            if (!flow->can_fire[i] && !find_hindrance(flow, i).reason)
                flow->can_fire[i] = news = true;
    }
    for (int i = 0; i < flow->plot->when_count; i++) {
        Hindrance hindrance = flow->can_fire[i] ? (Hindrance){0} : find_hindrance(flow, i);
        if (hindrance.reason)
            WARN(flow->loader, hindrance.origin, "'%s' can never fire: %s",
                 flow->plot->whens[i].name, hindrance.reason);
    }
}

/* One that fires once, or waits a second, breaks a loop or makes a clock of it. */
static bool follows_at_once(const Flow *flow, int cause, int effect)
{
    const WhenDef *when = &flow->plot->whens[effect];
    for (int nth = 0; when->repeats && when->after < TICKS_PER_SECOND && nth < when->on_count;
         nth++)
        if (flow->caused_by[effect][nth][cause])
            return true;
    return false;
}

static WhenList list_set_off(const Flow *flow, int cause)
{
    int *effects = LOADER_SCRATCH(flow->loader, flow->plot->when_count, int), count = 0;
    for (int i = 0; i < flow->plot->when_count; i++)
        if (follows_at_once(flow, cause, i))
            effects[count++] = i;
    return (WhenList){effects, count};
}

/* The shortest way from one back to itself: `before` gets the section that sets each off. */
static bool find_loop(const Flow *flow, int start, int before[MAX_WHENS])
{
    int queue[MAX_WHENS + 1] = {start};
    for (int i = 0; i < flow->plot->when_count; i++)
        before[i] = NO_INDEX;
    for (int next = 0, count = 1; next < count && before[start] == NO_INDEX; next++)
        for (int nth = 0; nth < flow->sets_off[queue[next]].count; nth++) {
            int effect = flow->sets_off[queue[next]].indices[nth];
            if (before[effect] == NO_INDEX) {
                before[effect] = queue[next];
                queue[count++] = effect;
            }
        }
    return before[start] != NO_INDEX;
}

static void warn_of_loops(const Flow *flow)
{
    const WhenDef *whens = flow->plot->whens;
    bool told[MAX_WHENS] = {0};
    for (int start = 0, before[MAX_WHENS]; start < flow->plot->when_count; start++) {
        if (told[start] || !find_loop(flow, start, before))
            continue;
        char way[200] = "";
        for (int i = before[start]; i != start; i = before[i]) {
            text_append_item(way, sizeof way, whens[i].name);
            told[i] = true;
        }
        WARN(flow->loader, whens[start].origin,
             "'%s' is in a loop: it sets itself off again%s%s; give it an 'after' of a second or "
             "more, or take out 'repeat'",
             whens[start].name, way[0] ? ", by way of " : "", way);
    }
}

void warn_of_plot_flow(Loader *loader)
{
    const PlotDef *plot = &loader->map->plot;
    Flow flow = {loader, loader->map, plot,
                 arena_alloc(&loader->scratch, (size_t)plot->when_count, sizeof *flow.caused_by),
                 .can_fire = {false}};
    for (int i = 0; i < plot->when_count; i++)
        for (int nth = 0; nth < plot->whens[i].on_count; nth++)
            for (int cause = 0; cause < plot->when_count; cause++)
                flow.caused_by[i][nth][cause] =
                    when_may_cause(flow.map, &plot->whens[cause], &plot->whens[i].on[nth]);
    for (int i = 0; i < plot->when_count; i++)
        flow.sets_off[i] = list_set_off(&flow, i);
    warn_of_the_dead(&flow);
    warn_of_loops(&flow);
}
