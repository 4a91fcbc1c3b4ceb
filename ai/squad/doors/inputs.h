/* The functions behind game/content/list_inputs_doors.h. A Target is a way in. */
#pragma once

#include "ai/squad/doors/decision.h"

double door_inputs_read(void *decision, InputId input, Target target);
bool door_inputs_read_target(InputId input);
