/* Learning of a room, or softening it, without going in: a mirror, an ear or the marksman's scope;
 * a knock, a call or gas. */
#pragma once

#include "ai/squad/tasks/task.h"

Progress probe_run(Bot *bot);
