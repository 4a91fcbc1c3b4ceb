#include "game/sim/noise.h"

const char *const NOISE_NAMES[NOISE_KIND_COUNT] = {
    "footsteps", "a door",   "a voice", "a shout", "a reload", "a shot", "an impact",
    "a charge",  "a bounce", "a blast", "a fall",  "an alarm", "a knock"};

const char *const GAIT_NAMES[PACE_COUNT] = {"walking", "sneaking", "running"};
