/* The floor and the furniture of each tile in view, on the map and round it. */
#include "game/terrain/storeys.h"
#include "game/ui/picture/picture.h"

typedef struct {
    const Blueprint *blueprint;
    Rect shown;
    bool at_ground_level; /* any other storey has nothing round it */
} Survey;

static const SurfaceCard *floor_at(const Survey *survey, const Terrain *terrain, Point at)
{
    if (rect_has(survey->shown, at) && terrain_tile(terrain, at) != TILE_OUTSIDE)
        return blueprint_floor(survey->blueprint, at);
    if (!survey->at_ground_level)
        return NULL;
    return rect_has(survey->shown, at) ? blueprint_floor(survey->blueprint, at)
                                       : blueprint_floor_beyond(survey->blueprint, at);
}

static const SurfaceCard *kind_at(const Survey *survey, Point at)
{
    if (rect_has(survey->shown, at))
        return blueprint_furniture(survey->blueprint, at);
    return survey->at_ground_level ? blueprint_furniture_beyond(survey->blueprint, at) : NULL;
}

static int tiles_alike(const Survey *survey, Point at, Dir dir)
{
    const SurfaceCard *kind = kind_at(survey, at);
    int count = 0;
    for (at = point_step(at, dir); kind_at(survey, at) == kind; at = point_step(at, dir))
        count++;
    return count;
}

static Rect piece_at(const Survey *survey, Point at, int zoom)
{
    int west = tiles_alike(survey, at, DIR_WEST), north = tiles_alike(survey, at, DIR_NORTH);
    return (Rect){(at.x - west) * zoom, (at.y - north) * zoom,
                  (west + 1 + tiles_alike(survey, at, DIR_EAST)) * zoom,
                  (north + 1 + tiles_alike(survey, at, DIR_SOUTH)) * zoom};
}

void coverings_find(MapView *map, const Blueprint *blueprint)
{
    Survey survey = {blueprint, map->shown,
                     map->storey == NO_STOREY ||
                         map->storey == storey_at(map->terrain, blueprint->entrances[0].at)};
    Covering *covering = map->backdrop.coverings;
    FOR_EACH_TILE (at, map->backdrop.tiles) {
        *covering = (Covering){floor_at(&survey, map->terrain, at), .kind = kind_at(&survey, at)};
        if (covering->kind)
            covering->piece = piece_at(&survey, at, map->zoom);
        covering++;
    }
}
