#include "game/content/check/survey.h"

#include <stdlib.h>

int survey_flood(const Point *starts, int start_count, bool diagonals, FloodEnter enter,
                 void *context, Point *reached)
{
    int count = 0;
    for (int i = 0; i < start_count; i++)
        if (enter(context, starts[i]))
            reached[count++] = starts[i];
    for (int next = 0; next < count; next++)
        for (int dir = 0; dir < DIR_COUNT; dir += diagonals ? 1 : 2) {
            Point to = point_step(reached[next], (Dir)dir);
            if (enter(context, to))
                reached[count++] = to;
        }
    return count;
}

TileKinds survey_suspect_tiles(void)
{
    TileKinds tiles = 0;
    for (Tile tile = TILE_OUTSIDE; tile < TILE_COUNT; tile++)
        if (!tile_has(tile, BLOCKS_WALK) || tile_has(tile, IS_DOOR))
            tiles |= 1U << tile;
    return tiles;
}

TileKinds survey_officer_tiles(bool has_charge)
{
    TileKinds tiles = survey_suspect_tiles();
    for (Tile tile = TILE_OUTSIDE; tile < TILE_COUNT; tile++)
        if (door_allows(tile, DOOR_FORCE) || (has_charge && door_allows(tile, DOOR_BLOW_UP)))
            tiles |= 1U << tile;
    return tiles;
}

int region_at(const Regions *regions, Point at)
{
    return map_contains(regions->map, at) ? regions->of_tile[tile_index(regions->map, at)]
                                          : NO_REGION;
}

typedef struct {
    Regions regions;
    TileKinds passable;
    Point *queue;
} Division;

/* Into the region that is next to be counted. */
static bool claim(void *context, Point at)
{
    const Division *division = context;
    const Regions *regions = &division->regions;
    if (!map_contains(regions->map, at) ||
        !(division->passable >> map_tile(regions->map, at) & 1) ||
        region_at(regions, at) != NO_REGION)
        return false;
    regions->of_tile[tile_index(regions->map, at)] = regions->count + 1;
    return true;
}

static void climb_stairs(Division *division)
{
    const Regions *regions = &division->regions;
    for (int gained = 1; gained > 0;) {
        gained = 0;
        for (int i = 0; i < regions->map->stairs_count; i++) {
            const Point *ends = regions->map->stairs[i].ends;
            if (region_at(regions, ends[0]) != region_at(regions, ends[1]))
                gained += survey_flood(ends, 2, false, claim, division, division->queue);
        }
    }
}

Regions survey_regions(const MapDef *map, TileKinds passable, bool by_stairs, Arena *arena)
{
    size_t area = (size_t)map->width * (size_t)map->height;
    Division division = {{.map = map, .of_tile = arena_alloc(arena, area, sizeof(int))},
                         passable,
                         memory_alloc(area, sizeof(Point))};
    for (Point at = {1, 1}; at.y <= map->height; at.y++)
        for (at.x = 1; at.x <= map->width; at.x++) {
            if (survey_flood(&at, 1, false, claim, &division, division.queue) == 0)
                continue;
            if (by_stairs)
                climb_stairs(&division);
            division.regions.count++;
        }
    free(division.queue);
    return division.regions;
}

const bool *survey_reach(const Regions *regions, const Point *starts, int start_count, Arena *arena)
{
    size_t area = (size_t)regions->map->width * (size_t)regions->map->height;
    bool *entered = arena_alloc(arena, (size_t)regions->count + 1, sizeof(bool));
    bool *reached = arena_alloc(arena, area, sizeof(bool));
    for (int i = 0; i < start_count; i++)
        entered[region_at(regions, starts[i])] = true;
    for (size_t i = 0; i < area; i++)
        reached[i] = regions->of_tile[i] != NO_REGION && entered[regions->of_tile[i]];
    return reached;
}
