/* What covers an area of the map: view cones, the reach of a noise or a grenade, smoke and gas. */
#include "game/ui/map/layers.h"
#include "game/ui/picture/picture.h"
#include "game/ui/stuns.h"

typedef struct {
    Picture picture;
    Ink ink;
    Paper paper;
    int wash_percent; /* of the ink's colour, where the map is painted */
    const char *title;
} AreaLook;

static const AreaLook AREAS[AREA_COUNT] = {
    [AREA_CONE] = {{": ", ": "}, INK_CONE, PAPER_CONE, 34, "A suspect sees here"},
    [AREA_NOISE] = {{"∘ ", "' "}, INK_NOISE, PAPER_NOISE, 28, "Your noise gets here"},
    [AREA_REACH] = {{"··", ".."}, INK_WARNING, PAPER_REACH, 22, "A grenade's reach"},
    [AREA_FULL_STUN] = {{"××", "xx"}, INK_FIRE, PAPER_REACH, 36, "A full stun"},
    [AREA_WATCH] = {{"+ ", "+ "}, INK_OFFICER, PAPER_NOISE, 24, "He would watch here"},
    [AREA_SMOKE] = {{"░░", "~~"}, INK_DIM, PAPER_SMOKE, 85, "Smoke"},
    [AREA_GAS] = {{"≈ ", "~ "}, INK_CIVILIAN, PAPER_GAS, 55, "Gas"},
};

const char *area_title(Area area)
{
    return AREAS[area].title;
}

int map_draw_area(Canvas canvas, int x, int y, Area area)
{
    canvas_shade(canvas_part(canvas, x, y, TILE_COLUMNS, 1), AREAS[area].paper);
    return canvas_text(canvas, x, y, AREAS[area].ink, canvas_picture(canvas, AREAS[area].picture));
}

/* Only plain floor takes the picture: a door or the stairs must stay what they are. */
static void mark_floor(const MapView *map, Point at, const AreaLook *look)
{
    Canvas cells = map_view_tile(map, at);
    if (!map_is_painted(map) && !terrain_has(map->terrain, at, BLOCKS_THINGS))
        canvas_shade(cells, look->paper);
    if (terrain_tile(map->terrain, at) != TILE_FLOOR)
        return;
    /* Zoomed, a lighter mark says as much. */
    if (map_is_zoomed(map))
        cells = canvas_part(cells, 0, 0, (at.x + at.y) % 2 == 0, 1);
    canvas_text(cells, 0, 0, look->ink, canvas_picture(cells, look->picture));
}

static void put_tile(Fov *tiles, Point at)
{
    if (distance_steps(tiles->centre, at) <= SIGHT_RANGE_M)
        tiles->rows[at.y - tiles->centre.y + SIGHT_RANGE_M] |=
            UINT64_C(1) << (at.x - tiles->centre.x + SIGHT_RANGE_M);
}

/* `drift` is 0 for what lies still. */
static void draw_area(const MapView *map, const Fov *tiles, const AreaLook *look, Ticks drift)
{
    if (map_is_painted(map))
        picture_wash(map, tiles,
                     (Wash){style_ink_colour(map->canvas.look.palette, look->ink),
                            look->wash_percent, drift});
    if (drift > 0 && map_is_zoomed(map))
        return;
    Rect area = map_visible_around(map, tiles->centre, SIGHT_RANGE_M);
    FOR_EACH_TILE (at, area)
        if (fov_has(tiles, at))
            mark_floor(map, at, look);
}

/* Only where the light would show someone to that eye. */
static void draw_field(MapView *map, Eye eye, Area look)
{
    Fov in_line, seen = {.centre = eye.at};
    fov_compute(&in_line, map->terrain, eye);
    Rect area = map_visible_around(map, eye.at, SIGHT_RANGE_M);
    FOR_EACH_TILE (at, area)
        if (fov_has(&in_line, at) && sight_makes_out(eye, at, map_view_light(map, at)))
            put_tile(&seen, at);
    draw_area(map, &seen, &AREAS[look], 0);
}

void map_draw_cones(MapView *map, const MapScene *scene)
{
    for (int i = 0; i < scene->view->person_count; i++)
        if (scene_shows_cone(scene, &scene->view->people[i]))
            draw_field(map, scene_eye(scene, &scene->view->people[i]), AREA_CONE);
}

void map_draw_watch(MapView *map, Eye eye)
{
    if (point_is_somewhere(eye.at))
        draw_field(map, eye, AREA_WATCH);
}

static bool is_rim(const MapView *map, Point at)
{
    for (Dir dir = DIR_NORTH; dir < DIR_COUNT; dir += 2) {
        Point beside = point_step(at, dir);
        if (!terrain_has(map->terrain, beside, BLOCKS_WALK) && !noise_reached(&map->flood, beside))
            return true;
    }
    return false;
}

/* Where the team can see, a rim says enough. Behind a door, every tile counts. */
static void draw_noise(MapView *map, const MapScene *scene, Point from, int range_m, bool filled)
{
    if (!terrain_contains(map->terrain, from))
        return;
    noise_spread(&map->flood, map->terrain, scene->blueprint->noise_loss, from, range_m);
    Rect area = noise_may_leave_storey(map->terrain, scene->blueprint->noise_loss, from, range_m)
                    ? map_visible(map)
                    : map_visible_around(map, from, range_m);
    FOR_EACH_TILE (at, area) {
        if (!noise_reached(&map->flood, at) || terrain_tile(map->terrain, at) != TILE_FLOOR)
            continue;
        bool hidden = scene->view->scope == SCOPE_SIDE && map->fog[cell_of(at)] != FOG_SEEN;
        Canvas cells = map_view_tile(map, at);
        if (filled)
            canvas_shade(cells, AREAS[AREA_NOISE].paper);
        if (filled || hidden || is_rim(map, at))
            canvas_text(cells, 0, 0, INK_NOISE, canvas_picture(cells, AREAS[AREA_NOISE].picture));
    }
}

void map_draw_noise(MapView *map, const MapScene *scene)
{
    int own_m = scene_own_noise_m(scene);
    if (scene->probe_m > 0)
        draw_noise(map, scene,
                   point_is_somewhere(scene->cursor) ? scene->cursor : scene_origin(scene),
                   scene->probe_m, true);
    else if ((scene->shown & SHOW_OWN_NOISE) && own_m > 1)
        draw_noise(map, scene, scene_origin(scene), own_m, false);
}

void map_draw_clouds(const MapView *map, const MapScene *scene)
{
    for (int i = 0; i < scene->view->thing_count; i++) {
        const ViewThing *cloud = &scene->view->things[i];
        if (cloud->kind != THING_CLOUD)
            continue;
        bool smoke = scene->blueprint->items[cloud->item].kind == ITEM_SMOKE;
        Fov tiles = {.centre = cloud->at};
        Rect area = map_visible_around(map, cloud->at, cloud->radius_m);
        FOR_EACH_TILE (at, area)
            if (cloud_covers(map->terrain, cloud->at, cloud->radius_m, at))
                put_tile(&tiles, at);
        draw_area(map, &tiles, &AREAS[smoke ? AREA_SMOKE : AREA_GAS], 1 + max_int(scene->now, 0));
    }
}

void map_draw_burst(const MapView *map, Point centre, int radius_m, Paper paper,
                    const Picture *picture)
{
    Fov tiles = {.centre = centre};
    Rect area = map_visible_around(map, centre, radius_m);
    FOR_EACH_TILE (at, area)
        if (burst_catches(map->terrain, centre, radius_m, at))
            put_tile(&tiles, at);
    draw_area(map, &tiles, &(AreaLook){.picture = *picture, .ink = INK_FIRE, .paper = paper}, 0);
}

static bool stuns_in_full(const MapView *map, const Throw *throw, Point at)
{
    return throw->stun > 0 && least_strength(map->terrain, &throw->burst, at) == FULL_STRENGTH;
}

void map_draw_throw(const MapView *map, const Throw *throw)
{
    const Flight *flight = &throw->flight;
    Fov reach = {.centre = flight->lands}, in_full = reach;
    Rect area = map_visible_around(map, flight->lands, throw->burst.radius_m);
    FOR_EACH_TILE (at, area)
        if (burst_covers(map->terrain, &throw->burst, at))
            put_tile(stuns_in_full(map, throw, at) ? &in_full : &reach, at);
    draw_area(map, &reach, &AREAS[AREA_REACH], 0);
    draw_area(map, &in_full, &AREAS[AREA_FULL_STUN], 0);
    for (int i = 0; i < flight->count; i++) {
        Canvas cells = map_view_tile(map, flight->tiles[i]);
        bool last = i == flight->count - 1;
        if (!terrain_has(map->terrain, flight->tiles[i], BLOCKS_THINGS))
            canvas_text(
                cells, 0, 0, INK_FIRE,
                canvas_picture(cells, last ? (Picture){"◉ ", "O "} : (Picture){"• ", "o "}));
    }
}
