/* A recording of a move, played out by bots. */
#pragma once

#include "game/match/recording/script.h"

/* Appends one that goes as the script does up to `from`. `dice` of 0 keeps the mission's own. True
 * if it is won. */
bool example_record(const Script *script, Ticks from, Tactic tactic, DoorMove move, uint64_t dice,
                    Writer *recording);
