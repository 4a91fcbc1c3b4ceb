/* What the people in a room look at together: the plan, where each of them points, and the replay
 * that one of them shows. In versus each side is sent only its own, until the debrief. */
#pragma once

#include "net/lobby.h"

typedef struct {
    int participant; /* his id */
    Point at;        /* NOWHERE once he has stopped */
    Point pinged;
    int pings; /* goes up each time that he calls attention to a place */
} Pointer;

typedef struct {
    Sketch sketch;
    Showing showing;
    int pointer_count;
    Pointer pointers[MAX_PARTICIPANTS];
} Board;

extern const Shape BOARD_SHAPE;

/* NULL when he has not pointed. */
const Pointer *board_pointer(const Board *board, int participant);
