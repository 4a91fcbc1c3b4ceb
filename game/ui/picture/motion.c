/* What moves for a moment, pixel by pixel: a shot, the bloom of a burst, a door flying in, glass.
 */
#include <math.h>

#include "game/ui/picture/picture.h"

static const Rgb FIRE = 0xffd870, FLASH = 0xfffcf0, EMBER = 0xff7828, WOOD = 0xe8a448,
                 SHARD = 0xc0f0ff;

/* In tiles, so that the middle of tile 3,4 is 3,4. */
typedef struct {
    double x, y;
} FinePoint;

static FinePoint between(Point from, Point to, double share)
{
    return (FinePoint){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static Point tile_under(FinePoint at)
{
    return (Point){(int)lround(at.x), (int)lround(at.y)};
}

static void dot(const MapView *map, FinePoint at, Rgb colour, int percent)
{
    if (rect_has(map->shown, tile_under(at)))
        canvas_blend(&map->canvas, (int)floor((at.x + 0.5) * map->zoom) - map->scroll.x,
                     (int)floor((at.y + 0.5) * map->zoom) - map->scroll.y, colour, percent);
}

/* Brightest in the middle, on whatever has a line to that. */
static void glow(const MapView *map, Point centre, double radius_m, Rgb colour, int percent)
{
    int steps = (int)ceil(radius_m);
    Rect area = map_visible_around(map, centre, steps), pixels = {0, 0, map->zoom, map->zoom};
    FOR_EACH_TILE (at, area) {
        if (terrain_has(map->terrain, at, BLOCKS_THINGS) ||
            !burst_catches(map->terrain, centre, steps + 1, at))
            continue;
        FOR_EACH_TILE (offset, pixels) {
            FinePoint it = {at.x + (offset.x + 0.5) / map->zoom - 0.5,
                            at.y + (offset.y + 0.5) / map->zoom - 0.5};
            double out = hypot(it.x - centre.x, it.y - centre.y) / radius_m;
            dot(map, it, colour, min_int(99, (int)(percent * (1 - out * out)) / 11 * 11));
        }
    }
}

/* Flung out from a tile, mostly along `way`, and slowing as they fade. */
static void scatter(const MapView *map, const Effect *effect, Point from, Point way, int count,
                    Rgb colour, int age)
{
    double flown = 1 - (1 - age / 100.0) * (1 - age / 100.0);
    for (int i = 0; i < count; i++) {
        double reach = 1.6 + texture_noise(i, effect->began, 4) / 80.0;
        FinePoint at = {
            from.x + flown * (way.x * reach + texture_noise(i, effect->began, 5) / 90.0),
            from.y + flown * (way.y * reach + texture_noise(i, effect->began, 6) / 90.0)};
        if (burst_catches(map->terrain, from, SIGHT_RANGE_M, tile_under(at)))
            dot(map, at, colour, 100 - age * age / 140);
    }
}

/* Its head gets there in the first third of its time, and its tail in the rest. */
void picture_shot(const MapView *map, const Effect *shot, int age)
{
    if (age < 30)
        glow(map, shot->at, 1.8, FIRE, 60 - age);
    int pixels = distance_steps(shot->at, shot->to) * map->zoom;
    int head = min_int(pixels, pixels * (age + 15) / 33), tail = pixels * age / 100;
    for (int i = tail; map_is_zoomed(map) && pixels > 0 && i <= head; i++)
        dot(map, between(shot->at, shot->to, (double)i / pixels), FIRE,
            30 + 70 * (i - tail) / max_int(1, head - tail));
    if (head == pixels)
        scatter(map, shot, shot->to, NOWHERE, 4, FIRE, age);
}

void picture_bloom(const MapView *map, const Effect *burst, int age)
{
    bool is_flash = burst->item == ITEM_FLASHBANG;
    double radius_m = (burst->radius_m + 0.5) * min_int(100, 45 + 3 * age) / 100;
    glow(map, burst->at, radius_m, rgb_mix(is_flash ? FLASH : FIRE, is_flash ? FIRE : EMBER, age),
         (100 - age) * 3 / 2);
    scatter(map, burst, burst->at, NOWHERE, 10, is_flash ? FLASH : EMBER, age);
}

/* It turns as it goes. */
static void fly_door(const MapView *map, const Effect *breach, int age)
{
    double flown = 1 - (1 - age / 100.0) * (1 - age / 100.0);
    FinePoint middle = between(breach->at, breach->to, 2 * flown);
    double angle = atan2(breach->to.x - breach->at.x, breach->at.y - breach->to.y) + flown;
    for (int i = -map->zoom; i <= map->zoom; i++) {
        double along = 0.55 * i / map->zoom;
        FinePoint at = {middle.x + along * cos(angle), middle.y + along * sin(angle)};
        if (!terrain_has(map->terrain, tile_under(at), BLOCKS_THINGS))
            dot(map, at, WOOD, min_int(100, 260 - 2 * age));
    }
}

void picture_debris(const MapView *map, const Effect *effect, int age)
{
    Tile left = terrain_tile(map->terrain, effect->at);
    bool is_glass = effect->kind != EVENT_BREACHED || left == TILE_BROKEN_WINDOW;
    Point way = {effect->to.x - effect->at.x, effect->to.y - effect->at.y};
    scatter(map, effect, effect->at, way, 4 * map->zoom, is_glass ? SHARD : WOOD, age);
    if (!is_glass && left != TILE_RUBBLE)
        fly_door(map, effect, age);
}
