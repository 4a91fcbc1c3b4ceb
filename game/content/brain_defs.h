/* Archetypes, actions and curves as they stand once loaded: `extends` is flattened, and every name
 * has become an index into the lists of Content. */
#pragma once

#include <math.h>

#include "game/base/diagnostics.h"
#include "game/content/tuning.h"

typedef enum {
#define FACT(id, name, help) INPUT_##id,
#define INPUT(id, name, help) INPUT_##id,
#define FRACTION INPUT
#include "game/content/list_inputs.h"
#include "game/content/list_inputs_squad.h"
#undef FACT
#undef INPUT
#undef FRACTION
    INPUT_COUNT
} InputId;

typedef enum {
#define ACTIVITY(id, name, help) ACTIVITY_##id,
#include "game/content/list_activities.h"
#include "game/content/list_activities_squad.h"
#undef ACTIVITY
    ACTIVITY_COUNT
} ActivityId;

enum { NO_CLOCK_S = 9999 }; /* what `team_clock` reads with no clock running */
enum { NO_BREAKER_M = 99 }; /* and `team_breaker`, with none to get to */

extern const char *const INPUT_NAMES[INPUT_COUNT];
extern const char *const ACTIVITY_NAMES[ACTIVITY_COUNT];

/* Whether it never leaves 0 to 1, as a fact does not, and a distance or a count does. */
bool input_is_fraction(InputId input);

typedef struct {
#define TRAIT(key, type, least, most, fallback, help) Value##type key;
#include "game/content/list_traits.h"
#undef TRAIT
} Traits;

typedef struct CurveDef CurveDef;

/* Within 0 to 1 for any x, NaN counting as 0. */
double curve_value(const CurveDef *curve, double x);
const char *curve_name(const CurveDef *curve);

typedef enum {
    GATE_YES, /* the input is not 0 */
    GATE_NO,
    GATE_BELOW,
    GATE_AT_MOST,
    GATE_ABOVE,
    GATE_AT_LEAST,
    GATE_EQUAL,
    GATE_UNEQUAL,
    GATE_COOLDOWN
} GateKind;

typedef struct {
    GateKind kind;
    InputId input;
    double limit; /* 0 for a yes or a no */
    Ticks cooldown;
    const char *text; /* as written */
    uint8_t id;       /* shared by the gates of all actions that ask the same; 0 for none */
} Gate;

/* A bit for each Gate.id. */
typedef struct {
    uint64_t bits[(UINT8_MAX + 1) / 64];
} GateSet;

static inline void gate_set_add(GateSet *set, const Gate *gate)
{
    set->bits[gate->id / 64] |= (uint64_t)(gate->id != 0) << gate->id % 64;
}

static inline bool gate_set_has(const GateSet *set, const Gate *gate)
{
    return set->bits[gate->id / 64] >> gate->id % 64 & 1;
}

static inline bool gate_sets_meet(const GateSet *a, const GateSet *b)
{
    return ((a->bits[0] & b->bits[0]) | (a->bits[1] & b->bits[1]) | (a->bits[2] & b->bits[2]) |
            (a->bits[3] & b->bits[3])) != 0;
}

/* Whether that value of its input opens a gate, which is no cooldown. */
static inline bool gate_admits(const Gate *gate, double value)
{
    enum { LESS = 1, SAME = 2, MORE = 4 };
    static const uint8_t ADMITS[] = {[GATE_YES] = LESS | MORE, [GATE_NO] = SAME,
                                     [GATE_BELOW] = LESS,      [GATE_AT_MOST] = LESS | SAME,
                                     [GATE_ABOVE] = MORE,      [GATE_AT_LEAST] = SAME | MORE,
                                     [GATE_EQUAL] = SAME,      [GATE_UNEQUAL] = LESS | MORE,
                                     [GATE_COOLDOWN] = 0};
    return ADMITS[gate->kind] >> ((value >= gate->limit) + (value > gate->limit)) & 1;
}

typedef enum { METHOD_MULTIPLY, METHOD_ADD, METHOD_SUBTRACT, METHOD_DIVIDE, METHOD_COUNT } Method;

extern const char *const METHOD_NAMES[METHOD_COUNT];

#define LEAST_DIVISOR 0.01

/* The total, with a consideration's value worked into it. */
static inline double method_apply(Method method, double total, double value)
{
    /* Keeps a long chain of divisions finite, and so keeps NaN out of what follows it. */
    const double greatest = 1e100;
    double result = method == METHOD_ADD        ? total + value
                    : method == METHOD_SUBTRACT ? total - value
                    : method == METHOD_DIVIDE   ? total / fmax(value, LEAST_DIVISOR)
                                                : total * value;
    return clamp_double(result, -greatest, greatest);
}

typedef struct {
    Method method;
    InputId input;
    double low, high; /* 0 and 1 unless `range` says otherwise; never equal */
    bool has_range;
    double weight;
    const CurveDef *curve; /* never NULL */
} Consideration;

typedef struct {
    const char *name;
    /* Worked out from the rest, so that an action that cannot win is passed over at a glance. */
    GateSet gate_set;
    double ceiling; /* the most that any inputs could make it score */
    const Gate *gates;
    int gate_count;
    ActivityId activity;
    Origin origin;
    double base, weight;
    const Consideration *considerations;
    const int *interrupted_by; /* actions */
    int consideration_count, interrupter_count;
    Ticks commit;
    int say;          /* the speech when it begins, or NO_INDEX */
    const char *tell; /* the word in the sidebar; the action's name unless set */
    Pace pace;
} ActionDef;

/* Who can do it: suspects and bystanders, a bot, or a tactic at a door. */
typedef enum { MIND_OF_OTHERS, MIND_OF_OFFICER, MIND_OF_TACTIC } MindKind;
MindKind mind_of_activity(ActivityId activity);

/* Whether one of its gates or considerations does. */
bool action_reads(const ActionDef *action, InputId input);

typedef struct {
    const char *name;
    Origin origin;
    const char *description; /* how to recognise and handle this person; not inherited */
    Role role;
    Traits traits;
    const int *actions;
    int action_count;
} ArchetypeDef;

/* Things to say on one occasion, of which one is picked. */
typedef struct {
    const char *name;
    const char *const *lines;
    int line_count; /* at least 1 */
} SpeechDef;
