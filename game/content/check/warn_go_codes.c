/* Go-codes that leave a team waiting, or that nobody waits for. A player can give and hear the
 * standard ones, so a plan need not have both ends of those. */
#include "game/content/check/check.h"

/* The first step of that kind for the code, from that one on; or NULL. */
static const StepDef *find_step(const PlanDef *plan, StepKind kind, int code, int from)
{
    for (int i = from; i < plan->step_count; i++)
        if (plan->steps[i].kind == kind && plan->steps[i].code == code)
            return &plan->steps[i];
    return NULL;
}

static bool is_unanswered(const PlanDef *plan, const StepDef *step, StepKind kind)
{
    StepKind answer = kind == STEP_AWAIT ? STEP_SIGNAL : STEP_AWAIT;
    bool for_marksman = kind == STEP_SIGNAL && find_step(plan, STEP_MARKSMAN, step->code, 0);
    return step->kind == kind && !find_step(plan, answer, step->code, 0) && !for_marksman;
}

/* Of the steps of that kind which have no answer, the one whose code is most like this; or NULL. */
static const StepDef *find_unanswered(const MapDef *map, const PlanDef *plan, StepKind kind,
                                      int code)
{
    Suggestion suggestion = {.word = map->go_codes[code]};
    const StepDef *found = NULL;
    for (const StepDef *step = plan->steps; step < plan->steps + plan->step_count; step++) {
        if (!is_unanswered(plan, step, kind))
            continue;
        const char *best = suggestion.best;
        suggestion_offer(&suggestion, map->go_codes[step->code]);
        found = !found || suggestion.best != best ? step : found;
    }
    return found;
}

static void warn_of_await(Loader *loader, const PlanDef *plan, const StepDef *step)
{
    const MapDef *map = loader->map;
    const StepDef *stray = find_unanswered(map, plan, STEP_SIGNAL, step->code);
    bool for_players = step->code < STANDARD_GO_CODES;
    if (stray && !(for_players && stray->code < STANDARD_GO_CODES && stray->team != TEAM_LEAD))
        WARN(loader, step->origin,
             "no step signals the go-code '%s', and none awaits the '%s' of line %d; give both "
             "steps the same one",
             map->go_codes[step->code], map->go_codes[stray->code], stray->origin.line);
    else if (!for_players)
        WARN(loader, step->origin,
             "the step '%s' cannot be done: no step signals that go-code; add 'signal %s' to "
             "another team's, or await one that a player can give, such as alpha",
             step->text, map->go_codes[step->code]);
}

static bool has_hint_on_signal(const MapDef *map)
{
    for (int i = 0; i < map->hint_count; i++)
        if (map->hints[i].on.kind == EVENT_SIGNAL)
            return true;
    return false;
}

/* Red or blue may be telling a player to go. Where an await lacks its signal too, that is told. */
static void warn_of_signal(Loader *loader, const PlanDef *plan, const StepDef *step)
{
    const MapDef *map = loader->map;
    bool is_cue =
        step->code < STANDARD_GO_CODES && (step->team != TEAM_LEAD || has_hint_on_signal(map));
    if (!is_cue && map->plot.listeners[EVENT_SIGNAL].count == 0 &&
        !find_unanswered(map, plan, STEP_AWAIT, step->code))
        WARN(loader, step->origin,
             "no step awaits the go-code '%s'; add 'await %s' to another team's, or drop this one",
             map->go_codes[step->code], map->go_codes[step->code]);
}

/* The teams go as far as they can. Each may use every signal once, whenever it was given. */
typedef struct {
    const PlanDef *plan;
    int next[TEAM_COUNT];
    int given[MAX_GO_CODES], used[TEAM_COUNT][MAX_GO_CODES];
} Rehearsal;

static bool is_still_to_be_given(const Rehearsal *rehearsal, int code)
{
    const PlanDef *plan = rehearsal->plan;
    for (int i = 0; i < plan->step_count; i++)
        if (plan->steps[i].kind == STEP_SIGNAL && plan->steps[i].code == code &&
            i >= rehearsal->next[plan->steps[i].team])
            return true;
    return false;
}

static bool may_go_on(Rehearsal *rehearsal, const StepDef *step)
{
    int *used = &rehearsal->used[step->team][step->code];
    if (*used < rehearsal->given[step->code]) {
        ++*used;
        return true;
    }
    bool left_to_players =
        step->code < STANDARD_GO_CODES && !is_still_to_be_given(rehearsal, step->code);
    return left_to_players || is_unanswered(rehearsal->plan, step, STEP_AWAIT);
}

static bool advance(Rehearsal *rehearsal, Team team)
{
    int *next = &rehearsal->next[team], began = *next;
    for (; *next < rehearsal->plan->step_count; ++*next) {
        const StepDef *step = &rehearsal->plan->steps[*next];
        if (step->team == team && step->kind == STEP_AWAIT && !may_go_on(rehearsal, step))
            break;
        if (step->team == team && step->kind == STEP_SIGNAL)
            rehearsal->given[step->code]++;
    }
    return *next > began;
}

static void warn_of_deadlock(Loader *loader, const PlanDef *plan)
{
    Rehearsal rehearsal = {.plan = plan};
    while (advance(&rehearsal, TEAM_LEAD) || advance(&rehearsal, TEAM_RED) ||
           advance(&rehearsal, TEAM_BLUE))
        continue;
    int first = plan->step_count;
    for (int team = 0; team < TEAM_COUNT; team++)
        first = min_int(first, rehearsal.next[team]);
    if (first == plan->step_count)
        return;
    const StepDef *stuck = &plan->steps[first];
    WARN(loader, stuck->origin, "the step '%s' waits in vain: %s", stuck->text,
         is_still_to_be_given(&rehearsal, stuck->code)
             ? "its signal comes after an await that never ends; move the signal before that"
             : "this team has used up every signal of that go-code; signal it once more");
}

void warn_of_go_codes(Loader *loader, const PlanDef *plan)
{
    for (const StepDef *step = plan->steps; step < plan->steps + plan->step_count; step++)
        if (is_unanswered(plan, step, STEP_AWAIT))
            warn_of_await(loader, plan, step);
        else if (is_unanswered(plan, step, STEP_SIGNAL))
            warn_of_signal(loader, plan, step);
    warn_of_deadlock(loader, plan);
}
