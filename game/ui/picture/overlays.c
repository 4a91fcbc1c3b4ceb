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

/* The radius is in half pixels. */
static void draw_disc(const MapView *map, Point middle, int radius, Rgb colour, int percent)
{
    Rect around = {middle.x - radius / 2 - 1, middle.y - radius / 2 - 1, radius + 2, radius + 2};
    FOR_EACH_TILE (pixel, around) {
        if (!within_m((Point){2 * pixel.x + 1, 2 * pixel.y + 1},
                      (Point){2 * middle.x, 2 * middle.y}, radius))
            continue;
        /* He stands over whatever is written on the floor. */
        Cell *cell =
            percent == 100 && pixel.y >= 0 ? canvas_cell(&map->canvas, pixel.x, pixel.y / 2) : NULL;
        if (cell && cell->character != UPPER_HALF &&
            (cell->ink == INK_PLAIN || cell->ink == INK_CONE || cell->ink == INK_NOISE))
            *cell = (Cell){.character = ' ', .back = cell->back};
        canvas_blend(&map->canvas, pixel.x, pixel.y, colour, percent);
    }
}

static int body_radius(const MapView *map)
{
    return map->zoom == 3 ? 2 : map->zoom == MOST_ZOOM ? 5 : 4;
}

void picture_halo(const MapView *map, const MapScene *scene, const ViewPerson *person)
{
    Canvas cells = map_view_tile(map, scene_place(scene, person));
    Palette palette = map->canvas.look.palette;
    bool threatens = person_is_danger(person) && !scene_is_stunned(scene, person);
    if (cells.width > 0 && scene_badge(scene, cells, person).stands_out)
        draw_disc(map, middle_of(map, cells), body_radius(map) + 2,
                  threatens ? style_ink_colour(palette, INK_BAD)
                            : style_paper_colour(palette, PAPER_SCREEN),
                  threatens ? 60 : 55);
}

void picture_person(const MapView *map, const MapScene *scene, const ViewPerson *person)
{
    Point at = scene_place(scene, person);
    Canvas cells = map_view_tile(map, at);
    Badge badge = scene_badge(scene, cells, person);
    if (cells.width > 0 && badge.stands_out)
        draw_disc(map, middle_of(map, cells), body_radius(map),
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
