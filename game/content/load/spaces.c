/* What follows from the drawing alone: its spaces, the ways into each, and the outer windows. */
#include <string.h>

#include "game/content/check/survey.h"
#include "game/content/load/loader.h"

typedef struct {
    const MapDef *map;
    uint16_t *space_at;
    int space;
} Claim;

static bool is_in_a_space(Tile tile)
{
    return tile_has(tile, IS_FURNITURE) || !tile_has(tile, BLOCKS_WALK | IS_DOOR);
}

static bool claim_tile(void *context, Point at)
{
    const Claim *claim = context;
    if (!is_in_a_space(map_tile(claim->map, at)) || map_space(claim->map, at) != NO_INDEX)
        return false;
    claim->space_at[tile_index(claim->map, at)] = (uint16_t)(claim->space + 1);
    return true;
}

/* With `out` NULL, only counts them. */
static int list_ways(const MapDef *map, const SpaceDef *space, WayIn *out)
{
    int count = 0;
    for (const Point *at = space->tiles; at < space->tiles + space->tile_count; at++)
        for (int side = 0; side <= DIR_COUNT; side += 2) {
            Point way = side == DIR_COUNT ? *at : point_step(*at, (Dir)side);
            Tile tile = map_tile(map, way);
            if (side == DIR_COUNT ? tile != TILE_STAIRS : !tile_has(tile, IS_DOOR))
                continue;
            if (out)
                out[count] = (WayIn){way, *at};
            count++;
        }
    return count;
}

static const char *name_space(Loader *loader, Point first)
{
    int room = map_room(loader->map, first);
    char name[16];
    text_format(name, sizeof name, "%d,%d", first.x, first.y);
    return room != NO_INDEX ? loader->map->rooms[room].name : reading_keep(&loader->reading, name);
}

static SpaceDef survey_space(Loader *loader, Claim *claim, Point first)
{
    const MapDef *map = loader->map;
    SpaceDef space = {.name = name_space(loader, first)};
    int reached = survey_flood(&first, 1, false, claim_tile, claim, loader->flood);
    for (int i = 0; i < reached; i++)
        if (!tile_has(map_tile(map, loader->flood[i]), IS_FURNITURE))
            loader->flood[space.tile_count++] = loader->flood[i];
    space.tiles = layout_keep_tiles(loader, loader->flood, space.tile_count);
    WayIn *ways = LOADER_KEEP(loader, list_ways(map, &space, NULL), WayIn);
    space.way_count = list_ways(map, &space, ways);
    space.ways = ways;
    return space;
}

static bool is_outdoors(const MapDef *map, Point at)
{
    int space = map_space(map, at);
    return space == NO_INDEX ? map_tile(map, at) == TILE_OUTSIDE : map->spaces[space].outdoors;
}

static void note_window(MapDef *map, SpaceDef *spaces, WayIn *windows, Point at)
{
    for (Dir dir = DIR_NORTH; dir < DIR_COUNT; dir += 2) {
        Point inside = point_step(at, dir), outside = point_step(at, dir_turn(dir, DIR_COUNT / 2));
        int space = map_space(map, inside);
        if (space == NO_INDEX || spaces[space].outdoors || !is_outdoors(map, outside))
            continue;
        spaces[space].window_count++;
        if (map->marksman && map->outer_window_count < MAX_OUTER_WINDOWS)
            windows[map->outer_window_count++] = (WayIn){at, inside};
        return;
    }
}

static SpaceDef *find_spaces(Loader *loader)
{
    MapDef *map = loader->map;
    Claim claim = {map, .space_at = LOADER_KEEP(loader, map->width * map->height, uint16_t)};
    SpaceDef *found = LOADER_SCRATCH(loader, map->width * map->height / 2 + 1, SpaceDef);
    map->space_at = claim.space_at;
    for (Point at = {1, 1}; at.y <= map->height; at.y++)
        for (at.x = 1; at.x <= map->width; at.x++)
            if (is_in_a_space(map_tile(map, at)) && map_space(map, at) == NO_INDEX) {
                found[claim.space] = survey_space(loader, &claim, at);
                claim.space++;
            }
    map->space_count = claim.space;
    return memcpy(LOADER_KEEP(loader, claim.space, SpaceDef), found,
                  (size_t)claim.space * sizeof *found);
}

void load_spaces(Loader *loader)
{
    MapDef *map = loader->map;
    SpaceDef *spaces = find_spaces(loader);
    WayIn *windows = LOADER_KEEP(loader, MAX_OUTER_WINDOWS, WayIn);
    map->spaces = spaces;
    map->outer_windows = windows;
    for (int i = 0; i < map->entrance_count; i++)
        for (int tile = 0; tile < map->entrances[i].tile_count; tile++) {
            int space = map_space(map, map->entrances[i].tiles[tile]);
            if (space != NO_INDEX)
                spaces[space].outdoors = true;
        }
    for (const RoomDef *room = map->rooms; room < map->rooms + map->room_count; room++)
        for (int tile = 0; room->outdoors_is_set && tile < room->tile_count; tile++)
            spaces[map_space(map, room->tiles[tile])].outdoors = room->outdoors;
    for (Point at = {1, 1}; at.y <= map->height; at.y++)
        for (at.x = 1; at.x <= map->width; at.x++)
            if (map_tile(map, at) == TILE_WINDOW)
                note_window(map, spaces, windows, at);
}
