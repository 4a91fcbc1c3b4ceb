/* From the Board's Pointers to those of a MapScene, with a line in the log for each new ping. */
#pragma once

#include "game/ui/client.h"
#include "game/ui/scene.h"

typedef struct {
    int participant, pings;
    int64_t fades_ms; /* his latest ping */
} PointerSeen;

/* Zeroed, it takes the pings that it first finds to be old. */
typedef struct {
    bool begun;
    int count;
    PointerSeen seen[MAX_PARTICIPANTS];
    MapPointer shown[2 * MAX_PARTICIPANTS]; /* a ping and a cursor each */
} Pointers;

/* Call it before each frame, on a scene that is otherwise filled in. A ping shows for a few
 * seconds, and an instructor's pointer for as long as he points. With `cursors`, so does that of
 * everyone else but the player. */
void pointers_show(Pointers *pointers, Client *client, MapScene *scene, bool cursors);
/* NOWHERE stops pointing. */
void pointers_send(Client *client, Point at, bool pings);
