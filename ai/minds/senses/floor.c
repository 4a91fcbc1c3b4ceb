/* The floor plan as a mind knows it. He knows the place as it was at the start, locks included, and
 * learns of a door, a breach or smoke as a side does: by seeing it, or by standing beside it. */
#include <string.h>

#include "ai/minds/crew.h"
#include "ai/minds/senses/impressions.h"

void senses_start_shared(SharedKnowledge *shared, const World *world)
{
    shared->floor.terrain = world->terrain;
}

void senses_extend_sketch(FloorSketch *sketch, const World *world)
{
    for (; sketch->count < world->changed.count; sketch->count++)
        sketch->at_start[sketch->count] =
            (uint8_t)terrain_tile(&sketch->terrain, world->changed.tiles[sketch->count]);
}

static Tile believed_tile(const Agent *agent, int index)
{
    uint8_t noticed = agent->known->floor.tiles[index];
    return (Tile)(noticed != TILE_OUTSIDE ? noticed : agent->shared->floor.at_start[index]);
}

/* Whoever is being led out is told the way that the officers have made. */
static void notice_tile(Agent *agent, int index)
{
    const World *world = agent->world;
    Point at = world->changed.tiles[index];
    Tile believed = believed_tile(agent, index), real = terrain_tile(&world->terrain, at);
    if (believed == real)
        return;
    bool told = agent_is_escorted(agent) &&
                terrain_tile(&world->knowledge[SIDE_POLICE].terrain, at) == real;
    Tile tile = told ? real : world_perceived_tile(world, agent->id, at, believed);
    if (tile == believed)
        return;
    agent->known->floor.tiles[index] = (uint8_t)tile;
    agent->known->floor.version++;
    agent_reconsider(agent);
    if (!door_is_workable(tile))
        crew_hear(agent, SIGN_BROKEN_DOOR, at);
}

/* Once he has seen a cloud he allows for its spreading and its clearing. */
static void notice_smoke(Agent *agent, int slot)
{
    FloorMemory *memory = &agent->known->floor;
    const Cloud *cloud = &agent->world->clouds[slot];
    bool knew = memory->smoke_seen[slot] != 0;
    bool knows = cloud->item != NO_ITEM && agent_item(agent, cloud->item)->kind == ITEM_SMOKE &&
                 (memory->smoke_seen[slot] == cloud->began ||
                  world_sees_cloud(agent->world, agent->id, cloud));
    memory->smoke_seen[slot] = knows ? cloud->began : 0;
    memory->knows_smoke |= knows;
    if (knew || knows) {
        memory->version++;
        agent_reconsider(agent);
    }
    if (knows && !knew)
        crew_hear(agent, SIGN_SMOKE, cloud->at);
}

void senses_notice_floor(Agent *agent)
{
    FloorMemory *memory = &agent->known->floor;
    Eye eye = world_eye(agent->world, agent->id);
    /* Smoke that he knows of may clear while he is far from it. */
    int version = agent->world->changes_nearby[agent->id] +
                  (memory->knows_smoke ? agent->world->terrain_version : 0);
    bool light_may_differ = agent->content->map.has_shadows && senses_glances(agent);
    if (eye_equal(eye, memory->looked_with) && !light_may_differ &&
        memory->looked_at_version == version && !agent_is_escorted(agent))
        return;
    memory->looked_with = eye;
    memory->looked_at_version = version;
    int reach = agent_is_escorted(agent) ? MAX_MAP_SIDE : NOTICE_RANGE_M;
    const Point *changed = agent->world->changed.tiles, at = agent->self->at;
    for (int i = 0, count = agent->shared->floor.count; i < count; i++)
        if (distance_steps(changed[i], at) <= reach)
            notice_tile(agent, i);
    if (!memory->knows_smoke && !agent->world->grenades_about)
        return;
    memory->knows_smoke = false;
    for (int slot = 0; slot < MAX_CLOUDS; slot++)
        notice_smoke(agent, slot);
}

/* Most of what two minds believe is the same, and is passed over a block at a time. */
static void redraw_tiles(const Agent *agent, FloorSketch *sketch)
{
    enum { BLOCK = 16 };
    _Static_assert(MAX_TILE_CHANGES % BLOCK == 0, "the last block would overrun");
    const uint8_t *noticed = agent->known->floor.tiles;
    for (int first = 0; first < sketch->count; first += BLOCK) {
        if (memcmp(&sketch->drawn[first], &noticed[first], BLOCK) == 0)
            continue;
        for (int i = first; i < min_int(first + BLOCK, sketch->count); i++)
            if (sketch->drawn[i] != noticed[i])
                terrain_set(&sketch->terrain, agent->world->changed.tiles[i],
                            believed_tile(agent, i));
        memcpy(&sketch->drawn[first], &noticed[first], BLOCK);
    }
}

static void redraw(const Agent *agent, FloorSketch *sketch)
{
    for (const Cloud *cloud = sketch->smoke; cloud < sketch->smoke + sketch->smoke_count; cloud++)
        cloud_clear_smoke(&sketch->terrain, cloud->at, cloud->radius_m);
    sketch->smoke_count = 0;
    redraw_tiles(agent, sketch);

    for (int slot = 0; agent->known->floor.knows_smoke && slot < MAX_CLOUDS; slot++) {
        const Cloud *cloud = &agent->world->clouds[slot];
        if (cloud->item == NO_ITEM || agent->known->floor.smoke_seen[slot] != cloud->began)
            continue;
        sketch->smoke[sketch->smoke_count++] = *cloud;
        cloud_fill_smoke(&sketch->terrain, cloud->at, cloud->radius_m);
    }
}

const Terrain *senses_floor_plan(const Agent *agent)
{
    FloorSketch *sketch = &agent->shared->floor;
    if (sketch->drawn_for != agent->id || sketch->version != agent->known->floor.version)
        redraw(agent, sketch);
    sketch->drawn_for = agent->id;
    sketch->version = agent->known->floor.version;
    return &sketch->terrain;
}
