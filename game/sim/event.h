/* The one account of what happened. The message log, score, debrief, statistics and recordings are
 * all read from Events. The kinds are in game/content/list_events.h. */
#pragma once

#include "game/content/content.h"
#include "game/sim/command.h"
#include "game/sim/noise.h"
#include "game/sim/objective.h"

typedef enum {
    AUDIENCE_NOBODY, /* secret until the debrief */
    AUDIENCE_SELF,   /* the player whom it happened to */
    AUDIENCE_SEEN,   /* a side that sees `who` */
    AUDIENCE_HEARD,  /* a side that sees or hears `who` */
    AUDIENCE_POLICE,
    AUDIENCE_ALL,
} Audience;

typedef enum {
    PENALTY_HOSTAGE_WOUNDED,
    PENALTY_UNLAWFUL_SHOT,
    PENALTY_FRIENDLY_FIRE,
    PENALTY_TRIPPED_TRAP,
    PENALTY_NEEDLESS_FORCE,
    PENALTY_KIND_COUNT
} PenaltyKind;

/* What set a trigger off. */
typedef struct {
    Trigger trigger;
    PersonId by;       /* an officer, or NOBODY */
    const char *doing; /* "running", "kicking a door"; may be NULL */
} Cause;

typedef struct {
    int chance, roll;
    bool passed;
} DieRoll;

typedef enum { BURST_OF_ITEM, BURST_OF_TRAP, BURST_OF_BOMB } BurstSource;

/* Text is static, or owned by the Content. */
/* clang-format off */
typedef struct {
    EventKind kind;
    Ticks tick;
    PersonId who;
    Point at, to; /* only a shot and a throw have a `to` */
    /* Each kind has the member of its name, unless a comment says that it shares one. */
    union {
        struct { Difficulty difficulty; Mode mode; } start;
        struct { Result result; const char *reason; int score; double risk; } end;
        struct { int index; GoalState state; const char *title, *name; } objective; /* and revealed */
        struct { PenaltyKind kind; PersonId target; int points; const char *reason; } penalty;
        struct { const char *name, *text; EventKind on; } hint;
        struct { CommandKind command; const char *reason; PersonId commander; /* whose name ends it */ } refused;

        Cause trigger, spotted;
        struct { Cause cause; DieRoll die; PersonId target; } roll;
        struct { Cause cause; DieRoll die; const char *object; int index; ObjectKind kind; } object_roll;
        struct { PersonId by; DieRoll die; } locate, shout_roll;
        struct { PersonId target; } retarget, grabbed, released, hostage_moved, missed, uncuffed;
        struct { const char *name; ActivityId activity; PersonId target; double score; } action;
        struct { int level; const char *cause; } alert;
        struct { double level; const char *cause; } morale;
        struct { CrewAlert level; const char *cause; } crew_alert;
        struct { bool answered; } radio_check;

        struct { Role role; } contact, extracted;
        struct { NoiseKind noise; } heard;
        struct { const char *speech, *text; } said; /* and overheard */
        struct { Intent intent; const char *goal; } threat;
        struct { PersonId by; bool by_force; } cuffed;
        struct { PersonId by; } freed, revived, gassed, shrugged_off;
        struct { PersonId by; const char *state; } escort;
        struct { const char *group; } backup;

        struct { ItemId weapon; PersonId target; int chance; bool hit; } shot;
        struct { const char *name, *outcome; bool on; } switched;
        struct { const char *text; bool on; } power;
        struct {
            PersonId by;
            const char *cause;
            ItemId item; /* NO_ITEM for a trap or a bomb */
            Role role;
            int damage, health;
            bool in_the_act; /* he was on his way to a hostage or an object */
            double seconds;  /* of a stun */
        } harm; /* wounded, downed, killed and stunned */
        struct { ItemId weapon; } reloaded, dropped, picked_up;
        struct { ItemId item; bool cracked_door, by_window; } thrown;
        struct { BurstSource source; ItemId item; const char *name; int radius_m; } burst;

        struct { bool quietly; } swing; /* opened and closed */
        struct { const char *method; } breached;
        struct { bool set; } wedged;
        struct { int count; const char *what; } listened;
        struct { const char *text; bool fired; } marksman;
        struct { const char *room, *method; bool occupied; } entry;
        struct { const char *name, *outcome; } object; /* object_used, object_secured and taken */
        struct { const char *name, *text; FixtureKind kind; Hat hat; } fixture_used;
        struct { PersonId by; const char *text; } talked;
        struct { const char *fixture; int targets, shots; double seconds; } drill_done;

        struct { const char *text; } step, report, trap_found;
        struct { const char *step, *reason; } step_failed;
        struct { Order order; Team team; } order;
        struct { const char *code; int index; } signal;
        struct { Callout which; } callout;
        struct { int beats_left; const char *text; } countdown;

        struct { const char *name; } when;
        struct { const char *room; } entered;
        struct { const char *text; } announced;
        struct { const char *flag; } remembered;
    };
} Event;
/* clang-format on */

typedef enum {
    HOLDS_PERSON,
    HOLDS_NUMBER,
    HOLDS_DECIMAL,
    HOLDS_FLAG,
    HOLDS_TEXT,
    HOLDS_WORD, /* an enum, which `words` spells */
    HOLDS_ITEM
} EventFieldType;

/* A member of an Event, for those who treat all kinds alike: JSON, and messages. */
typedef struct {
    const char *name;
    EventFieldType type;
    size_t offset;
    const char *const *words;
} EventField;

enum { MAX_EVENT_FIELDS = 7 };

typedef struct {
    Audience audience;
    const char *message, *help;
    EventField fields[MAX_EVENT_FIELDS + 1]; /* up to the first with no name */
} EventInfo;

extern const EventInfo EVENT_INFO[EVENT_KIND_COUNT];

/* Of a person, a number or a flag. */
int event_number(const Event *event, const EventField *field);
double event_decimal(const Event *event, const EventField *field);
/* Of a text, a word or an item; NULL where it has none. */
const char *event_text(const Event *event, const EventField *field, const Content *content);
/* For a person or an item: makes it NOBODY or NO_ITEM. */
void event_blank(Event *event, const EventField *field);

/* Room for the worst tick: everyone on the largest map triggered, rolling and choosing at once. */
enum { MAX_TICK_EVENTS = 8 * MAX_PERSON_IDS };

/* What has happened since its reader last emptied it. */
typedef struct {
    Ticks now;
    int count;
    Event events[MAX_TICK_EVENTS];
} EventLog;

/* Stamps it with the tick. */
void events_add(EventLog *log, Event event);
