/* How a yes or no is written, in an action's `gate` and a plot's `if`: `SUBJECT`, `not SUBJECT` or
 * `SUBJECT < LIMIT`. */
#pragma once

#include "game/content/brain_defs.h"
#include "game/content/ini/values.h"

/* Whether it tries to say two things, with `and`, `or` or the like. */
bool gates_are_joined(const Value *value);
/* Sets the gate's kind. `limit` is set only for a comparison. */
bool gate_split(const Value *value, Gate *gate, Value *subject, Value *limit);
/* A number, a time, or yes or no. */
bool gate_read_limit(const Value *limit, Gate *gate);
/* A number or, since an input may count seconds, a time. */
bool read_amount(const Value *value, double *out);
