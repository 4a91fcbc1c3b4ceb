/* How well each tile is lit, and whether the team sees it, has seen it or never has. */
#include <string.h>

#include "game/ui/map/layers.h"

/* A torch's strength where it only makes a tile dim; anything more makes it lit. */
enum { FAINT_PERCENT = 25 };

static uint64_t stamp_with(uint64_t stamp, uint64_t value)
{
    return (stamp ^ value) * UINT64_C(0x100000001b3) + (stamp >> 32);
}

/* Of all that the lamps' light depends on. */
static uint64_t stamp_lights(const MapScene *scene, const LightState *state)
{
    uint64_t stamp = stamp_with(1, state->power_cut);
    for (int i = 0; i < CIRCUIT_WORDS; i++)
        stamp = stamp_with(stamp_with(stamp, state->flipped.bits[i]), state->broken.bits[i]);
    const View *view = scene->blueprint->lamp_count > 0 ? scene->view : NULL;
    for (int i = 0; view && i < view->change_count; i++)
        stamp = stamp_with(stamp, (uint64_t)cell_of(view->changes[i].at) * TILE_COUNT +
                                      view->changes[i].tile);
    for (int i = 0; view && i < view->thing_count; i++)
        if (view->things[i].kind == THING_CLOUD)
            stamp = stamp_with(stamp_with(stamp, (uint64_t)cell_of(view->things[i].at)),
                               (uint64_t)view->things[i].radius_m);
    return stamp;
}

static void shine(MapView *map, Point at, int percent)
{
    LightMap *light = &map->light;
    if (!terrain_contains(map->terrain, at) || light->torch_count == MAX_TORCH_TILES)
        return;
    uint8_t *strength = &light->torch[cell_of(at)];
    if (*strength == 0)
        light->torch_tiles[light->torch_count++] = at;
    *strength = (uint8_t)max_int(*strength, percent);
}

static void shine_torch(MapView *map, Eye bearer)
{
    Fov fov;
    fov_compute(&fov, map->terrain, eye_all_round(bearer.at));
    int reach = TORCH_RANGE_M + HALF_LIGHT_M;
    Rect around = {bearer.at.x - reach, bearer.at.y - reach, 2 * reach + 1, 2 * reach + 1};
    FOR_EACH_TILE (at, around) {
        Light light = fov_has(&fov, at) ? light_in_beam(bearer.at, bearer.facing, at) : LIGHT_DARK;
        if (light != LIGHT_DARK)
            shine(map, at,
                  light == LIGHT_DIM ? FAINT_PERCENT
                                     : 100 - distance_steps(bearer.at, at) / 3 * 15);
    }
}

static void refresh_light(MapView *map, const MapScene *scene)
{
    LightMap *light = &map->light;
    const View *view = scene->view;
    light->plan = blueprint_lights(scene->blueprint);
    light->state = view ? view->lights : (LightState){0};
    uint64_t stamp = stamp_lights(scene, &light->state);
    if (stamp != light->stamp)
        memset(light->fixed, 0, (size_t)(map->terrain->height + 2) * GRID_SIDE);
    light->stamp = stamp;

    while (light->torch_count > 0)
        light->torch[cell_of(light->torch_tiles[--light->torch_count])] = 0;
    for (int i = 0; view && i < view->person_count; i++)
        if (view->people[i].aid == AID_TORCH)
            shine_torch(map, (Eye){scene_place(scene, &view->people[i]),
                                   .facing = scene_facing(scene, &view->people[i])});
    for (int i = 0; view && i < view->gleam_count; i++)
        shine(map, view->gleams[i].at, view->gleams[i].light == LIGHT_LIT ? 70 : FAINT_PERCENT);
}

Light map_view_light(MapView *map, Point at)
{
    LightMap *light = &map->light;
    if (!map->terrain || !terrain_contains(map->terrain, at))
        return LIGHT_DARK;
    int torch = light->torch[cell_of(at)];
    uint8_t *fixed = &light->fixed[cell_of(at)];
    if (*fixed == 0)
        *fixed = (uint8_t)(1 + light_fixed(&light->plan, &light->state, map->terrain, at));
    return light_brighter((Light)(*fixed - 1), torch > FAINT_PERCENT ? LIGHT_LIT
                                               : torch > 0           ? LIGHT_DIM
                                                                     : LIGHT_DARK);
}

static int list_eyes_of_crew(const MapScene *scene, Eye out[MAX_EYES])
{
    const View *view = scene->view;
    int count = 0;
    for (const ViewPerson *it = view->people; it < view->people + view->person_count; it++)
        if (scene_is_friend(scene, it) && it->in_sight)
            out[count++] = scene_eye(scene, it);
    return count;
}

int map_view_eyes(const MapScene *scene, const Terrain *terrain, Eye out[MAX_EYES])
{
    if (scene_is_crews(scene))
        return list_eyes_of_crew(scene, out);
    int count = 0;
    for (int i = 0; i < scene->view->teammate_count; i++) {
        out[count++] = scene_eye(scene, &scene->view->people[i]);
        out[count++] =
            eye_of_mirror(terrain, scene->view->people[i].at, scene->view->teammates[i].peeking);
    }
    out[count++] = eye_of_marksman(&scene->view->marksman, scene->now);
    return count;
}

/* With no `eye`, it is left behind. */
static void fog_field(MapView *map, const Fov *field, const Eye *eye, bool has_shadows)
{
    bool sees_all = eye && !has_shadows && eye->vision != VISION_DAZZLED;
    for (int row = 0; row < FOV_SIDE; row++)
        for (uint64_t bits = field->rows[row]; bits != 0; bits &= bits - 1) {
            Point at = fov_tile(field, row, __builtin_ctzll(bits));
            if (!terrain_contains(map->terrain, at))
                continue;
            uint8_t *fog = &map->fog[cell_of(at)];
            if (!eye)
                *fog = FOG_REMEMBERED;
            else if (*fog != FOG_SEEN)
                *fog = sees_all || sight_makes_out(*eye, at, map_view_light(map, at))
                           ? FOG_SEEN
                           : FOG_SHADOWED;
        }
}

void map_lift_fog(MapView *map, const MapScene *scene)
{
    refresh_light(map, scene);
    map->fogged = scene->view && scene->view->scope == SCOPE_SIDE;
    if (!map->fogged)
        return;
    Eye eyes[MAX_EYES];
    for (int i = 0; i < map->eye_count; i++)
        fog_field(map, &map->eyes[i], NULL, false);
    map->eye_count = 0;
    for (int i = 0, count = map_view_eyes(scene, map->terrain, eyes); i < count; i++)
        if (point_is_somewhere(eyes[i].at)) {
            Fov *field = &map->eyes[map->eye_count++];
            fov_compute(field, map->terrain, eyes[i]);
            fog_field(map, field, &eyes[i], scene->blueprint->has_shadows);
        }
}

Fog map_fog(const MapView *map, Point at)
{
    if (!map->fogged)
        return FOG_SEEN;
    int fog = map->fog[cell_of(at)];
    if (!terrain_has(map->terrain, at, BLOCKS_SIGHT))
        return (Fog)fog;
    for (Dir dir = 0; dir < DIR_COUNT && fog < FOG_SEEN; dir++) {
        int beside = map->fog[cell_of(point_step(at, dir))];
        if (beside > fog && sight_shows_face(map->terrain, at, dir))
            fog = beside;
    }
    return (Fog)fog;
}
