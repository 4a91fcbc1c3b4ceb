/* What covers an area of the map: view cones, the reach of a noise or a grenade, smoke and gas. */
#include "game/ui/map/layers.h"
#include "game/ui/stuns.h"

typedef struct {
    Picture picture;
    Ink ink;
    Paper paper;
    const char *title;
} AreaLook;

static const AreaLook AREAS[AREA_COUNT] = {
    [AREA_CONE] = {{": ", ": "}, INK_CONE, PAPER_CONE, "A suspect sees here"},
    [AREA_NOISE] = {{"∘ ", "' "}, INK_NOISE, PAPER_NOISE, "Your noise gets here"},
    [AREA_REACH] = {{"··", ".."}, INK_WARNING, PAPER_REACH, "A grenade's reach"},
    [AREA_FULL_STUN] = {{"××", "xx"}, INK_FIRE, PAPER_REACH, "A full stun"},
    [AREA_WATCH] = {{"+ ", "+ "}, INK_OFFICER, PAPER_NOISE, "He would watch here"},
    [AREA_SMOKE] = {{"░░", "~~"}, INK_DIM, PAPER_SMOKE, "Smoke"},
    [AREA_GAS] = {{"≈ ", "~ "}, INK_CIVILIAN, PAPER_GAS, "Gas"},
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
static void tint(const MapView *map, Point at, const AreaLook *look)
{
    Tile tile = terrain_tile(map->terrain, at);
    if (tile_has(tile, BLOCKS_THINGS))
        return;
    Canvas cells = map_view_tile(map, at);
    canvas_shade(cells, look->paper);
    if (tile == TILE_FLOOR)
        canvas_text(cells, 0, 0, look->ink, canvas_picture(cells, look->picture));
}

/* In reading order. */
static Point rect_next(Rect rect, Point at)
{
    return at.x + 1 < rect.x + rect.width ? (Point){at.x + 1, at.y} : (Point){rect.x, at.y + 1};
}

/* The visible tiles within that many steps of a point. */
static Rect visible_around(const MapView *map, Point centre, int steps)
{
    Rect all = map_visible(map);
    int left = max_int(all.x, centre.x - steps), top = max_int(all.y, centre.y - steps);
    return (Rect){left, top, min_int(all.x + all.width, centre.x + steps + 1) - left,
                  min_int(all.y + all.height, centre.y + steps + 1) - top};
}

static void draw_field(const MapView *map, Eye eye, Area look)
{
    Fov fov;
    fov_compute(&fov, map->terrain, eye);
    Rect area = visible_around(map, eye.at, SIGHT_RANGE_M);
    for (Point at = {area.x, area.y}; rect_has(area, at); at = rect_next(area, at))
        if (fov_has(&fov, at) && !point_equal(at, eye.at))
            tint(map, at, &AREAS[look]);
}

void map_draw_cones(const MapView *map, const MapScene *scene)
{
    for (int i = 0; i < scene->view->person_count; i++)
        if (scene_shows_cone(scene, &scene->view->people[i]))
            draw_field(map, scene_eye(scene, &scene->view->people[i]), AREA_CONE);
}

void map_draw_watch(const MapView *map, Eye eye)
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
    Rect area = map_visible(map);
    for (Point at = {area.x, area.y}; rect_has(area, at); at = rect_next(area, at)) {
        if (!noise_reached(&map->flood, at) || terrain_tile(map->terrain, at) != TILE_FLOOR)
            continue;
        bool hidden = scene->view->scope == SCOPE_SIDE && map->fog[cell_of(at)] != FOG_SEEN;
        Canvas cells = map_view_tile(map, at);
        if (filled)
            tint(map, at, &AREAS[AREA_NOISE]);
        else if (hidden || is_rim(map, at))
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
        Rect area = visible_around(map, cloud->at, cloud->radius_m);
        for (Point at = {area.x, area.y}; rect_has(area, at); at = rect_next(area, at))
            if (cloud_covers(map->terrain, cloud->at, cloud->radius_m, at))
                tint(map, at, &AREAS[smoke ? AREA_SMOKE : AREA_GAS]);
    }
}

void map_draw_burst(const MapView *map, Point centre, int radius_m, Paper paper,
                    const Picture *picture)
{
    Rect area = visible_around(map, centre, radius_m);
    for (Point at = {area.x, area.y}; rect_has(area, at); at = rect_next(area, at))
        if (burst_catches(map->terrain, centre, radius_m, at))
            tint(map, at, &(AreaLook){.picture = *picture, .ink = INK_FIRE, .paper = paper});
}

static bool stuns_in_full(const MapView *map, const Throw *throw, Point at)
{
    return throw->stun > 0 && least_strength(map->terrain, &throw->burst, at) == FULL_STRENGTH;
}

void map_draw_throw(const MapView *map, const Throw *throw)
{
    const Flight *flight = &throw->flight;
    Rect area = visible_around(map, flight->lands, throw->burst.radius_m);
    for (Point at = {area.x, area.y}; rect_has(area, at); at = rect_next(area, at))
        if (burst_covers(map->terrain, &throw->burst, at))
            tint(map, at, &AREAS[stuns_in_full(map, throw, at) ? AREA_FULL_STUN : AREA_REACH]);
    for (int i = 0; i < flight->count; i++) {
        Canvas cells = map_view_tile(map, flight->tiles[i]);
        bool last = i == flight->count - 1;
        if (!terrain_has(map->terrain, flight->tiles[i], BLOCKS_THINGS))
            canvas_text(
                cells, 0, 0, INK_FIRE,
                canvas_picture(cells, last ? (Picture){"◉ ", "O "} : (Picture){"• ", "o "}));
    }
}
