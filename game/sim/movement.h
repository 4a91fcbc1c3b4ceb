/* Steps over a Terrain. The server moves people with these, and the client predicts
 * with the same. */
#pragma once

#include "game/content/content.h"
#include "game/content/tuning.h"
#include "game/sim/command.h"
#include "game/terrain/terrain.h"

/* Why the terrain stops this step, if it does. People are not considered. */
Refusal step_check(const Terrain *terrain, Point from, Dir dir);
/* The wait after that step. `straight` is the wait after a straight one on plain floor. */
Ticks step_ticks(const Terrain *terrain, Point from, Dir dir, Ticks straight);
/* The `straight` of a pace. */
Ticks pace_ticks(const Tuning *tuning, Pace pace);
int pace_noise_m(const Tuning *tuning, Pace pace);
/* How far a step onto that tile carries, on the floor that the map gives it. */
int step_noise_m(const Content *content, Point at, Pace pace);
