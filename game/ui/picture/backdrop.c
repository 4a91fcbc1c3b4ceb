#include <string.h>

#include "game/ui/picture/picture.h"

static bool key_equal(const BackdropKey *a, const BackdropKey *b)
{
    return point_equal(a->scroll, b->scroll) &&
           memcmp(&a->shown, &b->shown, sizeof a->shown) == 0 && a->columns == b->columns &&
           a->rows == b->rows && a->zoom == b->zoom && a->look.palette == b->look.palette &&
           a->look.depth == b->look.depth && a->look.ascii == b->look.ascii;
}

/* Zoomed, a pixel takes light from the tiles round its own, and a wall's margin from theirs. */
static void mark_stale(Backdrop *backdrop, Point at, int reach)
{
    Rect around = {at.x - reach, at.y - reach, 2 * reach + 1, 2 * reach + 1};
    FOR_EACH_TILE (it, around)
        if (rect_has(backdrop->tiles, it))
            backdrop->stale[backdrop_index(backdrop, it)] = true;
}

static bool wears_night_vision(const MapScene *scene)
{
    const ViewPerson *you = scene->view ? view_person(scene->view, scene->you) : NULL;
    return you && scene_eye(scene, you).vision == VISION_NIGHT;
}

static void update_shades(MapView *map, const MapScene *scene, Rect tiles, bool afresh)
{
    Backdrop *backdrop = &map->backdrop;
    bool night_vision = wears_night_vision(scene);
    FOR_EACH_TILE (at, tiles) {
        Shade shade = shades_of_tile(map, scene, at, night_vision);
        Shade *kept = &backdrop->shades[backdrop_index(backdrop, at)];
        if (afresh || memcmp(&shade, kept, sizeof shade) != 0)
            mark_stale(backdrop, at, !afresh && map_is_zoomed(map));
        *kept = shade;
    }
}

static Daub *daub_at(Backdrop *backdrop, int x, int y)
{
    const BackdropKey *key = &backdrop->key;
    bool inside = x >= 0 && y >= 0 && x < key->columns && y < key->rows;
    return inside ? &backdrop->daubs[y * key->columns + x] : NULL;
}

/* Whole cells, so that with an odd zoom it takes in a row of pixels of the next tile. */
static void paint_pixels(MapView *map, const Brush *brush, Point at)
{
    Point corner = map_pixel(map, at);
    for (int y = floor_divide(corner.y, 2); 2 * y < corner.y + map->zoom; y++)
        for (int x = corner.x; x < corner.x + map->zoom; x++) {
            Daub *daub = daub_at(&map->backdrop, x, y);
            if (!daub)
                continue;
            Point pixel = {map->scroll.x + x, map->scroll.y + 2 * y};
            Rgb upper = ground_pixel(brush, pixel);
            Rgb lower = ground_pixel(brush, point_step(pixel, DIR_SOUTH));
            *daub = upper == lower ? (Daub){' ', NO_TINT, tint_of(lower)}
                                   : (Daub){UPPER_HALF, tint_of(upper), tint_of(lower)};
        }
}

static void paint_lettering(MapView *map, const Brush *brush, Point at)
{
    Lettering lettering = ground_lettering(brush, at);
    Point corner = map_pixel(map, at);
    int middle = zoom_middle(map->zoom);
    for (int i = 0; lettering.shown && i < TILE_COLUMNS; i++) {
        Daub *daub =
            daub_at(&map->backdrop, corner.x + middle + i, floor_divide(corner.y + middle, 2));
        uint32_t character = lettering.stamp.columns[i];
        if (daub)
            *daub = (Daub){character, character == ' ' ? NO_TINT : tint_of(lettering.front),
                           tint_of(lettering.backs[i])};
    }
}

/* A tile's pixels may fall on the characters of the one above or below it, so those come after. */
static void paint_what_is_stale(MapView *map)
{
    Backdrop *backdrop = &map->backdrop;
    Brush brush = {map, backdrop, map->canvas.look};
    Rect all = backdrop->tiles, inner = {all.x + 1, all.y + 1, all.width - 2, all.height - 2};
    size_t count = (size_t)all.width * (size_t)all.height;
    if (!memchr(backdrop->stale, true, count))
        return;
    FOR_EACH_TILE (at, inner)
        if (backdrop->stale[backdrop_index(backdrop, at)] && ground_is_in_pixels(&brush, at))
            paint_pixels(map, &brush, at);
    FOR_EACH_TILE (at, inner) {
        const bool *stale = &backdrop->stale[backdrop_index(backdrop, at)];
        if (*stale || (map_is_zoomed(map) && (stale[-all.width] || stale[all.width])))
            paint_lettering(map, &brush, at);
    }
    memset(backdrop->stale, false, count);
}

/* In place: a Cell built aside and then copied takes several times as long. */
static inline void put_daub(Cell *cell, const Daub *daub)
{
    memset(cell, 0, sizeof *cell);
    cell->character = daub->character;
    cell->front = daub->front;
    cell->back = daub->back;
}

void backdrop_draw_sample(const MapView *map, Point at, Canvas cells)
{
    const BackdropKey *key = &map->backdrop.key;
    Canvas tile = map_view_tile(map, at);
    for (int i = 0; i < TILE_COLUMNS; i++) {
        Point from = {tile.left - map->canvas.left + i, tile.top - map->canvas.top};
        Cell *cell = canvas_cell(&cells, i, 0);
        if (cell && rect_has((Rect){0, 0, key->columns, key->rows}, from))
            put_daub(cell, &map->backdrop.daubs[from.y * key->columns + from.x]);
    }
}

static void copy_to_canvas(const MapView *map)
{
    const Backdrop *backdrop = &map->backdrop;
    const Canvas *canvas = &map->canvas;
    int left = canvas->clip.x - canvas->left, top = canvas->clip.y - canvas->top;
    int columns = min_int(canvas->clip.width, backdrop->key.columns - left);
    for (int y = top; y < min_int(top + canvas->clip.height, backdrop->key.rows); y++) {
        const Daub *daub = &backdrop->daubs[y * backdrop->key.columns + left];
        Cell *cell = canvas_cell(canvas, left, y);
        for (int x = 0; cell && x < columns; x++, daub++)
            put_daub(&cell[x], daub);
    }
}

void backdrop_draw(MapView *map, const MapScene *scene)
{
    Backdrop *backdrop = &map->backdrop;
    BackdropKey key = {map->scroll,
                       map->shown,
                       min_int(map->canvas.width, BACKDROP_COLUMNS),
                       min_int(map->canvas.height, BACKDROP_ROWS),
                       map->zoom,
                       map->canvas.look};
    bool afresh = !key_equal(&key, &backdrop->key);
    Rect window = map_window(map);
    backdrop->key = key;
    backdrop->tiles =
        (Rect){window.x - 1, window.y - 1, min_int(window.width, BACKDROP_COLUMNS / 2 + 1) + 2,
               min_int(window.height, BACKDROP_ROWS + 1) + 2};
    if (afresh) {
        stamps_make(&backdrop->stamps, map->canvas);
        coverings_find(map, scene->blueprint);
    }
    bool relit = afresh || backdrop->light_stamp != map->light.stamp;
    if (relit)
        shades_light_steadily(map, scene);
    backdrop->light_stamp = map->light.stamp;
    /* Off the map, nothing changes but the lamps. */
    update_shades(map, scene, relit ? backdrop->tiles : rect_overlap(backdrop->tiles, map->shown),
                  afresh);
    paint_what_is_stale(map);
    copy_to_canvas(map);
}
