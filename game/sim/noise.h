/* A noise that someone made. game/terrain/noise_spread.h works out how far it gets. */
#pragma once

#include "game/content/tuning.h"
#include "game/sim/ids.h"
#include "game/terrain/noise_spread.h"

typedef enum {
    NOISE_STEP,
    NOISE_DOOR, /* any work on a door or window, short of a shot or a charge */
    NOISE_TALK,
    NOISE_SHOUT,
    NOISE_RELOAD,
    NOISE_SHOT,
    NOISE_IMPACT, /* made in the same tick as its shot, by the same source */
    NOISE_CHARGE,
    NOISE_BOUNCE,
    NOISE_BLAST, /* of a grenade or a trap */
    NOISE_BODY,  /* the source is the one who fell */
    NOISE_ALARM,
    NOISE_KNOCK,
    NOISE_KIND_COUNT
} NoiseKind;

typedef struct {
    NoiseKind kind;
    PersonId source;
    Point at;
    int range_m;
    const char *cause;  /* what the source was doing: "running", "kicking a door" */
    bool calls_out;     /* a shout that tells them to come out */
    CrewAlert betrays;  /* what it tells the police of how things stand with his crew */
    PersonSet heard_by; /* everyone it reaches who would mind it, deaf or not */
} Noise;

extern const char *const NOISE_NAMES[NOISE_KIND_COUNT];
/* The causes that the debrief tells apart. */
extern const char *const GAIT_NAMES[PACE_COUNT];
#define SHOUTING "shouting"
#define KNOCKING_DOWN_BOTTLES "knocking down bottles"
