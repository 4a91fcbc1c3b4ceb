/* The times and distances that inputs are made of. Only inputs.c includes it. */
#pragma once

#include <math.h>

#include "ai/minds/agent.h"

/* The senses say when knowledge changes. An input that changes with the clock has to say so itself,
 * through `inputs_hold_until`; these helpers do. */

static inline bool is_within(Agent *agent, Ticks moment, Ticks span)
{
    if (agent->now >= moment + span)
        return false;
    agent->inputs_hold_until = min_int(agent->inputs_hold_until, moment + span);
    return true;
}

static inline bool is_recent(Agent *agent, Ticks moment)
{
    return is_within(agent, moment, agent->tuning->senses_recent);
}

static inline double seconds_since(Agent *agent, InputId input, Ticks moment)
{
    if (agent->now - moment >= SECONDS(INPUT_FAR))
        return INPUT_FAR;
    double seconds = ticks_to_seconds(agent->now - moment);
    if (seconds <= agent->content->input_horizons[input])
        agent->inputs_hold_until = agent->now + 1;
    return seconds;
}

static inline double whole_seconds_since(Agent *agent, Ticks moment)
{
    int seconds = (agent->now - moment) / TICKS_PER_SECOND;
    if (seconds < INPUT_FAR)
        agent->inputs_hold_until = min_int(agent->inputs_hold_until, moment + SECONDS(seconds + 1));
    return min_int(seconds, INPUT_FAR);
}

static inline double metres_between(Point a, Point b)
{
    return point_is_somewhere(a) && point_is_somewhere(b) ? fmin(distance_m(a, b), INPUT_FAR)
                                                          : INPUT_FAR;
}

static inline double metres_to(const Agent *agent, Point place)
{
    return metres_between(agent->self->at, place);
}

static inline Point place_of(const Agent *agent, Target target)
{
    const Sighting *officer = agent_sighting(agent, target.person);
    return officer ? officer->at : target.at;
}
