/* The mission of a day. The date and the shipped config alone settle it, so no server is needed. */
#pragma once

#include "game/base/paths.h"
#include "game/match/daily/day.h"

#define DAILY_MAP_ID "daily"

typedef struct {
    uint64_t seed; /* of both the building and the dice */
    Writer map;    /* as INI text, terminated */
} DailyMission;

/* The first of that day's buildings that a team of bots can win. For a zeroed one, whose `map` is
 * to be freed either way. */
bool daily_mission_make(DailyMission *mission, const Paths *paths, Day day, Failure *why);
