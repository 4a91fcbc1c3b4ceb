/* What it takes to run a recorded match again: its files, its set-up and its inputs. */
#pragma once

#include "game/match/recording/recording.h"

typedef struct {
    Content *content;
    MatchSetup setup;
    Reader inputs; /* the recording's entries from there on, for script_next_input */
} Script;

/* For a zeroed one. `entries` follow the recording's opening, and must outlive it. */
bool script_load(Script *script, Reader entries, const char *map_id, Failure *why);
void script_free(Script *script);
/* Takes the next input off `rest`, unless there is none that came by the end of tick `by`. */
bool script_next_input(Reader *rest, Ticks by, Ticks *tick, MatchInput *input);
