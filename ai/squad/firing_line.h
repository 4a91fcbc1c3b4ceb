/* Whom a shot could strike besides its target, and where to stand so that it cannot. */
#pragma once

#include "ai/squad/bot.h"

/* From the best to the worst. */
typedef enum {
    LINE_CLEAR,
    LINE_INTO_THE_UNKNOWN,
    LINE_RISKS_A_MAN, /* a miss could strike an officer, or a suspect who is out of the fight */
    LINE_OVER_AN_INNOCENT,  /* or a hostage or civilian who keeps low */
    LINE_RISKS_AN_INNOCENT, /* or one who stands */
    LINE_SHIELDED,          /* a hit could strike the hostage whom he holds */
    LINE_BLOCKED
} LineOfFire;

LineOfFire firing_line(const Bot *bot, Point from, Point to);
/* The nearest free tile, within that walk and never out of the target's sight, from which nobody
 * else could be struck; or NOWHERE. */
Point firing_line_find_clean(const Bot *bot, Point target, int limit_m);

static inline bool firing_line_has_innocent(LineOfFire line)
{
    return line >= LINE_OVER_AN_INNOCENT && line <= LINE_SHIELDED;
}
