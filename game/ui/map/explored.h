/* When the team first saw each tile, noted in play or worked out from a recording. The map lifts
 * its fog only as it is drawn, so this is how it knows what was explored before a rewind or a seek.
 */
#pragma once

#include "game/match/recording/replay.h"
#include "game/ui/map/map_view.h"

/* Large. Zeroed, it is ready for one recording. */
typedef struct {
    Ticks seen_before[GRID_CELLS]; /* the tick after the first sight of it, or 0 */
    Ticks surveyed_before;
    Eye eyes[MAX_EYES]; /* as they last looked */
    Terrain terrain;
} Explored;

/* Sets the map's fog to what it was at that tick, and leaves the replay there. */
void explored_recall(Explored *explored, Replay *replay, Ticks tick, MapView *map);
/* The same for a recording's bytes. It does nothing unless they open, are of that map, and last
 * until that tick. */
void explored_recall_from(Explored *explored, Reader recording, const Blueprint *blueprint,
                          Ticks tick, MapView *map);
/* Notes what the map's latest frame had in line. */
void explored_note(Explored *explored, const MapView *map, Ticks tick);
/* Forgets what was first seen after that tick, and sets the map's fog to the rest. */
void explored_rewind(Explored *explored, Ticks tick, MapView *map);
