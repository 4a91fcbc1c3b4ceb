/* The colours of floors, walls, doors and furniture. Each has two: its own, which light acts on,
 * and the one that it has on the blueprint. Haze says how much of each shows.
 *
 * Zoomed, a wall is a thin band down the middle of its tiles, and the floor on either side reaches
 * up to it. */
#include "game/ui/picture/picture.h"

typedef enum {
    PLAN_FLOOR,
    PLAN_FURNITURE,
    PLAN_WALL,
    PLAN_DOOR,
    PLAN_GLASS,
    PLAN_EXIT,
    PLAN_BAR,
    PLAN_COUNT
} PlanInk;

/* clang-format off */
static const Rgb PLAN_COLOURS[PALETTE_COUNT][PLAN_COUNT] = {
    [PALETTE_DEFAULT]      = {0x0f1a2e, 0x22385c, 0x4a70a8, 0xc08c48, 0x58a8d0, 0x1c5040, 0xc85048},
    [PALETTE_COLOUR_BLIND] = {0x0f1a2e, 0x22385c, 0x4a70a8, 0xc0a848, 0x58a8d0, 0x204878, 0xe07820},
    [PALETTE_LIGHT]        = {0xeef3fa, 0xc4d4ec, 0x5880b8, 0xc08030, 0x48a0d0, 0xb8e4c8, 0xc84038},
};

static const Rgb WALL = 0xd8d2c6, FENCE = 0x6c6a68, WEAK_WALL = 0xa89478, DOOR = 0xe8a448,
                 GLASS = 0x60c8f0, BARE_FLOOR = 0x6c7068, BARE_FURNITURE = 0xa8844c,
                 STAIRS = 0xb0b8c4, NOTHING = 0x14181e, WALL_LIGHT = 0x8c8a88;
/* clang-format on */

enum {
    SHADOW_PERCENT = 72,
    LIGHT_STEP_BITS = 0xfcfcfc,
    HAZE_STEP = 10,
    VIVID_CHROMA = 90,
    LEAST_CONTRAST = 45
};

/* What is at one pixel, before light falls on it. */
typedef struct {
    Rgb colour;
    PlanInk plan;
    Point tile; /* whose light it has */
    int height; /* it casts a shadow on whatever is lower */
} Spot;

enum { ON_THE_FLOOR, WAIST_HIGH, HEAD_HIGH };

/* Of the nearest tile that the Backdrop has. */
static int index_near(const Brush *brush, Point at)
{
    Rect tiles = brush->backdrop->tiles;
    return backdrop_index(brush->backdrop,
                          (Point){clamp_int(at.x, tiles.x, tiles.x + tiles.width - 1),
                                  clamp_int(at.y, tiles.y, tiles.y + tiles.height - 1)});
}

static const Shade *shade_at(const Brush *brush, Point at)
{
    return &brush->backdrop->shades[index_near(brush, at)];
}

static const Covering *covering_at(const Brush *brush, Point at)
{
    return &brush->backdrop->coverings[index_near(brush, at)];
}

static Tile tile_at(const Brush *brush, Point at)
{
    return rect_has(brush->map->shown, at) ? terrain_tile(brush->map->terrain, at) : TILE_OUTSIDE;
}

/* A wall, or whatever is set in one. */
static bool is_walling(Tile tile)
{
    return tile == TILE_WALL || !tile_has(tile, IS_FIXED);
}

static PlanInk plan_ink(Tile tile)
{
    if (tile == TILE_WINDOW || tile == TILE_BROKEN_WINDOW)
        return PLAN_GLASS;
    if (tile_has(tile, IS_DOOR) || tile == TILE_BROKEN_DOOR)
        return door_is_barred(tile) ? PLAN_BAR : PLAN_DOOR;
    if (is_walling(tile) || tile == TILE_STAIRS)
        return PLAN_WALL;
    return tile_has(tile, IS_FURNITURE) ? PLAN_FURNITURE
           : tile == TILE_EXTRACTION    ? PLAN_EXIT
                                        : PLAN_FLOOR;
}

Rgb ground_plan_colour(Palette palette, Tile tile)
{
    return PLAN_COLOURS[palette][plan_ink(tile)];
}

static bool is_indoors(const Brush *brush, Point at)
{
    return rect_has(brush->backdrop->tiles, at) && !is_walling(tile_at(brush, at)) &&
           !brush->backdrop->steady[backdrop_index(brush->backdrop, at)].outdoors;
}

/* A wall with the open air on every side only marks where the map ends. */
static bool is_fence(const Brush *brush, Point at)
{
    bool by_open_air = false;
    for (Dir dir = DIR_NORTH; dir < DIR_COUNT; dir++) {
        Point beside = point_step(at, dir);
        if (is_indoors(brush, beside) || !rect_has(brush->backdrop->tiles, beside))
            return false;
        by_open_air |= !is_walling(tile_at(brush, beside));
    }
    return by_open_air;
}

/* Too dark or too faintly remembered, a floor shows no pattern, and costs few bytes to draw. With
 * few colours or few pixels, one at full strength is only noise. */
static Rgb floor_colour(const Brush *brush, Point at, const Texture *texture, Point pixel)
{
    enum { FAINTEST_LIGHT = 46, THICKEST_HAZE = 50 };
    const Shade *shade = shade_at(brush, at);
    Rgb colour = texture->colours[0].rgb;
    if (rgb_luma(shade->light) >= FAINTEST_LIGHT && shade->haze <= THICKEST_HAZE &&
        (brush->look.depth == DEPTH_24_BIT || texture->width > 0))
        texture_colour(texture, (Rect){0, 0, 1, 1}, pixel, brush->map->zoom, &colour);
    return map_is_zoomed(brush->map) ? colour : rgb_mix(colour, texture->colours[0].rgb, 60);
}

static Spot floor_spot(const Brush *brush, Point at, Point pixel)
{
    Tile tile = tile_at(brush, at);
    const SurfaceCard *floor = covering_at(brush, at)->floor;
    Spot spot = {BARE_FLOOR, PLAN_FLOOR, at, ON_THE_FLOOR};
    if (floor)
        spot.colour = floor_colour(brush, at, &floor->texture, pixel);
    else if (tile == TILE_OUTSIDE)
        spot.colour = brush->look.palette == PALETTE_LIGHT ? RGB_WHITE : NOTHING;
    if (tile == TILE_EXTRACTION)
        spot.plan = PLAN_EXIT;
    return spot;
}

static Spot open_spot(const Brush *brush, Point at, Point pixel)
{
    Tile tile = tile_at(brush, at);
    Spot spot = floor_spot(brush, at, pixel);
    const Covering *it = covering_at(brush, at);
    if (tile == TILE_STAIRS)
        return (Spot){rgb_scale(STAIRS, pixel.y % 2 ? 70 : 100), PLAN_WALL, at, ON_THE_FLOOR};
    bool covered = it->kind ? texture_colour(&it->kind->texture, it->piece, pixel, brush->map->zoom,
                                             &spot.colour)
                            : tile_has(tile, IS_FURNITURE);
    if (covered && !it->kind)
        spot.colour = BARE_FURNITURE;
    if (covered && tile_has(tile, IS_FURNITURE)) {
        spot.plan = PLAN_FURNITURE;
        spot.height = tile_has(tile, IS_COVER) ? WAIST_HIGH : HEAD_HIGH;
    }
    return spot;
}

static Spot walling_spot(const Brush *brush, Point at)
{
    Tile tile = tile_at(brush, at);
    PlanInk plan = plan_ink(tile);
    if (tile == TILE_WALL && is_fence(brush, at))
        return (Spot){FENCE, PLAN_FURNITURE, at, WAIST_HIGH};
    const Rgb colours[PLAN_COUNT] = {[PLAN_WALL] = tile == TILE_WALL ? WALL : WEAK_WALL,
                                     [PLAN_DOOR] = DOOR,
                                     [PLAN_GLASS] = GLASS,
                                     [PLAN_BAR] = style_ink_colour(brush->look.palette, INK_BAD)};
    return (Spot){colours[plan], plan, at, plan == PLAN_GLASS ? ON_THE_FLOOR : HEAD_HIGH};
}

/* With an odd zoom, half of the walls lie across two rows of cells, where no characters fit. So
 * what is merely set in a wall is told by its shape. */
static bool is_told_by_shape(const Brush *brush, Tile tile)
{
    return brush->map->zoom % 2 == 1 &&
           (tile == TILE_DOOR || tile == TILE_WINDOW || tile == TILE_WEAK_WALL);
}

/* A door is thicker than its wall, glass is dashed, and a weak wall is chequered. */
static int shape_percent(const Brush *brush, Tile tile, Point pixel)
{
    if (!is_told_by_shape(brush, tile) || tile == TILE_DOOR)
        return 100;
    int along = tile == TILE_WEAK_WALL || brush->map->zoom == 3 ? pixel.x + pixel.y
                : map_is_upright(brush->map->terrain,
                                 (Point){pixel.x / brush->map->zoom, pixel.y / brush->map->zoom})
                    ? pixel.x
                    : pixel.y;
    return along % 2 ? 100 : 55;
}

/* -1 before the band, 0 in it and 1 after it. */
static int side_of_band(int offset, int zoom, bool thick)
{
    int first = zoom_middle(zoom), thickness = zoom > 3 ? 2 : 1;
    return offset < first - thick ? -1 : offset >= first + thickness;
}

/* The tile whose floor shows at a pixel of a wall's tile; or that tile, where the wall does. */
static Point tile_beside_band(const Brush *brush, Point at, Point side)
{
    const Point steps[] = {{side.x, 0}, {0, side.y}, side};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        Point beside = {at.x + steps[i].x, at.y + steps[i].y};
        if (!is_walling(tile_at(brush, beside)))
            return beside;
    }
    return at;
}

/* An open door is its leaf, swung back; of what is broken, a few bits are left. */
static bool is_left_in_gap(Tile tile, Point pixel, int along, bool in_band)
{
    if (tile == TILE_OPEN_DOOR)
        return along == 0;
    return (in_band || tile == TILE_RUBBLE) && texture_noise(pixel.x, pixel.y, 1) > 45;
}

static Spot spot_at(const Brush *brush, Point pixel)
{
    int zoom = brush->map->zoom;
    Point at = {floor_divide(pixel.x, zoom), floor_divide(pixel.y, zoom)};
    Tile tile = tile_at(brush, at);
    if (!is_walling(tile))
        return open_spot(brush, at, pixel);
    Point offset = {pixel.x - at.x * zoom, pixel.y - at.y * zoom};
    bool thick = tile == TILE_DOOR && is_told_by_shape(brush, tile);
    Point beside = tile_beside_band(
        brush, at,
        (Point){side_of_band(offset.x, zoom, thick), side_of_band(offset.y, zoom, thick)});
    if (tile_has(tile, BLOCKS_THINGS))
        return point_equal(beside, at) ? walling_spot(brush, at) : floor_spot(brush, beside, pixel);

    bool upright = map_is_upright(brush->map->terrain, at);
    if (is_left_in_gap(tile, pixel, upright ? offset.y : offset.x, point_equal(beside, at)))
        return walling_spot(brush, at);
    if (point_equal(beside, at))
        beside = tile_beside_band(brush, at,
                                  upright ? (Point){2 * offset.x < zoom ? -1 : 1, 0}
                                          : (Point){0, 2 * offset.y < zoom ? -1 : 1});
    return floor_spot(brush, beside, pixel);
}

static Rgb finish(const Brush *brush, Rgb colour, PlanInk plan, Rgb light, int haze)
{
    Rgb lit = rgb_of(rgb_red(colour) * rgb_red(light) / FULL_LIGHT,
                     rgb_green(colour) * rgb_green(light) / FULL_LIGHT,
                     rgb_blue(colour) * rgb_blue(light) / FULL_LIGHT);
    /* Small or grey, a floor has only its darkness to part it from what stands on it. */
    if (brush->look.palette == PALETTE_LIGHT)
        lit = rgb_mix(lit, RGB_WHITE, plan == PLAN_WALL ? -25 : plan == PLAN_FLOOR ? 40 : 8);
    else if (plan == PLAN_FLOOR && (!map_is_zoomed(brush->map) || brush->look.depth == DEPTH_256))
        lit = rgb_scale(lit, brush->look.depth == DEPTH_256 ? 68 : 80);
    /* The way out shows in any light. */
    if (plan == PLAN_EXIT)
        return rgb_mix(lit, style_ink_colour(brush->look.palette, INK_EXIT), 55 - haze / 5);
    Rgb shown = rgb_mix(lit, PLAN_COLOURS[brush->look.palette][plan], haze);
    /* Of 256 colours only the greys come in fine steps. A floor in any other would be blotches. */
    int grey = rgb_luma(shown);
    bool is_muted = plan == PLAN_FLOOR && rgb_chroma(shown) < VIVID_CHROMA;
    return brush->look.depth == DEPTH_256 && is_muted ? rgb_of(grey, grey, grey) : shown;
}

/* Their tops are in no lamp's light, and the shape of the building must show even in the dark. */
static Rgb finish_walling(const Brush *brush, Spot spot, int percent)
{
    const Shade *shade = shade_at(brush, spot.tile);
    Rgb light = WALL_LIGHT;
    if (brush->look.palette == PALETTE_LIGHT && spot.plan == PLAN_WALL)
        light = rgb_scale(light, 55);
    int haze = spot.plan == PLAN_FURNITURE ? min_int(shade->haze, 50) : shade->haze;
    return rgb_mix(finish(brush, RGB_BLACK, PLAN_FLOOR, light, haze),
                   finish(brush, spot.colour, spot.plan, light, haze), percent);
}

/* Between the four tiles whose middles are nearest. No light comes through a wall. */
static Shade shade_between(const Brush *brush, Point pixel, Point own)
{
    int span = 2 * brush->map->zoom, sums[4] = {0};
    Point from = {2 * pixel.x + 1 - span / 2, 2 * pixel.y + 1 - span / 2};
    Point first = {floor_divide(from.x, span), floor_divide(from.y, span)};
    Point past = {from.x - first.x * span, from.y - first.y * span};
    for (int i = 0; i < 4; i++) {
        const Shade *shade = shade_at(brush, (Point){first.x + i % 2, first.y + i / 2});
        if (is_walling(shade->tile))
            shade = shade_at(brush, own);
        int weight = (i % 2 ? past.x : span - past.x) * (i / 2 ? past.y : span - past.y);
        sums[0] += weight * rgb_red(shade->light);
        sums[1] += weight * rgb_green(shade->light);
        sums[2] += weight * rgb_blue(shade->light);
        sums[3] += weight * shade->haze;
    }
    int whole = span * span;
    /* In steps, so that more cells are alike, and fewer change. */
    return (Shade){rgb_of(sums[0] / whole, sums[1] / whole, sums[2] / whole) & LIGHT_STEP_BITS,
                   .haze = (uint8_t)((sums[3] / whole + HAZE_STEP / 2) / HAZE_STEP * HAZE_STEP)};
}

Rgb ground_pixel(const Brush *brush, Point pixel)
{
    Spot spot = spot_at(brush, pixel);
    if (is_walling(tile_at(brush, spot.tile)))
        return finish_walling(brush, spot, shape_percent(brush, tile_at(brush, spot.tile), pixel));
    Shade shade = shade_between(brush, pixel, spot.tile);
    if (shade.haze < 100 && spot.height < HEAD_HIGH &&
        spot_at(brush, (Point){pixel.x - 1, pixel.y - 1}).height > spot.height)
        shade.light = rgb_scale(shade.light, SHADOW_PERCENT);
    return finish(brush, spot.colour, spot.plan, shade.light, shade.haze);
}

/* Dark on the thing's own colour for what blocks the way and the view, and the other way round for
 * the rest. */
static Lettering letter_walling(const Brush *brush, Point at, Stamp stamp)
{
    Tile tile = tile_at(brush, at);
    Spot spot = walling_spot(brush, at);
    Rgb strong = finish_walling(brush, spot, 100), weak = finish_walling(brush, spot, 22);
    if (map_is_zoomed(brush->map))
        return (Lettering){stamp,
                           weak,
                           {strong, strong},
                           tile != TILE_WALL && tile_has(tile, BLOCKS_THINGS) &&
                               !is_told_by_shape(brush, tile)};
    Rgb back = tile == TILE_WALL ? strong : weak;
    return (Lettering){stamp, strong, {back, back}, true};
}

static Rgb finish_flat(const Brush *brush, Spot spot, int percent)
{
    const Shade *shade = shade_at(brush, spot.tile);
    return finish(brush, rgb_scale(spot.colour, percent), spot.plan, shade->light, shade->haze);
}

static Lettering letter_furniture(const Brush *brush, Point at, Stamp stamp, Rgb floor)
{
    const SurfaceCard *kind = covering_at(brush, at)->kind;
    Spot spot = {kind ? kind->texture.colours[0].rgb : BARE_FURNITURE, PLAN_FURNITURE, at, 0};
    Rgb own = finish_flat(brush, spot, 130),
        dull = rgb_mix(floor, finish_flat(brush, spot, 50), 70);
    bool on_light = brush->look.palette == PALETTE_LIGHT;
    if (abs(rgb_luma(own) - rgb_luma(floor)) < LEAST_CONTRAST)
        own =
            rgb_mix(own, on_light ? RGB_BLACK : RGB_WHITE, shade_at(brush, at)->haze > 0 ? 12 : 30);
    if (kind && kind->texture.glyphs[0] && !brush->look.ascii)
        stamp = stamp_of(kind->texture.glyphs);
    return tile_has(tile_at(brush, at), IS_COVER) ? (Lettering){stamp, own, {dull, dull}, true}
                                                  : (Lettering){stamp, dull, {own, own}, true};
}

/* Unzoomed, only scenery is: on the map, colour alone must tell nothing. */
bool ground_is_in_pixels(const Brush *brush, Point at)
{
    return map_is_zoomed(brush->map) || (tile_at(brush, at) == TILE_OUTSIDE &&
                                         covering_at(brush, at)->kind && !brush->look.ascii);
}

Lettering ground_lettering(const Brush *brush, Point at)
{
    const Stamps *stamps = &brush->backdrop->stamps;
    const Shade *shade = shade_at(brush, at);
    int zoom = brush->map->zoom;
    Tile tile = shade->tile;
    Stamp stamp = tile == TILE_OUTSIDE
                      ? stamps->across[tile]
                      : map_stamp(brush->map, stamps, at, shade->fog, shade->level);
    if (is_walling(tile))
        return letter_walling(brush, at, stamp);
    bool is_marked = tile == TILE_STAIRS || tile == TILE_EXTRACTION;
    Lettering lettering = {stamp, .shown = is_marked || !ground_is_in_pixels(brush, at)};
    for (int i = 0; lettering.shown && i < TILE_COLUMNS; i++) {
        Point pixel = {at.x * zoom + zoom_middle(zoom) + i, at.y * zoom + zoom_middle(zoom)};
        lettering.backs[i] = finish_flat(brush,
                                         tile_has(tile, IS_FURNITURE) ? floor_spot(brush, at, pixel)
                                                                      : open_spot(brush, at, pixel),
                                         100);
    }
    if (lettering.shown && tile_has(tile, IS_FURNITURE))
        return letter_furniture(brush, at, stamp, lettering.backs[0]);
    Rgb contrast = rgb_luma(lettering.backs[0]) > 130 ? RGB_BLACK : RGB_WHITE;
    lettering.front = rgb_mix(lettering.backs[0], contrast, is_marked ? 65 : 20);
    return lettering;
}
