/* Runs a recorded match again from its files, seed and inputs. */
#pragma once

#include "game/match/mission.h"

/* Start it zeroed. */
typedef struct {
    Content *content;
    MatchSetup setup;
    Mission *mission;
    Reader rest; /* the entries that have not been fed to it */
} Rerun;

/* Brings `mission` to where it stood at the end of that tick. `entries` follow the recording's
 * opening, and must be the same in every call. */
bool rerun_to(Rerun *rerun, Reader entries, const char *map_id, Ticks tick, Workspace *work,
              Failure *why);
void rerun_free(Rerun *rerun);
