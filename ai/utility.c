#include "ai/utility.h"

#include <math.h>

#include "game/base/text.h"

typedef struct {
    int slot;
    Target target;
    double score;
} Leader;

void utility_start(Choice *choice)
{
    *choice = (Choice){.slot = NO_INDEX};
    for (int slot = 0; slot < MAX_ARCHETYPE_ACTIONS; slot++)
        choice->ended[slot] = LONG_AGO;
}

void utility_release(Choice *choice)
{
    choice->held_until = choice->stale_at = 0;
}

void utility_end(Choice *choice, Ticks now)
{
    if (choice->slot == NO_INDEX)
        return;
    choice->ended[choice->slot] = now;
    choice->slot = NO_INDEX;
    choice->target = (Target){0};
    choice->score = 0;
    utility_release(choice);
}

static inline bool gate_is_open(const Brain *brain, const Choice *choice, int slot,
                                const Gate *gate, Target target)
{
    if (gate->kind == GATE_COOLDOWN)
        return brain->now >= choice->ended[slot] + gate->cooldown;
    return gate_admits(gate, brain->wiring->read(brain->agent, gate->input, target));
}

bool utility_gate_is_open(const Brain *brain, const Choice *choice, int slot, const Gate *gate,
                          Target target)
{
    return gate_is_open(brain, choice, slot, gate, target);
}

static inline bool is_about_target(const Brain *brain, const Gate *gate)
{
    return gate->kind != GATE_COOLDOWN && brain->wiring->reads_target(gate->input);
}

/* Of the gates that need no target. Actions share these, so each is read once in a choice. */
typedef struct {
    GateSet open, closed;
} GatesRead;

/* The first of those that is closed, or NULL. */
static inline const Gate *closed_gate(const Brain *brain, const Choice *choice, int slot,
                                      GatesRead *read)
{
    const ActionDef *action = utility_action(brain, slot);
    for (const Gate *gate = action->gates; gate < action->gates + action->gate_count; gate++) {
        if (gate_set_has(&read->open, gate) || is_about_target(brain, gate))
            continue;
        if (!gate_is_open(brain, choice, slot, gate, (Target){0})) {
            gate_set_add(&read->closed, gate);
            return gate;
        }
        gate_set_add(&read->open, gate);
    }
    return NULL;
}

/* The same among the gates that depend on the target. */
static const Gate *closed_gate_for(const Brain *brain, const Choice *choice, int slot,
                                   Target target)
{
    const ActionDef *action = utility_action(brain, slot);
    for (const Gate *gate = action->gates; gate < action->gates + action->gate_count; gate++)
        if (is_about_target(brain, gate) && !gate_is_open(brain, choice, slot, gate, target))
            return gate;
    return NULL;
}

Term utility_consider(const Brain *brain, const Consideration *consideration, Target target,
                      double total)
{
    Term term = {.raw = brain->wiring->read(brain->agent, consideration->input, target)};
    term.scaled = clamp_double(
        (term.raw - consideration->low) / (consideration->high - consideration->low), 0, 1);
    term.value = consideration->weight * curve_value(consideration->curve, term.scaled);
    term.total = method_apply(consideration->method, total, term.value);
    return term;
}

static double score_for(const Brain *brain, const ActionDef *action, Target target)
{
    double total = action->base;
    for (int i = 0; i < action->consideration_count; i++)
        total = utility_consider(brain, &action->considerations[i], target, total).total;
    return total * action->weight;
}

static Appraisal best_candidate(const Brain *brain, const Choice *choice, int slot)
{
    const ActionDef *action = utility_action(brain, slot);
    Target targets[MAX_CANDIDATES];
    bool running = slot == choice->slot;
    targets[0] = running ? choice->target : (Target){0};
    int count = running ? 1 : brain->wiring->candidates(brain->agent, action, targets);

    Appraisal best = {0};
    for (int i = 0; i < count; i++) {
        const Gate *closed = closed_gate_for(brain, choice, slot, targets[i]);
        if (closed && i == 0)
            best = (Appraisal){.closed = closed, .target = targets[i]};
        if (closed)
            continue;
        double score = score_for(brain, action, targets[i]);
        if (!best.open || score > best.score)
            best = (Appraisal){.open = true, .target = targets[i], .score = score};
    }
    return best;
}

Appraisal utility_appraise(const Brain *brain, const Choice *choice, int slot)
{
    const Gate *closed = closed_gate(brain, choice, slot, &(GatesRead){0});
    return closed ? (Appraisal){.closed = closed} : best_candidate(brain, choice, slot);
}

bool utility_holds_off(const Brain *brain, const Choice *choice, int slot)
{
    if (brain->now >= choice->held_until || slot == choice->slot)
        return false;
    const ActionDef *held = utility_action(brain, choice->slot);
    for (int i = 0; i < held->interrupter_count; i++)
        if (held->interrupted_by[i] == brain->archetype->actions[slot])
            return false;
    return true;
}

/* A tie goes to the action listed first, except that a held one has to be outscored. */
static bool beats(const Brain *brain, const Choice *choice, const Leader *leader, int slot,
                  double score)
{
    bool leader_is_held = leader->slot == choice->slot && brain->now < choice->held_until;
    return score > 0 && (score > leader->score ||
                         (score == leader->score && slot < leader->slot && !leader_is_held));
}

static void challenge(const Brain *brain, Choice *choice, int slot, GatesRead *read, Leader *leader)
{
    const Gate *closed = closed_gate(brain, choice, slot, read);
    if (closed && closed->kind == GATE_COOLDOWN)
        choice->stale_at = min_int(choice->stale_at, choice->ended[slot] + closed->cooldown);
    if (closed)
        return;
    Appraisal appraisal = best_candidate(brain, choice, slot);
    if (appraisal.open && beats(brain, choice, leader, slot, appraisal.score))
        *leader = (Leader){slot, appraisal.target, appraisal.score};
}

/* The running action leads until it is beaten, unless a gate has closed on it. */
static Leader incumbent(const Brain *brain, Choice *choice)
{
    if (choice->slot != NO_INDEX) {
        Appraisal running = utility_appraise(brain, choice, choice->slot);
        if (running.open && (running.score > 0 || brain->now < choice->held_until))
            return (Leader){choice->slot, choice->target, running.score};
        utility_end(choice, brain->now);
    }
    return (Leader){.slot = NO_INDEX};
}

bool utility_choose(const Brain *brain, Choice *choice)
{
    Leader leader = incumbent(brain, choice);
    choice->stale_at = brain->now < choice->held_until ? choice->held_until : NEVER;
    GatesRead read = {0};
    const ActionDef *actions = brain->content->actions;
    const int *listed = brain->archetype->actions;
    for (int slot = 0, count = brain->archetype->action_count; slot < count; slot++) {
        const ActionDef *action = &actions[listed[slot]];
        if (!gate_sets_meet(&action->gate_set, &read.closed) &&
            beats(brain, choice, &leader, slot, action->ceiling) && slot != choice->slot &&
            !utility_holds_off(brain, choice, slot))
            challenge(brain, choice, slot, &read, &leader);
    }

    bool begins = leader.slot != choice->slot;
    if (begins) {
        utility_end(choice, brain->now);
        choice->slot = leader.slot;
        choice->target = leader.target;
        choice->began = brain->now;
        choice->held_until = brain->now + utility_action(brain, leader.slot)->commit;
        choice->stale_at = 0;
    }
    choice->score = leader.score;
    return begins;
}

void utility_inspect(const Brain *brain, const Choice *choice, Inspection *out)
{
    text_copy(out->archetype, sizeof out->archetype, brain->archetype->name);
    out->committed_until = choice->held_until;
    out->action_count = brain->archetype->action_count;
    for (int slot = 0; slot < out->action_count; slot++) {
        Appraisal appraisal = utility_appraise(brain, choice, slot);
        InspectedAction *row = &out->actions[slot];
        *row = (InspectedAction){
            .score_milli = (int)lround(1000 * clamp_double(appraisal.score, -1e6, 1e6)),
            .chosen = slot == choice->slot,
            .held_off = utility_holds_off(brain, choice, slot),
        };
        text_copy(row->name, sizeof row->name, utility_action(brain, slot)->name);
        if (!appraisal.open)
            text_copy(row->closed_gate, sizeof row->closed_gate,
                      appraisal.closed ? appraisal.closed->text : "no target");
    }
}
