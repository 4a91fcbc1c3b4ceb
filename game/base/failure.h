/* The cause of a failure, passed up in words to whoever can show it. */
#pragma once

#include <stdbool.h>

#include "game/base/units.h"

/* Why something could not be done, as safe text for the user. */
typedef struct {
    char text[400];
} Failure;

/* Always returns false, so that `return fail_with(why, ...)` reads well. */
bool fail_with(Failure *why, const char *format, ...) PRINTF_LIKE(2, 3);
