#include "game/content/map_defs.h"

void terrain_from_map(Terrain *terrain, const MapDef *map)
{
    terrain_init(terrain, map->width, map->height, map->tiles);
    for (int i = 0; i < map->stairs_count; i++)
        terrain->stairs[i] = (StairLink){map->stairs[i].ends[0], map->stairs[i].ends[1]};
    terrain->stairs_count = map->stairs_count;
}

const WayIn *way_nearest(const WayIn *ways, int count, Point to)
{
    const WayIn *nearest = ways;
    for (const WayIn *way = ways; way < ways + count; way++)
        if (distance_squared(way->at, to) < distance_squared(nearest->at, to))
            nearest = way;
    return nearest;
}

const WayIn *way_find(const WayIn *ways, int count, Point at)
{
    for (int i = 0; i < count; i++)
        if (point_equal(ways[i].at, at))
            return &ways[i];
    return NULL;
}
