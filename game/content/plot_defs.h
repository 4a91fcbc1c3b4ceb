/* A map's plot as it stands once loaded: each [when], with the events that it waits for, what it
 * asks and what it does. game/match/plot/ runs it. */
#pragma once

#include "game/content/brain_defs.h"
#include "game/content/place.h"
#include "game/terrain/light.h"

typedef enum {
#define EVENT(id, name, ...) EVENT_##id,
#include "game/content/list_events.h"
#undef EVENT
    EVENT_KIND_COUNT
} EventKind;

extern const char *const EVENT_NAMES[EVENT_KIND_COUNT];

typedef enum {
#define VERB(id, ...) VERB_##id,
#include "game/content/list_verbs.h"
#undef VERB
    VERB_COUNT
} Verb;

typedef enum {
#define PLOT_FACT(id, ...) PLOT_FACT_##id,
#include "game/content/list_facts.h"
#undef PLOT_FACT
    PLOT_FACT_COUNT
} PlotFact;

extern const char *const VERB_NAMES[VERB_COUNT];
extern const char *const PLOT_FACT_NAMES[PLOT_FACT_COUNT];

/* Whom one word names: a section or one of its copies, a group, or all who have a role. */
typedef struct {
    enum { PEOPLE_NONE, PEOPLE_OF_SECTION, PEOPLE_OF_GROUP, PEOPLE_OF_ROLE } kind;
    int index; /* of the PersonDef or the group; or the Role */
    int copy;  /* n for NAME.n; 0 for all of NAME */
} People;

/* Something that an event must carry. One word may mean several things, and any of them will do. */
typedef struct {
    const char *field; /* `by` of `by=boss`; empty for any */
    const char *word;
    People people;
    Place place; /* in which it happens; or PLACE_NONE */
    /* Otherwise `by` does not count, or `killed boss` would hold when he kills someone. */
    bool may_be_doer;
} EventTerm;

/* `cuffed boss`. game/sim/event_pattern.h matches events against it. */
typedef struct {
    EventKind kind;
    const EventTerm *terms;
    int term_count;
    const char *text; /* as written, but for spacing and case */
    Origin origin;
} EventPattern;

/* What `set` writes over a part of a person's Revision. */
typedef struct {
    const char *key;
    size_t offset, size;
    const void *value;
} Setting;

/* What follows a verb or a fact. Each has those that its row in the list names. */
typedef struct {
    People people;
    Place place;
    int index; /* of an object, objective, [when] or flag; or a CrewAlert, or 1 for `on` */
    Ticks time;
    const char *text;
    Switch lights;
    Setting setting;
} PlotArguments;

/* One `if`, or one `while`. */
typedef struct {
    PlotFact fact;
    PlotArguments of;
    Gate gate; /* on the fact's value; it has no `input` */
    Origin origin;
} Condition;

/* One `do`. */
typedef struct {
    Verb verb;
    PlotArguments with;
    const char *text;
    Origin origin;
} PlotStep;

/* Some of a plot's sections, in file order. */
typedef struct {
    const int *indices;
    int count;
} WhenList;

typedef struct {
    const char *name;
    Origin origin;
    const EventPattern *on;      /* at least one */
    const Condition *conditions; /* each `if`, and then each `while` */
    const PlotStep *steps;
    int on_count, condition_count, step_count;
    WhenList followers; /* those that its firing is sure to start, if they may */
    int first_while;    /* among the conditions */
    Ticks after;
    char countdown[COUNTDOWN_SIZE]; /* empty for none */
    int chance;
    bool repeats;
    bool is_clock; /* it repeats and has no event but the start, so each wait begins the next */
} WhenDef;

typedef struct {
    const WhenDef *whens;     /* in file order */
    const char *const *flags; /* all that it remembers or asks about */
    int when_count, flag_count;
    uint32_t remembered;                  /* at the start; bit n is flag n */
    WhenList listeners[EVENT_KIND_COUNT]; /* those with an `on` of that kind */
} PlotDef;

_Static_assert(MAX_PLOT_FLAGS <= 32, "a set of flags is one uint32_t");

/* NOLINTBEGIN(bugprone-macro-parentheses): a name that is being declared cannot stand in brackets.
 */
#define FOR_EACH_PLOT_STEP(when, step, plot)                                                    \
    for (const WhenDef *when = (plot)->whens; (when) < (plot)->whens + (plot)->when_count;      \
         (when)++)                                                                              \
        for (const PlotStep *step = (when)->steps; (step) < (when)->steps + (when)->step_count; \
             (step)++)
/* NOLINTEND(bugprone-macro-parentheses) */

bool when_is_only_on(const WhenDef *when, EventKind kind);
/* Whether it could stand in a list of flags, in any file. */
bool plot_flag_is_well_formed(const char *flag);
