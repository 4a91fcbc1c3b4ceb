/* What the members of one side know between them. Its View is made from this, and computer-run
 * officers read nothing else about anyone but each other. */
#pragma once

#include "game/sim/eyes.h"
#include "game/sim/noise.h"
#include "game/sim/things.h"

enum { MAX_MARKS = 24 };

/* All that can be seen of someone, as it was last seen. One who plays dead looks STATUS_DOWN,
 * and one in disguise has the role that he passes for. */
typedef struct {
    bool known, in_sight;
    bool gone; /* the side has since seen that tile empty */
    bool armed, armoured, radio, freed;
    bool cuffable; /* given up, stunned, or lying there and not yet searched */
    Role role;
    Point at;
    Dir facing;
    Status status;
    Stance stance;
    int health; /* to the other side, the least that it could be by the look of him */
    Intent intent;
    PersonId aiming_at, escort, holding, held_by;
    Urgency urgency;
    SightAid aid;
    Light light;
    Ticks seen_at, stunned_until, flash_dulled_until, threat_until;
} Contact;

/* Something heard but not seen, placed only roughly; or a player's ping. */
typedef struct {
    Point at;
    NoiseKind kind;
    PersonId pinged_by;
    Ticks until;
} Mark;

/* Each tile stands in it once. A full one takes no more. */
typedef struct {
    Point tiles[MAX_TILE_CHANGES];
    int count;
} TileList;

enum { MOST_HEARD = 3 }; /* any more are only "several" too */

enum { MAX_LISTENINGS = 4 };

/* What was heard through a door. */
typedef struct {
    Point inside; /* the tile behind it, or NOWHERE */
    Ticks at;
    int count;
    Point places[MOST_HEARD]; /* roughly */
} Listening;

typedef struct {
    /* The blueprint, with what has been seen of doors, walls and windows. It shows no smoke. A
     * lock that is not on the blueprint is learnt by standing beside it. */
    Terrain terrain;
    TileList changed;    /* where it has ever differed from the blueprint */
    int terrain_version; /* goes up with every change to it */
    LightState lights;

    Contact contacts[MAX_PERSON_IDS]; /* of everyone but its own members */
    PersonSet known, in_sight;
    PersonSet heard; /* in this tick */
    Mark marks[MAX_MARKS];
    struct {
        bool known;
        Point at;
        ObjectState state;
    } objects[MAX_OBJECTS];
    Point weapons[MAX_DROPPED]; /* where each dropped weapon was seen, or NOWHERE */
    Trap traps[MAX_TRAPS];      /* known of, and believed to be still armed */
    int traps_end;              /* none is known from there on */

    /* The police's alone. */
    CrewAlert crew_alert;                 /* the worst that it has overheard */
    Listening listenings[MAX_LISTENINGS]; /* latest first */
    PersonSet radios_taken;               /* whose they were */
} SideKnowledge;

bool side_knows_trap(const SideKnowledge *side, Point door);
