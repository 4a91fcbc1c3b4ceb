#include "game/content/map_defs.h"

void terrain_from_map(Terrain *terrain, const MapDef *map)
{
    terrain_init(terrain, map->width, map->height, map->tiles);
    for (int i = 0; i < map->stairs_count; i++)
        terrain->stairs[i] = (StairLink){map->stairs[i].ends[0], map->stairs[i].ends[1]};
    terrain->stairs_count = map->stairs_count;
    for (int i = 0; i < map->storey_count; i++)
        terrain->storeys[i] = map->storeys[i].storey;
    terrain->storey_count = map->storey_count;
}

Point tiles_middle(const Point *tiles, int count)
{
    Point sum = NOWHERE, best = count > 0 ? tiles[0] : NOWHERE;
    for (int i = 0; i < count; i++)
        sum = (Point){sum.x + tiles[i].x, sum.y + tiles[i].y};
    for (int i = 0; i < count; i++) {
        Point mean = {sum.x / count, sum.y / count};
        if (distance_squared(tiles[i], mean) < distance_squared(best, mean))
            best = tiles[i];
    }
    return best;
}

int map_floor(const MapDef *map, Point at)
{
    int laid = map_contains(map, at) ? map->floor_at[tile_index(map, at)] : 0;
    int room = map_room(map, at);
    return laid > 0 || room == NO_INDEX ? laid - 1 : map->rooms[room].floor;
}

const SwitchDef *map_switch(const MapDef *map, Point at)
{
    for (int i = 0; i < map->switch_count; i++)
        if (point_equal(map->switches[i].wiring.at, at))
            return &map->switches[i];
    return NULL;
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

int map_key_for(const MapDef *map, Point door)
{
    for (const DoorDef *def = map->doors; def < map->doors + map->door_count; def++)
        if (def->key != NO_INDEX && place_holds(map, &def->at, door))
            return def->key;
    return NO_INDEX;
}

bool place_holds(const MapDef *map, const Place *place, Point at)
{
    if (place->kind == PLACE_ROOM)
        return map_room(map, at) == map_room(map, place->tiles[0]);
    for (int i = 0; i < place->tile_count; i++)
        if (point_equal(place->tiles[i], at))
            return true;
    return false;
}

bool people_include_section(const MapDef *map, People people, int section)
{
    const PersonDef *def = &map->people[section];
    return (people.kind == PEOPLE_OF_SECTION && people.index == section) ||
           (people.kind == PEOPLE_OF_GROUP && people.index == def->group) ||
           (people.kind == PEOPLE_OF_ROLE && people.index == (int)def->role);
}
