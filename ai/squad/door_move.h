/* A way of taking one room that is put to the squad, in place of its own choice. */
#pragma once

#include "game/base/geometry.h"

/* Recordings store these values: add only at the end. */
typedef enum {
    MOVE_OWN_CHOICE,
    MOVE_OPEN,
    MOVE_BANG,
    MOVE_KICK,
    MOVE_CHARGE,
    MOVE_WALL,
    MOVE_WINDOW,
    MOVE_OTHER_DOOR,
    MOVE_PINCER,
    MOVE_CALL_OUT,
    MOVE_LURE,
    MOVE_GAS,
    MOVE_MARKSMAN,
    MOVE_PASS_BY,
    MOVE_KIND_COUNT
} MoveKind;

/* Zeroed, it leaves the choice to them. */
typedef struct {
    MoveKind kind;
    Point door; /* the room's way in that is at hand */
    Point way;  /* that the move uses, which may be that door */
} DoorMove;

enum { MAX_DOOR_MOVES = 16 };

typedef struct {
    const char *name; /* the `method` of the `entry` event that it comes to, where it has its own */
    const char *words; /* as an order: "crack and bang" */
} MoveInfo;

extern const MoveInfo MOVE_INFO[MOVE_KIND_COUNT];
