/* Which events a plot's own steps bring about, as far as that can be told before play. */
#pragma once

#include "game/content/map_defs.h"

/* The most that there could ever be of them; or many, if a plot can bring them in again. */
int people_most(const MapDef *map, People people);
/* Whether nothing but a plot makes such an event. */
bool event_takes_a_plot(EventKind kind);
/* Whether the step that makes such an event makes it at once, whatever anyone else does. */
bool event_is_certain(EventKind kind);
/* Whether its firing, or one of its steps, could make an event that fits. */
bool when_may_cause(const MapDef *map, const WhenDef *when, const EventPattern *pattern);
/* Whether any step has that verb, and that objective, [when] or flag. */
bool plot_has_step(const PlotDef *plot, Verb verb, int index);
/* Whether a step opens or unlocks the door on that tile. */
bool plot_unlocks(const MapDef *map, Point door);
