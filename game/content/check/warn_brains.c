/* Actions that can never win, or that mistake a name or the scale of an input. Each action's score
 * is bounded by taking every consideration at its least and its most, so what is reported holds for
 * any inputs. */
#include <math.h>

#include "game/content/curves.h"
#include "game/content/load/loader.h"

typedef struct {
    double low, high;
} Bounds;

static Bounds widen(Bounds bounds, double value)
{
    return (Bounds){fmin(bounds.low, value), fmax(bounds.high, value)};
}

static Bounds bounds_times(Bounds a, Bounds b)
{
    Bounds result = widen((Bounds){a.low * b.low, a.low * b.low}, a.low * b.high);
    return widen(widen(result, a.high * b.low), a.high * b.high);
}

/* A formula is sampled, and so a very narrow spike in one can be missed. */
static Bounds curve_bounds(const CurveDef *curve)
{
    enum { SAMPLES = 200 };
    if (curve->function)
        return (Bounds){0, 1};
    Bounds bounds = widen((Bounds){1, 0}, curve_value(curve, 1));
    for (int i = 0; i < (curve->formula ? SAMPLES : 1); i++)
        bounds = widen(bounds, curve_value(curve, (double)i / SAMPLES));
    for (int i = 0; i < curve->point_count; i++)
        bounds = widen(bounds, curve_value(curve, curve->points[i].x));
    return bounds;
}

static Bounds work_in(Bounds total, Method method, Bounds value)
{
    static const double LEAST_DIVISOR = 0.01;
    if (method == METHOD_ADD)
        return (Bounds){total.low + value.low, total.high + value.high};
    if (method == METHOD_SUBTRACT)
        return (Bounds){total.low - value.high, total.high - value.low};
    if (method == METHOD_DIVIDE)
        value = (Bounds){1 / fmax(value.high, LEAST_DIVISOR), 1 / fmax(value.low, LEAST_DIVISOR)};
    return bounds_times(total, value);
}

static Bounds score_bounds(const Content *content, const Bounds *curves, const ActionDef *action)
{
    Bounds total = {action->base, action->base};
    for (int i = 0; i < action->consideration_count; i++) {
        const Consideration *consideration = &action->considerations[i];
        int curve = 0;
        while (content->curves[curve] != consideration->curve)
            curve++;
        Bounds weight = {consideration->weight, consideration->weight};
        total = work_in(total, consideration->method, bounds_times(curves[curve], weight));
    }
    return bounds_times(total, (Bounds){action->weight, action->weight});
}

/* The values of its input that open a gate: between `bounds`, or else outside them. */
static Bounds opening(const Gate *gate, bool *inside)
{
    double limit = gate->kind == GATE_YES || gate->kind == GATE_NO ? 0 : gate->limit;
    *inside = gate->kind != GATE_YES && gate->kind != GATE_UNEQUAL;
    switch (gate->kind) {
    case GATE_BELOW:
    case GATE_AT_MOST:
        return (Bounds){-INFINITY, gate->kind == GATE_BELOW ? nextafter(limit, -INFINITY) : limit};
    case GATE_ABOVE:
    case GATE_AT_LEAST:
        return (Bounds){gate->kind == GATE_ABOVE ? nextafter(limit, INFINITY) : limit, INFINITY};
    default:
        return (Bounds){limit, limit};
    }
}

static bool gates_exclude(const Gate *a, const Gate *b)
{
    if (a->kind == GATE_COOLDOWN || b->kind == GATE_COOLDOWN || a->input != b->input)
        return false;
    bool a_inside, b_inside;
    Bounds first = opening(a, &a_inside), second = opening(b, &b_inside);
    if (a_inside && b_inside)
        return fmax(first.low, second.low) > fmin(first.high, second.high);
    return a_inside != b_inside && first.low == second.low && first.high == second.high;
}

static bool warn_of_gates(Loader *loader, const ActionDef *action)
{
    for (const Gate *a = action->gates; a < action->gates + action->gate_count; a++)
        for (const Gate *b = action->gates; b < a; b++)
            if (gates_exclude(a, b)) {
                diagnostics_warn(loader->reading.problems, action->origin,
                                 "the action '%s' can never win: its gates '%s' and '%s' are never "
                                 "open together",
                                 action->name, b->text, a->text);
                return true;
            }
    return false;
}

/* Morale may pass 1, but a shout never works there, so 0 to 1 is a fair range for it. */
static void warn_of_scales(Loader *loader, const ActionDef *action)
{
    for (int i = 0; i < action->gate_count; i++) {
        const Gate *gate = &action->gates[i];
        if (gate->kind != GATE_COOLDOWN && input_is_fraction(gate->input) &&
            (gate->limit < 0 || gate->limit > 1))
            diagnostics_warn(loader->reading.problems, action->origin,
                             "the gate '%s' never changes: %s runs from 0 to 1", gate->text,
                             INPUT_NAMES[gate->input]);
    }
    for (int i = 0; i < action->consideration_count; i++) {
        const Consideration *each = &action->considerations[i];
        if (!each->has_range && !input_is_fraction(each->input) && each->input != INPUT_MORALE)
            diagnostics_warn(loader->reading.problems, action->origin,
                             "'%s' considers %s with no range, so all from 1 up counts the same; "
                             "add one, such as 'range 0 10'",
                             action->name, INPUT_NAMES[each->input]);
    }
}

static bool interrupts(const ActionDef *held, int action)
{
    for (int i = 0; held->commit > 0 && i < held->interrupter_count; i++)
        if (held->interrupted_by[i] == action)
            return true;
    return false;
}

/* An action with no gate that always outscores the one at that position, or NO_INDEX. */
static int find_better(const Content *content, const Bounds *scores, const ArchetypeDef *archetype,
                       int position)
{
    int action = archetype->actions[position], better = NO_INDEX;
    for (int i = 0; i < archetype->action_count; i++) {
        int other = archetype->actions[i];
        bool outscores = scores[other].low > scores[action].high ||
                         (i < position && scores[other].low == scores[action].high);
        if (!outscores && interrupts(&content->actions[other], action))
            return NO_INDEX;
        if (outscores && content->actions[other].gate_count == 0)
            better = other;
    }
    return better;
}

static void warn_of_action(Loader *loader, const Bounds *scores, int index)
{
    const Content *content = loader->content;
    const ActionDef *action = &content->actions[index];
    char reason[300] = "no archetype lists it";
    for (int i = 0; i < content->archetype_count && scores[index].high > 0; i++) {
        const ArchetypeDef *archetype = &content->archetypes[i];
        for (int position = 0; position < archetype->action_count; position++) {
            if (archetype->actions[position] != index)
                continue;
            int better = find_better(content, scores, archetype, position);
            if (better == NO_INDEX)
                return;
            text_format(reason, sizeof reason,
                        "it scores at most %.3g, and '%s' has no gate and scores at least %.3g",
                        scores[index].high, content->actions[better].name, scores[better].low);
        }
    }
    diagnostics_warn(loader->reading.problems, action->origin, "the action '%s' can never win: %s",
                     action->name, scores[index].high > 0 ? reason : "its score is never above 0");
}

/* The first archetype from config that someone on the map may have, with that action; or NULL. */
static const ArchetypeDef *find_shipped_user(const Loader *loader, int action)
{
    for (int n = 0; n < loader->map->person_count; n++) {
        const PersonDef *person = &loader->map->people[n];
        for (int i = 0; i < person->archetype_count; i++) {
            int index = person->archetypes[i].archetype;
            const ArchetypeDef *archetype = &loader->content->archetypes[index];
            bool shipped =
                loader->of[SECTION_ARCHETYPE].sections[index]->layer < loader->first_map_layer;
            for (int slot = 0; shipped && slot < archetype->action_count; slot++)
                if (archetype->actions[slot] == action)
                    return archetype;
        }
    }
    return NULL;
}

/* To replace a shipped action is fair. But an author who also gives it to an archetype of his own
 * most likely took the name to be free. */
static void warn_of_taken_name(Loader *loader, int index)
{
    const ActionDef *action = &loader->content->actions[index];
    if (!loader->of[SECTION_ACTION].sections[index]->replaced || !loader->listed_by_map[index])
        return;
    const ArchetypeDef *user = find_shipped_user(loader, index);
    if (user)
        diagnostics_warn(loader->reading.problems, action->origin,
                         "the game has an action called '%s', so this one changes the archetype "
                         "'%s' too; rename it to leave that alone",
                         action->name, user->name);
}

static void warn_of_interrupters(Loader *loader, const ActionDef *action)
{
    if (action->interrupter_count > 0 && action->commit == 0)
        diagnostics_warn(
            loader->reading.problems, action->origin,
            "'%s' has no 'commit', so it is never held and 'interrupted_by' does nothing",
            action->name);
}

void warn_of_brains(Loader *loader)
{
    const Content *content = loader->content;
    Bounds *curves = LOADER_SCRATCH(loader, content->curve_count, Bounds);
    Bounds *scores = LOADER_SCRATCH(loader, content->action_count, Bounds);
    for (int i = 0; i < content->curve_count; i++)
        curves[i] = curve_bounds(content->curves[i]);
    for (int i = 0; i < content->action_count; i++)
        scores[i] = score_bounds(content, curves, &content->actions[i]);
    /* A map answers only for its own actions. */
    for (int i = 0; i < content->action_count; i++) {
        if (loader->map_path &&
            !section_is_from_map(loader, loader->of[SECTION_ACTION].sections[i]))
            continue;
        warn_of_taken_name(loader, i);
        warn_of_interrupters(loader, &content->actions[i]);
        warn_of_scales(loader, &content->actions[i]);
        if (!warn_of_gates(loader, &content->actions[i]))
            warn_of_action(loader, scores, i);
    }
}
