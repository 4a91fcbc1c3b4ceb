/* Fixtures. Most only report that they were used, and the client opens a screen; the reset, the
 * coffee and the shooting drill happen here. */
#include <string.h>

#include "game/sim/rules.h"

enum { COFFEE_LASTS = SECONDS(90) };

int fixture_at(const World *world, Point at)
{
    const MapDef *map = &world->content->map;
    for (int i = 0; i < map->fixture_count; i++)
        for (int tile = 0; tile < map->fixtures[i].at.tile_count; tile++)
            if (point_equal(map->fixtures[i].at.tiles[tile], at))
                return i;
    return NO_INDEX;
}

static void rebuild(World *world)
{
    const MapDef *map = &world->content->map;
    for (Point at = {1, 1}; at.y <= map->height; at.y++)
        for (at.x = 1; at.x <= map->width; at.x++)
            if (terrain_tile(&world->terrain, at) != map_tile(map, at) &&
                world_occupant(world, at) == NOBODY)
                change_tile(world, at, map_tile(map, at));
    memset(world->wedges, 0, sizeof world->wedges);
    memset(world->charges, 0, sizeof world->charges);
    side_knowledge_reset_terrain(world);
    reset_lights(world);
    set_up_doors(world);
}

static void restore_officers(World *world, EventLog *log)
{
    FOR_EACH_IN_SET (who, &world->members[SIDE_POLICE]) {

        refill(world, who);
        world->people[who].health = FULL_HEALTH;
        set_status(world, log, who, STATUS_ACTIVE);
    }
}

void reset_everything(World *world, EventLog *log)
{
    restore_officers(world, log);
    rebuild(world);
}

static void raise_target(World *world)
{
    const Place *tiles = &world->content->map.fixtures[world->drill.fixture].targets;
    int pick = rng_below(&world->dice, tiles->tile_count);
    if (point_equal(tiles->tiles[pick], world->drill.target))
        pick = (pick + 1) % tiles->tile_count;
    world->drill.target = tiles->tiles[pick];
}

void use_fixture(const Act *act, int fixture)
{
    World *world = act->world;
    const FixtureDef *def = &world->content->map.fixtures[fixture];
    act_log(act, (Event){EVENT_FIXTURE_USED, .at = act->command->at,
                         .fixture_used = {def->name, def->text, def->kind, def->hat}});
    if (def->kind == FIXTURE_COFFEE) {
        act->self->health = FULL_HEALTH;
        act->self->coffee_until = world->tick + COFFEE_LASTS;
    }
    if (def->kind == FIXTURE_RESET)
        reset_everything(world, act->log);
    if (def->kind == FIXTURE_DRILL && def->targets.tile_count > 0) {
        refill(world, act->who);
        world->drill = (Drill){.fixture = fixture, .shooter = act->who, .began = world->tick};
        raise_target(world);
    }
}

void drill_count_shot(const Act *act, Point aimed_at, int chance)
{
    World *world = act->world;
    Drill *drill = &world->drill;
    if (drill->fixture == NO_INDEX || drill->shooter != act->who)
        return;
    drill->shots++;
    if (!point_equal(aimed_at, drill->target) ||
        !sight_line(&world->terrain, act->self->at, aimed_at) ||
        !rng_chance(&act->self->dice, chance))
        return;
    if (++drill->hits < MAX_DRILL_TARGETS) {
        raise_target(world);
        return;
    }
    const FixtureDef *def = &world->content->map.fixtures[drill->fixture];
    act_log(act, (Event){EVENT_DRILL_DONE, .at = def->at.tiles[0],
                         .drill_done = {def->name, drill->hits, drill->shots,
                                        ticks_to_seconds(world->tick - drill->began)}});
    drill->fixture = NO_INDEX;
}
