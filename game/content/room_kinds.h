/* What makes a room a problem. Mistakes are counted by it, and puzzles are set by it. */
#pragma once

/* Training records store these values: add only at the end. */
typedef enum {
    ROOM_KIND_NONE,
    ROOM_GUARD_NEAR,   /* a guard with a hostage, whom a grenade from the door would reach */
    ROOM_GUARD_FAR,    /* the same, but too far off */
    ROOM_GUARD_HIDDEN, /* the same, but out of the door's line */
    ROOM_GUNMEN,       /* who have nobody to bargain with */
    ROOM_RUNNER,       /* a man with a bomb or evidence to run to */
    ROOM_KIND_COUNT
} RoomKind;

extern const char *const ROOM_KIND_NAMES[ROOM_KIND_COUNT];
extern const char *const ROOM_KIND_TITLES[ROOM_KIND_COUNT];
