#include "ai/minds/rest.h"

/* These two are renewed on every tick for as long as they hold. */
void rest_end(Mind *mind)
{
    Rest *rest = &mind->rest;
    Knowledge *known = &mind->known;
    if (rest->passed > 0 && known->saw_own_hostage_at == rest->thought_at)
        known->saw_own_hostage_at += rest->passed;
    if (rest->passed > 0 && known->braced_until == rest->thought_at + BRACE_LASTS)
        known->braced_until += rest->passed;
    *rest = (Rest){0};
}

void rest_begin(const Agent *agent)
{
    Ticks next_glance = agent->now + GLANCE_EVERY - (agent->now + agent->id) % GLANCE_EVERY;
    agent->mind->rest =
        (Rest){.thought_at = agent->now, .until = min_int(agent->may_rest_until, next_glance)};
}
