/* Rooms full of players with no terminals: real Links, which take five keys a second each. */
#pragma once

#include <stdbool.h>

typedef struct Crowd Crowd;

/* They run to and fro; those who `fight` also shoot at any suspect in sight. */
Crowd *crowd_start(const char *address, bool fight);
void crowd_stop(Crowd *crowd);
/* Returns once that many rooms are in their missions. Those already there play on meanwhile. */
void crowd_grow(Crowd *crowd, int rooms);
void crowd_play(Crowd *crowd, int ms);
/* How many shots the first player has been told of so far. */
int crowd_shots(const Crowd *crowd);
