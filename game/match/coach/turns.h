/* Cuts a mission into turns, as a game of chess comes in moves: one deed of one officer, or a few
 * seconds in which nobody did more than move. */
#pragma once

#include "game/match/coach/playouts.h"

/* Of two in one tick, the later in this list names the turn. */
typedef enum {
    DEED_WAITING,
    DEED_SNEAKING,
    DEED_WALKING,
    DEED_RUNNING,
    FIRST_SHARP_DEED, /* the rest are done at a moment, and not for a while */
    DEED_FIRING = FIRST_SHARP_DEED,
    DEED_SHOUTING,
    DEED_ENTERING,
    DEED_LEAVING, /* a man who could have been cuffed. It lasts over the turns that follow. */
    DEED_COUNT
} DeedKind;

typedef struct {
    DeedKind deed;
    Ticks begin, end; /* it is what happened in the ticks after `begin`, up to `end` */
    PersonId who;     /* did it, or gave the order */
    PersonId suspect; /* who was fired on, or left; else NOBODY */
    Point at;         /* where it was done from */
    /* Of an entry. A throw has no door, and a marksman's shot neither that nor a place. */
    CommandKind how;
    Point door, inside;
    bool in_danger;
} Turn;

/* For the position's script, to that tick. They come in order, but for DEED_LEAVING. The caller
 * frees them. */
Turn *turns_cut(Playouts *playouts, Position *position, Ticks length, int *count);
