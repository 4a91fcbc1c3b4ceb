/* A limit on the time for which no key is pressed, with a warning before it runs out. */
#pragma once

#include "game/ui/canvas.h"

/* Zeroed, there is no limit. */
typedef struct {
    int64_t limit_ms;
    int64_t last_key_ms;
} IdleLimit;

IdleLimit idle_limit(int seconds);
/* Starts the time again. Returns whether the warning was up, which is then all that the key is for.
 */
bool idle_note_key(IdleLimit *idle);
bool idle_has_run_out(const IdleLimit *idle);
/* Draws the warning, if it is time for it. Returns the milliseconds until that would change. */
int idle_draw(const IdleLimit *idle, Canvas canvas);
