#include "game/match/plot/plot.h"

#include "game/match/plot/parts.h"
#include "game/sim/event_pattern.h"

/* A step logs an event or so, and the log must keep its room for rolls. */
enum { STEPS_A_TICK = 256 };

void plot_reseed(Plot *plot, const PlotDef *def, uint64_t seed)
{
    for (int i = 0; i < def->when_count; i++)
        plot->whens[i].dice = rng_stream(seed, NOBODY + 1 + i, STREAM_MAP);
}

void plot_start(Plot *plot, const PlotDef *def, uint64_t seed)
{
    *plot = (Plot){.remembered = def->remembered, .steps_left = STEPS_A_TICK};
    for (int i = 0; i < def->when_count; i++)
        plot->whens[i].due = NEVER;
    plot_reseed(plot, def, seed);
}

static void answer(Match *match, Flood *flood, int from, const WhenDef *fired);

/* With no `flood` the world is left unsettled, and nothing more fires. */
static void settle_and_answer(Match *match, Flood *flood, int from, const WhenDef *fired)
{
    outlook_update(match);
    if (flood && !match_is_over(match))
        world_settle(&match->world, &match->log, flood);
    answer(match, flood, from, fired);
}

static void fire(Match *match, Flood *flood, int index)
{
    const WhenDef *when = &plot_def(match)->whens[index];
    WhenState *state = &match->plot.whens[index];
    int from = match->log.count;
    state->fired++;
    match->plot.steps_left -= 1 + when->step_count;
    events_add(&match->log, (Event){EVENT_WHEN, .when.name = when->name});
    for (const PlotStep *step = when->steps; step < when->steps + when->step_count; step++)
        if (!match_is_over(match) || step->verb == VERB_REMEMBER)
            step_perform(match, index, step);
    state->firing = true;
    settle_and_answer(match, flood, from, when);
    state->firing = false;
}

static Ticks next_wait(const WhenDef *when, const WhenState *state)
{
    return max_int(when->is_clock, when->after + state->postponed);
}

static void begin_wait(const World *world, const WhenDef *when, WhenState *state)
{
    state->due = world->tick + next_wait(when, state);
    state->postponed = 0;
}

static void fire_if_due(Match *match, Flood *flood, int index)
{
    const WhenDef *when = &plot_def(match)->whens[index];
    WhenState *state = &match->plot.whens[index];
    if (state->due > match->world.tick || match->plot.steps_left <= 0)
        return;
    state->due = NEVER;
    bool holds = conditions_hold(match, when, 0);
    if (when->is_clock)
        begin_wait(&match->world, when, state);
    if (!holds)
        return;
    state->spent = !when->repeats;
    if (rng_chance(&state->dice, when->chance))
        fire(match, flood, index);
}

static bool is_started_by(const Match *match, const WhenDef *when, const Event *event)
{
    for (int i = 0; i < when->on_count; i++)
        if (event_matches(&match->world, &when->on[i], event))
            return conditions_hold(match, when, when->first_while);
    return false;
}

/* `listeners` are all that it could start. */
static void hear(Match *match, Flood *flood, const Event *event, WhenList listeners)
{
    const PlotDef *def = plot_def(match);
    if (event->kind == EVENT_ARRIVED)
        steps_note_arrival(match, event->who);
    for (int nth = 0; nth < listeners.count; nth++) {
        int i = listeners.indices[nth];
        WhenState *state = &match->plot.whens[i];
        bool loops = state->firing && next_wait(&def->whens[i], state) == 0;
        if (state->spent || state->due != NEVER || loops ||
            !is_started_by(match, &def->whens[i], event))
            continue;
        begin_wait(&match->world, &def->whens[i], state);
        if (flood || match_is_over(match))
            fire_if_due(match, flood, i);
    }
}

/* `fired` is the one whose firing these are, or NULL. Those that another firing adds meanwhile have
 * been answered by it. */
static void answer(Match *match, Flood *flood, int from, const WhenDef *fired)
{
    for (int i = from, end = match->log.count; i < end; i++) {
        const Event *event = &match->log.events[i];
        hear(match, flood, event,
             fired && event->kind == EVENT_WHEN ? fired->followers
                                                : plot_def(match)->listeners[event->kind]);
    }
}

void plot_advance(Match *match, Flood *flood)
{
    match->plot.steps_left = STEPS_A_TICK;
    for (int i = 0; i < plot_def(match)->when_count; i++)
        fire_if_due(match, flood, i);
    match->plot.events_heard = match->log.count;
}

/* A clock has no event to start it again, so it starts whenever it may. */
static void follow_whiles(Match *match)
{
    const PlotDef *def = plot_def(match);
    for (int i = 0; i < def->when_count; i++) {
        const WhenDef *when = &def->whens[i];
        WhenState *state = &match->plot.whens[i];
        if (state->spent || (state->due == NEVER && !when->is_clock))
            continue;
        if (!conditions_hold(match, when, when->first_while))
            state->due = NEVER;
        else if (state->due == NEVER)
            begin_wait(&match->world, when, state);
    }
}

void plot_answer(Match *match, Flood *flood)
{
    if (plot_def(match)->when_count == 0)
        return;
    answer(match, flood, match->plot.events_heard, NULL);
    int from = match->log.count;
    if (steps_see_off(match))
        settle_and_answer(match, flood, from, NULL);
    follow_whiles(match);
    outlook_update(match);
    match->plot.events_heard = match->log.count;
}

void plot_overhear(Match *match)
{
    if (plot_def(match)->when_count == 0)
        return;
    answer(match, NULL, match->plot.events_heard, NULL);
    outlook_update(match);
    match->plot.events_heard = 0;
}

void plot_conclude(Match *match, const Event *end)
{
    match->plot.steps_left = STEPS_A_TICK;
    hear(match, NULL, end, plot_def(match)->listeners[end->kind]);
}
