/* What a client is shown. A side's View holds only what that side perceives; the full one, for an
 * instructor, an author or a replay, holds everything. It names moments rather than time left, so
 * that it stays the same from tick to tick while nothing happens. */
#pragma once

#include "game/sim/objective.h"
#include "game/sim/side_knowledge.h"

enum { TELL_SIZE = 28, MAX_VIEW_THINGS = 256, MAX_VIEW_TIES = 256, MAX_THING_RADIUS_M = 64 };
enum { MAX_TEAMMATES = MAX_OFFICERS, MAX_GLEAMS = 192, MAX_COUNTDOWNS = 4 };

typedef enum { SCOPE_SIDE, SCOPE_EVERYTHING, SCOPE_COUNT } ViewScope;

/* The Views that a mission has. A recording holds the first two, as its scopes. */
typedef enum {
    VIEWPOINT_POLICE,
    VIEWPOINT_EVERYTHING,
    VIEWPOINT_SUSPECTS,
    VIEWPOINT_COUNT
} Viewpoint;

static inline Viewpoint viewpoint_of_scope(ViewScope scope)
{
    return scope == SCOPE_EVERYTHING ? VIEWPOINT_EVERYTHING : VIEWPOINT_POLICE;
}

static inline ViewScope viewpoint_scope(Viewpoint viewpoint)
{
    return viewpoint == VIEWPOINT_EVERYTHING ? SCOPE_EVERYTHING : SCOPE_SIDE;
}

static inline Side viewpoint_side(Viewpoint viewpoint)
{
    return viewpoint == VIEWPOINT_SUSPECTS ? SIDE_SUSPECTS : SIDE_POLICE;
}

/* Teammates come first. The others follow in an order that stays the same from View to View. */
typedef struct {
    PersonId id;
    Role role;
    char title[TITLE_SIZE];
    char tell[TELL_SIZE]; /* what he is doing, in a word or two */
    Point at;
    Dir facing;
    Status status;
    Stance stance;
    int health; /* of a stranger, only roughly */
    /* Otherwise this is where he was at `seen_at`, and the members below are zero. In the full View
     * everyone is in sight. */
    bool in_sight;
    Ticks seen_at;
    bool armed, armoured, radio, cuffable, freed;
    Ticks stunned_until;
    Ticks flash_dulled_until; /* a flashbang before then would do less */
    Intent intent;
    PersonId aiming_at, escort, holding, held_by;
    Force force;
    int urgency; /* an Urgency; the highest is the one to answer first */
    SightAid aid;
    Light light; /* that is on him */
    Staff staff;
    bool has_coffee;
    /* These are for the crew's View of its own men, which lists also those who got away. */
    CrewOrder order;
    Point ordered_to;
    bool compelled; /* he has given up or passed a roll, and heeds no order or player */
} ViewPerson;

/* What a player needs to know of his own man and those beside him: of the View's own side, every
 * officer, and whoever else a player drives. */
typedef struct {
    PersonId id;
    Team team;
    bool bot;
    Pace pace;
    Carried kit[MAX_KIT_SLOTS + 2];
    int kit_count, in_hand;
    CommandKind work;
    Ticks work_began, work_ends;
    Ticks stepped_at, step_ready; /* aim settles for the weapon's `settle` after `stepped_at` */
    Ticks dazzled_until;
    Vision vision; /* of his eye */
    Point peeking;
    int noise_m;
    Ticks noise_at;
    int awaited_code; /* the go-code + 1 that he waits for, or 0 */
    Point stack_door; /* of a bot: the way in that he is stacked at or on his way to, or NOWHERE */
    Engagement engagement; /* of a bot */
    bool loud;             /* of a bot: he has been told not to mind the noise */
    int commands_done;  /* the `sequence` of the last of his player's commands to be dealt with */
    PersonId commander; /* of a bot: the player whose orders he takes, or NOBODY */
    bool ready;         /* he has called that he is, and has not moved since */
} ViewTeammate;

typedef enum {
    THING_GRENADE, /* `until` is its burst */
    THING_CLOUD,
    THING_CHARGE,
    THING_WEAPON,
    THING_TRAP, /* `variant` is a TrapKind; of bottles, `radius_m` is how far they would be heard */
    THING_OBJECT, /* `variant` is an ObjectKind, `state` an ObjectState, `until` a bomb's timer */
    THING_SOUND,  /* `variant` is a NoiseKind; it fades until `until` */
    THING_PING,
    THING_TARGET,   /* of a drill, which began at `until`; fire at its tile */
    THING_LEFTOVER, /* something is still to do here: a place to reach, something to use, or
                       anything once the danger is over. For the crew, a way out. */
    THING_KIND_COUNT
} ThingKind;

typedef struct {
    ThingKind kind;
    Point at;
    ItemId item;
    PersonId owner;
    int variant, state, radius_m;
    Ticks until;
    Point far_side; /* of a charge */
} ViewThing;

typedef struct {
    Point at;
    Tile tile;
} TileChange;

/* A tile that is seen to be lit by a torch whose bearer is not seen. */
typedef struct {
    Point at;
    Light light;
} Gleam;

typedef struct {
    GoalState state;
    int done, total;
    bool hidden, waiting;
    char title[OBJECTIVE_TITLE_SIZE]; /* of one that was hidden, and so is blank in the Blueprint */
} ViewObjective;

typedef struct {
    char text[COUNTDOWN_SIZE];
    Ticks until;
} ViewCountdown;

typedef enum { TIE_HOSTAGE, TIE_OBJECT, TIE_PATROL, TIE_KIND_COUNT } TieKind;

/* Only in the full View: from a guard to what he would go for, or one leg of his patrol. */
typedef struct {
    TieKind kind;
    PersonId who;
    Point from, to;
} ViewTie;

typedef struct {
    Ticks tick;
    ViewScope scope;
    Result result;
    bool danger_over;
    LightState lights;                        /* as far as the side knows */
    ViewCountdown countdowns[MAX_COUNTDOWNS]; /* the soonest first */
    int countdown_count;
    /* These are the crew's alone. */
    bool of_crew;
    int crew_score, traps_left, held_s;
    Ticks getaway_at; /* when its ways out open */
    /* And these the police's. */
    CrewAlert crew_alert; /* the worst that the team has overheard */
    bool listening_in;    /* it has taken a radio */
    Marksman marksman;
    TeamOrder orders[MAX_TEAM_ORDERS];
    int order_count;
    uint64_t keys; /* bit n: the team has the key to the Blueprint's lock n */

    int person_count, teammate_count, thing_count, change_count, objective_count, tie_count;
    int gleam_count;
    ViewTeammate teammates[MAX_TEAMMATES];    /* teammates[i] is people[i] */
    ViewObjective objectives[MAX_OBJECTIVES]; /* as in the Blueprint */
    ViewPerson people[MAX_PERSON_IDS];
    ViewThing things[MAX_VIEW_THINGS];
    TileChange changes[MAX_TILE_CHANGES]; /* from the Blueprint */
    ViewTie ties[MAX_VIEW_TIES];
    Gleam gleams[MAX_GLEAMS];
} View;

/* Leaves out `tick`, so that equal Views are those with nothing new to show. Whoever sends or
 * stores one carries the tick beside it. */
extern const Shape VIEW_SHAPE;
extern const Shape CIRCUITS_SHAPE;

static inline Side view_side(const View *view)
{
    return view->of_crew ? SIDE_SUSPECTS : SIDE_POLICE;
}

/* NULL when he is not in it. Whoever has a ViewTeammate has a ViewPerson, whatever a server sent.
 */
const ViewPerson *view_person(const View *view, PersonId id);
const ViewTeammate *view_teammate(const View *view, PersonId id);
/* After those that end no later. In a full list the latest gives way. */
void view_add_countdown(View *view, const char *text, Ticks until);
