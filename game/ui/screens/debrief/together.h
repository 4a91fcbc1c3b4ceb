/* Keeps a room's Playbacks in step: one participant shows his, and whoever follows has the same. */
#pragma once

#include "game/ui/client.h"
#include "game/ui/screens/debrief/playback.h"

typedef enum { WATCH_ALONE, WATCH_SHOWING, WATCH_FOLLOWING } WatchMode;

/* Zeroed, he watches alone. */
typedef struct {
    WatchMode mode;
    Showing latest; /* that he sent, or followed */
    int64_t sent_ms;
} Together;

/* Whoever else is showing the replay, or NULL. */
const Participant *together_shower(const Client *client);
void together_set_mode(Together *together, Client *client, WatchMode mode);
/* After anything that may have moved the playback, or the board. When the one whom he follows
 * stops, the replay stays open and is his own. */
void together_update(Together *together, Client *client, Playback *playback, PersonId *followed);
