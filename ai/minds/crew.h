/* A suspect's idea of how things stand with his crew: calm, uneasy, alarmed or under siege. It
 * rises by signs that he perceives himself, by what he is told, and with time; and never falls. */
#pragma once

#include "ai/minds/agent.h"

/* Of a `crew_alert` event. */
#define CAUSE_TORCH "a torch"

void crew_start(CrewBeliefs *crew);
/* These do nothing for a hostage or a civilian. `at` is where the trouble seems to be. */
void crew_note(Agent *agent, Sign sign, Point at);
/* The same for a noise or the like, which he meets as a calm man would if it is the first. */
void crew_hear(Agent *agent, Sign sign, Point at);
void crew_learn(Agent *agent, const Call *call);
/* Unless it is that high already. */
void crew_rise_to(Agent *agent, CrewAlert level, const char *cause);
void crew_pass_time(Agent *agent);
/* The alert that he acts on. */
CrewAlert crew_wariness(const Agent *agent);
/* Whether that sign counts for anything at all. */
bool crew_heeds(const Agent *agent, Sign sign);
