/* What a plot still has in store, as far as that bears on how the mission may end. */
#include "game/match/plot/parts.h"
#include "game/match/plot/plot.h"
#include "game/sim/staging.h"

/* One that repeats could be pending for ever. */
static bool is_on_its_way(const Match *match, int when)
{
    return match->plot.whens[when].due != NEVER && !plot_def(match)->whens[when].repeats;
}

static bool reveals_a_task(const World *world, const WhenDef *when)
{
    for (const PlotStep *step = when->steps; step < when->steps + when->step_count; step++)
        if (step->verb == VERB_REVEAL && world->objectives[step->with.index].hidden &&
            !world->objectives[step->with.index].optional)
            return true;
    return false;
}

/* It, or one that it sets off, as things stand. `tried` keeps this out of loops. */
static bool leads_to_a_task(const Match *match, int index, bool tried[MAX_WHENS])
{
    const WhenDef *when = &plot_def(match)->whens[index];
    if (tried[index] || match->plot.whens[index].spent)
        return false;
    tried[index] = true;
    bool leads = reveals_a_task(&match->world, when);
    for (int i = 0; !leads && i < when->follower_count; i++)
        leads = leads_to_a_task(match, when->followers[i], tried);
    return leads && conditions_hold(match, when, 0);
}

void outlook_update(Match *match)
{
    const PlotDef *def = plot_def(match);
    PlotOutlook outlook = {.deadline = NEVER};
    for (int i = 0; i < def->when_count; i++) {
        if (def->whens[i].countdown[0])
            outlook.deadline = min_int(outlook.deadline, match->plot.whens[i].due);
        if (!outlook.task_coming && is_on_its_way(match, i))
            outlook.task_coming = leads_to_a_task(match, i, (bool[MAX_WHENS]){false});
    }
    staging_set_outlook(&match->world, outlook);
}

bool plot_is_pending(const Match *match)
{
    for (int i = 0; i < plot_def(match)->when_count; i++)
        if (is_on_its_way(match, i))
            return true;
    return match->world.outlook.deadline != NEVER;
}
