/* What a plot still has in store, as far as that bears on how the mission may end. */
#include "game/match/plot/parts.h"
#include "game/match/plot/plot.h"
#include "game/sim/staging.h"

/* One that repeats could be pending for ever. */
static bool is_on_its_way(const Match *match, int when)
{
    return match->plot.whens[when].due != NEVER && !plot_def(match)->whens[when].repeats;
}

static bool is_a_hidden_task(const World *world, int objective)
{
    return world->objectives[objective].hidden && !world->objectives[objective].optional;
}

static bool reveals_a_task(const World *world, const WhenDef *when)
{
    for (const PlotStep *step = when->steps; step < when->steps + when->step_count; step++)
        if (step->verb == VERB_REVEAL && is_a_hidden_task(world, step->with.index))
            return true;
    return false;
}

/* It, or one that it sets off, as things stand. Each is `tried` only once. */
static bool leads_to_a_task(const Match *match, int index, bool tried[MAX_WHENS])
{
    const WhenDef *when = &plot_def(match)->whens[index];
    if (tried[index] || match->plot.whens[index].spent)
        return false;
    tried[index] = true;
    if (!conditions_hold(match, when, 0))
        return false;
    bool leads = reveals_a_task(&match->world, when);
    for (int i = 0; !leads && i < when->followers.count; i++)
        leads = leads_to_a_task(match, when->followers.indices[i], tried);
    return leads;
}

static bool task_is_coming(const Match *match)
{
    bool any_hidden = false;
    for (int i = 0; i < match->world.content->map.objective_count; i++)
        any_hidden = any_hidden || is_a_hidden_task(&match->world, i);
    if (!any_hidden)
        return false;
    bool tried[MAX_WHENS] = {false};
    for (int i = 0; i < plot_def(match)->when_count; i++)
        if (is_on_its_way(match, i) && leads_to_a_task(match, i, tried))
            return true;
    return false;
}

void outlook_update(Match *match)
{
    const PlotDef *def = plot_def(match);
    PlotOutlook outlook = {.deadline = NEVER, .task_coming = task_is_coming(match)};
    for (int i = 0; i < def->when_count; i++)
        if (def->whens[i].countdown[0])
            outlook.deadline = min_int(outlook.deadline, match->plot.whens[i].due);
    staging_set_outlook(&match->world, outlook);
}

bool plot_is_pending(const Match *match)
{
    for (int i = 0; i < plot_def(match)->when_count; i++)
        if (is_on_its_way(match, i))
            return true;
    return match->world.outlook.deadline != NEVER;
}
