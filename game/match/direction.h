/* What someone does to a mission from outside any body: an instructor who sets a scene, or a player
 * who runs the crew in versus. */
#pragma once

#include "game/base/fields.h"
#include "game/sim/ids.h"

/* Recordings store these: add only at the end. */
typedef enum {
    DIRECTION_NONE,
    DIRECTION_PLACE,   /* who, at: he stands there from now on */
    DIRECTION_ADD,     /* at: one more suspect */
    DIRECTION_LOCK,    /* at: locks that door, or unlocks it */
    DIRECTION_TRAP,    /* at: sets a trap on that door, or takes it off */
    DIRECTION_SEND,    /* who, at: he goes there, and holds it */
    DIRECTION_RELEASE, /* who: he goes by his own judgement again */
    DIRECTION_ESCAPE,  /* who: he makes for a way out */
    DIRECTION_KIND_COUNT
} DirectionKind;

typedef enum { DIRECTOR_INSTRUCTOR, DIRECTOR_CREW, DIRECTOR_COUNT } Director;

typedef struct {
    DirectionKind kind;
    PersonId who; /* in an order, NOBODY is the whole crew */
    Point at;
} Direction;

extern const Shape DIRECTION_SHAPE;
