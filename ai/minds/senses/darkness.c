/* What a suspect makes of the light: that it is dark, that it has gone out, and an officer's beam.
 * Nothing here is called on a map that has no shadows. */
#include "ai/minds/crew.h"
#include "ai/minds/senses/impressions.h"
#include "game/terrain/storeys.h"

enum { LOOK_AHEAD_M = 5, GLOOM_LINGERS = SECONDS(2), BEAM_M = TORCH_RANGE_M + HALF_LIGHT_M };

static const LightPlan *plan_of(const Agent *agent)
{
    return &agent->content->map.lights;
}

static Light fixed_light(const Agent *agent, Point at)
{
    return light_fixed(plan_of(agent), &agent->world->lights, &agent->world->terrain, at);
}

bool senses_makes_out(const Agent *agent, Point at)
{
    Point from = agent->self->at;
    Light light = world_light(agent->world, at);
    if (agent->self->aid == AID_TORCH)
        light = light_brighter(light, light_in_beam(from, dir_toward(from, at), at));
    return sight_makes_out(eye_all_round(from), at, light);
}

void senses_notice_gloom(Agent *agent)
{
    Point at = agent->self->at;
    bool dark = agent->self->tile_light == LIGHT_DARK;
    for (int step = 0; step < LOOK_AHEAD_M && !dark; step++) {
        at = point_step(at, agent->self->facing);
        if (terrain_has(&agent->world->terrain, at, BLOCKS_SIGHT))
            break;
        dark = fixed_light(agent, at) == LIGHT_DARK;
    }
    LightBeliefs *light = &agent->known->light;
    if (dark)
        light->gloom_at = agent->now;
    bool in_the_dark = dark || (light->in_the_dark && agent->now < light->gloom_at + GLOOM_LINGERS);
    if (in_the_dark != light->in_the_dark)
        agent_reconsider(agent);
    light->in_the_dark = in_the_dark;
}

static void learn_circuit(const Agent *agent, LightState *known, int circuit, Point at)
{
    const LightState *real = &agent->world->lights;
    if (!light_is_outdoors(plan_of(agent), at))
        known->power_cut = real->power_cut;
    if (circuit == NO_INDEX)
        return;
    circuits_put(&known->flipped, circuit, circuits_have(&real->flipped, circuit));
    circuits_put(&known->broken, circuit, circuits_have(&real->broken, circuit));
}

/* A light that he took to be on, and is not. */
typedef struct {
    Point at; /* NOWHERE for none */
    int circuit;
} Outage;

static void look_at_room(Agent *agent, Point at, Outage *outage)
{
    const Terrain *terrain = &agent->world->terrain;
    LightState *known = &agent->known->light.state;
    if (map_space(&agent->content->map, at) == NO_INDEX)
        return;
    Light expected = light_ambient(plan_of(agent), known, terrain, at);
    Light found = light_ambient(plan_of(agent), &agent->world->lights, terrain, at);
    if (found == expected)
        return;
    int room = map_room(&agent->content->map, at);
    int circuit = room == NO_INDEX ? NO_INDEX : circuit_of_room(room);
    learn_circuit(agent, known, circuit, at);
    if (light_darker(found, expected) == found && !point_is_somewhere(outage->at))
        *outage = (Outage){at, circuit};
}

/* One behind him shows too, if it lit the place where he stands. */
static void look_at_lamp(Agent *agent, const Fov *view, int index, Outage *outage)
{
    const Lamp *lamp = &plan_of(agent)->lamps[index];
    LightState *known = &agent->known->light.state;
    bool shines = lamp_shines(plan_of(agent), &agent->world->lights, index);
    if (shines == lamp_shines(plan_of(agent), known, index) ||
        (!fov_has(view, lamp->at) &&
         light_of_lamp(&agent->world->terrain, lamp, agent->self->at) == LIGHT_DARK))
        return;
    learn_circuit(agent, known, index, lamp->at);
    if (!shines && !point_is_somewhere(outage->at))
        *outage = (Outage){lamp->at, index};
}

static Outage look_for_outage(Agent *agent)
{
    Outage outage = {NOWHERE, NO_INDEX};
    Fov view;
    fov_compute(&view, &agent->world->terrain, world_eye(agent->world, agent->id));
    look_at_room(agent, agent->self->at, &outage);
    for (int lamp = 0; lamp < plan_of(agent)->lamp_count; lamp++)
        look_at_lamp(agent, &view, lamp, &outage);
    for (int row = 0; row < FOV_SIDE; row++)
        for (uint64_t bits = view.rows[row]; bits != 0; bits &= bits - 1)
            look_at_room(agent, fov_tile(&view, row, __builtin_ctzll(bits)), &outage);
    return outage;
}

/* The nearest switch that would put it right, or NULL. */
static const SwitchDef *remedy_for(const Agent *agent, Outage outage)
{
    const MapDef *map = &agent->content->map;
    const LightState *known = &agent->known->light.state;
    bool no_power = known->power_cut && !light_is_outdoors(plan_of(agent), outage.at);
    const SwitchDef *best = NULL;
    int least = INT32_MAX;
    for (const SwitchDef *def = map->switches; def < map->switches + map->switch_count; def++) {
        bool helps = no_power ? def->wiring.is_breaker
                              : outage.circuit != NO_INDEX &&
                                    circuits_have(&def->wiring.controls, outage.circuit) &&
                                    !switch_is_on(plan_of(agent), known, &def->wiring);
        int distance =
            storey_distance_squared(&agent->world->terrain, agent->self->at, def->wiring.at);
        if (helps && distance < least && senses_is_only_a_switch(agent, def->wiring.at)) {
            least = distance;
            best = def;
        }
    }
    return best;
}

static void lose_light(Agent *agent, Outage outage)
{
    LightBeliefs *light = &agent->known->light;
    const SwitchDef *remedy = remedy_for(agent, outage);
    /* A friend who was sent to it by a trigger is only doing as they planned. */
    if (remedy && agent->world->objects[remedy->object].state == OBJECT_USED)
        return;
    if (remedy && !point_equal(light->wanted.at, remedy->wiring.at)) {
        light->wanted = (Belief){remedy->wiring.at, agent->now};
        light->waiting_since = agent->now;
    }
    if (!agent->known->alarmed)
        agent_call_out(agent, SAYING_LIGHTS_OUT);
    senses_rouse(agent, ALERT_WARY, "the lights");
    crew_note(agent, SIGN_LIGHTS_OUT,
              remedy && remedy->wiring.is_breaker ? remedy->wiring.at : outage.at);
}

static void wait_for_light(Agent *agent)
{
    LightBeliefs *light = &agent->known->light;
    const SwitchDef *def = map_switch(&agent->content->map, light->wanted.at);
    if (switch_is_on(plan_of(agent), &light->state, &def->wiring)) {
        light->wanted.at = light->errand.at = NOWHERE;
        agent_reconsider(agent);
    } else if (light->waiting_since != NEVER &&
               agent->now >= light->waiting_since + agent->tuning->crew_dark_patience) {
        light->waiting_since = NEVER;
        crew_note(agent, SIGN_STILL_DARK, light->wanted.at);
    }
}

void senses_notice_outage(Agent *agent)
{
    LightBeliefs *light = &agent->known->light;
    if (!crew_heeds(agent, SIGN_LIGHTS_OUT))
        return;
    if (!light_state_equal(&light->state, &agent->world->lights)) {
        Outage outage = look_for_outage(agent);
        if (point_is_somewhere(outage.at))
            lose_light(agent, outage);
    }
    if (believes(&light->wanted))
        wait_for_light(agent);
}

bool senses_try_switch(Agent *agent, Point at)
{
    const Switch *wiring = &map_switch(&agent->content->map, at)->wiring;
    bool on = switch_is_on(plan_of(agent), &agent->world->lights, wiring);
    if (on)
        switch_set(plan_of(agent), &agent->known->light.state, wiring, true);
    return on;
}

static bool shows_beam(const Agent *agent, const Person *bearer, Point at)
{
    Light beam = light_of_torch(&agent->world->terrain, bearer->at, bearer->facing, at);
    return beam != LIGHT_DARK && light_darker(beam, fixed_light(agent, at)) != beam;
}

/* Where he sees it fall, nearest to its source; or, if it falls on him, a step toward that. */
static Point beam_in_view(const Agent *agent, const Person *bearer)
{
    Point own = agent->self->at, nearest = NOWHERE;
    if (shows_beam(agent, bearer, own))
        return point_step(own, dir_toward(own, bearer->at));
    Eye eye = world_eye(agent->world, agent->id);
    int least = INT32_MAX;
    for (Point at = {0, bearer->at.y - BEAM_M}; at.y <= bearer->at.y + BEAM_M; at.y++)
        for (at.x = bearer->at.x - BEAM_M; at.x <= bearer->at.x + BEAM_M; at.x++)
            if (distance_squared(at, bearer->at) < least && sight_covers(eye, at) &&
                !terrain_has(&agent->world->terrain, at, BLOCKS_SIGHT) &&
                shows_beam(agent, bearer, at) && sight_sees(&agent->world->terrain, eye, at)) {
                least = distance_squared(at, bearer->at);
                nearest = at;
            }
    return nearest;
}

void senses_notice_beams(Agent *agent)
{
    Knowledge *known = agent->known;
    if (known->officers_in_sight != 0 || !crew_heeds(agent, SIGN_TORCH))
        return;
    FOR_EACH_IN_SET (who, &agent->world->torches) {
        const Person *bearer = &agent->world->people[who];
        if (!person_is_officer(bearer) ||
            !within_m(bearer->at, agent->self->at, SIGHT_RANGE_M + BEAM_M))
            continue;
        Point at = beam_in_view(agent, bearer);
        if (!point_is_somewhere(at))
            continue;
        if (!known->alarmed)
            agent_call_out(agent, SAYING_TORCH);
        known->lead = (Belief){at, agent->now};
        known->lead_is_body = false;
        senses_rouse(agent, ALERT_WARY, "a torch");
        crew_hear(agent, SIGN_TORCH, at);
        return;
    }
}
