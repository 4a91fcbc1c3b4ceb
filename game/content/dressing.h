/* How a map looks where its author has not said: floors and furniture are chosen by the words in
 * the names of its rooms. No rule reads any of this. */
#pragma once

#include "game/content/content.h"

/* Fills two grids of the map's size, row by row, with an index + 1 into Content.surfaces, or 0.
 * Returns the same for what lies round the map. */
int dressing_choose(const Content *content, uint8_t *floor_at, uint8_t *furniture_at);
