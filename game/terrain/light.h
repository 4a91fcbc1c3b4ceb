/* Light: the one owner of how well each tile is lit. How far someone is seen by it is in sight.h.
 *
 * A tile has the brightest of its room's own light and that of each lamp and torch with a clear
 * line to it. Rooms and lamps are circuits, which a switch turns off and on; a breaker cuts all
 * that are indoors. */
#pragma once

#include "game/base/colour.h"
#include "game/terrain/terrain.h"

/* Brightest first. Recordings store these values. */
typedef enum { LIGHT_LIT, LIGHT_DIM, LIGHT_DARK, LIGHT_COUNT } Light;

extern const char *const LIGHT_NAMES[LIGHT_COUNT];

static inline Light light_brighter(Light a, Light b)
{
    return a < b ? a : b;
}

static inline Light light_darker(Light a, Light b)
{
    return a > b ? a : b;
}

enum {
    MAX_LAMPS = 128,
    MAX_LAMP_RANGE_M = 15,
    HALF_LIGHT_M = 2, /* past the range of a lamp or a torch, this much more is dim */
    TORCH_RANGE_M = 9,
    TORCH_HALF_ANGLE = 25,
};

typedef struct {
    Point at;
    int range_m;
    Rgb colour;
} Lamp;

/* Lamps come first, and then rooms. */
enum { CIRCUIT_WORDS = 6 };

typedef struct {
    uint64_t bits[CIRCUIT_WORDS];
} Circuits;

static inline int circuit_of_room(int room)
{
    return MAX_LAMPS + room;
}

static inline bool circuits_have(const Circuits *set, int circuit)
{
    return (set->bits[circuit / 64] >> circuit % 64 & 1) != 0;
}

static inline void circuits_put(Circuits *set, int circuit, bool member)
{
    uint64_t bit = UINT64_C(1) << circuit % 64, *word = &set->bits[circuit / 64];
    *word = member ? *word | bit : *word & ~bit;
}

typedef struct {
    Point at;
    bool is_breaker;
    Circuits controls; /* of any other */
} Switch;

/* A tile's own light, in a byte: with its room's lights on, with them off, and whether it is out of
 * doors. Zero is a tile that is always lit. */
typedef uint8_t Ambient;

enum { AMBIENT_OUTDOORS = 0x10, AMBIENT_MOST = 0x1f };

static inline Ambient ambient_of(Light on, Light off, bool outdoors)
{
    return (Ambient)((unsigned)on | (unsigned)off << 2 | (outdoors ? AMBIENT_OUTDOORS : 0U));
}

/* All that play changes. A zeroed one is how things start. */
typedef struct {
    bool power_cut;
    Circuits flipped; /* those that are not as they started */
    Circuits broken;  /* lamps */
} LightState;

/* What never changes. It points into a map or a blueprint. */
typedef struct {
    int width, height;
    const uint8_t *room_at; /* row by row: a room's index + 1, or 0 */
    const Ambient *ambient_at;
    const Lamp *lamps;
    int lamp_count;
    Circuits off_at_start;
} LightPlan;

bool light_state_equal(const LightState *a, const LightState *b);
bool light_is_outdoors(const LightPlan *plan, Point at);
bool lamp_shines(const LightPlan *plan, const LightState *state, int lamp);
/* The first on that tile that is not broken, or -1. */
int lamp_at(const LightPlan *plan, const LightState *state, Point at);

/* Without lamps and torches. A door or a wall has the brighter of what lies on its sides. */
Light light_ambient(const LightPlan *plan, const LightState *state, const Terrain *terrain,
                    Point at);
/* What one lamp that shines, or one torch that is on, gives a tile. */
Light light_of_lamp(const Terrain *terrain, const Lamp *lamp, Point at);
Light light_of_torch(const Terrain *terrain, Point from, Dir facing, Point at);
/* The same for a tile to which the torch is known to have a clear line. */
Light light_in_beam(Point from, Dir facing, Point at);
/* All but torches. */
Light light_fixed(const LightPlan *plan, const LightState *state, const Terrain *terrain, Point at);

/* A breaker is on while the power is; a switch, while any of its circuits is switched on. */
bool switch_is_on(const LightPlan *plan, const LightState *state, const Switch *which);
void switch_set(const LightPlan *plan, LightState *state, const Switch *which, bool on);
