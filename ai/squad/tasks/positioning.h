/* The tasks that are about where to be: following, holding, moving, covering and searching. */
#pragma once

#include "ai/squad/tasks/task.h"

Progress positioning_follow(Bot *bot);
Progress positioning_hold(Bot *bot);
Progress positioning_await(Bot *bot);
Progress positioning_move(Bot *bot);
Progress positioning_cover(Bot *bot);
Progress positioning_search(Bot *bot);
