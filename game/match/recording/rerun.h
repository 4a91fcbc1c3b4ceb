/* Runs a recorded match again as a Mission, with its Views and a recording of its own. */
#pragma once

#include "game/match/mission.h"
#include "game/match/recording/script.h"

/* Start it zeroed. Whoever made it frees the mission. */
typedef struct {
    Mission *mission;
    Reader rest; /* the inputs that have not been fed to it */
} Rerun;

/* Brings `mission` to where it stood at the end of that tick. The script must be the same in every
 * call. */
void rerun_to(Rerun *rerun, const Script *script, Ticks tick, Workspace *work);
