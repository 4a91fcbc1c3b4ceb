/* Sound. A noise carries by the length of its shortest way: round corners, up stairs, and through
 * doors and walls at a cost. */
#pragma once

#include "game/content/tuning.h"
#include "game/sim/ids.h"
#include "game/sim/terrain.h"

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
    NOISE_KIND_COUNT
} NoiseKind;

typedef struct {
    NoiseKind kind;
    PersonId source;
    Point at;
    int range_m;
    const char *cause;  /* what the source was doing: "running", "kicking a door" */
    PersonSet heard_by; /* everyone it reaches but its source, deaf or not */
} Noise;

extern const char *const NOISE_NAMES[NOISE_KIND_COUNT];
/* The causes of steps and of a shout. */
extern const char *const GAIT_NAMES[PACE_COUNT];
#define SHOUTING "shouting"

/* Working memory for noise_spread, and its result. Large; start it zeroed, and reuse it. */
typedef struct {
    uint16_t round;
    struct {
        uint16_t round, length_dm;
    } cells[GRID_CELLS];
    struct {
        int32_t cell, next;
    } queue[GRID_CELLS];
} Flood;

typedef struct {
    int door_m, wall_m;
} NoiseLoss;

static inline NoiseLoss noise_loss(const Tuning *tuning)
{
    return (NoiseLoss){tuning->noise_door_loss, tuning->noise_wall_loss};
}

void noise_spread(Flood *flood, const Terrain *terrain, NoiseLoss loss, Point from, int range_m);
/* Whether the latest spread reached that tile. */
bool noise_reached(const Flood *flood, Point at);
/* Whether a noise reaches one listener, which is quicker to tell than where it reaches. */
bool noise_carries(Flood *flood, const Terrain *terrain, NoiseLoss loss, Point from, int range_m,
                   Point listener);
/* Otherwise it reaches nobody who is further off in a straight line than its range. */
bool noise_may_take_stairs(const Terrain *terrain, Point from, int range_m);
