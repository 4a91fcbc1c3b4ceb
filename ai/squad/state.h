/* What a Squad is made of. Only ai/squad reads it.
 *
 * Officers work in fireteams, one for each Team and one to spare. A fireteam has one Task at a
 * time, which comes from an order, a step of a plan or the tactic. Each officer does his part of it
 * whenever his own brain finds nothing more pressing. */
#pragma once

#include "ai/squad/door_move.h"
#include "ai/squad/senses.h"
#include "ai/squad/tile_set.h"
#include "ai/walker.h"

/* A Team, or the pair that one of those has sent round to another door. */
typedef int FireteamId;
enum { SECOND_PAIR = TEAM_COUNT, FIRETEAM_COUNT };

typedef enum {
    TASK_NONE,
    TASK_FOLLOW, /* `person` */
    TASK_HOLD,
    TASK_AWAIT,  /* the plan's go-code `code` */
    TASK_MOVE,   /* to `at`, or to `place` */
    TASK_COVER,  /* `at` */
    TASK_WORK,   /* `command`, on each of `people` if there are any */
    TASK_THROW,  /* `item` at `at`, from wherever it will get there */
    TASK_ENTRY,  /* the door, window or weak wall `at` */
    TASK_CLEAR,  /* the room of `at` */
    TASK_ESCORT, /* `people` to the extraction zone */
    TASK_COLLECT,
    TASK_SEARCH, /* until `at` has been seen */
    TASK_TAKE,   /* choose what to do about the room behind the way in `at` */
    TASK_PROBE,  /* `command` at the way in `at`; then wait for `pause`, and choose again */
    TASK_KIND_COUNT
} TaskKind;

typedef enum {
    OPENING_NONE,  /* it stays shut */
    OPENING_QUIET, /* by the handle, with the lock picked */
    OPENING_FORCE, /* by the quickest means carried */
    OPENING_KICK,
    OPENING_CHARGE
} Opening;

/* A door, a window, a weak wall or what is left of one, with the tiles on this side and on that. */
typedef struct {
    Point at, front, inside;
} Doorway;

typedef struct {
    TaskKind kind;
    Point at, to;
    const Place *place;
    PersonId person;
    PersonSet people;
    Command command;
    ItemId item;
    int code;    /* a go-code + 1, until it has been given; else 0 */
    Ticks until; /* when it is done in any case; or 0 */
    Opening opening;
    bool mirrors;        /* it has yet to look under the door */
    bool hasty;          /* it does not wait for the stack to form */
    bool clears;         /* the room is cleared afterwards; of a hold, it has been */
    bool prepares;       /* it is done as soon as the stack is ready */
    bool skirts;         /* its way leads round the fireteam's `room`, and never through it */
    bool chosen;         /* by the fireteam, at the door */
    bool counts_on_door; /* to stay free of a barricade */
    bool snipes;         /* the marksman fires as it goes in */
    Point other_way;     /* where another pair goes in at the same moment, or NOWHERE */
    Ticks pause;
    const char *tell; /* in place of its kind's; may be NULL */

    /* How far it has come. */
    Ticks began, ready_by;
    PersonId worker;
    Doorway way;    /* its `front` may be given beforehand */
    bool laid_out;  /* posts, or the room, have been worked out */
    bool stood_off; /* the stack has been moved clear of the charge */
    bool stacked;   /* they are in place: an entry needs only its go-code */
    bool thrown;
    int sectors;         /* into which the room has been split, or 0 */
    bool entered;        /* someone is in the room to be cleared */
    bool collected;      /* something has been found to collect */
    const char *failure; /* words that follow "Can't: " */
} Task;

/* Of a map's plan, with its `def`, or laid by a player. */
typedef struct {
    const StepDef *def;
    StepKind kind;
    Point at, to;
    ItemId item;
    int amount; /* a Pace, a go-code or Ticks */
} PlanStep;

typedef enum { SOURCE_OF_NONE, SOURCE_OF_ORDER, SOURCE_OF_PLAN, SOURCE_OF_TACTIC } TaskSource;

/* What a fireteam has tried on the room that it means to take. */
typedef struct {
    Point inside; /* a tile of it, or NOWHERE */
    Ticks began;
    Choice choice;
    Point mirrored;     /* the door that has been looked under */
    CommandKind failed; /* what it has just tried there, and could not do */
} Approach;

/* See headway.h. */
typedef struct {
    TileSet trodden;
    int gains, seen; /* the most that each has been */
    Ticks since, excused;
    int stalls; /* since the latest gain */
} Headway;

/* Bots who are on their feet. */
typedef struct {
    PersonId ids[MAX_OFFICERS];
    int count;
} Members;

typedef struct {
    Task task;
    TaskSource source;
    Order order;
    Point ordered_to; /* the order's place, or NOWHERE */
    bool order_over;
    Members members; /* in order of id */
    PersonId leader;
    TileSet room, seen; /* the room being cleared, and what has been seen since that began */
    Ticks loud_until;   /* it has just gone in, and speed matters more than quiet */
    Approach approach;
    Headway headway;

    PlanStep steps[MAX_PLAN_STEPS];
    int step_count, next_step;
    bool unbarring; /* a door, after which that step is tried again */
    bool readied;   /* it has seen to the door that comes after this `await` */
    Pace pace;      /* that the plan asks for */
    bool covering;  /* the latest step that moved it was `cover` */
    int signals_used[MAX_GO_CODES];
} Fireteam;

typedef enum { ATTEMPT_NONE, ATTEMPT_BEGUN, ATTEMPT_OVER } AttemptState;

/* An activity that has just failed, and is not tried on that target again for a moment. */
typedef struct {
    ActivityId activity;
    PersonId target;
    Ticks until;
} PassedOver;

/* How far a noise made at `from` would have to carry to a place where someone might be listening.
 */
typedef struct {
    Point from;
    NoiseGoal nearest;
    int version; /* of the team's floor plan and its doubts, for which it holds */
} Earshot;

enum { TRAIL_LENGTH = 24, MAX_PASSED_OVER = 8 };

typedef struct {
    FireteamId fireteam;
    FireteamId home; /* the one that he goes back to, if he has only been lent to that */
    Engagement engagement;
    bool loud;
    bool finishing; /* work that he was at when the tactic took over */
    Choice choice;
    int logged_slot; /* the action that the log last showed */
    PassedOver passed_over[MAX_PASSED_OVER];
    Ticks passes_over_until;
    uint64_t calm_key; /* when he last chose */
    PersonId reviving; /* whom he last said that he was going to */
    Walker walker;
    Point post;        /* where his fireteam's task wants him, or NOWHERE */
    Point looking_for; /* a tile of the room that he means to see */
    int sector;        /* of the room being cleared, counted from the left */
    Point watching_from;
    Ticks watched_at, watch_chosen_at;
    Point shied_from;  /* the tile in a suspect's view at which he last looked for another way */
    Point stepping_to; /* in the tick `stepped`, or else once it is free */
    Ticks stepped, yielded_at, travelled_at, held_up_since, balked_until;
    Ticks pulls_wedges_until; /* he has found no other way to whom he follows */
    /* His latest piece of work, and how it went. */
    Command attempt;
    AttemptState attempt_state;
    Refusal outcome;
    Earshot earshot;
    Fov sight, mirror; /* whatever the light */
    Dir looked_toward; /* when he last took in what his torch shows */
    Ticks aid_suited_at, torch_until, turned_until;
    Point trail[TRAIL_LENGTH]; /* where he has stood, latest first; kept for players too */
} Officer;

enum { MAX_SHELVED = 8 };

/* What the squad makes of its side's knowledge. */
typedef struct {
    TileSet swept;      /* seen, and with no reason to think that anyone has come since */
    int doubts_renewed; /* how often any of that has been taken back */
    int terrain_version;
    Ticks redraw_until; /* ground that is in view may have been put in doubt */
    PersonSet at_large; /* suspects who have not given up, and whose whereabouts are known */
    PersonSet to_cuff;
    PersonSet alerted;    /* they know of the officers, so there is no surprise to lose */
    PersonSet downed;     /* officers */
    PersonSet challenged; /* they have been shouted at */
    PersonSet fighting;   /* at large, and a threat a moment ago */
    int most_swept;       /* tiles */
    struct {
        Ticks began, latest;
    } standoffs[MAX_PERSON_IDS]; /* face to face with an officer */
    struct {
        Ticks in_view, dangerous; /* since when he has been so */
        Ticks latest;             /* when an officer last had him in view */
    } sightings[MAX_PERSON_IDS];
    Ticks shouted_at, fired_at; /* by any bot */
    PersonId runner;
    Intent runner_intent;
    Ticks runner_until;
    Point burst_at; /* of the team's latest grenade that stuns, */
    Ticks bursts;   /* and when */
    bool grenade_live;
    bool news; /* a suspect has turned up in this tick */
    RecentViews recent_views;
} SquadKnowledge;

typedef struct {
    TileSet outside; /* the ground that the squad started on */
    Point start;
    TileSet put_off; /* rooms that can wait until the hostages are safe */
    /* Goals that came to nothing, and are left alone for a while. */
    struct {
        Point at;
        Ticks until;
    } shelved[MAX_SHELVED];
    int shelved_count;
    Point goal;
    bool follows_burst; /* of a grenade that was thrown before they took over */
} TacticMemory;

typedef struct {
    PersonId from;
    Command command;
} QueuedOrder;

typedef struct {
    Tactic tactic;
    int archetype;      /* NO_INDEX leaves bots to their tasks alone */
    int door_archetype; /* the same, but it leaves them to open every door */
    bool started_with_plan, roll_called, gave_up;
    Officer officers[MAX_OFFICERS]; /* by officer_place */
    Fireteam fireteams[FIRETEAM_COUNT];
    QueuedOrder queue[MAX_QUEUED_ORDERS];
    int queue_count;
    int signals[MAX_GO_CODES]; /* how often each has been given */
    Point marksman_window;     /* where the bots last sent him */
    DoorMove move;             /* that they have been given, until it is made */
    SquadKnowledge knowledge;
    TacticMemory memory;
} Squad;

static inline Officer *officer_of(Squad *squad, PersonId id)
{
    return &squad->officers[officer_place(id)];
}

#define FOR_EACH_FIRETEAM(it, squad) \
    for (Fireteam * (it) = (squad)->fireteams; (it) < (squad)->fireteams + FIRETEAM_COUNT; (it)++)
