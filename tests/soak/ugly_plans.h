/* Floor plans that no architect would draw: diagonal and double walls, one-tile rooms and
 * corridors, doors at corners and side by side, loops, pillars and sealed closets. */
#pragma once

#include "game/base/bytes.h"

/* Appends a map's text and a terminator. Whoever is in it can be reached through doors, unless
 * `walls_in` leaves a suspect in a sealed closet. */
void ugly_plan(Writer *out, uint64_t seed, bool walls_in);
