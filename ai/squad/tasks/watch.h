/* What a bot does while the others are busy: he watches the prisoners, and the doors that have not
 * been cleared. */
#pragma once

#include "ai/squad/bot.h"

/* From somewhere close to where he is. False, having done nothing, when there is nothing to watch.
 */
bool watch_keep(Bot *bot);
