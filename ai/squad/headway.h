/* The one measure of whether a fireteam is getting anywhere.
 *
 * A gain is anything that brings the mission nearer its end: ground seen for the first time, a door
 * dealt with, someone found, hurt, secured or freed, or an object made safe. Between gains, a
 * fireteam makes headway only by seeing or standing on a tile anew. There are only so many of each,
 * so whatever goes round in circles comes to a stall, however busy it looks. */
#pragma once

#include "ai/squad/state.h"

/* For a new order or step, or after a wait that it was told to make. */
void headway_restart(Headway *headway, const SquadSenses *senses);
/* Once a tick. True when it has stalled, after which it is measured afresh. */
bool headway_has_stalled(Squad *squad, const SquadSenses *senses, Fireteam *fireteam);
