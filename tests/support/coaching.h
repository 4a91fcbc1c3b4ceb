/* Missions that are played for the coach to review. */
#pragma once

#include "game/match/coach/review.h"

/* Each plays it to its end, and leaves the coach with the work still to do. `signalled` gets the
 * tick of the plan's first `signal`, and may be NULL. */
Coach *coaching_plan(const Content *content, const char *plan, uint64_t seed, Ticks *signalled);
Coach *coaching_bots(const Content *content, Tactic tactic, int bots, Difficulty difficulty,
                     uint64_t seed);
/* For one that is over. */
Coach *coaching_open(Mission *mission);
/* The first of that kind within three seconds of the tick, or at any time for NEVER; or NULL. */
const Finding *coaching_find(const Coach *coach, FindingKind kind, Ticks near);
/* A file, or a shipped map by its name. */
Content *coaching_load(const char *map);
