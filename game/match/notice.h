/* An Event as a player may know of it: a line for the message log, and enough to draw an effect.
 * Whoever and wherever his side did not perceive is left out. */
#pragma once

#include "game/base/fields.h"
#include "game/sim/view/view.h"
#include "game/sim/world.h"

typedef enum { TONE_PLAIN, TONE_GOOD, TONE_WARNING, TONE_BAD, TONE_SPEECH, TONE_COUNT } Tone;

typedef struct {
    EventKind kind;
    Ticks tick;
    Tone tone;
    PersonId who, other;
    Point at, to;        /* a shot or a throw goes from `at` to `to`; either may be NOWHERE */
    ItemId item;         /* of a shot, a throw or a burst */
    int radius_m;        /* of a burst */
    FixtureKind fixture; /* that was used */
    EventKind hint_on;   /* what called for a hint */
    Ticks time;          /* that a drill took */
    int code;            /* the go-code + 1 that a signal gave */
    Hat hat;             /* that a fixture holds */
    Callout callout;     /* that was called */
    char text[400];      /* may be empty. A hint's still has its {key} placeholders. */
} Notice;

extern const Shape NOTICE_SHAPE;

/* False when `viewer` is not to know of it, or there is nothing to show. Call
 * it in the event's own tick. `viewer` is his own man, or NOBODY if he has none. */
bool notice_from_event(Notice *notice, const World *world, const Event *event, Viewpoint viewpoint,
                       PersonId viewer);

/* The event's message, hiding nothing. */
void event_describe(const World *world, const Event *event, PersonId viewer, char *out,
                    size_t size);
Tone event_tone(const World *world, const Event *event);
