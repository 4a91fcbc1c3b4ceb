/* A map's hints, each shown once. For match.c alone. */
#pragma once

#include "game/match/match.h"

/* Logs those that the officers' places, or the events so far in the log, call for. */
void hints_give(Match *match);
