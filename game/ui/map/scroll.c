/* Which part of the map is shown. */
#include "game/ui/map/layers.h"

static bool is_empty(const Terrain *terrain, Rect strip)
{
    for (int y = strip.y; y < strip.y + strip.height; y++)
        for (int x = strip.x; x < strip.x + strip.width; x++)
            if (terrain_tile(terrain, (Point){x, y}) != TILE_OUTSIDE)
                return false;
    return true;
}

/* The smallest rectangle around a tile that has nothing but the outside along its edges. */
static Rect floor_around(const Terrain *terrain, Point at)
{
    Rect floor = {at.x, at.y, 1, 1};
    for (bool grew = true; grew;) {
        bool west = !is_empty(terrain, (Rect){floor.x - 1, floor.y, 1, floor.height});
        bool east = !is_empty(terrain, (Rect){floor.x + floor.width, floor.y, 1, floor.height});
        bool north = !is_empty(terrain, (Rect){floor.x, floor.y - 1, floor.width, 1});
        bool south = !is_empty(terrain, (Rect){floor.x, floor.y + floor.height, floor.width, 1});
        floor = (Rect){floor.x - west, floor.y - north, floor.width + west + east,
                       floor.height + north + south};
        grew = west || east || north || south;
    }
    return floor;
}

/* A building's floors are drawn side by side. When they do not all fit, a strip of the next would
 * pass for a part of this one. */
static bool shows_one_floor(const MapView *map, const MapScene *scene)
{
    const Terrain *terrain = map->terrain;
    bool fits =
        terrain->width * TILE_COLUMNS <= map->canvas.width && terrain->height <= map->canvas.height;
    return !fits && terrain->stairs_count > 0 && scene->view && !(scene->shown & SHOW_COORDINATES);
}

/* What fits is centred and stays still. What does not moves only as far as keeps the focus in the
 * middle of the view. */
static int scroll_axis(int corner, int focus, int room, int first, int size, bool afresh)
{
    if (size <= room)
        return first - (room - size) / 2;
    int margin = afresh ? (room - 1) / 2 : room * 2 / 5;
    corner = clamp_int(corner, focus - (room - 1 - margin), focus - margin);
    return clamp_int(corner, first, first + size - room);
}

static Point find_focus(const MapView *map, const MapScene *scene)
{
    Point focus = scene_centre(scene);
    return point_is_somewhere(focus) ? focus
                                     : (Point){map->terrain->width / 2, map->terrain->height / 2};
}

/* Just far enough to take `wanted` in, if the focus stays in view. */
static int lean_axis(int corner, int focus, int wanted, int room)
{
    return clamp_int(clamp_int(corner, wanted - room + 2, wanted - 1), focus - room + 2, focus - 1);
}

static void lean_toward_drill(MapView *map, const View *view, Point focus)
{
    for (int i = 0; view && i < view->thing_count; i++) {
        Point at = view->things[i].at;
        if (view->things[i].kind != THING_TARGET)
            continue;
        map->corner.x = lean_axis(map->corner.x, focus.x, at.x, map->canvas.width / TILE_COLUMNS);
        map->corner.y = lean_axis(map->corner.y, focus.y, at.y, map->canvas.height);
    }
}

void map_scroll(MapView *map, const MapScene *scene)
{
    Point focus = find_focus(map, scene);
    Rect shown = {1, 1, map->terrain->width, map->terrain->height};
    bool one_floor = shows_one_floor(map, scene);
    if (one_floor && !rect_has(map->floor, focus) &&
        terrain_tile(map->terrain, focus) != TILE_OUTSIDE) {
        map->floor = floor_around(map->terrain, focus);
        map->scrolled = false;
    }
    one_floor &= rect_has(map->floor, focus);
    if (one_floor)
        shown = map->floor;

    Canvas *canvas = &map->canvas;
    map->corner.x = scroll_axis(map->corner.x, focus.x, canvas->width / TILE_COLUMNS, shown.x,
                                shown.width, !map->scrolled);
    map->corner.y =
        scroll_axis(map->corner.y, focus.y, canvas->height, shown.y, shown.height, !map->scrolled);
    lean_toward_drill(map, scene->view, focus);
    map->scrolled = true;
    if (one_floor)
        canvas->clip =
            canvas_part(*canvas, (shown.x - map->corner.x) * TILE_COLUMNS, shown.y - map->corner.y,
                        shown.width * TILE_COLUMNS, shown.height)
                .clip;
}
