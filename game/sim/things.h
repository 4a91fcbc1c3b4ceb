/* What is in the world besides people and tiles. */
#pragma once

#include "game/sim/person.h"
#include "game/terrain/tile.h"

enum { MAX_GRENADES = 32, MAX_CLOUDS = 16, MAX_CHARGES = 16 };
enum { MAX_DROPPED = 64, MAX_WEDGES = 64, MAX_TILE_CHANGES = 1024 };

typedef struct {
    ItemId item; /* NO_ITEM in a free slot, as below */
    PersonId thrower;
    Point at; /* where it lands */
    Ticks lands, bursts;
    PersonSet threats; /* who was a threat when it was thrown */
} Grenade;

typedef struct {
    ItemId item;
    PersonId thrower;
    Point at;
    int radius_m; /* so far */
    Ticks began, until;
} Cloud;

typedef struct {
    ItemId item;
    PersonId owner;
    Point at, far_side;
} Charge;

typedef struct {
    Carried weapon;
    Point at;
} Dropped;

typedef struct {
    ItemId item;
    Point at;
    Tile door; /* what it is without the wedge */
} Wedge;

typedef struct {
    Point at; /* its door; NOWHERE in a free slot */
    TrapKind kind;
} Trap;

/* The police's marksman, who is off the map. */
typedef struct {
    Point window; /* NOWHERE until he is sent to one */
    Dir facing;   /* into the room */
    Ticks ready_at;
    int code; /* the go-code + 1 on which he fires */
} Marksman;

typedef enum { OBJECT_LIVE, OBJECT_USED, OBJECT_SECURED, OBJECT_STATE_COUNT } ObjectState;

/* objects[i] is the map's object i. */
typedef struct {
    Point at, anchor; /* `anchor` is where a suspect works it from: `at`, unless the map says */
    ObjectState state;
    PersonId used_by;
    PersonId owner; /* who carries it, or did; or NOBODY */
    bool on_him;    /* and so not to be seen, as it is too before he has come */
    Ticks disarm_time;
} Object;

/* Not while it is with someone whom a plot has yet to bring in. */
static inline bool object_has_come(const Object *object)
{
    return !object->on_him || object->owner != NOBODY;
}
