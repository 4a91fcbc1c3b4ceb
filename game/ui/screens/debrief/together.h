/* A replay that a room watches together: one participant shows his Playback, whoever follows has
 * the same, and all can point and chat. */
#pragma once

#include "game/ui/map/pointers.h"
#include "game/ui/screens/debrief/playback.h"
#include "game/ui/screens/widgets.h"

typedef enum { WATCH_ALONE, WATCH_SHOWING, WATCH_FOLLOWING } WatchMode;

/* Zeroed, it is for any other replay, and does nothing. */
typedef struct {
    bool of_the_room;
    WatchMode mode;
    Showing latest; /* that he sent, or followed */
    int64_t sent_ms;
    Pointers pointers;
    Point cursor; /* NOWHERE unless he is pointing */
} Together;

/* Whoever else is showing the replay, or NULL. */
const Participant *together_presenter(const Client *client);
/* He shows it if he may and nobody else does. Otherwise he `follows` whoever does, or is alone. */
void together_begin(Together *together, Client *client, bool follows);
void together_end(Together *together, Client *client);
/* After anything that may have moved the playback, or the board. When the one whom he follows
 * stops, the replay stays open and is his own. */
void together_update(Together *together, Client *client, Playback *playback, PersonId *followed);

/* False for a key that is the viewer's. One of those makes the replay his own, if he was following.
 */
bool together_press(Together *together, Client *client, const Playback *playback, PersonId followed,
                    Press press);
/* Whether the viewer's own keys are not to be offered. */
bool together_has_the_keys(const Together *together);
void together_add_keys(const Together *together, const Client *client, KeyBar *bar);
void together_add_pointers(Together *together, Client *client, MapScene *scene);
/* "Replay shown by Ash" */
void together_describe(const Together *together, const Client *client, char *out, size_t size);
