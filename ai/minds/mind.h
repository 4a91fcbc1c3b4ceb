/* What one suspect, hostage or civilian knows, wants and is doing. It is all plain data. */
#pragma once

#include "ai/utility.h"
#include "ai/walker.h"
#include "game/sim/event.h"
#include "game/sim/things.h"
#include "game/terrain/sight.h"

enum { MAX_REMEMBERED = 4, MAX_SPOTS = 6, MAX_CHECKS_KEPT = 6 };

enum {
    GLANCE_EVERY = TICKS_PER_SECOND / 3, /* how often he takes in what can wait a moment */
    BRACE_LASTS = SECONDS(1),
};
enum { ALERT_FIGHTING = 1, ALERT_WARY = 2, ALERT_USUAL = 3 };

/* An officer as he was last seen. */
typedef struct {
    PersonId who;
    Point at;
    Dir facing;
    int health;
    bool aims_at_me, busy;
} Sighting;

/* Somewhere that he believes something to be. `at` is NOWHERE when he has no such belief. */
typedef struct {
    Point at;
    Ticks since;
} Belief;

/* A few people or things, each where he last saw it. The oldest makes room for a new one. */
typedef struct {
    Target entries[MAX_REMEMBERED];
    int count;
} Recollection;

typedef enum {
    CALL_NONE,
    CALL_BACKUP,
    CALL_ALARM,
    CALL_TIP,
    CALL_RALLY,
    CALL_WORD,      /* of how things stand */
    CALL_NO_ANSWER, /* to a radio check, from the post at `threat_at` */
    CALL_CHECK_ON,  /* the same, to the one who is to go and see */
    CALL_PARTNER,   /* to come along */
} CallKind;

typedef struct {
    CallKind kind;
    Point threat_at;
    PersonId officer; /* who it is about */
    CrewAlert level;  /* the caller's */
    bool by_radio;    /* as it reaches the listener */
} Call;

/* What may tell a suspect that all is not well. */
typedef enum {
    SIGN_NOISE,
    SIGN_BANG,
    SIGN_SMOKE,
    SIGN_NO_ANSWER,
    SIGN_EMPTY_POST,
    SIGN_BROKEN_DOOR,
    SIGN_MIRROR,
    SIGN_GUNFIRE,
    SIGN_POLICE,
    SIGN_LOST_FRIEND,
    SIGN_HOSTAGE_GONE,
    SIGN_LIGHTS_OUT,
    SIGN_STILL_DARK,
    SIGN_TORCH,
    SIGN_COUNT
} Sign;

/* How things stand with his crew, as far as he knows. Nothing here is shared. */
typedef struct {
    CrewAlert level, passed_on;
    int suspicion;
    Ticks rose_at, signs_at[SIGN_COUNT];
    Point trouble; /* where the latest sign pointed */
    bool curious; /* about the first thing that he heard, which is still all that he has to go on */
    bool off_guard; /* and that was a knock */
    bool siege_is_news;
    bool has_mates;
} CrewBeliefs;

/* The room that he is in. */
typedef struct {
    int space;            /* the last that he stood in */
    WayIn way;            /* by which he expects trouble; `at` is NOWHERE with none */
    Point worked_out_for; /* that trouble */
} RoomBeliefs;

/* The lights, as a suspect knows them. */
typedef struct {
    LightState state;    /* as he last saw each */
    Belief wanted;       /* the switch that would bring back one that has gone out */
    Ticks waiting_since; /* for that; NEVER once his patience has run out */
    Belief errand;       /* the switch that it falls to him to turn on */
    bool in_the_dark;    /* where he stands, or just ahead */
    Ticks gloom_at;      /* when that was last so */
} LightBeliefs;

/* How he believes the floor plan to differ from what it was at the start. */
typedef struct {
    /* For each tile that has ever changed, in the order that they first did: the Tile that he takes
     * it to be, or TILE_OUTSIDE while he has noticed nothing there. */
    uint8_t tiles[MAX_TILE_CHANGES];
    Ticks smoke_seen[MAX_CLOUDS]; /* for each slot, when the cloud that he saw there began; or 0 */
    bool knows_smoke;             /* any of those is not 0 */
    int version;                  /* goes up whenever any of this changes */
    Eye looked_with;              /* he looks again when this changes, or the tiles near him do */
    int looked_at_version;
} FloorMemory;

/* A Terrain is too large for each mind to have one. This one is redrawn for whoever asks. */
typedef struct {
    Terrain terrain;
    uint8_t at_start[MAX_TILE_CHANGES]; /* in the order of FloorMemory.tiles */
    uint8_t drawn[MAX_TILE_CHANGES];    /* those of whomever it was last drawn for */
    int count;
    Cloud smoke[MAX_CLOUDS];
    int smoke_count;
    PersonId drawn_for;
    int version;
} FloorSketch;

typedef struct {
    FloorMemory floor;
    PersonSet in_sight;              /* everyone, whatever his state */
    Sighting officers[MAX_OFFICERS]; /* in the order that he first saw them */
    PersonSet officers_seen;         /* those in sight now, and on their feet */
    int officers_in_sight, suspects_in_sight;

    Belief threat;  /* an officer whom he saw, located or was told of */
    Belief gunfire; /* roughly where shots came from that he has not located */
    Belief lead;    /* a noise or a body to look into */
    bool lead_is_body;
    PersonId officer; /* whom his latest contact was with */
    int locate_chance;

    Belief grenade;
    ItemId grenade_item;
    Ticks grenade_bursts;
    double hunch;

    CrewBeliefs crew;
    RoomBeliefs room;
    LightBeliefs light;
    Belief concern;  /* the post of a friend to check on */
    bool is_partner; /* someone else leads the way there */
    Point summons;   /* where an officer has called him out to */
    int company, backing;
    Ticks mirror_in_view; /* for how long */
    PersonSet seen_away;  /* friends whom he knows to have left their posts */

    Recollection hostages, weapons, cuffed;
    PersonId hostage_seen_last;
    Ticks saw_own_hostage_at;
    Ticks braced_until; /* he has had his weapon trained on a way in */
    PersonSet placed;   /* the hostages who are where he wants them */
    Point suspect_at, barred_door;
    PersonSet losses; /* the allies whom he has seen down or cuffed */
    PersonSet bodies;
    int allies_lost, shouts;

    Ticks contact_at, saw_officer_at, shot_at, hit_at, recovered_at, shouted_at, frightened_at;
    bool alarmed, was_called;
} Knowledge;

/* What a busy suspect attends to. Each level leaves out one more kind of thing. */
typedef enum {
    HEEDS_EVERYTHING,
    HEEDS_THREATS,  /* fighting: not suspicious noise, nor hostages */
    HEEDS_GRENADES, /* nor impacts, nor officers */
    HEEDS_NOTHING,
} Attention;

/* The state of the activity in hand. It starts zeroed. */
typedef struct {
    int phase, count, failures;
    Ticks until, deadline;
    Point spot, goal;
    Walker walker;
} ActivityState;

typedef enum {
    SPOT_COVER,
    SPOT_HIDDEN,
    SPOT_VANTAGE,
    SPOT_AWAY,
    SPOT_DOOR,
    SPOT_OVERWATCH, /* these two are found from the way in that he expects */
    SPOT_BESIDE_DOOR,
    SPOT_KIND_COUNT
} SpotKind;

/* The answer to a search for tiles, and the question that it holds for. */
typedef struct {
    Point from, threat;
    int floor_version, bounds;
    int count;
    Point tiles[MAX_SPOTS];
} Spots;

/* A check that came to a roll, for the inspector. */
typedef struct {
    Ticks tick;
    const char *what;
    DieRoll die;
} KeptRoll;

/* What inputs can read of his own body. When it changes, he must choose again. */
typedef struct {
    Point at;
    int status, health, in_hand, loaded, escort, held_by, holding, freed, gassed, disguised;
} BodyState;

/* Each has a stream of its own, so that no draw moves a hostage roll. */
typedef enum { DICE_ROLL, DICE_LOCATE, DICE_SHOUT, DICE_MANNER, DICE_HUNCH, DICE_COUNT } Dice;

/* A run of ticks in which he would only do as he did in the last, and is passed over. */
typedef struct {
    Ticks thought_at;
    Ticks until; /* unless something stirs him */
    Ticks passed;
} Rest;

typedef struct {
    Rest rest;
    Knowledge known;
    BodyState body;
    Choice choice;
    ActivityState task;
    Attention attention; /* while he has no action */

    int alert, former_alert;
    Ticks alert_changed_at;
    double morale, whim;
    Ticks choked; /* for how long gas has worn him down */
    Ticks gave_up_at, standoff;
    bool shout_refused; /* at his present morale */
    bool felt_outnumbered, called_out, was_called_out, has_called, idling;
    bool issued_radio; /* so his crew expects him to answer it */
    bool faking;       /* he has a weapon hidden */

    Ticks contacts[TRIGGER_COUNT]; /* when each was last present */
    const char *scripted;          /* the [when] that has called for a check, or NULL */
    Point sent_to;                 /* by a plot; or NOWHERE */
    bool running;                  /* there or to `ordered_to`, so that `task` is the run's */
    CrewOrder order;
    Point ordered_to;
    Intent intent;
    PersonId victim, declared_victim;

    Ticks turn_ready, aimed_at, shot_ready, spoke_at;
    PersonId swung_to; /* the officer on whom he last had to bring his aim round, and when */
    Ticks swung_at;
    int patrol_stop, logged_slot;
    uint64_t balked; /* activities that have just failed, and are not tried until `balked_until` */
    Ticks balked_until;
    Call call_made, call_heard;

    Rng dice[DICE_COUNT];
    Spots spots[SPOT_KIND_COUNT];
    KeptRoll checks[MAX_CHECKS_KEPT];
    int check_count; /* ever made; `checks` is a ring */
} Mind;

/* What all minds have in common. */
typedef struct {
    bool self_harm; /* the setting that allows it */
    int speeches[SAYING_COUNT];
    PersonSet bodies_found;
    Ticks switch_waits_until[MAX_OBJECTS]; /* for the man who was last sent to it */
    PersonSet off_post; /* suspects with no patrol who are not where they started */
    PersonId felled_by[MAX_PERSON_IDS];
    FloorSketch floor;
} SharedKnowledge;
