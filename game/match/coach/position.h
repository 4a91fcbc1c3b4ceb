/* A moment of a recorded mission, with what the team had found out by then. */
#pragma once

#include "game/match/recording/script.h"

/* A plain value, and large. It stands between two ticks, before the inputs that came there. Only
 * play ends its match: a plan's last step, or the limit on a run that nobody watches, does not. */
typedef struct {
    const Script *script;
    Match match;
    Reader rest; /* the inputs that are yet to come */
    Clues clues;
    TileSet searched;
    Ticks watched_for[MAX_PERSON_IDS];
} Position;

void position_start(Position *position, const Script *script, Workspace *work);
/* One tick on, as recorded. Its `clues` lag behind until position_seek. */
void position_step(Position *position, Workspace *work);
/* Forwards or back. */
void position_seek(Position *position, Ticks tick, Workspace *work);

static inline Ticks position_tick(const Position *position)
{
    return position->match.world.tick;
}
