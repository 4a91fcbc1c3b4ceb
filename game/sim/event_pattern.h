/* Whether an Event is the one that a map's `on` describes. */
#pragma once

#include "game/sim/event.h"
#include "game/sim/world_handle.h"

bool event_matches(const World *world, const EventPattern *pattern, const Event *event);
