/* Which part of the map is shown, how large, and where each tile falls on the canvas. */
#include "game/terrain/storeys.h"
#include "game/ui/map/layers.h"

/* In tiles. With less in view, zooming in would only hide what a player needs. */
enum { LEAST_ACROSS = 24, LEAST_DOWN = 12, AMPLE_ACROSS = 40, AMPLE_DOWN = 24 };
enum { NEARLY_ALL_PERCENT = 85 };

/* A wall is drawn thin, so the outermost pixels of a zoomed map hold nothing. */
static int spare_pixels(int zoom)
{
    return zoom_middle(zoom) + (zoom > UNZOOMED ? zoom - zoom_middle(zoom) - 2 : 0);
}

static int pixels_for(int tiles, int zoom)
{
    return tiles * zoom - spare_pixels(zoom);
}

static bool shows_enough(int pixels, int zoom, int tiles, int ample, bool may_scroll)
{
    if (!may_scroll)
        return pixels_for(tiles, zoom) <= pixels;
    return pixels / zoom >= min_int(ample, percent_of(tiles, NEARLY_ALL_PERCENT));
}

static int zoom_for(Canvas canvas, Point size, bool may_scroll)
{
    int across = canvas.width, down = 2 * canvas.height;
    if (!look_is_painted(canvas.look) || canvas.look.ascii)
        return UNZOOMED;
    for (int zoom = MOST_ZOOM; zoom > UNZOOMED; zoom--)
        if (across / zoom >= LEAST_ACROSS && down / zoom >= LEAST_DOWN &&
            shows_enough(across, zoom, size.x, AMPLE_ACROSS, may_scroll) &&
            shows_enough(down, zoom, size.y, AMPLE_DOWN, may_scroll))
            return zoom;
    return UNZOOMED;
}

/* All storeys are drawn to one scale. */
static Point largest_storey(const Blueprint *blueprint)
{
    Point size = NOWHERE;
    for (int i = 0; i < blueprint->storey_count; i++) {
        Rect bounds = blueprint->storeys[i].storey.bounds;
        size = (Point){max_int(size.x, bounds.width), max_int(size.y, bounds.height)};
    }
    return blueprint->storey_count > 0 ? size : (Point){blueprint->width, blueprint->height};
}

int map_view_wanted_columns(Canvas canvas, const Blueprint *blueprint)
{
    Point size = largest_storey(blueprint);
    return pixels_for(size.x, zoom_for(canvas, size, true));
}

/* Storeys are drawn side by side. Unless they all fit, a strip of the next would pass for a part of
 * this one. */
static int storey_to_show(const MapView *map, const MapScene *scene, Point focus)
{
    const Terrain *terrain = map->terrain;
    bool all_fit =
        terrain->width * TILE_COLUMNS <= map->canvas.width && terrain->height <= map->canvas.height;
    bool may_zoom = map_is_painted(map) && !map->canvas.look.ascii;
    bool shows_all = !scene->view || (scene->shown & SHOW_COORDINATES) || (all_fit && !may_zoom);
    return shows_all && !(scene->shown & SHOW_ONE_STOREY) ? NO_STOREY : storey_at(terrain, focus);
}

/* One direction of the view, in pixels. */
typedef struct {
    int room;        /* on the canvas */
    int first, size; /* of what is shown */
    int focus;
} Axis;

/* What fits is centred and stays still. The plain look moves just enough to keep the focus in the
 * middle part. A painted one costs a whole frame to move, so it waits, and then jumps. */
static int scroll_axis(int scroll, Axis axis, bool afresh, bool jumps)
{
    if (axis.size <= axis.room)
        return axis.first - (axis.room - axis.size) / 2;
    int middle = (axis.room - 1) / 2, margin = jumps ? axis.room * 3 / 10 : axis.room * 2 / 5;
    int from_start = axis.focus - scroll, to_end = axis.room - 1 - from_start;
    int lead = jumps ? (middle - margin) / 2 : 0;
    if (afresh)
        scroll = axis.focus - middle;
    else if (from_start < margin)
        scroll = axis.focus - (jumps ? middle + lead : margin);
    else if (to_end < margin)
        scroll = axis.focus - (jumps ? middle - lead : axis.room - 1 - margin);
    /* A short way to the edge is not worth another jump. */
    int last = axis.first + axis.size - axis.room, snap = jumps ? margin / 2 : 0;
    if (scroll - axis.first <= snap && scroll - axis.first < last - scroll)
        return axis.first;
    return last - scroll <= snap ? last : scroll;
}

/* Just far enough to take `wanted` in, if the focus stays in view. */
static int lean_axis(int scroll, int focus, int wanted, int room, int zoom)
{
    scroll = clamp_int(scroll, (wanted + 2) * zoom - room, (wanted - 1) * zoom);
    return clamp_int(scroll, (focus + 2) * zoom - room, (focus - 1) * zoom);
}

static void lean_toward_drill(MapView *map, const View *view, Point focus)
{
    for (int i = 0; view && i < view->thing_count; i++) {
        Point at = view->things[i].at;
        if (view->things[i].kind != THING_TARGET)
            continue;
        map->scroll.x = lean_axis(map->scroll.x, focus.x, at.x, map->canvas.width, map->zoom);
        map->scroll.y = lean_axis(map->scroll.y, focus.y, at.y, 2 * map->canvas.height, map->zoom);
    }
}

static Axis axis_of(const MapView *map, int room, int first, int size, int focus)
{
    int zoom = map->zoom;
    return (Axis){room, first * zoom + zoom_middle(zoom), pixels_for(size, zoom),
                  focus * zoom + zoom / 2};
}

void map_frame(MapView *map, const MapScene *scene)
{
    const Terrain *terrain = map->terrain;
    Point focus = scene_centre(scene);
    if (!point_is_somewhere(focus))
        focus = (Point){terrain->width / 2, terrain->height / 2};
    int storey = storey_to_show(map, scene, focus);
    Point whole = {terrain->width, terrain->height};
    int zoom = zoom_for(map->canvas, storey == NO_STOREY ? whole : largest_storey(scene->blueprint),
                        scene->view != NULL);
    bool afresh = !map->scrolled || storey != map->storey || zoom != map->zoom;
    map->scrolled = true;
    map->storey = storey;
    map->zoom = zoom;
    Rect shown = map->shown =
        storey == NO_STOREY ? (Rect){1, 1, whole.x, whole.y} : terrain->storeys[storey].bounds;

    int across = map->canvas.width, down = 2 * map->canvas.height;
    if (zoom == UNZOOMED)
        across -= across % UNZOOMED;
    bool jumps = map_is_painted(map);
    map->scroll.x = scroll_axis(map->scroll.x, axis_of(map, across, shown.x, shown.width, focus.x),
                                afresh, jumps);
    map->scroll.y = scroll_axis(map->scroll.y, axis_of(map, down, shown.y, shown.height, focus.y),
                                afresh, jumps);
    lean_toward_drill(map, scene->view, focus);
    /* So that a tile's middle is one row of cells, and not half of each of two. */
    if (zoom % 2 == 0)
        map->scroll.y += (map->scroll.y + zoom_middle(zoom)) & 1;
    if (zoom == UNZOOMED)
        map->scroll.x += map->scroll.x & 1;
}

Canvas map_view_tile(const MapView *map, Point at)
{
    Point pixel = map_pixel(map, at);
    int middle = zoom_middle(map->zoom);
    return canvas_part(map->canvas, pixel.x + middle, floor_divide(pixel.y + middle, 2),
                       rect_has(map->shown, at) ? TILE_COLUMNS : 0, 1);
}

Point map_view_tile_at(const MapView *map, int x, int y)
{
    x -= map->canvas.left;
    y -= map->canvas.top;
    if (!map->terrain || !canvas_cell(&map->canvas, x, y))
        return NOWHERE;
    Point at = {floor_divide(map->scroll.x + x, map->zoom),
                floor_divide(map->scroll.y + 2 * y, map->zoom)};
    Point below = point_step(at, DIR_SOUTH);
    if (map_view_tile(map, below).top == map->canvas.top + y)
        at = below;
    return rect_has(map->shown, at) && terrain_contains(map->terrain, at) ? at : NOWHERE;
}

Rect map_window(const MapView *map)
{
    int left = floor_divide(map->scroll.x, map->zoom), top = floor_divide(map->scroll.y, map->zoom);
    int right = floor_divide(map->scroll.x + map->canvas.width - 1, map->zoom);
    int bottom = floor_divide(map->scroll.y + 2 * map->canvas.height - 1, map->zoom);
    return (Rect){left, top, right - left + 1, bottom - top + 1};
}

Rect map_visible(const MapView *map)
{
    return rect_overlap(rect_overlap(map_window(map), map->shown),
                        (Rect){1, 1, map->terrain->width, map->terrain->height});
}

Rect map_visible_around(const MapView *map, Point centre, int steps)
{
    return rect_overlap(map_visible(map),
                        (Rect){centre.x - steps, centre.y - steps, 2 * steps + 1, 2 * steps + 1});
}
