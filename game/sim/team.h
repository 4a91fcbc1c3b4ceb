/* What the officers know between them. The View is made from this, and computer-run officers read
 * nothing else about anyone but each other. */
#pragma once

#include "game/sim/eyes.h"
#include "game/sim/noise.h"

enum { MAX_MARKS = 24, MAX_TILE_CHANGES = 1024, MAX_DROPPED = 64, MAX_TRAPS = 64 };

/* Someone as the team last saw him. One who plays dead looks STATUS_DOWN. */
typedef struct {
    bool known, in_sight;
    bool gone; /* the team has since seen that tile empty */
    Point at;
    Dir facing;
    Status status;
    Stance stance;
    bool armed;
    bool cuffable; /* given up, stunned, or lying there and not yet searched */
    Ticks seen_at;
} Contact;

/* Something heard but not seen, placed only roughly; or a player's ping. */
typedef struct {
    Point at;
    NoiseKind kind;
    PersonId pinged_by;
    Ticks until;
} Mark;

typedef enum { OBJECT_LIVE, OBJECT_USED, OBJECT_SECURED, OBJECT_STATE_COUNT } ObjectState;

typedef struct {
    /* The blueprint, with what has been seen of doors, walls and windows. It shows no smoke. A
     * lock that is not on the blueprint is learnt by standing beside it. */
    Terrain terrain;
    Point changed[MAX_TILE_CHANGES]; /* tiles that have ever differed from the blueprint */
    int changed_count;
    Fov sight[MAX_OFFICERS], mirror[MAX_OFFICERS];

    Contact contacts[MAX_PERSON_IDS];
    PersonSet known, in_sight;
    PersonSet heard; /* in this tick */
    Mark marks[MAX_MARKS];
    struct {
        bool known;
        ObjectState state;
    } objects[MAX_OBJECTS];
    Point weapons[MAX_DROPPED]; /* where each dropped weapon was seen, or NOWHERE */
    Point traps[MAX_TRAPS];     /* found and still armed, or NOWHERE */
} TeamKnowledge;

bool team_sees_tile(const TeamKnowledge *team, Point at);
bool team_knows_trap(const TeamKnowledge *team, Point door);
