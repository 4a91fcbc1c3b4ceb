/* A place as a map names it: a marker, a coordinate, or a section that stands somewhere. */
#pragma once

#include "game/base/geometry.h"

typedef enum {
    PLACE_NONE,
    PLACE_TILES, /* a marker, a coordinate, a door or stairs */
    PLACE_ROOM,
    PLACE_PERSON,
    PLACE_OBJECT,
    PLACE_FIXTURE
} PlaceKind;

/* How far from its place something may be put that is `near` it. */
enum { PLACE_NEAR_M = 2 };

typedef struct {
    PlaceKind kind;
    int index; /* of the room, person, object or fixture */
    int copy;  /* n for NAME.n; 0 for all of NAME */
    bool near; /* beside wherever that was put; never in a cycle */
    /* In reading order. For a person or object, the tiles of its own place. At least one, unless
     * the kind is PLACE_NONE. */
    const Point *tiles;
    int tile_count;
    const char *text; /* as written */
} Place;

typedef struct {
    const Place *places;
    int count;
} Places;
