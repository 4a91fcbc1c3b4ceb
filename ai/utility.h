/* The utility engine: gates, considerations, scores and commitment. It chooses among an archetype's
 * actions and knows nothing of people or maps; each kind of agent lends it a Wiring through which
 * to read inputs and list targets. */
#pragma once

#include "ai/inspection.h"
#include "game/content/content.h"

/* Whom or where an action is about. Zeroed for an action that needs neither. */
typedef struct {
    PersonId person;
    Point at;
} Target;

enum { MAX_CANDIDATES = 16 };

/* How an activity stands after a tick. It ends either way, and the agent chooses again. */
typedef enum { PROGRESS_RUNNING, PROGRESS_DONE, PROGRESS_FAILED } Progress;

typedef struct {
    /* An input's raw value. It draws no random number, since it may be skipped or repeated. */
    double (*read)(void *agent, InputId input, Target target);
    /* Whether that value depends on the target. */
    bool (*reads_target)(InputId input);
    /* What the action could be about, and how many. One that needs no target has one zeroed
     * candidate, which `out` holds on entry. With none, the action cannot be chosen. */
    int (*candidates)(void *agent, const ActionDef *action, Target out[MAX_CANDIDATES]);
} Wiring;

/* One agent at one moment. A slot is a position in his archetype's list of actions. */
typedef struct {
    const Wiring *wiring;
    void *agent;
    const Content *content;
    const ArchetypeDef *archetype;
    Ticks now;
} Brain;

/* What the engine remembers of an agent. An action keeps its target until it ends. */
typedef struct {
    int slot; /* NO_INDEX while he stands still */
    Target target;
    double score;
    Ticks began, held_until;
    Ticks stale_at; /* until then, the same inputs give the same choice */
    Ticks ended[MAX_ARCHETYPE_ACTIONS];
} Choice;

/* One action, scored with nothing skipped. */
typedef struct {
    const Gate *closed; /* the first gate that is closed, or NULL */
    bool open;          /* no gate is closed, and it has a candidate */
    Target target;      /* the best */
    double score;
} Appraisal;

/* One consideration's part in a score. */
typedef struct {
    double raw, scaled, value, total;
} Term;

void utility_start(Choice *choice);
/* One tick's choice. True when an action begins, so that its activity must start afresh. */
bool utility_choose(const Brain *brain, Choice *choice);
/* The action is over, and its cooldown starts. Does nothing when there is none. */
void utility_end(Choice *choice, Ticks now);
/* Ends the commitment, and leaves the action running until another outscores it. */
void utility_release(Choice *choice);

/* NULL for NO_INDEX. */
static inline const ActionDef *utility_action(const Brain *brain, int slot)
{
    return slot == NO_INDEX ? NULL : &brain->content->actions[brain->archetype->actions[slot]];
}

bool utility_gate_is_open(const Brain *brain, const Choice *choice, int slot, const Gate *gate,
                          Target target);
/* Takes `total` one consideration further. */
Term utility_consider(const Brain *brain, const Consideration *consideration, Target target,
                      double total);
Appraisal utility_appraise(const Brain *brain, const Choice *choice, int slot);
/* Whether a commitment keeps that action from being scored. */
bool utility_holds_off(const Brain *brain, const Choice *choice, int slot);
/* Fills in the archetype, the actions and the commitment. */
void utility_inspect(const Brain *brain, const Choice *choice, Inspection *out);
