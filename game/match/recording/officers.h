/* Each officer's line, from a recording of any age. */
#pragma once

#include "game/match/recording/replay.h"

/* In Deeds.rolls_caused, when the recording cannot tell. */
enum { DEEDS_UNKNOWN = -1 };

/* Those of its debrief; else of the mission run again; else what its Views and Notices show. It
 * leaves the replay at its end. Returns how many. */
int replay_list_officers(Replay *replay, OfficerLine lines[MAX_OFFICERS]);
