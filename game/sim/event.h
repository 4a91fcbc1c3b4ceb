/* The one account of what happened. The message log, score, debrief, statistics and recordings are
 * all read from Events. game/content/list_events.h says what the members mean for each kind. */
#pragma once

#include "game/content/map_defs.h"
#include "game/sim/ids.h"

typedef enum {
    AUDIENCE_NOBODY, /* secret until the debrief */
    AUDIENCE_SELF,   /* the officer whom it happened to */
    AUDIENCE_SEEN,   /* the team, if it sees `who` */
    AUDIENCE_HEARD,  /* the team, if it sees or hears `who` */
    AUDIENCE_TEAM,
} Audience;

typedef struct {
    EventKind kind;
    Ticks tick;
    PersonId who, other, by;
    Point at, to;
    const char *word, *text; /* static, or owned by the Content; may be NULL */
    int a, b;
    double fraction;
    bool flag;
} Event;

typedef struct {
    Audience audience;
    const char *message, *help;
    /* The JSON name of each member, or NULL where the kind does not use it. */
    const char *other, *by, *word, *text, *a, *b, *fraction, *flag;
} EventInfo;

extern const EventInfo EVENT_INFO[EVENT_KIND_COUNT];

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
