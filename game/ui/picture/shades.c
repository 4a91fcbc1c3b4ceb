/* The colour of the light on each tile, and how much of the blueprint lies over it. Its brightness
 * keeps to the rule's three levels, so that a player can judge by eye where he would be seen. */
#include <math.h>

#include "game/ui/picture/picture.h"

/* clang-format off */
static const Rgb INDOOR_LIGHTS[LIGHT_COUNT]  = {0x7c766c, 0x484454, 0x242a44};
static const Rgb OUTDOOR_LIGHTS[LIGHT_COUNT] = {0xb4b0a4, 0x6c6078, 0x303a5c};
/* clang-format on */
static const Rgb CEILING_LIGHT = 0x383024, TORCH_LIGHT = 0xa8b0b8;
/* On green, a colour-blind eye would lose a suspect's cone. */
static const Rgb NIGHT_VISION_LIGHTS[PALETTE_COUNT] = {0x245830, 0x385060, 0x245830};

enum { REMEMBERED_HAZE = 60, OUTDOOR_HAZE = 30, SHADOWED_PERCENT = 55 };

static bool is_void(const MapView *map, Point at)
{
    return !rect_has(map->shown, at) || terrain_tile(map->terrain, at) == TILE_OUTSIDE;
}

static SteadyLight ambient_of_tile(const MapView *map, const Blueprint *blueprint, Point at)
{
    if (is_void(map, at))
        return (SteadyLight){OUTDOOR_LIGHTS[sky_light(blueprint->sky)], true};
    const LightMap *light = &map->light;
    const SurfaceCard *floor = blueprint_floor(blueprint, at);
    Light level = light_ambient(&light->plan, &light->state, map->terrain, at);
    if (light_is_outdoors(&light->plan, at) ? !floor || floor->outdoors : floor && floor->outdoors)
        return (SteadyLight){OUTDOOR_LIGHTS[level], true};
    /* A lit room is brightest in its middle. */
    int room = blueprint_room(blueprint, at);
    int squared = room == NO_INDEX ? 30 : distance_squared(at, blueprint->rooms[room].at);
    int ceiling = level == LIGHT_LIT ? 1600 / (16 + squared) : 0;
    return (SteadyLight){rgb_add(INDOOR_LIGHTS[level], rgb_scale(CEILING_LIGHT, ceiling)), false};
}

/* In percent: a half at the edge of what it makes lit, and a tenth at that of what it makes dim. */
static int lamp_strength(const Lamp *lamp, Point at)
{
    double metres = distance_m(lamp->at, at), beyond = metres - lamp->range_m;
    if (beyond > HALF_LIGHT_M)
        return 0;
    return (int)lround(beyond > 0 ? 38 - 14 * beyond : 100 - 48 * metres / (lamp->range_m + 0.5));
}

/* Scenery has no walls to cast shadows, and is lit by whatever stands out of doors. */
static void add_lamp(MapView *map, const Lamp *lamp)
{
    Backdrop *backdrop = &map->backdrop;
    Fov in_line;
    fov_compute(&in_line, map->terrain, eye_all_round(lamp->at));
    bool outdoors = light_is_outdoors(&map->light.plan, lamp->at);
    bool is_scenery = is_void(map, lamp->at);
    int reach = lamp->range_m + HALF_LIGHT_M;
    Rect around = {lamp->at.x - reach, lamp->at.y - reach, 2 * reach + 1, 2 * reach + 1};
    FOR_EACH_TILE (at, around) {
        if (!rect_has(backdrop->tiles, at) ||
            !(is_void(map, at) ? outdoors : !is_scenery && fov_has(&in_line, at)))
            continue;
        Rgb *light = &backdrop->steady[backdrop_index(backdrop, at)].light;
        int room_to_spare = clamp_int(98 - rgb_luma(*light) * 100 / FULL_LIGHT, 22, 74);
        *light = rgb_add(
            *light, rgb_scale(lamp->colour, percent_of(lamp_strength(lamp, at), room_to_spare)));
    }
}

void shades_light_steadily(MapView *map, const MapScene *scene)
{
    const Blueprint *blueprint = scene->blueprint;
    SteadyLight *steady = map->backdrop.steady;
    FOR_EACH_TILE (at, map->backdrop.tiles)
        *steady++ = ambient_of_tile(map, blueprint, at);
    for (int i = 0; i < blueprint->lamp_count; i++)
        if (rect_has(map->shown, blueprint->lamps[i].at) &&
            lamp_shines(&map->light.plan, &map->light.state, i))
            add_lamp(map, &blueprint->lamps[i]);
}

/* What lies round the map fades with distance, so that the eye stays on what can be played. */
static Shade shade_of_void(const MapView *map, Point at, Rgb light)
{
    Rect shown = map->shown;
    int across = max_int(shown.x - at.x, at.x - (shown.x + shown.width - 1));
    int down = max_int(shown.y - at.y, at.y - (shown.y + shown.height - 1));
    int haze = clamp_int(30 + max_int(across, down) / 3 * 10, 30, 50);
    return (Shade){light, (uint8_t)haze, TILE_OUTSIDE, FOG_SEEN, LIGHT_LIT};
}

/* Before the mission there is no View, and only what is out of doors has been looked at. */
Shade shades_of_tile(MapView *map, const MapScene *scene, Point at, bool night_vision)
{
    const SteadyLight *steady = &map->backdrop.steady[backdrop_index(&map->backdrop, at)];
    if (is_void(map, at))
        return shade_of_void(map, at, steady->light);
    Fog fog = scene->view ? map_fog(map, at) : steady->outdoors ? FOG_SEEN : FOG_UNSEEN;
    Shade shade = {steady->light, 0, (uint8_t)terrain_tile(map->terrain, at), (uint8_t)fog,
                   LIGHT_LIT};
    if (fog <= FOG_REMEMBERED) {
        shade.haze = steady->outdoors ? OUTDOOR_HAZE : fog == FOG_UNSEEN ? 100 : REMEMBERED_HAZE;
        return shade;
    }
    int torch = map->light.torch[cell_of(at)];
    if (torch > 0)
        shade.light = rgb_add(
            shade.light, rgb_scale(TORCH_LIGHT, rgb_luma(shade.light) > 120 ? torch / 4 : torch));
    if (!scene->blueprint->has_shadows)
        return shade;
    shade.level = (uint8_t)map_view_light(map, at);
    if (fog == FOG_SHADOWED)
        shade.light = rgb_scale(shade.light, shade.level == LIGHT_DARK ? SHADOWED_PERCENT : 80);
    else if (night_vision && shade.level != LIGHT_LIT)
        shade.light =
            rgb_add(rgb_scale(shade.light, 40), NIGHT_VISION_LIGHTS[map->canvas.look.palette]);
    return shade;
}
