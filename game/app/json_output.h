/* What the commands that print JSON have in common. */
#pragma once

#include <jansson.h>

#include "game/base/diagnostics.h"
#include "game/match/debrief/debrief.h"

/* One line on standard output, after which the value is released. */
void json_print(json_t *value);
/* To six places. */
json_t *json_decimal(double value);
json_t *advice_json(const Debrief *debrief);
json_t *problems_json(const Diagnostics *all);
