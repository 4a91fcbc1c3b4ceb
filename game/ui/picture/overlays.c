/* What is painted over the backdrop and stays a while: areas, clouds, and people. */
#include "game/ui/picture/picture.h"

/* A wall does not count as an edge, so that a wash runs right up to it. */
static bool is_washed(const MapView *map, const Fov *tiles, Point at)
{
    return fov_has(tiles, at) || terrain_has(map->terrain, at, BLOCKS_THINGS);
}

/* From 0 to 100, for a pixel of a tile whose neighbours on that side are washed or not. */
static int coverage(Point offset, int zoom, bool across, bool down, bool diagonal)
{
    int x = abs(2 * offset.x + 1 - zoom), y = abs(2 * offset.y + 1 - zoom), span = 2 * zoom;
    int covered = (span - x) * (span - y) + across * x * (span - y) + down * (span - x) * y +
                  diagonal * x * y;
    return clamp_int(covered * 200 / (span * span) - 85, 0, 100) / 25 * 25;
}

/* Two layers of blotches that slide past each other. */
static int swirl(Point pixel, int zoom, Ticks drift)
{
    enum { TICKS_PER_PIXEL = 9 };
    int slid = drift / TICKS_PER_PIXEL, size = max_int(2, zoom - 1);
    return 80 + (texture_noise((pixel.x + slid) / size, pixel.y / size, 2) +
                 texture_noise(pixel.x / size, (pixel.y + slid + 1) / size, 3)) /
                    50 * 9;
}

static void wash_tile(const MapView *map, const Fov *tiles, Point at, Wash wash)
{
    bool washed[3][3];
    for (int i = 0; i < 9; i++)
        washed[i / 3][i % 3] = !map_is_zoomed(map) ||
                               is_washed(map, tiles, (Point){at.x + i % 3 - 1, at.y + i / 3 - 1});
    Point corner = map_pixel(map, at);
    Rect pixels = {0, 0, map->zoom, map->zoom};
    FOR_EACH_TILE (offset, pixels) {
        int x = 2 * offset.x < map->zoom ? 0 : 2, y = 2 * offset.y < map->zoom ? 0 : 2;
        int percent = percent_of(
            wash.percent, coverage(offset, map->zoom, washed[1][x], washed[y][1], washed[y][x]));
        if (wash.drift > 0)
            percent = percent_of(
                percent, swirl((Point){at.x * map->zoom + offset.x, at.y * map->zoom + offset.y},
                               map->zoom, wash.drift));
        canvas_blend(&map->canvas, corner.x + offset.x, corner.y + offset.y, wash.colour,
                     min_int(percent, 99));
    }
}

void picture_wash(const MapView *map, const Fov *tiles, Wash wash)
{
    Rect area = map_visible_around(map, tiles->centre, SIGHT_RANGE_M);
    FOR_EACH_TILE (at, area)
        if (fov_has(tiles, at) && !terrain_has(map->terrain, at, BLOCKS_THINGS))
            wash_tile(map, tiles, at, wash);
}

/* The pixel corner in the middle of a tile's two characters. */
static Point middle_of(const MapView *map, Canvas cells)
{
    return (Point){cells.left - map->canvas.left + 1, 2 * (cells.top - map->canvas.top) + 1};
}

/* Round his two characters, and about as wide as a tile; `more` is in half pixels. Three pixels
 * make no disc, so there it is the tile itself. */
static bool is_in_disc(const MapView *map, Point at, Point middle, Point pixel, int more)
{
    Point corner = map_pixel(map, at);
    if (map->zoom > 3)
        return within_m((Point){2 * pixel.x + 1, 2 * pixel.y + 1},
                        (Point){2 * middle.x, 2 * middle.y},
                        (map->zoom == MOST_ZOOM ? 5 : 4) + more);
    return distance_squared(pixel, (Point){corner.x + 1, corner.y + 1}) <= (more > 0 ? 5 : 2);
}

/* He stands over whatever is written on the floor. */
static void clear_floor_mark(Cell *cell)
{
    if (cell && cell->character != UPPER_HALF &&
        (cell->ink == INK_PLAIN || cell->ink == INK_CONE || cell->ink == INK_NOISE))
        *cell = (Cell){.character = ' ', .back = cell->back};
}

static void draw_disc(const MapView *map, Point at, int more, Rgb colour, int percent)
{
    Point middle = middle_of(map, map_view_tile(map, at));
    Rect around = {middle.x - 4, middle.y - 4, 8, 8};
    FOR_EACH_TILE (pixel, around) {
        if (!rect_has(map->shown, at) || pixel.y < 0 || !is_in_disc(map, at, middle, pixel, more))
            continue;
        if (more == 0)
            clear_floor_mark(canvas_cell(&map->canvas, pixel.x, pixel.y / 2));
        canvas_blend(&map->canvas, pixel.x, pixel.y, colour, percent);
    }
}

void picture_halo(const MapView *map, const MapScene *scene, const ViewPerson *person)
{
    Palette palette = map->canvas.look.palette;
    bool threatens = scene_is_enemy(scene, person) && !scene_is_stunned(scene, person);
    if (scene_badge(scene, map->canvas, person).stands_out)
        draw_disc(map, scene_place(scene, person), 2,
                  threatens ? style_ink_colour(palette, INK_BAD)
                            : style_paper_colour(palette, PAPER_SCREEN),
                  threatens ? 60 : 50);
}

void picture_person(const MapView *map, const MapScene *scene, const ViewPerson *person)
{
    Point at = scene_place(scene, person);
    Badge badge = scene_badge(scene, map->canvas, person);
    if (badge.stands_out)
        draw_disc(map, at, 0,
                  person->id == scene->you ? rgb_mix(badge.back, RGB_WHITE, 45) : badge.back, 100);
    if (person->id == scene->target)
        picture_frame(map, at, style_ink_colour(map->canvas.look.palette, INK_KEY));
}

void picture_frame(const MapView *map, Point at, Rgb colour)
{
    Canvas cells = map_view_tile(map, at);
    Point middle = middle_of(map, cells);
    int reach = map->zoom == 3 ? 2 : 3;
    for (int corner = 0; cells.width > 0 && corner < 4; corner++)
        canvas_blend(&map->canvas, corner % 2 ? middle.x + reach - 1 : middle.x - reach,
                     corner / 2 ? middle.y + reach - 1 : middle.y - reach, colour, 100);
}

void picture_label(Canvas label, Ink ink)
{
    Palette palette = label.look.palette;
    Rgb plan = ground_plan_colour(palette, TILE_FLOOR);
    Rgb front = rgb_mix(style_ink_colour(palette, ink), style_ink_colour(palette, INK_BRIGHT), 30);
    for (int x = 0; x < label.width; x++) {
        Cell *cell = canvas_cell(&label, x, 0);
        if (cell && cell->back) {
            cell->back = tint_of(rgb_mix(tint_colour(cell->back), plan, 55));
            cell->front = tint_of(front);
        }
    }
}
