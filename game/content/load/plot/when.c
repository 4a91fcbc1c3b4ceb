/* [when], with its conditions and its steps. */
#include <string.h>

#include "game/content/check/plot/causes.h"
#include "game/content/load/gates.h"
#include "game/content/load/plot/arguments.h"

const char *const VERB_NAMES[VERB_COUNT] = {
#define VERB(id, name, arguments, help) #name,
#include "game/content/list_verbs.h"
#undef VERB
};

static const char *const VERB_FORMS[VERB_COUNT] = {
#define VERB(id, name, arguments, help) arguments,
#include "game/content/list_verbs.h"
#undef VERB
};

const char *const PLOT_FACT_NAMES[PLOT_FACT_COUNT] = {
#define PLOT_FACT(id, name, arguments, help) #name,
#include "game/content/list_facts.h"
#undef PLOT_FACT
};

static const char *const FACT_FORMS[PLOT_FACT_COUNT] = {
#define PLOT_FACT(id, name, arguments, help) arguments,
#include "game/content/list_facts.h"
#undef PLOT_FACT
};

typedef struct {
    const Condition *conditions;
    int count;
} ConditionList;

typedef struct {
    WhenDef when; /* first, so that a reader may take the record for it */
    ConditionList ifs, whiles;
} WhenDraft;

static bool when_is_on(const WhenDef *when, EventKind kind)
{
    for (int i = 0; i < when->on_count; i++)
        if (when->on[i].kind == kind)
            return true;
    return false;
}

bool when_is_only_on(const WhenDef *when, EventKind kind)
{
    for (int i = 0; i < when->on_count; i++)
        if (when->on[i].kind != kind)
            return false;
    return true;
}

bool plot_flag_is_well_formed(const char *flag)
{
    return flag[0] && strlen(flag) < FLAG_SIZE && !strpbrk(flag, " \t,;#\"'<>=!&|[]?");
}

static bool read_on(const Value *value, void *member)
{
    WhenDef *when = value->record;
    EventPattern *pattern =
        value_next_repeat(value, member, &when->on_count, sizeof *pattern, MAX_WHEN_EVENTS);
    return pattern && read_event_pattern(value, pattern);
}

static bool read_limit(const Value *limit, Condition *condition)
{
    bool of_alert = condition->fact == PLOT_FACT_ALERT;
    if (condition->fact == PLOT_FACT_TIME) {
        Ticks time = 0;
        bool ok = value_time(limit, 0, 86400, &time);
        condition->gate.limit = ticks_to_seconds(time);
        return ok;
    }
    if (!of_alert && condition->fact != PLOT_FACT_DIFFICULTY)
        return gate_read_limit(limit, &condition->gate);
    int index = 0;
    bool ok = of_alert
                  ? value_word(limit, "alert", CREW_ALERT_NAMES, CREW_ALERT_COUNT, &index)
                  : value_word(limit, "difficulty", DIFFICULTY_NAMES, DIFFICULTY_COUNT, &index);
    condition->gate.limit = index;
    return ok;
}

/* Whether it ends in what it was meant to be compared with. */
static bool lacks_its_sign(const Value *arguments)
{
    Value last = *arguments;
    for (Value rest = *arguments; value_next_word(&rest, &last);)
        continue;
    return (word_find(DIFFICULTY_NAMES, DIFFICULTY_COUNT, last.text) != NO_INDEX ||
            word_find(CREW_ALERT_NAMES, CREW_ALERT_COUNT, last.text) != NO_INDEX);
}

static bool parse_condition(const Value *value, Condition *condition)
{
    Value subject, limit;
    int fact;
    condition->origin = reading_keep_origin(value->reading, value->origin);
    condition->gate.text = reading_keep(value->reading, words_tidy(*value));
    if (gates_are_joined(value))
        return value_fail(value,
                          "write each condition on a line of its own, and all must hold; for "
                          "either of two, write two sections");
    if (!gate_split(value, &condition->gate, &subject, &limit))
        return false;
    Value name = subject;
    value_next_word(&subject, &name);
    if (!value_word(&name, "fact", PLOT_FACT_NAMES, PLOT_FACT_COUNT, &fact))
        return false;
    condition->fact = (PlotFact)fact;
    if ((fact == PLOT_FACT_ALERT || fact == PLOT_FACT_DIFFICULTY) && lacks_its_sign(&subject))
        return value_fail(value, "a sign is missing, as in 'difficulty = elite' or 'alert crew >= "
                                 "alarmed'");
    return read_plot_arguments(subject, PLOT_FACT_NAMES[fact], FACT_FORMS[fact], &condition->of) &&
           (condition->gate.kind <= GATE_NO || read_limit(&limit, condition));
}

static bool read_condition(const Value *value, void *member)
{
    ConditionList *list = member;
    Condition *condition = value_next_repeat(value, &list->conditions, &list->count,
                                             sizeof *condition, MAX_WHEN_EVENTS);
    return condition && parse_condition(value, condition);
}

static bool check_step(const Value *value, const PlotStep *step)
{
    size_t room = step->verb == VERB_SAY ? SAID_SIZE : REASON_SIZE;
    if (strlen(step->with.text) >= room)
        return value_fail(value, "this text is longer than the limit of %zu bytes", room - 1);
    if (step->verb == VERB_SPAWN && step->with.people.copy != 0)
        return value_fail(value, "'spawn' brings in all the copies; for one alone, give him a "
                                 "section of his own");
    return true;
}

static bool parse_step(const Value *value, PlotStep *step)
{
    /* A file that quotes every value puts quotes round those of a text too. */
    Value rest = value_part(value, value->text, value->text + strlen(value->text)), name = rest;
    int verb;
    *step = (PlotStep){.with = {.place.text = "", .text = ""},
                       .text = reading_keep(value->reading, words_tidy(rest)),
                       .origin = reading_keep_origin(value->reading, value->origin)};
    value_next_word(&rest, &name);
    if (!value_word(&name, "verb", VERB_NAMES, VERB_COUNT, &verb))
        return false;
    step->verb = (Verb)verb;
    return read_plot_arguments(rest, VERB_NAMES[verb], VERB_FORMS[verb], &step->with) &&
           check_step(value, step);
}

static bool read_do(const Value *value, void *member)
{
    WhenDef *when = value->record;
    PlotStep *step =
        value_next_repeat(value, member, &when->step_count, sizeof *step, MAX_WHEN_STEPS);
    return step && parse_step(value, step);
}

static const Key WHEN_ROWS[] = {
    {"on", offsetof(WhenDef, on), .type = VALUE_CUSTOM, .read = read_on, .repeats = true,
     .form = "an event, and names or words that it must carry",
     .help = "What starts it, as in `cuffed boss`. Any one will do. `start` unless set."},
    {"after", KEY_AT(WhenDef, after), VALUE_TIME, 0, 86400, .fallback = "0s",
     .help = "How long it then waits. Meanwhile it ignores its events."},
    {"countdown", KEY_AT(WhenDef, countdown), VALUE_CHARS, .free_text = true,
     .help = "Shown to the team during that wait, with the time that is left."},
    {"if", offsetof(WhenDraft, ifs), .type = VALUE_CUSTOM, .read = read_condition, .repeats = true,
     .form = "`FACT`, `not FACT` or `FACT < NUMBER`",
     .help = "All must hold when the wait ends. If one does not, it waits for its event again."},
    {"while", offsetof(WhenDraft, whiles), .type = VALUE_CUSTOM, .read = read_condition,
     .repeats = true, .form = "`FACT`, `not FACT` or `FACT < NUMBER`",
     .help = "All must hold throughout the wait. As soon as one does not, the wait is off, and its "
             "countdown goes."},
    {"chance", KEY_AT(WhenDef, chance), VALUE_PERCENT, 0, 100, .fallback = "100",
     .help = "That it then fires. A miss uses it up, unless it repeats."},
    {"do", offsetof(WhenDef, steps), .type = VALUE_CUSTOM, .read = read_do, .repeats = true,
     .form = "a verb, and what it takes", .help = "What it does, in order."},
    {"repeat", KEY_AT(WhenDef, repeats), VALUE_BOOL, .fallback = "no",
     .help = "It fires each time that its event comes, and not only once. With no `on`, it comes "
             "round on every `after`."},
};

const KeyTable WHEN_KEYS = KEY_TABLE(WHEN_ROWS);

/* By then the score is settled. */
static void check_epilogue(Loader *loader, const Section *section, const WhenDef *when)
{
    if (!when_is_only_on(when, EVENT_END))
        return;
    if (when->after > 0)
        section_refuse_key(loader, section, "after", "no time passes after the end");
    for (const PlotStep *step = when->steps; step < when->steps + when->step_count; step++)
        if (step->verb != VERB_REMEMBER)
            diagnostics_error(loader->reading.problems, step->origin,
                              "once the mission has ended, a plot can only 'remember'");
}

static void join_conditions(Loader *loader, WhenDraft *draft)
{
    WhenDef *when = &draft->when;
    when->first_while = draft->ifs.count;
    when->condition_count = draft->ifs.count + draft->whiles.count;
    Condition *all = LOADER_KEEP(loader, when->condition_count, Condition);
    for (int i = 0; i < when->condition_count; i++)
        all[i] = i < when->first_while ? draft->ifs.conditions[i]
                                       : draft->whiles.conditions[i - when->first_while];
    when->conditions = all;
}

static WhenDef load_when(Loader *loader, Section *section)
{
    static const EventPattern AT_THE_START = {EVENT_START, .text = "start"};
    WhenDraft draft = {.when = {.name = section_name(loader, section),
                                .origin = section_origin(loader, section),
                                .steps = LOADER_KEEP(loader, 0, PlotStep)}};
    bool ok = keys_read(&loader->reading, &WHEN_KEYS, section, &draft);
    join_conditions(loader, &draft);
    WhenDef when = draft.when;
    if (when.on_count == 0) {
        when.on = &AT_THE_START;
        when.on_count = 1;
    }
    if (!ok) {
        when.step_count = 0;
        return when;
    }
    if (when.after == 0 && when.countdown[0])
        section_refuse_key(loader, section, "countdown", "it takes an 'after' to count down");
    when.is_clock = when.repeats && when_is_only_on(&when, EVENT_START);
    if (when.is_clock && when.after == 0)
        section_refuse_key(loader, section, "repeat",
                           "the start comes once; give it an 'on', or an 'after' to repeat by");
    check_epilogue(loader, section, &when);
    return when;
}

static void load_remembered(Loader *loader, PlotDef *plot)
{
    const Sections *map = &loader->of[SECTION_MAP];
    const Entry *entry = map->count > 0 ? section_entry(map->sections[0], "remembered") : NULL;
    if (!entry)
        return;
    Value list = value_of_entry(&loader->reading, entry, false), item;
    for (int room = value_list_room(&list), flag; room > 0 && value_next_item(&list, &item);)
        if (plot->flag_count == 0)
            value_fail(&item, "no [when] here remembers or asks about '%.60s'", item.text);
        else if (value_word(&item, "flag", plot->flags, plot->flag_count, &flag))
            plot->remembered |= 1U << flag;
}

/* What the rest of the map must know of it from the start. */
static void note_reach(Loader *loader, const PlotStep *step)
{
    MapDef *map = loader->map;
    for (int i = 0; step->with.people.kind != PEOPLE_NONE && i < map->person_count; i++)
        if (people_include_section(map, step->with.people, i))
            loader->people[i].verbs |= 1U << step->verb;
    map->has_shadows |= step->verb == VERB_LIGHTS;
}

static bool follows_from(const MapDef *map, const WhenDef *effect, const WhenDef *cause)
{
    for (int i = 0; i < effect->on_count; i++)
        if (event_is_certain(effect->on[i].kind) && when_may_cause(map, cause, &effect->on[i]))
            return true;
    return false;
}

static WhenList keep_list(Loader *loader, const int *indices, int count)
{
    int *kept = LOADER_KEEP(loader, count, int);
    return (WhenList){memcpy(kept, indices, (size_t)count * sizeof *kept), count};
}

static WhenList find_followers(Loader *loader, const WhenDef *when)
{
    const PlotDef *plot = &loader->map->plot;
    int found[MAX_WHENS], count = 0;
    for (int i = 0; i < plot->when_count; i++)
        if (follows_from(loader->map, &plot->whens[i], when))
            found[count++] = i;
    return keep_list(loader, found, count);
}

static WhenList find_listeners(Loader *loader, EventKind kind)
{
    const PlotDef *plot = &loader->map->plot;
    int found[MAX_WHENS], count = 0;
    for (int i = 0; i < plot->when_count; i++)
        if (when_is_on(&plot->whens[i], kind))
            found[count++] = i;
    return keep_list(loader, found, count);
}

void load_plot(Loader *loader)
{
    const Sections *list = &loader->of[SECTION_WHEN];
    PlotDef *plot = &loader->map->plot;
    WhenDef *whens = LOADER_KEEP(loader, list->count, WhenDef);
    plot->flags = loader->flags = LOADER_KEEP(loader, MAX_PLOT_FLAGS, const char *);
    for (int i = 0; i < list->count; i++)
        whens[i] = load_when(loader, list->sections[i]);
    plot->whens = whens;
    plot->when_count = list->count;
    FOR_EACH_PLOT_STEP (when, step, plot)
        note_reach(loader, step);
    load_remembered(loader, plot);
    for (int i = 0; i < list->count; i++)
        whens[i].followers = find_followers(loader, &whens[i]);
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++)
        plot->listeners[kind] = find_listeners(loader, kind);
}
