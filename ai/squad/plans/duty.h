/* Doing as he is told: a fireteam's task from its beginning to its end, and then the next from the
 * same order, plan or tactic. */
#pragma once

#include "ai/squad/bot.h"

/* His part in the task, and in the next as soon as that one ends. */
void duty_carry_on(Bot *bot);
/* Once a tick for each fireteam: finds a way out if it has stalled. */
void duty_review(Bot *leader);
