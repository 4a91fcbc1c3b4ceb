/* Actions that can never win, or that mistake the scale of an input. Each action's score
 * is bounded by taking every consideration at its least and its most, so what is reported holds for
 * any inputs. */
#include <math.h>

#include "game/content/check/check.h"
#include "game/content/curves.h"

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

/* A comparison that changes within 0 to 1 does so at one end, or at its limit. */
static bool gate_is_stuck(const Gate *gate)
{
    bool open = gate_admits(gate, 0);
    return gate_admits(gate, 1) == open && gate_admits(gate, fmin(fmax(gate->limit, 0), 1)) == open;
}

static void warn_of_gate_scale(Loader *loader, const ActionDef *action, const Gate *gate)
{
    if (gate->kind != GATE_COOLDOWN && input_is_fraction(gate->input) && gate_is_stuck(gate))
        WARN(loader, action->origin,
             "the gate '%s' never changes: %s runs from 0 to 1, so compare it with a number "
             "between those",
             gate->text, INPUT_NAMES[gate->input]);
}

/* Morale may pass 1, but a shout never works there, so 0 to 1 is a fair range for it. */
static void warn_of_range(Loader *loader, const ActionDef *action, const Consideration *each)
{
    enum { WIDEST_FOR_FRACTION = 2 }; /* a little over is a way to soften it */
    const char *input = INPUT_NAMES[each->input];
    double least = fmin(each->low, each->high), most = fmax(each->low, each->high);
    if (!each->has_range && !input_is_fraction(each->input) && each->input != INPUT_MORALE)
        WARN(loader, action->origin,
             "'%s' considers %s with no range, so all from 1 up counts the same; add one, such as "
             "'range 0 10'",
             action->name, input);
    if (input_is_fraction(each->input) && (least >= 1 || most <= 0 || most > WIDEST_FOR_FRACTION))
        WARN(loader, action->origin,
             "'%s' considers %s over 'range %g %g', but %s runs from 0 to 1; keep the range "
             "within that, or leave it out",
             action->name, input, each->low, each->high, input);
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
    const char *meant = shipped_name_near(loader, SECTION_ACTION, action->name);
    char reason[300] = "no archetype lists it; name it in the 'add_actions' of one";
    if (meant)
        text_format(reason, sizeof reason,
                    "no archetype lists it; did you mean the game's '%s', with 'patch = yes'?",
                    meant);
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

static void warn_of_interrupters(Loader *loader, const ActionDef *action)
{
    if (action->interrupter_count > 0 && action->commit == 0)
        diagnostics_warn(
            loader->reading.problems, action->origin,
            "'%s' has no 'commit', so it is never held and 'interrupted_by' does nothing",
            action->name);
}

static const Bounds *bound_scores(Loader *loader)
{
    const Content *content = loader->content;
    Bounds *curves = LOADER_SCRATCH(loader, content->curve_count, Bounds);
    Bounds *scores = LOADER_SCRATCH(loader, content->action_count, Bounds);
    for (int i = 0; i < content->curve_count; i++)
        curves[i] = curve_bounds(content->curves[i]);
    for (int i = 0; i < content->action_count; i++)
        scores[i] = score_bounds(content, curves, &content->actions[i]);
    return scores;
}

void warn_of_brains(Loader *loader)
{
    const Content *content = loader->content;
    const Bounds *scores = kinds_are_sound(loader, ANY_BRAIN) ? bound_scores(loader) : NULL;
    for (int n = 0; n < content->action_count; n++) {
        const ActionDef *action = &content->actions[n];
        if (!section_is_judged(loader, loader->of[SECTION_ACTION].sections[n]))
            continue;
        warn_of_interrupters(loader, action);
        for (int i = 0; i < action->gate_count; i++)
            warn_of_gate_scale(loader, action, &action->gates[i]);
        for (int i = 0; i < action->consideration_count; i++)
            warn_of_range(loader, action, &action->considerations[i]);
        if (!warn_of_gates(loader, action) && scores && !action_lacks_patch(loader, n))
            warn_of_action(loader, scores, n);
    }
}
