#include "game/terrain/light.h"

#include <string.h>

#include "game/terrain/sight.h"

const char *const LIGHT_NAMES[LIGHT_COUNT] = {"lit", "dim", "dark"};

bool light_state_equal(const LightState *a, const LightState *b)
{
    return a->power_cut == b->power_cut &&
           memcmp(&a->flipped, &b->flipped, sizeof a->flipped) == 0 &&
           memcmp(&a->broken, &b->broken, sizeof a->broken) == 0;
}

static bool is_on_plan(const LightPlan *plan, Point at)
{
    return at.x >= 1 && at.y >= 1 && at.x <= plan->width && at.y <= plan->height;
}

static int index_of(const LightPlan *plan, Point at)
{
    return (at.y - 1) * plan->width + at.x - 1;
}

bool light_is_outdoors(const LightPlan *plan, Point at)
{
    return !is_on_plan(plan, at) || (plan->ambient_at[index_of(plan, at)] & AMBIENT_OUTDOORS);
}

static bool is_switched_on(const LightPlan *plan, const LightState *state, int circuit)
{
    return circuits_have(&plan->off_at_start, circuit) == circuits_have(&state->flipped, circuit);
}

static bool has_power(const LightPlan *plan, const LightState *state, Point at)
{
    return !state->power_cut || light_is_outdoors(plan, at);
}

bool lamp_shines(const LightPlan *plan, const LightState *state, int lamp)
{
    return is_switched_on(plan, state, lamp) && !circuits_have(&state->broken, lamp) &&
           has_power(plan, state, plan->lamps[lamp].at);
}

int lamp_at(const LightPlan *plan, const LightState *state, Point at)
{
    for (int i = 0; i < plan->lamp_count; i++)
        if (point_equal(plan->lamps[i].at, at) && !circuits_have(&state->broken, i))
            return i;
    return -1;
}

static Light own_light(const LightPlan *plan, const LightState *state, Point at)
{
    if (!is_on_plan(plan, at))
        return LIGHT_DARK;
    int room = plan->room_at[index_of(plan, at)] - 1;
    bool on = has_power(plan, state, at) &&
              (room < 0 || is_switched_on(plan, state, circuit_of_room(room)));
    return light_brighter(LIGHT_DARK,
                          (Light)(plan->ambient_at[index_of(plan, at)] >> (on ? 0 : 2) & 3));
}

static bool is_in_a_wall(const Terrain *terrain, Point at)
{
    Tile tile = terrain_tile(terrain, at);
    return tile == TILE_WALL || !tile_has(tile, IS_FIXED);
}

Light light_ambient(const LightPlan *plan, const LightState *state, const Terrain *terrain,
                    Point at)
{
    if (!is_in_a_wall(terrain, at))
        return own_light(plan, state, at);
    Light light = LIGHT_DARK;
    bool has_side = false;
    for (Dir dir = DIR_NORTH; dir < DIR_COUNT; dir += 2) {
        Point beside = point_step(at, dir);
        if (is_in_a_wall(terrain, beside) || terrain_tile(terrain, beside) == TILE_OUTSIDE)
            continue;
        has_side = true;
        light = light_brighter(light, own_light(plan, state, beside));
    }
    return has_side ? light : own_light(plan, state, at);
}

static Light light_at_range(Point from, Point at, int range_m)
{
    return within_m(from, at, range_m)                  ? LIGHT_LIT
           : within_m(from, at, range_m + HALF_LIGHT_M) ? LIGHT_DIM
                                                        : LIGHT_DARK;
}

static Light if_in_line(const Terrain *terrain, Point from, Point at, Light light)
{
    bool reaches = light != LIGHT_DARK && terrain_contains(terrain, from) &&
                   terrain_contains(terrain, at) && sight_line(terrain, from, at);
    return reaches ? light : LIGHT_DARK;
}

Light light_of_lamp(const Terrain *terrain, const Lamp *lamp, Point at)
{
    return if_in_line(terrain, lamp->at, at, light_at_range(lamp->at, at, lamp->range_m));
}

Light light_in_beam(Point from, Dir facing, Point at)
{
    Light light = light_at_range(from, at, TORCH_RANGE_M);
    bool in_beam = light != LIGHT_DARK &&
                   (point_equal(from, at) || within_cone(from, facing, at, TORCH_HALF_ANGLE));
    return in_beam ? light : LIGHT_DARK;
}

Light light_of_torch(const Terrain *terrain, Point from, Dir facing, Point at)
{
    return if_in_line(terrain, from, at, light_in_beam(from, facing, at));
}

Light light_fixed(const LightPlan *plan, const LightState *state, const Terrain *terrain, Point at)
{
    Light light = light_ambient(plan, state, terrain, at);
    for (int i = 0; i < plan->lamp_count && light != LIGHT_LIT; i++)
        if (within_m(plan->lamps[i].at, at, plan->lamps[i].range_m + HALF_LIGHT_M) &&
            lamp_shines(plan, state, i))
            light = light_brighter(light, light_of_lamp(terrain, &plan->lamps[i], at));
    return light;
}

bool switch_is_on(const LightPlan *plan, const LightState *state, const Switch *which)
{
    uint64_t on = 0;
    for (int i = 0; i < CIRCUIT_WORDS; i++)
        on |= which->controls.bits[i] & ~(plan->off_at_start.bits[i] ^ state->flipped.bits[i]);
    return which->is_breaker ? !state->power_cut : on != 0;
}

void switch_set(const LightPlan *plan, LightState *state, const Switch *which, bool on)
{
    if (which->is_breaker)
        state->power_cut = !on;
    for (int i = 0; i < CIRCUIT_WORDS; i++) {
        uint64_t flipped = on ? plan->off_at_start.bits[i] : ~plan->off_at_start.bits[i];
        uint64_t controlled = which->controls.bits[i];
        state->flipped.bits[i] = (state->flipped.bits[i] & ~controlled) | (flipped & controlled);
    }
}
