/* The functions behind game/content/list_inputs.h. Each reads only the agent's own body and
 * knowledge. */
#pragma once

#include "ai/minds/agent.h"

/* What a distance or an age reads when there is nothing to measure, and the most it ever reads. */
enum { INPUT_FAR = 99 };

/* An officers' input reads 0. */
double inputs_read(Agent *agent, InputId input, Target target);
bool inputs_read_target(InputId input);
